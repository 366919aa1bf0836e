import assert from "node:assert/strict";
import { test } from "node:test";
import { play, ringfall, screens, shows, viewWhere, withPage } from "./harness.js";
import { skirmish } from "./scenarios.js";

/** Puts fingers down, moves each in a straight line, and lifts them one after the other. */
async function touch(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    from.map(([x, y], id) => ({
      id,
      x: x + (to[id][0] - x) * share,
      y: y + (to[id][1] - y) * share,
    }));
  await send("touchStart", at(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(share));
  // Lifted in motion they would start a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(200);
  for (const finger of at(1)) await send("touchEnd", [finger]);
  await device.detach();
}

const near = (a, b) => Math.abs(a - b) < 1;

const overlap = (a, b) =>
  a.x < b.x + b.width - 1 &&
  b.x < a.x + a.width - 1 &&
  a.y < b.y + b.height - 1 &&
  b.y < a.y + a.height - 1;

/** Texts and controls that are cut, or that stick out at the screen's sides. */
function cutOff(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("button, select, label, .name, .how, dd, #status, #clock")]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return (
          left < 0 || right > innerWidth + 0.5 || element.scrollWidth > element.clientWidth + 1
        );
      })
      .map(({ textContent }) => textContent),
  );
}

play("skirmish", skirmish);

test("gestures", async (t) => {
  const use = async (page) => {
    const map = await page.locator("#scene").boundingBox();
    const [x, y] = [map.x + map.width / 2, map.y + map.height / 2];
    // 390 m across 390 pixels.
    const reset = async (rest = "") => {
      await page.evaluate((hash) => (location.hash = hash), `tick=7&view=500,300,390${rest}`);
      await shows(page, "#scale", "100 m");
    };

    await t.test("a pinch zooms, and the ground between the fingers stays there", async () => {
      await reset();
      const fingers = (gap) => [
        [x - 60, y - gap],
        [x - 60, y + gap],
      ];
      await touch(page, fingers(40), fingers(80));
      await viewWhere(
        page,
        (view) => near(view.span, 195) && near(view.x, 470) && near(view.y, 300),
      );
    });

    await t.test("one finger pans, and selects nobody", async () => {
      await reset();
      await touch(page, [[x, y]], [[x - 100, y + 50]]);
      await viewWhere(page, (view) => near(view.x, 600) && near(view.y, 250) && view.span === 390);
      assert.ok(await page.locator("#card").isHidden());
    });

    await t.test("the buttons zoom, and lead back to the whole map", async () => {
      await page.getByRole("button", { name: "Zoom in" }).tap();
      await viewWhere(page, ({ span }) => span < 300);
      await page.getByRole("button", { name: "Zoom out" }).tap();
      await viewWhere(page, ({ span }) => span === 390);
      await page.getByRole("button", { name: "Whole map" }).tap();
      await viewWhere(page, (view) => view.x === 500 && view.y === 300 && view.span === 1030);
    });

    await t.test("a tap near an agent selects it, and a pinch keeps following it", async () => {
      await page.touchscreen.tap(x + (400 * 390) / 1030 - 18, y + (200 * 390) / 1030);
      await shows(page, "#card h3", "mate");
      const { span } = await viewWhere(page, (view) => view.x === 900);
      await touch(
        page,
        [
          [100, 200],
          [140, 200],
        ],
        [
          [110, 260],
          [190, 260],
        ],
      );
      await viewWhere(
        page,
        (view) => near(view.span, span / 2) && view.x === 900 && view.y === 500,
      );
      assert.equal(await page.locator("#follow").inputValue(), "agent");
    });

    await t.test("a finger scrubs the timeline", async () => {
      const line = await page.locator("#timeline").boundingBox();
      const along = (share) => [[line.x + share * line.width, line.y + 10]];
      await touch(page, along(0.1), along(0.53));
      await shows(page, "#clock", "0:08");
    });
  };
  await withPage("skirmish.html", use, screens.portrait);
});

play("other", { ...skirmish, knockdown: { bleed_out: [9] } });
ringfall("view", "skirmish.rfr", "other.rfr", "--out", "both.html");

for (const name of ["portrait", "landscape"]) {
  test(`in ${name}, each panel opens beside the map, shows its text whole and folds away`, async () => {
    const { height } = screens[name].viewport;
    const use = async (page) => {
      await page.locator("#dismiss").tap();
      const buttons = await page.locator("#folds button").all();
      assert.equal(buttons.length, 5);
      for (const button of buttons) {
        await button.tap();
        const panel = page.locator(`#${await button.getAttribute("aria-controls")}`);
        assert.equal(await page.locator(".panel:visible").count(), 1);
        const map = await page.locator("#scene").boundingBox();
        assert.ok(!overlap(await panel.boundingBox(), map));
        assert.ok(Math.min(map.width, map.height) >= 280);
        assert.deepEqual(await cutOff(page), []);
      }
      await buttons.at(-1).tap();
      const map = await page.locator("#scene").boundingBox();
      assert.ok(map.height >= 0.74 * height && map.width === screens[name].viewport.width);
      assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    };
    await withPage("both.html", use, screens[name]);
  });
}
