// One tap, one action. A thumb that bounces taps twice, and by then another control may lie under
// it. So a tap is ignored if it comes just after another, in the same place or on the same control.

const BOUNCE_MS = 350;
const BOUNCE_PIXELS = 20;
const CONTROLS = "button, label, summary, a";
/** Steppers count every tap, and in a text field a double tap selects a word. */
const REPEATING = "[data-repeats], input:not([type]), textarea";

/** @type {{ time: number, x: number, y: number, control: Element | null } | undefined} The last tap that counted. */
let last;
/** @type {Element | null} The control under the finger. A label's click goes on to its field. */
let pressed = null;
let bouncing = false;

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? target.closest(`${REPEATING}, ${CONTROLS}`) : null;

/** @param {PointerEvent} press */
function isBounce(press) {
  if (!last || press.timeStamp - last.time > BOUNCE_MS) return false;
  const control = controlOf(press);
  if (control && control === last.control) return !control.matches(REPEATING);
  return Math.hypot(press.clientX - last.x, press.clientY - last.y) < BOUNCE_PIXELS;
}

export function ignoreBounces() {
  /** @param {PointerEvent} event */
  function press(event) {
    bouncing = isBounce(event);
    pressed = controlOf(event);
  }
  /** Clicks from a keyboard or a script have no `detail`, and always count. @param {MouseEvent} event */
  function click(event) {
    if (!event.detail) return;
    if (bouncing) {
      event.preventDefault();
      event.stopPropagation();
      bouncing = false;
    } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: pressed };
  }
  addEventListener("pointerdown", press, true);
  // This one would give a field the focus, or open a menu.
  addEventListener("mousedown", (event) => bouncing && event.preventDefault(), true);
  addEventListener("click", click, true);
}
