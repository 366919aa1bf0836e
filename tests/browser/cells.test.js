import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPosition, goTo, play, shows, stateAt, withPage } from "./harness.js";

test("cells are ranked by size, and an agent of several is followed by its largest", async () => {
  play("dish", {
    mode: "cells",
    map: { size: [1000, 1000] },
    time_limit: 3,
    pellets: { places: [[900, 100]] },
    viruses: { places: [[100, 900]] },
    agents: [
      { name: "prey", position: [500, 500], radius: 25, bot: "idle" },
      { name: "bystander", position: [900, 900], radius: 62, bot: "idle" },
      { name: "ada", position: [300, 500], radius: 60, bot: "hunter" },
    ],
  });
  await withPage("dish.html", async (page) => {
    await goTo(page, 20, "ada");
    const [, , thrown] = stateAt("dish.rfr", 20).cells;
    await assertPosition(page, "Position", thrown.position);
    await shows(page, '#card dt:text-is("Size") + dd', "65.0");
    const names = await page.locator("#scoreboard .name").allInnerTexts();
    assert.deepEqual(names, ["ada", "bystander", "prey"]);
    await shows(page, "#feed", "ada ate prey");
    await shows(page, "#tools", "Pellets");
    assert.equal(await page.getByText("Damage").count(), 0);
  });
});

test("a crowd's lists hold 400 rows, and follow the selection and the moment", async () => {
  play("crowd", {
    mode: "cells",
    map: { size: [1000, 1000] },
    time_limit: 1,
    agents: [
      { name: "ada", position: [500, 500], radius: 50, bot: "idle" },
      { name: "prey", count: 600, position: [500, 500], bot: "idle" },
      { name: "far", position: [10, 10], radius: 1, bot: "idle" },
    ],
  });
  await withPage("crowd.html", async (page) => {
    await shows(page, "#notices", "at most the best 400");
    await goTo(page, 0, "far");
    await shows(page, "#scoreboard .chosen", "far");
    assert.equal(await page.locator("#scoreboard button").count(), 401);
    await goTo(page, 10, "ada");
    await shows(page, "#feed button:last-child", "ada ate prey-600");
    assert.equal(await page.locator("#feed button").count(), 400);
  });
});
