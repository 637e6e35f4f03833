// Small pictures of patterns and fragments, and buttons that bear them.

import { colour, dot, paint, write } from "./canvas.js";
import { element } from "./dom.js";
import { drawPattern, received, shapeOf } from "./pattern.js";

export const thumbnail = () => element("canvas", { className: "thumbnail" });

/** Makes the pen's unit one position of a pattern that is centred in a square, and says how many span it. */
function fit(pen, side, pattern) {
  const span = Math.max(pattern.width, pattern.height, pattern.segments ? 3 : 1);
  pen.scale(side / span, side / span);
  pen.translate((span - pattern.width) / 2, (span - pattern.height) / 2);
  return span;
}

export function paintPattern(canvas, pattern) {
  paint(canvas, (pen, side) => drawPattern(pen, pattern, { x: 0, y: 0 }, 0.05 * fit(pen, side, pattern)));
}

/** A fragment as Java sends it: two arms, a picture, or only its number. */
export function paintFragment(canvas, fragment) {
  if (fragment.greys) {
    paintPattern(canvas, received(fragment));
  } else if (fragment.arms) {
    paint(canvas, (pen, side) => drawArms(pen, side, fragment));
  } else {
    paint(canvas, (pen, side) => write(pen, `#${fragment.type}`, side / 2, side / 2, "center"));
  }
}

/** As in the paper's Figure 3b, a free end is hollow. */
function drawArms(pen, side, { arms, branching }) {
  const shape = shapeOf(arms.map(({ dx, dy }) => [0, 0, dx, dy]));
  const span = fit(pen, side, shape);
  drawPattern(pen, shape, { x: 0, y: 0 }, 0.05 * span);
  pen.translate(0.5, 0.5);
  shape.segments.forEach(([x1, y1, x2, y2], k) => {
    dot(pen, x2, y2, 0.09 * span, colour("ink"));
    if (arms[k].end === "free") {
      dot(pen, x2, y2, 0.055 * span, colour("card"));
    }
    if (branching) {
      dot(pen, x1, y1, 0.09 * span, colour("ink"));
    }
  });
}

/** Fills a shelf with a button for each stimulus, which has a pattern and perhaps a label. */
export function fillShelf(shelf, stimuli, choose) {
  const buttons = stimuli.map((stimulus, k) => {
    const canvas = thumbnail();
    paintPattern(canvas, stimulus.pattern);
    const title = stimulus.label ?? `Example ${k + 1}`;
    const button = element("button", { type: "button", title, onclick: () => choose(stimulus) }, canvas);
    button.append(element("span", {}, stimulus.label ?? ""));
    return button;
  });
  shelf.replaceChildren(...buttons);
}
