import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { openFirefox, ringfall, scratch, screens, withPage } from "./harness.js";

const game = {
  extends: "royale",
  map: { size: [1000, 1000] },
  tick_rate: 10,
  team_size: 2,
  vehicles: null,
  agents: [{ count: 12, speed: 4.7 }],
  circles: {
    delay: 30,
    phases: [0.4, 0.5, 0.4, 0.001].map((ratio) => ({ wait: 20, shrink: 30, ratio, dps: 5 })),
  },
};

const commands = {
  batch: "batch game.json --seeds 1..8 --window 100..200 --out a.db",
  later: "batch game.json --seeds 1..8 --set circles.delay=150 --out b.db",
  compare: "compare a.db b.db",
  sweep:
    "sweep pursuit --set time_limit=20 --seeds 1..3 --vary agents.0.speed=4,5 --vary wingspan=1..8:1",
  "what-if": "what-if game.json --set weapons.*.damage*=2 --seeds 1..3 --populations",
  zones: "zones game.json --seeds 1..50",
  netsim: "netsim game.json --duration 20 --cheaters 4 --outage 5:2",
  realism: "realism --seeds 1 --islands 7 --only 2018-squad-4km --set time_limit=120",
};
const pages = Object.keys(commands).filter((name) => name !== "later");

before(() => {
  writeFileSync(scratch("game.json"), JSON.stringify(game));
  for (const [name, command] of Object.entries(commands)) {
    ringfall(...command.split(" "), "--html", `${name}.html`);
  }
});

/** Runs in a page, and lists what a reader could not make out at its present width. */
function layoutFaults() {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const shown = (parent, selector) =>
    [...parent.querySelectorAll(selector)].filter((each) => box(each).width > 0);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");

  for (const card of document.querySelectorAll("section")) {
    const fault = (what, element) =>
      faults.push(`${card.querySelector("h2").textContent}: "${element.textContent}" ${what}`);
    for (const part of shown(card, "td, th, text, li, code")) {
      if (box(part).left < box(card).left || box(part).right > box(card).right) {
        fault("leaves its card", part);
      }
    }
    for (const cell of card.querySelectorAll("td:not(:empty)")) {
      const header = cell.closest("table").rows[0].cells[cell.cellIndex];
      const labelled = getComputedStyle(cell, "::before").content !== "none";
      if (box(cell).width === 0 || cell.scrollWidth > cell.clientWidth + 1) fault("is cut", cell);
      if (header.textContent && box(header).width === 0 && !labelled) fault("has no label", cell);
    }
    const labels = shown(card, "figure text");
    labels.forEach((label, index) => {
      const a = box(label);
      if (a.height < 11) fault(`is ${a.height} px high`, label);
      const touches = (b) =>
        a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
      if (labels.slice(0, index).map(box).some(touches)) fault("touches another label", label);
    });
  }
  return faults;
}

/** Runs in a page. Columns break as sheets do, and a script can see where. */
function partedHeadings() {
  const parted = [];
  for (const height of [700, 850, 1030]) {
    document.body.style.cssText = `height: ${height}px; column-count: 1; column-fill: auto`;
    const sheet = (element) => Math.floor(element.getClientRects()[0].left / (innerWidth + 14));
    for (const card of document.querySelectorAll("section")) {
      const heading = card.querySelector("h2");
      const first = card.querySelector("figure, .map, tbody tr") ?? heading;
      const legend = first.querySelector(".legend") ?? first;
      if (sheet(first) !== sheet(heading) || sheet(legend) !== sheet(heading)) {
        parted.push(`${heading.textContent} on sheets of ${height} px`);
      }
    }
  }
  return parted;
}

for (const name of pages) {
  test(`the page of ${name}`, (t) =>
    withPage(
      `${name}.html`,
      async (page) => {
        await t.test("can be read whole on a phone and on wider screens", async () => {
          for (const width of [390, 320, 844, 1280]) {
            await page.setViewportSize({ width, height: 844 });
            assert.deepEqual(await page.evaluate(layoutFaults), [], `at ${width} px`);
          }
        });

        await t.test("prints dark on white, with its legends and headings", async () => {
          await page.setViewportSize({ width: 700, height: 1030 });
          await page.emulateMedia({ media: "print", colorScheme: "dark" });
          assert.deepEqual(await page.evaluate(layoutFaults), []);
          const ink = await page.locator("h1").evaluate((title) => getComputedStyle(title).color);
          assert.ok(
            ink.match(/\d+/g).every((part) => part < 80),
            ink,
          );

          // Printers leave backgrounds out, so each swatch has to be drawn.
          const swatches = await page.locator("figure:has(.legend)").evaluateAll((figures) =>
            figures.map((figure) =>
              [...figure.querySelectorAll(".legend g > :first-child")].map((shape) => {
                const { fill, stroke } = getComputedStyle(shape);
                return fill === "none" ? stroke : fill;
              }),
            ),
          );
          if (name === "compare") assert.ok(swatches.length > 0);
          for (const colors of swatches) {
            assert.ok(colors.length > 0 && colors.every((color) => color.startsWith("rgb")));
            assert.equal(new Set(colors).size, colors.length);
          }
          assert.deepEqual(await page.evaluate(partedHeadings), []);
        });
      },
      screens.portrait,
    ));
}

test("the keyboard alone opens the scenario and reaches each card", () =>
  withPage("batch.html", async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.equal(JSON.parse(await page.locator("pre").innerText()).circles.delay, 30);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    const titles = await page.locator("h2").allTextContents();
    for (const title of titles) {
      await page.keyboard.press("Tab");
      assert.equal(await focused(), title);
    }
    await page.keyboard.press("Enter");
    const { y } = await page.locator("h2:focus", { hasText: titles.at(-1) }).boundingBox();
    assert.ok(y >= 0 && y < screens.desktop.viewport.height);
  }));

test("a comparison's significant rows stand out, and come first", () =>
  withPage("compare.html", async (page) => {
    const rows = await page
      .locator('section:has(h2:text-is("What changed")) tbody tr')
      .evaluateAll((all) =>
        all.map((row) => [row.lastChild.textContent, getComputedStyle(row).fontWeight].join()),
      );
    assert.deepEqual([...new Set(rows)], ["yes,700", ",400"]);
    assert.ok(rows.lastIndexOf("yes,700") < rows.indexOf(",400"));
  }));

test("every page can be read whole on a narrow screen in Firefox too", async (t) => {
  const page = await openFirefox(t);
  await page.setViewport(screens.portrait.viewport);
  for (const name of pages) {
    await page.goto(pathToFileURL(scratch(`${name}.html`)).href);
    assert.ok(await page.$("section figure"));
    assert.deepEqual(await page.evaluate(layoutFaults), [], name);
  }
});
