// A raster of one trial's spikes: a band for each layer, with time running across.

import { colour, line, paint, rem, write } from "./canvas.js";
import { byId } from "./dom.js";

const TICK_MS = 25;
const SHORTEST_MS = 150;
const COLOURS = { F2: "f2", inhibitory: "muted", conjunction: "conjunction" };

export function drawRaster({ spikes = [], label, answerMs }) {
  const lastMs = Math.max(SHORTEST_MS, ...spikes.map(({ timesMs }) => timesMs.at(-1) ?? 0));
  const spanMs = 2 * TICK_MS * Math.ceil(lastMs / (2 * TICK_MS));
  paint(byId("raster"), (pen, width, height) => {
    const [left, right, bottom] = [6 * rem(), width - 1.6 * rem(), height - 1.4 * rem()];
    const xOf = (ms) => left + (ms / spanMs) * (right - left);
    const band = bottom / spikes.length;
    spikes.forEach((layer, k) => {
      pen.fillStyle = colour("well");
      pen.fillRect(left, k * band, right - left, band - 3);
      write(pen, layer.layer, left - 0.6 * rem(), (k + 0.5) * band, "right");
    });
    const tickMs = TICK_MS * Math.ceil((4 * rem()) / (xOf(TICK_MS) - left));
    for (let ms = 0; ms <= spanMs; ms += tickMs) {
      line(pen, [xOf(ms), 0, xOf(ms), bottom], 1, colour("line"));
      write(pen, `${ms} ms`, xOf(ms), bottom + 0.8 * rem(), "center");
    }
    spikes.forEach((layer, k) => {
      drawSpikes(pen, layer, xOf, k * band + 1, band - 5);
    });
    if (answerMs) {
      write(
        pen,
        `“${label}” fires first`,
        xOf(answerMs) - 0.6 * rem(),
        bottom - band / 2,
        "right",
        colour("conjunction"),
      );
    }
  });
}

function drawSpikes(pen, { layer, size, cells, timesMs }, xOf, top, height) {
  const mark = Math.max(3, Math.min(14, height / size));
  pen.fillStyle = colour(COLOURS[layer] ?? "f1");
  cells.forEach((cell, k) => {
    pen.fillRect(xOf(timesMs[k]) - 1.5, top + ((cell + 0.5) / size) * (height - mark), 3, mark);
  });
}
