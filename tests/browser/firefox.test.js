import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openFirefox, play, ringfall, scratch } from "./harness.js";
import { skirmish } from "./scenarios.js";

test("in Firefox", async (t) => {
  play("skirmish", skirmish);
  const page = await openFirefox(t);
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${error}`));
  const shows = (selector, text) =>
    page.waitForFunction(
      (where, what) => document.querySelector(where)?.innerText.includes(what),
      { polling: 100 },
      selector,
      text,
    );

  await t.test("the viewer draws, and plays a death cam to the match's end", async () => {
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(pathToFileURL(scratch("skirmish.html")).href);
    await shows("#status", "4 alive");
    const [red, green, blue] = await page.$eval("#scene", (canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
    assert.ok(red > 100 && green > 100 && blue < green, "the ground is not drawn");
    await page.click("#feed button:last-child");
    await page.select("#speed", "8");
    await shows("#banner", "runner died");
    await shows("#ending", "blue wins");
  });

  await t.test("a report shows its charts", async () => {
    ringfall("batch", "skirmish.json", "--seeds", "1..2", "--out", "skirmish.db");
    ringfall("report", "skirmish.db", "--html", "report.html");
    await page.goto(pathToFileURL(scratch("report.html")).href);
    await shows("h1", "skirmish");
    assert.ok(
      await page.$$eval("svg", (charts) => charts.some(({ clientHeight }) => clientHeight > 100)),
    );
  });
  assert.deepEqual(faults, []);
});
