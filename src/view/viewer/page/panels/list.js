import { clamp } from "../numbers.js";

/** Rows that Page Up and Page Down pass over. */
const pageRows = 10;

/** A long list of buttons that is one stop for Tab. The arrow keys move within it. */
export class ButtonList {
  #pointedAt = false;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement[]} rows
   */
  constructor(element, rows) {
    this.element = element;
    for (const row of rows) row.tabIndex = -1;
    element.append(...rows);
    this.offer(rows[0]);
    // Unlike :hover, these do not stay on after a finger has been lifted.
    element.addEventListener("pointerenter", () => (this.#pointedAt = true));
    element.addEventListener("pointerleave", () => (this.#pointedAt = false));
    element.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#makeTabStop(target);
    });
    element.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** While it is, the list should keep still, so that a click hits what was aimed at. */
  get pointedAt() {
    return this.#pointedAt;
  }

  get hasKeyboardFocus() {
    return this.element.querySelector(":focus-visible") !== null;
  }

  /**
   * Lets Tab lead to this row, unless the focus is in the list already.
   * @param {HTMLElement | undefined} row
   */
  offer(row) {
    if (row && !this.element.contains(document.activeElement)) this.#makeTabStop(row);
  }

  /**
   * Shows only these rows, in this order. A row that is moved loses the focus, so the focused one
   * stays and the others move round it.
   * @param {HTMLElement[]} rows
   */
  arrange(rows) {
    const wanted = new Set(/** @type {Element[]} */ (rows));
    for (const row of [...this.element.children]) if (!wanted.has(row)) row.remove();
    if (rows.every((row, i) => this.element.children[i] === row)) return;
    for (const row of rows) if (!row.isConnected) row.tabIndex = -1;
    const focused = rows.findIndex((row) => row === document.activeElement);
    if (focused < 0) return this.element.append(...rows);
    rows[focused].before(...rows.slice(0, focused));
    rows[focused].after(...rows.slice(focused + 1));
    if (this.hasKeyboardFocus) rows[focused].scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement} row */
  #makeTabStop(row) {
    if (row.tabIndex === 0) return;
    this.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    row.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const rows = /** @type {HTMLElement[]} */ ([...this.element.children]);
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -pageRows,
      PageDown: pageRows,
      Home: -rows.length,
      End: rows.length,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const to = rows.findIndex((row) => row === event.target) + step;
    rows[clamp(to, 0, rows.length - 1)]?.focus();
  }
}
