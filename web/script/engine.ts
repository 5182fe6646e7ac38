// The page's end of one worker.

import type { Ask, Bytes, Reply, Requests } from "./protocol";

/** The worker has stopped for good. */
export class Breakdown extends Error {}

export class Engine {
  private readonly worker: Worker;
  private readonly waiting: { resolve: (reply: never) => void; reject: (error: Error) => void }[] = [];
  private hasAnswered = false;
  private ending?: Error;

  constructor() {
    // A page that was opened from a file cannot load a worker from another file.
    const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
    this.worker = new Worker(script);
    this.worker.onerror = (event) => this.breakDown(event.message ?? "the page does not allow workers");
    this.worker.onmessage = ({ data }) => {
      URL.revokeObjectURL(script);
      if (data.isFatal) return this.breakDown(data.failure);
      this.hasAnswered = true;
      const caller = this.waiting.shift();
      if (data.reply) caller?.resolve(data.reply as never);
      else caller?.reject(new Error(data.failure));
    };
    this.worker.postMessage(MODULE);
  }

  ask<A extends Ask>(ask: A, fields: Requests[A][0], files: Bytes[] = []): Promise<Reply<Requests[A][1]>> {
    return new Promise((resolve, reject) => {
      if (this.ending) return reject(this.ending);
      this.waiting.push({ resolve, reject });
      this.worker.postMessage({ ask, fields, files });
    });
  }

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  end(reason: Error = new DOMException("The engine was stopped.", "AbortError")): void {
    this.ending ??= reason;
    this.worker.terminate();
    for (const caller of this.waiting.splice(0)) caller.reject(this.ending);
  }

  // The module has the translations, so these two messages can only be in English.
  private breakDown(cause: string): void {
    const message = this.hasAnswered
      ? `The engine stopped, most likely because the browser has too little memory (${cause}).`
      : `The engine could not start. It needs a browser that allows WebAssembly with SIMD (${cause}).`;
    this.end(new Breakdown(message));
  }
}
