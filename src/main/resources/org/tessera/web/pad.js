// What both pads share: a drawing whose every change can be undone, and a pen that a pointer or the keyboard holds.

import { colour, paintBoard, pointOn } from "./canvas.js";
import { arrowOf, byId, clamp, onDrag } from "./dom.js";

const MOST_UNDONE = 100;

/** A pad of either kind adds press(point), move(point), lift(), paint(pen), blank(side) and the getter pattern. */
export class Pad {
  /** What is on the pad, with its width and height. It is replaced, and never changed. */
  drawing;
  /** The pixels that a key moves the pen by. */
  step;
  #canvas = byId("pad");
  #changed;
  #earlier = [];
  #cursor = { x: 0, y: 0 };
  #down = false;

  constructor(changed, step = 1) {
    this.step = step;
    this.#changed = changed;
    const at = (event) => pointOn(this.#canvas, this.drawing, event);
    onDrag(this.#canvas, {
      start: (event) => {
        this.#hold(false);
        this.press(at(event));
      },
      move: (event) => this.move(at(event)),
      end: () => this.lift(),
    });
    this.#canvas.onkeydown = (event) => this.#key(event);
    this.#canvas.onfocus = () => this.#steer(0, 0);
    this.#canvas.onblur = () => {
      this.#hold(false);
      byId("pad-hint").textContent = this.hint;
      this.redraw();
    };
  }

  get side() {
    return Math.max(this.drawing.width, this.drawing.height);
  }

  clear(side) {
    this.replace(this.blank(side));
  }

  undo() {
    this.amend(this.#earlier.pop() ?? this.drawing);
  }

  /** Makes a change that is one step to undo. */
  replace(drawing) {
    if (this.drawing) {
      this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), this.drawing];
    }
    this.amend(drawing);
  }

  /** Goes on with the last change. */
  amend(drawing) {
    this.drawing = drawing;
    this.redraw();
    this.#changed(this.pattern);
  }

  redraw() {
    paintBoard(this.#canvas, this.drawing, (pen) => {
      this.paint(pen);
      if (this.#canvas.matches(":focus-visible")) {
        Object.assign(pen, { lineWidth: this.side / 90, strokeStyle: colour(this.#down ? "stray" : "f2") });
        pen.strokeRect(this.#cursor.x, this.#cursor.y, this.step, this.step);
      }
    });
  }

  #key(event) {
    const arrow = arrowOf(event);
    if (arrow || event.key === " " || event.key === "Enter") {
      // The retina must not move too.
      event.stopPropagation();
      event.preventDefault();
      if (!arrow && !event.repeat) {
        this.#hold(!this.#down);
      }
      this.#steer(...(arrow ?? [0, 0]));
    }
  }

  #hold(down) {
    if (down !== this.#down) {
      this.#down = down;
      down ? this.press(this.#tip()) : this.lift();
    }
  }

  #steer(right, down) {
    const x = clamp(this.#cursor.x + right * this.step, 0, this.drawing.width - 1);
    const y = clamp(this.#cursor.y + down * this.step, 0, this.drawing.height - 1);
    this.#cursor = { x, y };
    if (this.#down) {
      this.move(this.#tip());
    }
    if (this.#canvas.matches(":focus-visible")) {
      byId("pad-hint").textContent = `${x},${y} · arrows; Space ${this.#down ? "lifts" : "lowers"} pen`;
    }
    this.redraw();
  }

  #tip() {
    return { x: this.#cursor.x + 0.5, y: this.#cursor.y + 0.5 };
  }
}
