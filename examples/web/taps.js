// Makes a double tap count once.

const DOUBLE_TAP_MS = 500;
/** A tap may bring another control under the finger. Nobody means to tap that so soon. */
const SLOW_DOUBLE_TAP_MS = 1500;

/** @type {{control: Element, area: DOMRect, time: number} | undefined} */
let last;

/**
 * Drops each second tap before any control sees it.
 * @param {string} quickControls A selector for those that people tap quickly on purpose.
 */
export function ignoreSecondTaps(quickControls) {
  /** @param {MouseEvent} event */
  function filter(event) {
    const control = event.target instanceof Element ? event.target.closest("button, select") : null;
    const isFromTheKeyboard = event.detail === 0;
    if (control === null || isFromTheKeyboard) return;
    if (isASecondTap(event, control)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const area = control.getBoundingClientRect();
      last = control.matches(quickControls) ? undefined : { control, area, time: event.timeStamp };
    }
  }
  // A list opens as soon as the finger is down.
  addEventListener("mousedown", filter, { capture: true });
  addEventListener("click", filter, { capture: true });
}

/**
 * @param {MouseEvent} event
 * @param {Element} control
 */
function isASecondTap({ clientX: x, clientY: y, timeStamp }, control) {
  if (last === undefined) return false;
  const { left, right, top, bottom } = last.area;
  const isInTheSamePlace = left <= x && x <= right && top <= y && y <= bottom;
  const limit = control === last.control ? DOUBLE_TAP_MS : SLOW_DOUBLE_TAP_MS;
  return isInTheSamePlace && timeStamp - last.time < limit;
}
