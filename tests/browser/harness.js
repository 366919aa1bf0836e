import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

/** The screens that pages are tried on. */
export const screens = {
  desktop: { viewport: { width: 1280, height: 800 } },
  portrait: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
};

export const program = resolve(process.env.RINGFALL ?? "build/release/ringfall");
const folder = mkdtempSync(join(tmpdir(), "ringfall-browser-"));

/** @type {Browser | undefined} Started for the first page. */
let browser;

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * The path of a browser: the one in the variable, or else the first of these names on PATH.
 * @param {string} variable
 * @param {...string} names
 */
function findBrowser(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((each) => join(each, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(found, `found no ${names[0]} on PATH; set ${variable}`);
  return found;
}

/**
 * A page that lasts as long as the test. Playwright drives only its own builds of Firefox.
 * @param {import("node:test").TestContext} t
 */
export async function openFirefox(t) {
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 60_000 });
  t.after(() => firefox.close());
  return firefox.newPage();
}

export async function openBrowser() {
  browser ??= await chromium.launch({
    executablePath: findBrowser("CHROMIUM", "chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
  return browser;
}

/** @param {string} name */
export function scratch(name) {
  return join(folder, name);
}

/**
 * Runs the program in the scratch folder, and returns its output.
 * @param {...string} words
 */
export function ringfall(...words) {
  const done = spawnSync(program, words, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(
    done.status === 0 || (done.status === 1 && words[0] === "diff"),
    `${words.join(" ")}: ${done.error ?? done.stderr}`,
  );
  return done.stdout + done.stderr;
}

/**
 * Plays a scenario, and writes NAME.json, NAME.rfr and NAME.html.
 * @param {string} name
 * @param {object} scenario
 */
export function play(name, scenario) {
  writeFileSync(scratch(`${name}.json`), JSON.stringify(scenario));
  return ringfall("run", `${name}.json`, "--out", `${name}.rfr`) + ringfall("view", `${name}.rfr`);
}

/**
 * @param {string} replay
 * @param {string} kind
 */
export function events(replay, kind) {
  return ringfall("events", replay, "--kind", kind)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/**
 * @param {string} replay
 * @param {number} tick
 */
export function stateAt(replay, tick) {
  return JSON.parse(ringfall("inspect", replay, "--tick", `${tick}`, "--json")).state;
}

/**
 * Opens a page from disk for `use`. Any console error and any request fails the test.
 * @param {string} name With its fragment, if any.
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} screen
 */
export async function withPage(name, use, screen = screens.desktop) {
  const [file, fragment] = name.split("#");
  const address = pathToFileURL(scratch(file)).href;
  const page = await (await openBrowser()).newPage({ ...screen, offline: true });
  page.setDefaultTimeout(15_000);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${error.stack}`));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith("data:") && url.split("#")[0] !== address) faults.push(`request: ${url}`);
  });
  try {
    await page.goto(fragment ? `${address}#${fragment}` : address);
    if (await page.locator("#tick").count()) await shows(page, "#tick", /tick/);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * Waits until an element's text is so.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

/**
 * Seeks and selects by the fragment.
 * @param {Page} page
 * @param {number} tick
 * @param {string} agent
 */
export async function goTo(page, tick, agent) {
  await page.evaluate(
    (hash) => (location.hash = hash),
    `tick=${tick}&agent=${encodeURIComponent(agent)}`,
  );
  await shows(page, "#tick", new RegExp(`^tick ${tick}$`));
  await panelsSettled(page);
}

/**
 * The panels lag the picture by a moment; this waits for a frame after that.
 * @param {Page} page
 */
export async function panelsSettled(page) {
  await page.waitForTimeout(200);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
}

/**
 * What the agent's card says under a title.
 * @param {Page} page
 * @param {string} title
 */
export function fact(page, title) {
  return page.locator(`#card dt:text-is("${title}") + dd`);
}

/**
 * Waits until the camera, as the address gives it, passes a test, and returns it.
 * @param {Page} page
 * @param {(view: {x: number, y: number, span: number}) => boolean} passes
 */
export async function viewWhere(page, passes) {
  const viewOf = (/** @type {URL} */ url) => {
    const text = new URLSearchParams(url.hash.slice(1)).get("view") ?? "";
    const [x, y, span] = text.split(",").map(Number);
    return { x, y, span };
  };
  await page.waitForURL((url) => url.hash.includes("view=") && passes(viewOf(url)));
  return viewOf(new URL(page.url()));
}

/**
 * The texts whose contrast with their background is below WCAG's 4.5 to 1.
 * @param {Page} page
 */
export function faintTexts(page) {
  return page.evaluate(() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    /** Of layers of colour and opacity over white, which is the worst that the map can be. */
    const luminance = (layers) => {
      for (const [color, opacity] of [["white", 1], ...layers]) {
        Object.assign(canvas, { fillStyle: color, globalAlpha: opacity });
        canvas.fillRect(0, 0, 1, 1);
      }
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
        byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    const stylesOf = (element) =>
      element ? [...stylesOf(element.parentElement), getComputedStyle(element)] : [];
    const hasText = ({ childNodes }) => [...childNodes].some((node) => node.data?.trim());
    return [...document.body.querySelectorAll("*")]
      .filter((element) => hasText(element) && element.checkVisibility())
      .filter((element) => {
        const styles = stylesOf(element);
        const ground = styles.map((style) => [style.backgroundColor, 1]);
        const opacity = styles.reduce((product, style) => product * style.opacity, 1);
        const both = [luminance(ground), luminance([...ground, [styles.at(-1).color, opacity]])];
        return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05) < 4.5;
      })
      .map(({ textContent }) => textContent);
  });
}

/**
 * Checks a position on the agent's card. A clip is within 1.5 cm, and the card rounds to 1 cm.
 * @param {Page} page
 * @param {string} title
 * @param {number[]} expected
 */
export async function assertPosition(page, title, expected) {
  const text = await fact(page, title).innerText();
  const gaps = text.split(",").map((part, axis) => Math.abs(Number(part) - expected[axis]));
  assert.ok(gaps.length === 2 && gaps.every((gap) => gap <= 0.0201), `${text} is not ${expected}`);
}
