// The rates in one trial: a bar for each active unit, with F1's in order of place and F2's in order of pool.

import { colour, paint, rem, write } from "./canvas.js";
import { byId } from "./dom.js";

export function drawRates({ f1, f2 }, { levels, pools }) {
  const rows = levels.at(-1).y + levels.at(-1).height;
  const bands = [
    ["F1", "by place, row after row", f1.places, f1.percents, levels[0].width * rows],
    ["F2", "by pool", f2.pools, f2.percents, pools],
  ];
  paint(byId("rates"), (pen, width, height) => {
    const [left, right] = [4 * rem(), width - rem()];
    const tall = height / bands.length - 1.7 * rem();
    bands.forEach(([layer, order, units, percents, size], band) => {
      const top = (band * height) / bands.length + 0.4 * rem();
      const bar = Math.max(2, (right - left) / size - 1);
      write(pen, layer, 0, top + tall / 2, "left");
      write(pen, "1", left - 0.5 * rem(), top + 0.2 * rem(), "right");
      write(pen, "0", left - 0.5 * rem(), top + tall - 0.2 * rem(), "right");
      write(pen, order, right, top + tall + 0.7 * rem(), "right");
      pen.fillStyle = colour("well");
      pen.fillRect(left, top, right - left, tall);
      pen.fillStyle = colour(layer.toLowerCase());
      units.forEach((unit, k) => {
        pen.fillRect(left + (unit / size) * (right - left), top + tall, bar, (-tall * percents[k]) / 100);
      });
    });
  });
}
