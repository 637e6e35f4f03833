// Patterns. A shape is {width, height, segments}, and a picture {width, height, greys}. Neither is changed once made.

import { bytesOf } from "./api.js";
import { colour, dot, line } from "./canvas.js";

const MOST_DOTS = 64 * 64;

/** A large picture is slow to encode, and is sent at every move. */
const encoded = new WeakMap();

/** A pattern as Java sends it. */
export const received = (sent) =>
  sent.greys ? { ...sent, greys: new Float32Array(bytesOf(sent.greys).buffer) } : sent;

/** A pattern as the fields of a request. */
export function fieldsOf({ width, height, segments, greys }) {
  if (segments) {
    return { segments: segments.flat().join() };
  }
  if (!encoded.has(greys)) {
    const characters = Array.from(new Uint8Array(greys.buffer), (byte) => String.fromCharCode(byte));
    encoded.set(greys, btoa(characters.join("")));
  }
  return { width, height, greys: encoded.get(greys) };
}

/** A picture at a multiple of its size. */
export function resized(picture, times) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * times)));
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(imageOf(picture), 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  return { width, height, greys: Float32Array.from({ length: width * height }, (_, k) => data[4 * k] / 255) };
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
  } else {
    pen.drawImage(imageOf(pattern), at.x, at.y);
  }
}

function imageOf(pattern) {
  const image = new ImageData(pattern.width, pattern.height);
  pattern.greys.forEach((grey, k) => {
    image.data.fill(255 * grey, 4 * k, 4 * k + 3);
    image.data[4 * k + 3] = 255;
  });
  const sheet = new OffscreenCanvas(pattern.width, pattern.height);
  sheet.getContext("2d").putImageData(image, 0, 0);
  return sheet;
}

/** The points that line shapes are drawn between. */
export function drawLattice(pen, { width, height }, radius) {
  const grey = colour("faint");
  for (let k = 0; k < width * height && width * height <= MOST_DOTS; k++) {
    dot(pen, (k % width) + 0.5, Math.floor(k / width) + 0.5, radius, grey);
  }
}
