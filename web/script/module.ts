// Calling the compiled library, in a worker or in node.

import type { Ask, Bytes, Reply, Requests } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(jsonLength: number): void;
  address_of(buffer: number): number;
  length_of(buffer: number): number;
}

/** An error that the library gave. After any other, the module cannot be used again. */
export class Refusal extends Error {}

export class Module {
  private constructor(private readonly exports: Exports) {}

  static async start(wasm: BufferSource): Promise<Module> {
    const { instance } = await WebAssembly.instantiate(wasm, { host: { milliseconds: () => performance.now() } });
    return new Module(instance.exports as unknown as Exports);
  }

  call<A extends Ask>(ask: A, fields: Requests[A][0], files: Bytes[] = []): Reply<Requests[A][1]> {
    const { memory, reserve, answer, address_of, length_of } = this.exports;
    const json = new TextEncoder().encode(JSON.stringify({ ask, ...fields }));
    // Addresses come as signed numbers.
    let address = reserve(files.reduce((length, file) => length + file.length, json.length)) >>> 0;
    if (address === 0) throw new Refusal("There is too little memory for this file.");
    for (const part of [json, ...files]) {
      new Uint8Array(memory.buffer).set(part, address);
      address += part.length;
    }
    answer(json.length);
    const read = (buffer: number) => new Uint8Array(memory.buffer, address_of(buffer) >>> 0, length_of(buffer)).slice();
    const value = JSON.parse(new TextDecoder().decode(read(1)));
    if ("error" in value) throw new Refusal(value.error);
    return { value, bytes: read(2) };
  }
}
