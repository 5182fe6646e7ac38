// Dragging, pinching and the wheel, as commands for the camera.

import type { Command, Pixels } from "./protocol";

export function watchGestures(canvas: HTMLCanvasElement, send: (command: Command) => void): void {
  const pointers = new Map<number, Pixels>();
  const pixelsOf = ({ offsetX, offsetY }: MouseEvent): Pixels => {
    const scale = canvas.width / canvas.clientWidth;
    return [(offsetX - canvas.clientWidth / 2) * scale, (offsetY - canvas.clientHeight / 2) * scale];
  };
  /** The middle of the first two pointers, and the distance between them. */
  const grip = (): [Pixels, number] => {
    const [a = [0, 0], b = a] = pointers.values();
    return [[(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], Math.hypot(a[0] - b[0], a[1] - b[1])];
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelsOf(event));
  };
  canvas.onlostpointercapture = (event) => pointers.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [from, spanBefore] = grip();
    pointers.set(event.pointerId, pixelsOf(event));
    const [at, span] = grip();
    if (at[0] !== from[0] || at[1] !== from[1]) send({ do: "pan", by: [at[0] - from[0], at[1] - from[1]] });
    if (span > 0 && spanBefore > 0) send({ do: "zoom", by: Math.log2(span / spanBefore), at });
  };
  canvas.ondblclick = (event) => send({ do: "zoom", by: event.shiftKey ? -1 : 1, at: pixelsOf(event) });
  canvas.onwheel = (event) => {
    // A reader who scrolls past the element must not get stuck in it.
    if (!event.ctrlKey && !canvas.matches(":focus")) return;
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3);
    send({ do: "zoom", by: -notches * (event.ctrlKey ? 1 : 0.5), at: pixelsOf(event) });
  };
}
