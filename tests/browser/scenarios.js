// Small matches whose course is known.

// A wall hides "behind" from the victim, who sees "across" and is shot from out of sight at 10 s.
export const ambush = {
  map: {
    rows: Array.from({ length: 10 }, (_, row) => (row < 4 ? "....#....." : "..........")),
    cell_size: 8,
  },
  time_limit: 14,
  agents: [
    { name: "victim", position: [20, 12], bot: "idle" },
    { name: "behind", position: [50, 12], bot: "idle" },
    { name: "across", position: [20, 40], bot: "idle" },
    { name: "walker", position: [50, 4], bot: { name: "waypoints", points: [[76, 20]] } },
  ],
  bullets: [{ time: 10, position: [2, 12], velocity: [300, 0], damage: 100 }],
};

/** A shot from nobody, which kills whoever stands at a point. */
export function strayBullet(time, [x, y]) {
  return { time, position: [x, y - 3], velocity: [0, 300], damage: 500 };
}

// The gunner's first round knocks "downed" down. The gunner dies at 5 s, "downed" bleeds out 8 s after
// its fall, and with the runner's death at 16 s "mate" is the last alive.
export const skirmish = {
  map: { size: [1000, 600] },
  time_limit: 30,
  weapons: { rifle: { damage: 400, magazine: 1, reload: 30, muzzle_speed: 40, spread: 0 } },
  places: [
    { name: "Fort <b>", center: [100, 100], radius: 60 },
    {
      name: "Docks",
      outline: [
        [800, 450],
        [990, 450],
        [990, 590],
      ],
    },
  ],
  knockdown: { bleed_out: [8] },
  agents: [
    {
      name: "gunner",
      team: "the-lone-gunner",
      position: [100, 100],
      speed: 0,
      loadout: { rifle: 1 },
    },
    { name: "downed", team: "blue", position: [108, 100], radius: 2, bot: "idle" },
    { name: "mate", team: "blue", position: [900, 500], bot: "idle" },
    {
      name: "runner",
      team: "red",
      position: [900, 100],
      bot: { name: "waypoints", points: [[900, 130]] },
    },
  ],
  bullets: [strayBullet(5, [100, 100]), strayBullet(16, [900, 130])],
};
