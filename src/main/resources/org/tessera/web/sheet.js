// F1's positions as the page lays them out. Java numbers them down a tall sheet; here the levels stand in columns.

import { colour, fillCells, paintBoard } from "./canvas.js";

const GAP = 2;

export class Sheet {
  #levels;
  #size;

  constructor({ levels }) {
    const tallest = levels[0].height + (levels[1] ? GAP + levels[1].height : 0);
    let [left, top, right] = [0, 0, 0];
    this.#levels = levels.map((level) => {
      if (top + level.height > tallest) {
        [left, top] = [right + GAP, 0];
      }
      const placed = { ...level, left, top };
      right = Math.max(right, left + level.width);
      top += level.height + GAP;
      return placed;
    });
    this.#size = { width: right, height: tallest };
  }

  /** How many positions there are, in all the levels. */
  get places() {
    return this.#levels.reduce((sum, { width, height }) => sum + width * height, 0);
  }

  /** Paints a canvas. The painter is given a function that fills places with a colour, and the pen. */
  paint(canvas, painter) {
    paintBoard(canvas, this.#size, (pen) => {
      if (this.#levels.length > 1) {
        pen.fillStyle = colour("line");
        pen.fillRect(0, 0, this.#size.width, this.#size.height);
        for (const { left, top, width, height } of this.#levels) {
          pen.clearRect(left, top, width, height);
        }
      }
      painter((places, fill) => fillCells(pen, this.#size, places.flatMap(this.#cellOf), fill), pen);
    });
  }

  /** A place beside or between the levels has no cell. */
  #cellOf = (place) => {
    const across = this.#levels[0].width;
    const [column, row] = [place % across, Math.floor(place / across)];
    const { y, width, height, left, top } = this.#levels.findLast((level) => level.y <= row);
    return column < width && row - y < height ? (top + row - y) * this.#size.width + left + column : [];
  };
}
