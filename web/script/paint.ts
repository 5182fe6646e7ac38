// Painting a frame on a canvas.

import type { Bytes, Drawing, Mark, Rgb } from "./protocol";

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

function paintMark(pen: CanvasRenderingContext2D, mark: Mark): void {
  pen.globalAlpha = mark.opacity;
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = pen.strokeStyle = colourOf(mark.colour);
  pen.beginPath();
  switch (mark.kind) {
    case "fill":
      for (const point of mark.points) pen.lineTo(...point);
      pen.fill();
      break;
    case "lines":
      for (const [from, to] of mark.ends) {
        pen.moveTo(...from);
        pen.lineTo(...to);
      }
      pen.lineWidth = mark.width;
      pen.stroke();
      break;
    case "text": {
      pen.translate(...mark.at);
      pen.rotate(mark.angle * RADIANS);
      pen.font = `${mark.size}px system-ui, sans-serif`;
      pen.textBaseline = "middle";
      pen.lineWidth = mark.size / 4;
      const lines = mark.text.split("\n").map((text) => ({ text, width: pen.measureText(text).width }));
      const widest = Math.max(...lines.map((line) => line.width));
      for (const [row, { text, width }] of lines.entries()) {
        const x = (widest - width) * mark.align - widest / 2;
        if (mark.shadow) {
          pen.strokeStyle = colourOf(mark.shadow);
          pen.strokeText(text, x, row * mark.size);
        }
        pen.fillText(text, x, row * mark.size);
      }
    }
  }
}
