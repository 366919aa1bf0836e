import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import {
  assertPosition,
  events,
  faintTexts,
  goTo,
  panelsSettled,
  play,
  ringfall,
  scratch,
  shows,
  stateAt,
  withPage,
} from "./harness.js";
import { ambush } from "./scenarios.js";

const markup = "</script><b>x";
const formula = "=1+1";
const escape = "a\u001b[31mb";

test("a full match", async (t) => {
  ringfall("run", "royale-squads", "--seed", "1", "--out", "full.rfr");
  ringfall("view", "full.rfr");
  assert.ok(statSync(scratch("full.html")).size <= 10e6);
  const kills = events("full.rfr", "kill");

  await withPage("full.html", async (page) => {
    await t.test("shows agents as inspect --tick does", async () => {
      for (const tick of [777, 9001, kills.at(-1).tick - 1]) {
        const { bodies, items } = stateAt("full.rfr", tick);
        const body = bodies.find(({ step }) => step[0] !== 0) ?? bodies[0];
        await goTo(page, tick, body.id);
        await assertPosition(page, "Position", body.position);
        await shows(page, "#status", new RegExp(`^${bodies.length} alive`));
        const carried = items
          .filter(({ holder, count }) => holder === body.id && count > 0)
          .map(({ kind, count }) => (count > 1 ? `${kind} ×${count}` : kind));
        assert.deepEqual((await page.locator(".gear span").allInnerTexts()).sort(), carried.sort());
      }
    });

    await t.test("plays a kill's death cam, and then shows the killer", async () => {
      assert.equal(await page.locator("#feed button").count(), kills.length);
      const lives = (agent, until) => !kills.some((k) => k.victim === agent && k.tick <= until);
      const index = kills.findIndex((k) => k.cause === "gun" && lives(k.killer, k.tick));
      const { victim, killer, tick } = kills[index];
      await page.locator("#feed button").nth(index).click();
      await shows(page, "#banner", `what ${victim} could see`);
      await page.locator("#speed").selectOption("16");
      await shows(page, "#tick", new RegExp(`^tick ${Math.min(tick + 60, kills.at(-1).tick)}$`));
      await page.locator("#card h3").getByText(killer, { exact: true }).waitFor();
    });

    await t.test("counts kills as the events do", async () => {
      await page.locator("#timeline").press("End");
      await shows(page, "#status", /wins|draw/);
      await panelsSettled(page);
      const counts = await page.locator("#scoreboard b").allInnerTexts();
      const expected = kills.filter(({ killer, victim }) => killer && killer !== victim).length;
      assert.equal(
        counts.reduce((sum, count) => sum + Number(count), 0),
        expected,
      );
    });

    await t.test("captions the winning kill", async () => {
      await page.locator("#feed button").last().click();
      await page.locator("#speed").selectOption("16");
      await shows(page, "#ending", /wins|draw/);
      await shows(page, "#banner", new RegExp(`(killed ${kills.at(-1).victim}|died):`));
    });

    await t.test("has no text of low contrast", async () => {
      await goTo(page, kills[50].tick, kills[0].victim);
      assert.ok((await page.locator("#scoreboard .faded").count()) >= 50);
      assert.deepEqual(await faintTexts(page), []);
    });

    await t.test("draws each heat map", async () => {
      const pictures = new Set();
      await page.keyboard.press("0");
      for (const layer of ["landings", "kills", "movement", "none"]) {
        await page.locator("#heat").selectOption(layer);
        await page.waitForURL(
          (url) => url.hash.includes(layer) || !(url.hash.includes("heat") || layer !== "none"),
        );
        pictures.add(
          await page.locator("#scene").evaluate((canvas) => canvas.toDataURL("image/jpeg")),
        );
      }
      assert.equal(pictures.size, 4);
      await page.locator("#legend").waitFor({ state: "hidden" });
    });
  });
});

test("a small match", async (t) => {
  play("ambush", ambush);
  await withPage("ambush.html", async (page) => {
    const inView = (/** @type {string} */ names) =>
      page.locator(`#scene[aria-label="In view: ${names}"]`).waitFor();

    await t.test(
      "answers to keys and the timeline, and keeps the moment in the address",
      async () => {
        for (const key of ["ArrowRight", ".", ".", ",", "]"]) await page.keyboard.press(key);
        await page.waitForURL(/#tick=101&agent=victim&/);
        const box = await page.locator("#timeline").boundingBox();
        await page.mouse.click(box.x + box.width / 4, box.y + 20);
        await page.waitForURL(/#tick=70&/);
        await page.reload();
        await shows(page, "#tick", "tick 70");
        await shows(page, "#card h3", "victim");
        await page.keyboard.press("Space");
        await shows(page, "#clock", /0:(0[4-9]|1)/);
      },
    );

    await t.test("selects the agent under a click", async () => {
      await page.evaluate(() => (location.hash = "tick=0&view=20,40,100"));
      await page.locator("#card").waitFor({ state: "hidden" });
      await page.locator("#scene").click();
      await shows(page, "#card h3", "across");
    });

    await t.test("hides in the death cam whom the victim could not see", async () => {
      await inView("victim, behind, across, walker");
      await page.locator("#feed button").click();
      await inView("victim, across");
      await page.keyboard.press("Escape");
      await inView("victim, behind, across, walker");
    });
  });
});

test("two runs open at the tick where they part", async () => {
  const stray = { time: 3, position: [20, 60], velocity: [0, -300], damage: 100 };
  play("a", ambush);
  play("b", { ...ambush, bullets: [stray, ...ambush.bullets] });
  const { tick } = JSON.parse(ringfall("diff", "a.rfr", "b.rfr", "--json"));
  assert.ok(tick > 0);
  ringfall("view", "a.rfr", "b.rfr", "--out", "both.html");
  await withPage("both.html", async (page) => {
    await shows(page, "#tick", new RegExp(`^tick ${tick}$`));
    await shows(page, "#notices", `part at tick ${tick}`);
    await goTo(page, 100, "across");
    await assertPosition(page, "Position", [20, 40]);
    await shows(page, '#card dt:text-is("Second run") + dd', "dead");
  });
});

test("a page made from keyframes says so", async () => {
  play("stored", ambush);
  ringfall("view", "stored.rfr", "--keyframes");
  await withPage("stored.html#tick=250", async (page) => {
    await shows(page, "#notices", "Shown from keyframes and events");
    await shows(page, "#status", "3 alive");
    await page.locator("#feed button").click();
    await shows(page, "#banner", "with nothing hidden");
  });
});

test("names stay text in the page, the report, CSV and the terminal", async () => {
  const names = [markup, formula, escape];
  const agents = names.map((name, i) => ({
    name,
    team: name,
    position: [10, 10 + 10 * i],
    bot: "idle",
  }));
  const bullets = [20, 30].map((y) => ({
    time: 1,
    position: [1, y],
    velocity: [300, 0],
    damage: 100,
  }));
  const printed = [
    play(`<b>${formula}`, { map: { size: [60, 60] }, agents, bullets }),
    ringfall("batch", `<b>${formula}.json`, "--seeds", "1..2", "--out", "names.db"),
    ringfall("report", "names.db", "--html", "report.html", "--csv", "report.csv"),
    ringfall("export", `<b>${formula}.rfr`, "--out", "names.csv"),
    ringfall("inspect", `<b>${formula}.rfr`, "--tick", "5"),
    ringfall("events", `<b>${formula}.rfr`),
  ].join("");
  assert.ok(printed.includes("[31mb") && !printed.includes("\u001b"));
  const sheet = readFileSync(scratch("names.csv"), "utf8");
  assert.ok(sheet.includes(`'${formula}`));
  assert.doesNotMatch(sheet + readFileSync(scratch("report.csv"), "utf8"), /(^|,)"?=/m);

  await withPage(`<b>${formula}.html#tick=99&agent=${encodeURIComponent(markup)}`, async (page) => {
    assert.deepEqual(await page.locator("#scoreboard .name").allTextContents(), names);
    await shows(page, "#card h3", markup);
    await shows(page, "#status", `${markup} wins`);
    await shows(page, "#ending h2", `${markup} wins`);
    await shows(page, "#feed", `${formula} died`);
    await shows(page, "h1", `<b>${formula}.rfr`);
    assert.equal(await page.locator("b", { hasText: /^[x=]/ }).count(), 0);
  });
  await withPage("report.html", async (page) => {
    await shows(page, "h1", `<b>${formula}`);
    assert.ok((await page.locator("svg").count()) > 0);
    assert.equal(await page.locator("script, h1 b").count(), 0);
  });
});

test("pursuit's regions end at the hen's Apollonius circle", async () => {
  // At 5 and 3.5 a second, the circle cuts their line at 20 + 17 * 5 / 8.5 = 30 and at 76.7.
  const agents = [
    { role: "eagle", position: [20, 30], bot: "idle" },
    { role: "hen", position: [37, 30], bot: "idle" },
    { role: "chick", position: [50, 5], bot: "idle" },
  ];
  play("regions", { mode: "pursuit", map: { size: [100, 60] }, time_limit: 1, agents });
  await withPage("regions.html", async (page) => {
    /** The colours at these x on their line, with the whole map in view. */
    const colors = (places) =>
      page.evaluate(async (xs) => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const canvas = document.getElementById("scene");
        const zoom = Math.min(canvas.width / 100, canvas.height / 60) / 1.03;
        const at = (x) => [canvas.width / 2 + (x - 50) * zoom, canvas.height / 2, 1, 1];
        return xs.map((x) => `${canvas.getContext("2d").getImageData(...at(x)).data}`);
      }, places);
    const [eagles, hens, hensFar, eaglesFar] = await colors([29, 31, 75.5, 78]);
    assert.notEqual(eagles, hens);
    assert.deepEqual([hensFar, eaglesFar], [hens, eagles]);
    await page.click("#regions");
    assert.equal(new Set(await colors([29, 31, 75.5, 78])).size, 1);
  });
});
