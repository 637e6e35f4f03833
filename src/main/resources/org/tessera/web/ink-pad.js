// The pad on which pictures are drawn in ink. Its pixels are the retina's, and its pen is as broad as F1 is coarse.

import { byId, clamp } from "./dom.js";
import { Pad } from "./pad.js";
import { backgroundOf, drawPattern } from "./pattern.js";

/** The side from which a picture is written with a broad pen, as digits are. */
const LARGE = 20;

export class InkPad extends Pad {
  hint = "Draw, or drop in a picture.";
  #pen = byId("pen");
  #last;
  #ink;

  constructor(changed, example, scale) {
    super(changed, scale);
    this.#pen.value = example.width >= LARGE * scale ? 2.5 : 1;
    byId("invert").onclick = () => this.load({ ...this.drawing, greys: this.drawing.greys.map((grey) => 1 - grey) });
  }

  get pattern() {
    const { greys } = this.drawing;
    return greys.every((grey) => grey === greys[0]) ? null : this.drawing;
  }

  /** The paper stays as it was, black or white. */
  blank(side) {
    return { width: side, height: side, greys: new Float32Array(side * side).fill(this.#paper()) };
  }

  load(picture) {
    this.replace(picture);
  }

  press(point) {
    this.#ink = 1 - this.#paper();
    this.replace(this.#strokeTo(point));
  }

  move(point) {
    this.amend(this.#strokeTo(point));
  }

  lift() {
    this.#last = null;
  }

  paint(pen) {
    drawPattern(pen, this.drawing, { x: 0, y: 0 });
  }

  #paper() {
    return backgroundOf(this.drawing) > 0.5 ? 1 : 0;
  }

  /** The finest pen sets whole pixels, for networks that see only black and white. */
  #strokeTo({ x, y }) {
    const { width, greys } = this.drawing;
    const radius = (this.#pen.valueAsNumber * this.step) / 2;
    const fine = radius <= 0.5;
    const to = fine ? { x: Math.floor(x), y: Math.floor(y) } : { x: x - 0.5, y: y - 0.5 };
    const from = this.#last ?? to;
    this.#last = to;
    const inked = greys.map((grey, k) => {
      const cover = clamp(radius + 0.5 - distance(k % width, Math.floor(k / width), from, to), 0, 1);
      const share = fine ? Math.round(cover) : cover;
      return this.#ink === 1 ? Math.max(grey, share) : Math.min(grey, 1 - share);
    });
    return { ...this.drawing, greys: inked };
  }
}

/** From a point to a stroke. */
function distance(x, y, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}
