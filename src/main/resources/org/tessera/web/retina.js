// The retina: where the stimulus is, how it is moved, and what it has been called at each place tried.

import { colour, dot, paintBoard, pointOn } from "./canvas.js";
import { arrowOf, byId, clamp, counted, onDrag } from "./dom.js";
import { backgroundOf, drawLattice, drawPattern } from "./pattern.js";

const CROSSING_MS = 3000;

export class Retina {
  pattern = null;
  at = { x: 2, y: 2 };
  #canvas = byId("retina");
  #size;
  /** The pixels to a position of F1, which sees no smaller move. */
  #step;
  #lines;
  #moved;
  #ground = 0;
  #lesson = null;
  #trail = new Map();
  #drifting = null;

  constructor(network, moved) {
    this.#size = network.retina;
    this.#step = network.scale;
    this.#lines = network.lines;
    this.#moved = moved;
    this.#listenToPointer();
    window.addEventListener("keydown", (event) => this.#press(event));
    // A control that was clicked gives the arrow keys back. One that was reached with Tab keeps them.
    window.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target.matches("#pad, [type=radio], #recognition [type=range]")) {
        target.blur();
      }
    });
    byId("drift").onclick = () => this.#drift(this.#drifting === null);
  }

  /** Shows another pattern, or none, as near to the last place as it fits. */
  show(pattern) {
    this.pattern = pattern;
    this.at = this.#nearest(this.at);
    this.#lesson = null;
    this.forget();
  }

  /** Shows the same picture at another size, about the same middle. The trail goes on. */
  resize(pattern) {
    const [wider, taller] = [pattern.width - this.pattern.width, pattern.height - this.pattern.height];
    this.pattern = pattern;
    this.at = this.#nearest({ x: Math.round(this.at.x - wider / 2), y: Math.round(this.at.y - taller / 2) });
    this.#draw();
    this.#moved();
  }

  get isTaught() {
    return this.#lesson !== null;
  }

  /** Marks where the present pattern was taught. */
  taughtAt(place) {
    this.#lesson = place && { ...place, width: this.pattern?.width, height: this.pattern?.height };
    this.forget();
  }

  /** Starts the trail again, as the answers so far no longer hold. */
  forget() {
    this.#trail = new Map();
    this.#draw();
  }

  /** Gives a function to call with the answer at the present place. It does nothing if the trail has restarted. */
  expect() {
    const { x, y } = this.at;
    const { width, height } = this.pattern;
    const key = [Math.floor(x / this.#step), Math.floor(y / this.#step), width].join();
    const trail = this.#trail;
    return (label) => {
      trail.set(key, { x: x + width / 2, y: y + height / 2, label });
      this.#draw();
    };
  }

  #nearest({ x, y }) {
    const within = (value, room) => clamp(value, Math.min(0, room), Math.max(0, room));
    const { width, height } = this.pattern ?? { width: 1, height: 1 };
    return { x: within(x, this.#size.width - width), y: within(y, this.#size.height - height) };
  }

  #moveTo(place) {
    const next = this.#nearest(place);
    if (this.pattern && (next.x !== this.at.x || next.y !== this.at.y)) {
      this.at = next;
      this.#draw();
      this.#moved();
    }
  }

  /** The stimulus is held where it is pressed. A press elsewhere brings its middle there. */
  #listenToPointer() {
    let grip;
    const move = (event) => {
      const { x, y } = pointOn(this.#canvas, this.#size, event);
      this.#moveTo({ x: Math.round(x - grip.x), y: Math.round(y - grip.y) });
    };
    const start = (event) => {
      const { width, height } = this.pattern ?? this.#size;
      const { x, y } = pointOn(this.#canvas, this.#size, event);
      grip = { x: x - this.at.x, y: y - this.at.y };
      if (grip.x < 0 || grip.y < 0 || grip.x > width || grip.y > height) {
        grip = { x: width / 2, y: height / 2 };
      }
      this.#drift(false);
      move(event);
    };
    onDrag(this.#canvas, { start, move });
  }

  #press(event) {
    const arrow = arrowOf(event);
    if (arrow && !event.target.matches("input") && this.#canvas.clientWidth > 0) {
      event.preventDefault();
      this.#moveTo({ x: this.at.x + arrow[0] * this.#step, y: this.at.y + arrow[1] * this.#step });
    }
  }

  /** Bounces the stimulus from edge to edge, on a slope that keeps it from retracing its path. */
  #drift(on) {
    clearInterval(this.#drifting);
    this.#drifting = null;
    byId("drift").ariaPressed = on;
    if (on) {
      const place = { ...this.at };
      const speed = { x: this.#step, y: 0.618 * this.#step };
      this.#drifting = setInterval(
        () => {
          const ahead = { x: place.x + speed.x, y: place.y + speed.y };
          Object.assign(place, this.#nearest(ahead));
          speed.x *= place.x === ahead.x ? 1 : -1;
          speed.y *= place.y === ahead.y ? 1 : -1;
          this.#moveTo({ x: Math.round(place.x), y: Math.round(place.y) });
        },
        (CROSSING_MS * this.#step) / this.#size.width,
      );
    }
  }

  /** The trail is green where the name was the first one given, and red elsewhere. */
  #draw() {
    const tried = [...this.#trail.values()];
    const first = tried.find(({ label }) => label !== "")?.label;
    const trail = first && tried.length > 1 ? tried : [];
    const same = trail.filter(({ label }) => label === first).length;
    const named = trail.length > 0 && `Named “${first}” at ${counted(same)} of ${counted(trail.length)} places.`;
    byId("trail").textContent = [this.#lesson && "Taught in the dashed frame.", named].filter(Boolean).join(" ");
    paintBoard(this.#canvas, this.#size, (pen) => {
      this.#drawGround(pen);
      if (!this.pattern) {
        return;
      }
      const { width, height } = this.pattern;
      const unit = this.#size.width / 100;
      for (const { x, y, label } of trail) {
        dot(pen, x, y, 0.8 * unit, colour(label === first ? "named" : "stray"));
      }
      if (this.#lesson) {
        this.#outline(pen, this.#lesson, colour("named"), [unit, unit]);
      }
      pen.fillStyle = colour("card");
      pen.fillRect(this.at.x, this.at.y, width, height);
      drawPattern(pen, this.pattern, this.at, 0.2);
      this.#outline(pen, { ...this.at, width, height }, colour("faint"), []);
    });
  }

  #drawGround(pen) {
    if (this.#lines) {
      drawLattice(pen, this.#size, 0.07);
    } else {
      this.#ground = this.pattern ? backgroundOf(this.pattern) : this.#ground;
      const grey = 255 * this.#ground;
      pen.fillStyle = `rgb(${grey} ${grey} ${grey})`;
      pen.fillRect(0, 0, this.#size.width, this.#size.height);
    }
  }

  #outline(pen, { x, y, width, height }, stroke, dashes) {
    Object.assign(pen, { lineWidth: this.#size.width / 350, strokeStyle: stroke });
    pen.setLineDash(dashes);
    pen.strokeRect(x, y, width, height);
    pen.setLineDash([]);
  }
}
