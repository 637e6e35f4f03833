// The pad on which pictures are drawn in ink. It has a pixel for each position of the retina.

import { paintBoard, pointOn } from "./canvas.js";
import { byId, clamp, onDrag } from "./dom.js";
import { backgroundOf, drawPattern } from "./pattern.js";

const MOST_UNDONE = 50;

/** The side from which a picture is written with a broad pen, as digits are. */
const LARGE = 20;

export class InkPad {
  hint = "Draw, or drop in a picture.";
  #canvas = byId("pad");
  #pen = byId("pen");
  #changed;
  #picture;
  #earlier = [];
  #last;
  #ink;

  constructor(changed, example) {
    this.#changed = changed;
    this.#pen.value = example.width >= LARGE ? 2.5 : 1;
    byId("invert").onclick = () => this.load({ ...this.#picture, greys: this.#picture.greys.map((grey) => 1 - grey) });
    onDrag(this.#canvas, {
      start: (event) => {
        this.#remember();
        this.#ink = backgroundOf(this.#picture) > 0.5 ? 0 : 1;
        this.#last = null;
        this.#strokeTo(event);
      },
      move: (event) => this.#strokeTo(event),
    });
  }

  get side() {
    return Math.max(this.#picture.width, this.#picture.height);
  }

  clear(side) {
    this.load({ width: side, height: side, greys: new Float32Array(side * side) });
  }

  load(picture) {
    this.#remember();
    this.#set(picture);
  }

  undo() {
    this.#set(this.#earlier.pop() ?? this.#picture);
  }

  #remember() {
    if (this.#picture) {
      this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), this.#picture];
    }
  }

  /** The finest pen sets whole pixels, for networks that see only black and white. */
  #strokeTo(event) {
    const { width, greys } = this.#picture;
    const radius = this.#pen.valueAsNumber / 2;
    const fine = radius <= 0.5;
    const { x, y } = pointOn(this.#canvas, this.#picture, event);
    const to = fine ? { x: Math.floor(x), y: Math.floor(y) } : { x: x - 0.5, y: y - 0.5 };
    const from = this.#last ?? to;
    this.#last = to;
    const inked = greys.map((grey, k) => {
      const cover = clamp(radius + 0.5 - distance(k % width, Math.floor(k / width), from, to), 0, 1);
      const share = fine ? Math.round(cover) : cover;
      return this.#ink === 1 ? Math.max(grey, share) : Math.min(grey, 1 - share);
    });
    this.#set({ ...this.#picture, greys: inked });
  }

  #set(picture) {
    this.#picture = picture;
    paintBoard(this.#canvas, picture, (pen) => drawPattern(pen, picture, { x: 0, y: 0 }));
    this.#changed(picture.greys.every((grey) => grey === picture.greys[0]) ? null : picture);
  }
}

/** From a point to a stroke. */
function distance(x, y, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}
