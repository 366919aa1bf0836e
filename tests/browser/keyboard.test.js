import assert from "node:assert/strict";
import { test } from "node:test";
import { panelsSettled, play, shows, withPage } from "./harness.js";
import { strayBullet } from "./scenarios.js";

// Sixty agents in rows. The first four die half a second apart from 9 s on, the first two together.
const places = Array.from({ length: 60 }, (_, i) => [
  10 + 10 * (i % 10),
  10 + 10 * Math.floor(i / 10),
]);
const crowd = {
  map: { size: [120, 80] },
  time_limit: 60,
  agents: places.map((position, i) => ({ name: `a${i}`, position, bot: "idle" })),
  bullets: [9, 9, 9.5, 10].map((time, i) => strayBullet(time, places[i])),
};

play("crowd", crowd);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The id of what has the focus, or the name in a row of a list. */
function focused(page) {
  return page.evaluate(() => {
    const element = document.activeElement;
    return element.id || (element.querySelector(".name") ?? element).textContent;
  });
}

async function tabTo(page, name) {
  for (let stops = 0; (await focused(page)) !== name; stops++) {
    assert.ok(stops < 25, `Tab does not lead to ${name}`);
    await press(page, "Tab");
  }
}

test("with the keyboard alone", async (t) => {
  await withPage("crowd.html", async (page) => {
    await t.test("Play is the first stop, and Space presses the focused button", async () => {
      await press(page, "Tab");
      assert.equal(await focused(page), "play");
      await tabTo(page, "forward");
      await press(page, "Space", "Space");
      await shows(page, "#tick", /^tick 2$/);
      await press(page, "p");
      await shows(page, "#play", "Pause");
      await press(page, "p");
      await shows(page, "#play", "Play");
    });

    await t.test("a menu keeps the focus and its arrows", async () => {
      await tabTo(page, "speed");
      await press(page, "ArrowDown", "ArrowDown", "ArrowDown");
      await panelsSettled(page);
      assert.equal(await page.locator("#speed").inputValue(), "8");
      await tabTo(page, "heat");
      await press(page, "End", "ArrowUp", "ArrowUp");
      await shows(page, "#legend", "60 in the whole match");
      await shows(page, "#clock", /0:0[0-8]/);
    });

    await t.test("a list is one stop, and keeps the focus while it is sorted", async () => {
      await tabTo(page, "a0");
      await press(page, "ArrowDown", "ArrowDown", "Enter");
      await shows(page, "#card h3", "a2");
      await press(page, "Shift+ArrowRight");
      await shows(page, "#scoreboard button:first-child", "a4");
      assert.equal(await focused(page), "a2");
      await press(page, "ArrowDown");
      assert.equal(await focused(page), "a3");
      await press(page, "Tab");
      assert.match(await focused(page), / died$/);
      await press(page, "Home", "ArrowDown", "ArrowDown", "Space");
      await shows(page, "#banner", "a2");
    });

    await t.test(
      "J and K go through every kill, though a death cam runs past the next",
      async () => {
        await page.evaluate(() => document.activeElement.blur());
        await press(page, "Home");
        for (const [key, victim] of [
          ["k", 0],
          ["k", 1],
          ["k", 2],
          ["k", 3],
          ["j", 2],
        ]) {
          await press(page, key, ...Array(6).fill("ArrowUp"));
          await shows(page, "#banner", `a${victim} died`);
          await shows(page, "#play", "Play");
          if (victim === 1) await press(page, "Escape");
        }
      },
    );
  });
});

test("a click on the scoreboard is not lost when the order changes under it", async () => {
  await withPage("crowd.html#tick=150", async (page) => {
    await page.locator("#scoreboard button").first().hover();
    await page.mouse.down();
    await press(page, "p");
    await shows(page, "#scoreboard .faded", "a0");
    await page.mouse.up();
    await shows(page, "#card h3", "a0");
    await page.mouse.move(0, 0);
    await shows(page, "#scoreboard button:first-child", "a4");
  });
});
