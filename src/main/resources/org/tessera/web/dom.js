// Small helpers for the document. Text only ever enters it as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const counted = (number) => number.toLocaleString("en");

export const percent = (share) => `${Math.round(100 * share)}%`;

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONG_STEP = 5;

/** The steps right and down that a key asks for, if it is an arrow and no shortcut of the browser's. */
export const arrowOf = ({ key, shiftKey, altKey, ctrlKey, metaKey }) =>
  altKey || ctrlKey || metaKey ? undefined : ARROWS[key]?.map((step) => step * (shiftKey ? LONG_STEP : 1));

const NOTICE_MS = 8000;
let fading;

export function notify(message) {
  const notice = byId("notice");
  notice.textContent = message;
  notice.hidden = false;
  clearTimeout(fading);
  fading = setTimeout(() => {
    notice.hidden = true;
  }, NOTICE_MS);
}

/** Tells of a press on an element, and of each move until it ends, whether by mouse, pen or finger. */
export function onDrag(target, { start, move, end }) {
  let pointer = null;
  target.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) {
      pointer = event.pointerId;
      target.setPointerCapture(pointer);
      start(event);
    }
  });
  target.addEventListener("pointermove", (event) => event.pointerId === pointer && move(event));
  for (const ending of ["pointerup", "pointercancel"]) {
    target.addEventListener(ending, (event) => {
      if (event.pointerId === pointer) {
        pointer = null;
        end?.();
      }
    });
  }
}
