import { find, make, setText } from "/viewer/dom.js";

/** @param {string} id */
export function element(id) {
  return find(id, HTMLElement);
}

/**
 * Sets an element's text, and hides it while there is none.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  setText(element(id), text);
  element(id).hidden = text === "";
}

/** @type {WeakMap<HTMLElement, string>} */
const filledWith = new WeakMap();

/**
 * Makes an element's children anew only when their data has changed, since a button that is
 * replaced between a press and its release is never clicked.
 * @template Row
 * @param {string} id
 * @param {Row[]} rows Plain data.
 * @param {(row: Row) => Node} build
 */
export function fill(id, rows, build) {
  const [parent, text] = [element(id), JSON.stringify(rows)];
  if (filledWith.get(parent) === text) return;
  filledWith.set(parent, text);
  parent.replaceChildren(...rows.map(build));
}

/**
 * @param {() => void} press
 * @param {...(Node | string)} children
 */
export function button(press, ...children) {
  const made = make("button", "", ...children);
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {number} share
 * @param {string} color
 */
export function meter(share, color) {
  const bar = make("i", "");
  Object.assign(bar.style, { width: `${Math.round(100 * share)}%`, background: color });
  return make("span", "meter", bar);
}

/**
 * "1 kill", "2 kills"
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}
