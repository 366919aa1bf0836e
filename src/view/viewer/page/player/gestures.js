/** @import { Point } from "../clip/types.js" */
/** @import { Camera } from "../draw/camera.js" */

/**
 * What the gestures ask of whoever aims the camera.
 * @typedef {object} GestureHandlers
 * @property {() => boolean} follows Whether the camera is held on something.
 * @property {() => void} release Lets it go.
 * @property {(pixel: Point, slack: number) => void} pick A click, which may be so many pixels off.
 */

/** In pixels: how far a click may slip, and how far it may miss. */
const mouse = { slip: 4, slack: 10 };
const finger = { slip: 10, slack: 24 };

/**
 * The middle of some pointers, and their mean distance from it.
 * @param {Map<number, Point>} pointers
 */
function gripOf(pointers) {
  const points = [...pointers.values()];
  const mean = (/** @type {(point: Point) => number} */ value) =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  return { middle, spread: mean(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)) };
}

/**
 * Drag to pan, pinch or scroll to zoom, and click or tap to pick.
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {GestureHandlers} handlers
 */
export function listenToGestures(surface, camera, { follows, release, pick }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let gesture = "click"; // or "drag", or "pinch", until all pointers are lifted
  let press = { x: 0, y: 0 };
  let precision = mouse;

  const pixelOf = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    press = pixelOf(event);
    pointers.set(event.pointerId, press);
    gesture = pointers.size > 1 ? "pinch" : "click";
    precision = event.pointerType === "touch" ? finger : mouse;
  });

  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const pixel = pixelOf(event);
    if (gesture === "click") {
      if (Math.hypot(pixel.x - press.x, pixel.y - press.y) <= precision.slip) return;
      gesture = "drag";
      release();
    }
    const before = gripOf(pointers);
    const after = gripOf(pointers.set(event.pointerId, pixel));
    // No pinch keeps its middle still, and that must not shake the camera off an agent.
    if (!follows()) camera.drag(before.middle, after.middle);
    if (before.spread > 0 && after.spread > 0)
      camera.zoomBy(after.spread / before.spread, after.middle);
  });

  surface.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
  surface.addEventListener("click", () => gesture === "click" && pick(press, precision.slack));

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad comes as small steps of the wheel, with Ctrl.
      const pinches = event.ctrlKey && Math.abs(pixels) < 50;
      camera.zoomBy(Math.exp(-pixels / (pinches ? 100 : 400)), pixelOf(event));
    },
    { passive: false },
  );
}
