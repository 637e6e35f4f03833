// Sharp drawing on canvases of any size and pixel density.

const style = getComputedStyle(document.documentElement);

/** One of the style sheet's colours. */
export const colour = (key) => style.getPropertyValue(`--${key}`);

export const rem = () => Number.parseFloat(style.fontSize);

const painters = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) {
      repaint(target);
    } else {
      resizes.unobserve(target);
    }
  }
});

/** Paints now, and again whenever the canvas changes size. The painter is given a pen, a width and a height. */
export function paint(canvas, painter) {
  painters.set(canvas, painter);
  resizes.observe(canvas);
  repaint(canvas);
}

function repaint(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (width > 0 && height > 0) {
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const pen = canvas.getContext("2d");
    pen.scale(canvas.width / width, canvas.height / height);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", textBaseline: "middle", imageSmoothingEnabled: false });
    pen.font = `${0.85 * rem()}px ${style.fontFamily}`;
    painters.get(canvas)(pen, width, height);
  }
}

/** Paints a canvas that is a grid, with a pen whose unit is one cell. */
export function paintBoard(canvas, size, painter) {
  canvas.classList.add("board");
  canvas.style.setProperty("--ratio", size.width / size.height);
  paint(canvas, (pen, width, height) => {
    pen.scale(width / size.width, height / size.height);
    painter(pen);
  });
}

/** Where a pointer is on such a grid, in cells. */
export function pointOn(canvas, size, event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * size.width,
    y: ((event.clientY - box.top) / box.height) * size.height,
  };
}

export function dot(pen, x, y, radius, fill) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function line(pen, [x1, y1, x2, y2], width, stroke) {
  Object.assign(pen, { lineWidth: width, strokeStyle: stroke });
  pen.beginPath();
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
  pen.stroke();
}

export function write(pen, text, x, y, align, fill = colour("muted")) {
  Object.assign(pen, { textAlign: align, fillStyle: fill });
  pen.fillText(text, x, y);
}

/** Fills whole cells of a grid, with no seams between them. They are numbered row by row. */
export function fillCells(pen, size, cells, fill) {
  pen.fillStyle = fill;
  pen.beginPath();
  for (const cell of cells) {
    pen.rect(cell % size.width, Math.floor(cell / size.width), 1, 1);
  }
  pen.fill();
}
