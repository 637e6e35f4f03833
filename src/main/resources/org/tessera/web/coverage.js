// The share of F1 that drives a pool, against frames of drift on a logarithmic scale.

import { colour, dot, line, paint, rem, write } from "./canvas.js";
import { byId, percent } from "./dom.js";

const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/** Draws the curve as far as one of the snapshots. The first, at no frames, stands at the left edge. */
export function drawCoverage(snapshots, moment, lastFrame) {
  const firstFrame = (snapshots[1]?.frames ?? 1) / 1.3;
  paint(byId("coverage"), (pen, width, height) => {
    const [left, right, top, bottom] = [3 * rem(), width - rem(), 0.6 * rem(), height - 2.8 * rem()];
    const along = (frames) =>
      Math.log(Math.max(1, frames / firstFrame)) / Math.log(Math.max(2, lastFrame / firstFrame));
    const xOf = (frames) => left + along(frames) * (right - left);
    const yOf = (share) => bottom - share * (bottom - top);
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      line(pen, [left, yOf(share), right, yOf(share)], 1, colour("line"));
      write(pen, percent(share), left - 0.5 * rem(), yOf(share), "right");
    }
    for (let frames = 10 ** Math.ceil(Math.log10(firstFrame)); frames <= lastFrame; frames *= 10) {
      line(pen, [xOf(frames), bottom, xOf(frames), bottom + 4], 1, colour("muted"));
      write(pen, SHORT.format(frames), xOf(frames), bottom + rem(), "center");
    }
    write(pen, "frames of drift", (left + right) / 2, bottom + 2.2 * rem(), "center");
    const points = snapshots.map(({ frames, connected }) => [xOf(frames), yOf(connected)]);
    for (let k = points.length - 1; k > 0; k--) {
      line(pen, [...points[k - 1], ...points[k]], 2.5, colour(k <= moment ? "f2" : "f2-pale"));
    }
    dot(pen, ...points[moment], 5, colour("f2"));
  });
}
