// The worker's script. Its first message is the gzipped module in Base64, and each later one is a request.

import { Module, Refusal } from "./module";

let module: Promise<Module> | undefined;

async function start(base64: string): Promise<Module> {
  const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  return Module.start(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

self.onmessage = async ({ data }: MessageEvent) => {
  if (!module) {
    module = start(data);
    return;
  }
  try {
    const reply = (await module).call(data.ask, data.fields, data.files);
    self.postMessage({ reply }, { transfer: [reply.bytes.buffer] });
  } catch (error) {
    self.postMessage({
      failure: error instanceof Refusal ? error.message : String(error),
      isFatal: !(error instanceof Refusal),
    });
  }
};
