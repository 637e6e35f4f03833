// The pad on which line shapes are drawn, a stroke at a time.

import { colour, dot } from "./canvas.js";
import { byId, clamp } from "./dom.js";
import { Pad } from "./pad.js";
import { drawLattice, drawPattern, shapeOf, shifted } from "./pattern.js";

const USUAL_SIDE = 5;

export class LinePad extends Pad {
  hint = "Drag from point to point.";
  #stroke = null;

  constructor(changed) {
    super(changed);
    byId("invert").remove();
    byId("pen-choice").remove();
  }

  get pattern() {
    return shapeOf(this.drawing.segments);
  }

  blank(side) {
    return { width: side, height: side, segments: [] };
  }

  load(shape) {
    const side = Math.max(USUAL_SIDE, shape.width, shape.height);
    const segments = shifted(shape.segments, (side - shape.width) >> 1, (side - shape.height) >> 1);
    this.replace({ ...this.blank(side), segments: segments.flatMap(piecesOf) });
  }

  press(point) {
    this.#stretch([...this.#nearest(point), ...this.#nearest(point)]);
  }

  move(point) {
    this.#stretch([...this.#stroke.slice(0, 2), ...this.#nearest(point)]);
  }

  /** A stroke that adds nothing new rubs out what it covers. */
  lift() {
    const pieces = piecesOf(this.#stroke);
    this.#stretch(null);
    if (pieces.length > 0) {
      const { segments } = this.drawing;
      const covered = new Set(pieces.map(String));
      const others = segments.filter((segment) => !covered.has(String(segment)));
      const rubbed = segments.length - others.length === pieces.length;
      this.replace({ ...this.drawing, segments: rubbed ? others : [...others, ...pieces] });
    }
  }

  paint(pen) {
    const corner = { x: 0, y: 0 };
    drawLattice(pen, this.drawing, 0.08);
    drawPattern(pen, this.drawing, corner, 0.14);
    if (this.#stroke) {
      drawPattern(pen, { segments: [this.#stroke] }, corner, 0.14, colour("f2"));
      dot(pen, this.#stroke[0] + 0.5, this.#stroke[1] + 0.5, 0.14, colour("f2"));
    }
  }

  #nearest({ x, y }) {
    return [x, y].map((along) => clamp(Math.floor(along), 0, this.side - 1));
  }

  #stretch(stroke) {
    this.#stroke = stroke;
    this.redraw();
  }
}

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** A stroke cut at the points that it passes through, as the network cuts it, with each piece in reading order. */
function piecesOf([x1, y1, x2, y2]) {
  if (y2 < y1 || (y2 === y1 && x2 < x1)) {
    return piecesOf([x2, y2, x1, y1]);
  }
  const length = gcd(Math.abs(x2 - x1), y2 - y1);
  const point = (k) => [x1 + (k * (x2 - x1)) / length, y1 + (k * (y2 - y1)) / length];
  return Array.from({ length }, (_, k) => [...point(k), ...point(k + 1)]);
}
