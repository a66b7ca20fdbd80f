/** Drops the second half of a double tap, which would land on whatever the first one brought. */

const WITHIN_MILLISECONDS = 350;
const WITHIN_PIXELS = 40;

let last = /** @type {MouseEvent | undefined} */ (undefined);

addEventListener(
  "click",
  (event) => {
    const pressed = event.target instanceof Element && event.target.closest("button, dialog");
    // A key or a screen reader clicks with no count, and means each press.
    if (!pressed || !event.detail) return;
    const isSecond =
      last &&
      event.timeStamp - last.timeStamp < WITHIN_MILLISECONDS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < WITHIN_PIXELS;
    if (isSecond) {
      event.stopPropagation();
      event.preventDefault();
    } else if (pressed.matches("button:not([data-repeats])")) last = event;
  },
  { capture: true },
);
