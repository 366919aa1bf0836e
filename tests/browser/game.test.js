import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { events, openBrowser, program, ringfall, scratch, shows } from "./harness.js";

// Matches run in real time, so no step here has to be done by a certain tick. Each waits for what
// it needs, and the scenarios have no zone and no bot that fights.

const patience = 60_000;
const screen = { width: 640, height: 480 };

/** Starts a server on a free port of loopback, for as long as the test runs. */
async function serve(context, name, scenario) {
  writeFileSync(scratch(`${name}.json`), JSON.stringify(scenario));
  const options = "--port 0 --json --seed 1 --countdown 1 --spectator-delay 0 --duration 300";
  const words = ["serve", scratch(`${name}.json`), "--out", scratch(name), ...options.split(" ")];
  const server = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill("SIGKILL"));
  let text = "";
  for await (const line of createInterface(server.stdout)) {
    text += line;
    if (line.endsWith("}")) break;
  }
  return { server, url: JSON.parse(text).url };
}

/** A person at a browser of their own. `state` is what the server has told the page. */
async function arrive(context, url, name) {
  const page = await (await openBrowser()).newPage({ viewport: screen });
  page.setDefaultTimeout(patience);
  const player = { page, name, state: {} };
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (line) => /error|warning/.test(line.type()) && faults.push(line.text()));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "state") Object.assign(player.state, message);
    }),
  );
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await shows(page, "#members", "(you)");
  await page.fill("#name", name);
  await page.press("#name", "Enter");
  await shows(page, "#members", `${name} (you)`);
  return player;
}

async function until(what, done) {
  for (const start = Date.now(); !done(); await pause(50)) {
    assert.ok(Date.now() - start < patience, `gave up waiting for ${what}`);
  }
}

/** One shot at the nearest of some agents, going by its direction from the middle of the screen. */
async function shoot({ page, state }, ...names) {
  const ways = () =>
    state.players
      .filter(({ id, status }) => names.includes(id) && status === "standing")
      .map(({ position }) => [0, 1].map((axis) => position[axis] - state.self.position[axis]));
  await until(`${names} to stand`, () => ways().length > 0);
  const [[dx, dy]] = ways().sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const scale = 100 / Math.hypot(dx, dy);
  const { alive } = state.standing;
  await page.mouse.click(screen.width / 2 + dx * scale, screen.height / 2 + dy * scale);
  await until(`the shot at ${names} to kill`, () => state.standing.alive < alive);
}

test("a party lands, loots, shoots, reloads the page, dies, watches and wins", async (context) => {
  const grid = [3, 9, 15, 21].flatMap((x, _, all) => all.map((y) => [x, y]));
  const { server, url } = await serve(context, "party", {
    map: { size: [24, 24] },
    flight: { speed: 1.5, altitude: 8, offset: 0, parachute_altitude: 8 },
    weapons: { rifle: { damage: 200, interval: 0.25, magazine: 50, reload: 0.3 } },
    loot: { items: grid.map((position) => ({ item: "rifle", position })) },
    handling: { reach: 6 },
    friendly_fire: true,
    death_cam: { duration: 1 },
    agents: [{ count: 4, bot: "idle" }],
  });
  const ada = await arrive(context, url, "Ada");
  const bob = await arrive(context, await ada.page.inputValue("#invitation"), "<b>Bob</b>");
  await shows(ada.page, "#members", bob.name);
  await shows(ada.page, '#queues [aria-pressed="true"]', "Duo");
  await ada.page.click("#ready");
  await shows(ada.page, "#queue-status", `Waiting for ${bob.name}`);
  await bob.page.click("#ready");

  for (const { page, state, name } of [ada, bob]) {
    await shows(page, "#standing", /4 alive\s*2 teams/);
    await page.keyboard.press("f");
    await until(`${name} to land`, () => state.self.status === "standing");
  }
  const [start] = ada.state.self.position;
  const key = start < 12 ? "d" : "a";
  await ada.page.keyboard.down(key);
  await until("Ada to walk", () => Math.abs(ada.state.self.position[0] - start) > 5);
  await ada.page.keyboard.up(key);
  await until("Ada to stop", () => !ada.state.self.moving);
  assert.equal(ada.state.self.position[0] > start, key === "d");

  await ada.page.keyboard.down("f");
  await shows(ada.page, "#slots", /rifle\s*50 \/ ∞/);
  await ada.page.keyboard.up("f");

  await ada.page.reload();
  await shows(ada.page, "#slots", /rifle\s*50 \/ ∞/);
  await shows(ada.page, "#team", bob.name);

  await shoot(ada, bob.name);
  await shows(bob.page, "#fate", "Ada killed you (rifle");
  await shows(bob.page, "#watching", "Watching Ada");
  await shoot(ada, "bot-2", "bot-3");
  await shows(bob.page, "#standing", "2 alive");
  await shoot(ada, "bot-2", "bot-3");
  for (const { page, name } of [ada, bob]) {
    await shows(page, "#verdict", "You win!");
    await shows(page, "#finishers .own", name);
  }

  const download = await fetch(await ada.page.getAttribute("#replay-link", "href"));
  writeFileSync(scratch("party.rfr"), new Uint8Array(await download.arrayBuffer()));
  await bob.page.click("#result .leave");
  await shows(bob.page, "#members", "Ada");
  await bob.page.goto("about:blank");
  await ada.page.goto("about:blank");
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit"), [0, null]);

  ringfall("verify", "party.rfr");
  const kills = events("party.rfr", "kill").map(({ killer, victim }) => [killer, victim]);
  assert.deepEqual(
    kills.sort(),
    [bob.name, "bot-2", "bot-3"].map((victim) => ["Ada", victim]),
  );
  const { human, idle } = JSON.parse(ringfall("report", "party/results-duo.db", "--json")).wins.bot;
  assert.deepEqual([human.rate, idle.rate], [1, 0]);
});

test("the page's walker goes where the rules take one, through doors and along walls", async (context) => {
  const rows = ["..........", "..bbb..#..", "..bbb..#f.", "..bbb...f.", ".rrrrrrrr.", "~~........"];
  const legs = [
    [2, 2],
    [38, 21],
    [1, 9],
    [30, 2],
    [12, 22],
    [14, 1],
    [39, 12],
    [2, 23],
  ];
  const agents = legs.map((position, i) => ({
    position: [position[0], i % 2 ? 1 : 18],
    speed: 5,
    bot: { name: "waypoints", points: [legs.at(i - 1)], route: false },
  }));
  const scenario = { map: { rows, cell_size: 4, walls: true }, time_limit: 12, agents };
  const { url } = await serve(context, "walls", scenario);
  const page = await (await openBrowser()).newPage();
  context.after(() => page.close());
  await page.goto(new URL("/healthz", url).href);

  let slides = 0;
  for (const agent of agents) {
    // Alone but for one far off, since the page does not predict other bodies.
    const bystander = { position: [39, 23], bot: "idle" };
    writeFileSync(
      scratch("walk.json"),
      JSON.stringify({ ...scenario, agents: [agent, bystander] }),
    );
    const [walked] = JSON.parse(ringfall("run", "walk.json", "--json")).agents;
    const predicted = await page.evaluate(async ({ position, speed, bot: { points } }) => {
      const { fetchGround } = await import("/model/ground.js");
      const { between, distance, pointOf } = await import("/model/geometry.js");
      const ground = await fetchGround(new URL("/map.json", location.href));
      const goal = pointOf(points[0]);
      let [at, slid] = [pointOf(position), false];
      for (let tick = 0; tick < 12 * 20 && distance(at, goal) > 0; tick++) {
        const stride = (speed * ground.speedShare(at)) / 20;
        const aim = between(at, goal, Math.min(1, stride / distance(at, goal)));
        const from = at;
        at = ground.slide(from, aim, 0.4);
        slid ||= distance(at, aim) > 0.01;
        if (distance(from, at) < stride / 16) break;
      }
      return { ...at, slid };
    }, agent);
    const gap = Math.hypot(predicted.x - walked.position[0], predicted.y - walked.position[1]);
    assert.ok(gap < 0.1, `${JSON.stringify(predicted)} is not ${walked.position}`);
    slides += predicted.slid;
  }
  assert.ok(slides >= 4, `only ${slides} walkers met a wall`);
});
