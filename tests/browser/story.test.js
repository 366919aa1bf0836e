import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { events, fact, goTo, play, ringfall, shows, viewWhere, withPage } from "./harness.js";
import { ambush, skirmish, strayBullet } from "./scenarios.js";

// What the page tells of a match: cards, captions, endings and legends.

async function assertFacts(page, facts) {
  for (const [title, text] of Object.entries(facts))
    assert.equal(await fact(page, title).innerText(), text);
}

play("skirmish", skirmish);

test("a skirmish", async (t) => {
  const [{ tick: fall }] = events("skirmish.rfr", "knockdown");
  const [{ tick: shot }] = events("skirmish.rfr", "shoot");
  await withPage("skirmish.html", async (page) => {
    await t.test("the card says what an agent does, and why", async () => {
      await goTo(page, shot, "gunner");
      assert.match(await fact(page, "Doing").innerText(), /shooting/);
      await assertFacts(page, { Why: "To fight downed", "In hand": "rifle", Place: "Fort <b>" });
      await goTo(page, 20, "runner");
      await assertFacts(page, { Doing: "Running", Bot: "waypoints" });
      await goTo(page, 250, "runner");
      await assertFacts(page, { Doing: "Standing still", Health: "100" });
      await goTo(page, fall + 70, "downed");
      await assertFacts(page, {
        Doing: "Lying on the ground",
        Health: "Knocked down: dies in 5 s, or of 100 more damage",
      });
    });

    await t.test("places are named on the map and on its heat maps", async () => {
      await goTo(page, 0, "mate");
      await assertFacts(page, { Place: "Docks" });
      await page.evaluate(() => {
        window.written = new Set();
        const { prototype } = CanvasRenderingContext2D;
        const { fillText } = prototype;
        prototype.fillText = function (...parts) {
          window.written.add(parts[0]);
          fillText.apply(this, parts);
        };
        location.hash = "tick=0&view=500,300,700&heat=landings";
      });
      await shows(page, "#legend", "Starts");
      const written = await page.evaluate(() => [...window.written]);
      assert.ok(written.includes("Docks") && written.includes("Fort <b>"), `${written}`);
    });

    await t.test("the death cam stays with the victim of a dead killer", async () => {
      await page.locator("#feed button", { hasText: "gunner killed downed" }).click();
      await page.locator("#speed").selectOption("16");
      await shows(page, "#play", "Play");
      await shows(page, "#banner", /gunner killed downed: .*gunner had died at 0:05/);
      await shows(page, "#card h3", "downed");
      await viewWhere(page, ({ x, y }) => x === 108 && y === 100);
    });

    await t.test("the ending names the winner and the reason", async () => {
      await page.locator("#timeline").press("End");
      await shows(page, "#ending", "blue winsNo other team is left.downed, mate");
    });

    await t.test("following a team zooms out for it, and back in", async () => {
      const sees = (names) => page.locator(`#scene[aria-label="In view: ${names}"]`).waitFor();
      await page.evaluate(() => (location.hash = "tick=0&agent=mate&follow=team&view=0,0,100"));
      await sees("gunner, downed, mate, runner");
      await page.locator("#timeline").press("End");
      await shows(page, "#scale", "10 m");
    });

    await t.test("a heat map's legend gives the density of its hottest colour", async () => {
      // One kill is a bell with a deviation of 4 of the picture's 256 pixels.
      const peak = 50 ** 2 / (2 * Math.PI * ((4 * 1000) / 256) ** 2);
      await page.locator("#heat").selectOption("kills");
      await shows(page, "#legend", "Kills per 50 m × 50 m");
      assert.equal(await page.locator(".marks span").last().innerText(), peak.toPrecision(2));
    });
  });
});

test("two runs open on the shooter of a differing bullet, with both values and endings", async () => {
  play("weak", { ...skirmish, weapons: { rifle: { ...skirmish.weapons.rifle, damage: 10 } } });
  ringfall("view", "skirmish.rfr", "weak.rfr", "--out", "both.html");
  await withPage("both.html", async (page) => {
    await shows(page, "#card h3", "gunner");
    await viewWhere(page, ({ x, y, span }) => x === 100 && y === 100 && span <= 260);
    await shows(page, "#notices", "bullets.damage of gunner: 400 in A, 10 in B");
    await shows(page, "#runs", /weapons\.rifle\.damage\s*A 400\s*B 10/);
    await goTo(page, 60, "downed");
    await shows(page, "#card .second", "B: Standing still");
  });

  play("late", { ...skirmish, bullets: [skirmish.bullets[0], strayBullet(20, [900, 500])] });
  ringfall("view", "skirmish.rfr", "late.rfr", "--out", "both.html");
  await withPage("both.html#tick=360", async (page) => {
    await shows(page, "#runs", /A blue wins at 0:16\s*B red wins at 0:20/);
    await shows(page, "#ending", /A: blue wins at 0:16.*B plays on until 0:20/);
    await page.keyboard.press("End");
    await shows(page, "#status", "A: blue wins · B: red wins");
  });
});

test("in the death cam, ground out of sight is striped, and the zone's tint is not", async () => {
  const circles = {
    start: { center: [20, 12], radius: 12 },
    phases: [{ wait: 99, shrink: 9, radius: 0, dps: 0 }],
  };
  play("ambush", { ...ambush, circles });
  await withPage("ambush.html", async (page) => {
    await page.keyboard.press("k");
    await page.keyboard.press("p");
    await shows(page, "#unseen", "out of sight");
    // Along 24 pixels east of a point. The victim at 20, 12 is in the middle of a view of 82.4 m.
    const contrastAt = (x, y) =>
      page.locator("#scene").evaluate(
        (canvas, [east, south]) => {
          const zoom = canvas.height / 82.4;
          const row = [canvas.width / 2 + east * zoom, canvas.height / 2 + south * zoom, 24, 1];
          const greens = canvas
            .getContext("2d")
            .getImageData(...row)
            .data.filter((_, i) => i % 4 === 1);
          return Math.max(...greens) - Math.min(...greens);
        },
        [x - 20, y - 12],
      );
    assert.ok((await contrastAt(55, 16)) > 20);
    assert.ok((await contrastAt(8, 30)) < 5);
  });
});

test("the card adds up the shields that an agent has", async () => {
  play("shields", {
    map: { size: [100, 100] },
    time_limit: 3,
    shields: { capacity: 20, recharge: 0 },
    body_shields: { blue: { capacity: 50 } },
    agents: [{ name: "ada", position: [50, 50], bot: "idle", loadout: { blue: 1 } }],
    bullets: [{ ...strayBullet(1, [50, 50]), damage: 25 }],
  });
  await withPage("shields.html", async (page) => {
    await goTo(page, 40, "ada");
    await assertFacts(page, { Health: "100", Shield: "45 of 70" });
  });
});

test("pursuit gives roles, and says why each side wins", async () => {
  const agents = (bot) => [
    { name: "eve", role: "eagle", position: [20, 30], bot },
    { name: "hana", role: "hen", position: [90, 5], bot: "idle" },
    { name: "chip", role: "chick", position: [40, 30], bot: "idle" },
  ];
  const field = { mode: "pursuit", map: { size: [100, 60] }, time_limit: 20 };
  play("caught", { ...field, agents: agents("chaser") });
  play("free", { ...field, agents: agents("idle") });
  ringfall("view", "caught.rfr", "free.rfr", "--out", "both.html");
  await withPage("both.html", async (page) => {
    await goTo(page, 10, "eve");
    await assertFacts(page, {
      Role: "eagle",
      Doing: "Flying",
      Why: "To catch chip, the nearest chick",
    });
    await page.keyboard.press("End");
    await shows(
      page,
      "#ending",
      /A: .*Every chick was caught.*B: .*Time ran out with a chick still free/,
    );
  });
});

test("no reasons are made up for the bots of an older release", async () => {
  ringfall("view", resolve("replays/released/1.0/royale-arcade.rfr"), "--out", "old.html");
  await withPage("old.html#tick=100", async (page) => {
    await page.keyboard.press("]");
    await fact(page, "Doing").waitFor();
    await assertFacts(page, { Why: "Not known: this build's bots did not play this match" });
  });
});
