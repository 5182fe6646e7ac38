// Painting a frame on a canvas.

import type { Bytes, Drawing, Label, Mark, Rgb } from "./protocol";

const RADIANS = Math.PI / 180;
const cells = document.createElement("canvas");

export const colourOf = (rgb: Rgb) => `rgb(${rgb.join(" ")})`;

export function paint(canvas: HTMLCanvasElement, drawing: Drawing, texels: Bytes): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const [columns, rows] = drawing.texels;
  [cells.width, cells.height] = drawing.texels;
  cells.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(texels.buffer), columns, rows), 0, 0);

  pen.reset();
  pen.fillStyle = colourOf(drawing.background);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(Math.floor(canvas.width / 2), Math.floor(canvas.height / 2));
  pen.save();
  pen.rotate(drawing.angle * RADIANS);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(cells, ...drawing.corner, columns * drawing.side, rows * drawing.side);
  const reach = canvas.width + canvas.height;
  pen.fillStyle = colourOf(drawing.ink);
  for (const [axis, lines] of drawing.grid.entries()) {
    for (const [place, opacity] of lines) {
      pen.globalAlpha = opacity;
      if (axis === 0) pen.fillRect(Math.round(place), -reach, 1, 2 * reach);
      else pen.fillRect(-reach, Math.round(place), 2 * reach, 1);
    }
  }
  pen.restore();
  for (const mark of drawing.marks) {
    pen.save();
    paintMark(pen, mark);
    pen.restore();
  }
}

function paintMark(pen: CanvasRenderingContext2D, { figure, colour, shadow, opacity }: Mark): void {
  pen.globalAlpha = opacity;
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = pen.strokeStyle = colourOf(colour);
  pen.beginPath();
  if (figure.text) paintLabel(pen, figure.text, shadow);
  if (figure.fill) {
    for (const point of figure.fill) pen.lineTo(...point);
    pen.fill();
  }
  if (figure.lines) {
    for (const [from, to] of figure.lines.ends) {
      pen.moveTo(...from);
      pen.lineTo(...to);
    }
    pen.lineWidth = figure.lines.width;
    pen.stroke();
  }
}

function paintLabel(pen: CanvasRenderingContext2D, label: Label, shadow: Rgb | null): void {
  pen.translate(...label.at);
  pen.rotate(label.angle * RADIANS);
  pen.font = `${label.size}px system-ui, sans-serif`;
  pen.textBaseline = "middle";
  pen.lineWidth = label.size / 4;
  const lines = label.text.split("\n").map((text) => ({ text, width: pen.measureText(text).width }));
  const widest = Math.max(...lines.map((line) => line.width));
  for (const [row, { text, width }] of lines.entries()) {
    const x = (widest - width) * { left: 0, centre: 0.5, right: 1 }[label.alignment] - widest / 2;
    if (shadow) {
      pen.strokeStyle = colourOf(shadow);
      pen.strokeText(text, x, row * label.size);
    }
    pen.fillText(text, x, row * label.size);
  }
}
