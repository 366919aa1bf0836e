import { find } from "../dom.js";
/** @import { Player } from "../player/player.js" */

/** The same screens as in layout.css. They have room for one panel at a time. */
const smallScreen = matchMedia("(max-width: 999px), (max-height: 559px)");

/**
 * The buttons that fold each panel away and out again. Returns what updates the panels.
 * @param {Player} player
 */
export function folding(player) {
  if (!player.comparison) find("show-runs", HTMLElement).remove();
  const panels = [...find("folds", HTMLElement).querySelectorAll("button")].map((button) => ({
    button,
    id: button.getAttribute("aria-controls") ?? "",
  }));
  /** @type {string[]} */
  let open = [];
  let hadAgent = false;

  function update() {
    const hasAgent = player.selected >= 0;
    if (hasAgent && !hadAgent && (open.length === 0 || !smallScreen.matches)) open.push("card");
    if (!hasAgent) open = open.filter((id) => id !== "card");
    hadAgent = hasAgent;
    for (const { button, id } of panels) {
      find(id, HTMLElement).hidden = !open.includes(id);
      button.ariaExpanded = `${open.includes(id)}`;
    }
  }

  function reset() {
    const others = panels.map(({ id }) => id).filter((id) => id !== "card");
    open = smallScreen.matches ? others.filter((id) => id === "runs") : others;
    hadAgent = false;
    update();
  }

  for (const { button, id } of panels) {
    button.addEventListener("click", () => {
      if (id === "card" && player.selected < 0) player.selectNext(1);
      hadAgent = player.selected >= 0;
      if (open.includes(id)) open = open.filter((other) => other !== id);
      else open = smallScreen.matches ? [id] : [...open, id];
      update();
    });
  }
  smallScreen.addEventListener("change", reset);
  reset();
  return update;
}
