// What the tests and the benchmark share.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Module } from "../dist/parts/module.js";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs the native program, which `LIFESCOPE` may name. */
export function native(...words) {
  const program = process.env.LIFESCOPE ?? inRepository("target/debug/lifescope");
  return execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"], maxBuffer: 1 << 28 });
}

export const nativePopulation = (pattern, generations, ...more) =>
  JSON.parse(native("run", pattern, "--gens", generations, "--json", ...more)).population.toString();

/** The module under node, with a view of one pixel. */
export class Viewer {
  static async start(memory = "256M") {
    const module = await Module.start(readFileSync(inRepository("web/dist/parts/module.wasm")));
    return Object.assign(new Viewer(), { module, memory });
  }

  /** Opens a built-in pattern by its name, or else files by their paths. */
  open(name, ...paths) {
    const contents = paths.map((path) => readFileSync(path));
    const files = paths.map((path, index) => [basename(path), contents[index].length]);
    return this.module.call("open", { name, files, rule: null, memory: this.memory }, contents).value;
  }

  frame(...commands) {
    const status = this.module.call("frame", { size: [1, 1], scale: 1, theme: "dark", commands }).value;
    if (status.failure) throw new Error(status.failure);
    return status;
  }

  /** Returns the status on arrival, with the milliseconds that the longest slice took. */
  jump(to) {
    let commands = [
      { do: "colours", colouring: "plain" },
      { do: "pan", by: [0, 0] },
      { do: "jump", to },
    ];
    for (let longest = 0; ; commands = []) {
      const started = performance.now();
      const status = this.frame(...commands);
      longest = Math.max(longest, performance.now() - started);
      if (status.due_in !== 0) return { ...status, longest };
    }
  }
}
