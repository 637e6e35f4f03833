// The pad on which line shapes are drawn, a segment at a time.

import { colour, dot, paintBoard, pointOn } from "./canvas.js";
import { byId, clamp, onDrag } from "./dom.js";
import { drawLattice, drawPattern, shapeOf, shifted } from "./pattern.js";

const USUAL_SIDE = 5;

export class LinePad {
  hint = "Drag from point to point.";
  #canvas = byId("pad");
  #changed;
  #size;
  #segments = [];
  #stroke = null;

  constructor(changed) {
    this.#changed = changed;
    byId("invert").remove();
    byId("pen-choice").remove();
    onDrag(this.#canvas, {
      start: (event) => this.#stretch([...this.#nearest(event), ...this.#nearest(event)]),
      move: (event) => this.#stretch([...this.#stroke.slice(0, 2), ...this.#nearest(event)]),
      end: () => this.#finish(),
    });
  }

  get side() {
    return this.#size.width;
  }

  clear(side) {
    this.#size = { width: side, height: side };
    this.#set([]);
  }

  load(shape) {
    const side = Math.max(USUAL_SIDE, shape.width, shape.height);
    this.#size = { width: side, height: side };
    this.#set(shifted(shape.segments, (side - shape.width) >> 1, (side - shape.height) >> 1));
  }

  undo() {
    this.#set(this.#segments.slice(0, -1));
  }

  #nearest(event) {
    const { x, y } = pointOn(this.#canvas, this.#size, event);
    return [x, y].map((along) => clamp(Math.floor(along), 0, this.side - 1));
  }

  #stretch(stroke) {
    this.#stroke = stroke;
    this.#draw();
  }

  /** Drawing a segment again rubs it out. */
  #finish() {
    const [x1, y1, x2, y2] = this.#stroke;
    this.#stretch(null);
    if (x1 !== x2 || y1 !== y2) {
      const ways = [[x1, y1, x2, y2].join(), [x2, y2, x1, y1].join()];
      const others = this.#segments.filter((segment) => !ways.includes(segment.join()));
      this.#set(others.length < this.#segments.length ? others : [...others, [x1, y1, x2, y2]]);
    }
  }

  #set(segments) {
    this.#segments = segments;
    this.#draw();
    this.#changed(shapeOf(segments));
  }

  #draw() {
    paintBoard(this.#canvas, this.#size, (pen) => {
      const corner = { x: 0, y: 0 };
      drawLattice(pen, this.#size, 0.08);
      drawPattern(pen, { segments: this.#segments }, corner, 0.14);
      if (this.#stroke) {
        drawPattern(pen, { segments: [this.#stroke] }, corner, 0.14, colour("f2"));
        dot(pen, this.#stroke[0] + 0.5, this.#stroke[1] + 0.5, 0.14, colour("f2"));
      }
    });
  }
}
