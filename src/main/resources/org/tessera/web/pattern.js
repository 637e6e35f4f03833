// Patterns. A shape is {width, height, segments}, and a picture {width, height, greys}. Neither is changed once made.

import { bytesOf } from "./api.js";
import { colour, dot, line } from "./canvas.js";

const MOST_DOTS = 64 * 64;

/** A pattern as Java sends it. */
export const received = (sent) =>
  sent.greys ? { ...sent, greys: new Float32Array(bytesOf(sent.greys).buffer) } : sent;

/** A pattern as the fields of a request. */
export function fieldsOf({ width, height, segments, greys }) {
  if (segments) {
    return { segments: segments.flat().join() };
  }
  const characters = Array.from(new Uint8Array(greys.buffer), (byte) => String.fromCharCode(byte));
  return { width, height, greys: btoa(characters.join("")) };
}

export const shifted = (segments, right, down) =>
  segments.map(([x1, y1, x2, y2]) => [x1 + right, y1 + down, x2 + right, y2 + down]);

/** The shape that some segments draw, with its corner at 0,0; or null if there are none. */
export function shapeOf(segments) {
  if (segments.length === 0) {
    return null;
  }
  const xs = segments.flatMap(([x1, , x2]) => [x1, x2]);
  const ys = segments.flatMap(([, y1, , y2]) => [y1, y2]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
    segments: shifted(segments, -left, -top),
  };
}

/** The median grey of a picture's border, which the retina has all round it. */
export function backgroundOf({ width, height, greys }) {
  const onBorder = (k) => k < width || k >= width * (height - 1) || k % width === 0 || k % width === width - 1;
  const border = greys.filter((_, k) => onBorder(k)).sort();
  return border[border.length >> 1];
}

/** Draws a pattern with a pen whose unit is one position. */
export function drawPattern(pen, pattern, at, thickness, ink = colour("ink")) {
  if (pattern.segments) {
    for (const segment of shifted(pattern.segments, at.x + 0.5, at.y + 0.5)) {
      line(pen, segment, thickness, ink);
    }
    return;
  }
  const image = new ImageData(pattern.width, pattern.height);
  pattern.greys.forEach((grey, k) => {
    image.data.fill(255 * grey, 4 * k, 4 * k + 3);
    image.data[4 * k + 3] = 255;
  });
  const sheet = new OffscreenCanvas(pattern.width, pattern.height);
  sheet.getContext("2d").putImageData(image, 0, 0);
  pen.drawImage(sheet, at.x, at.y);
}

/** The points that line shapes are drawn between. */
export function drawLattice(pen, { width, height }, radius) {
  const grey = colour("faint");
  for (let k = 0; k < width * height && width * height <= MOST_DOTS; k++) {
    dot(pen, (k % width) + 0.5, Math.floor(k / width) + 0.5, radius, grey);
  }
}
