// Times long runs in the module, under node, against the native program on one thread.
//
//     LIFESCOPE=../target/release/lifescope node race.js [PATTERN GENERATIONS]...

import { existsSync } from "node:fs";
import { nativePopulation, Viewer } from "./tests/support.js";

const BUILT_IN = [
  "life-in-life",
  "2^31",
  "binary-counter",
  "3^53",
  "long-lived-ark",
  "1e7",
  "brians-brain-storm",
  "3000",
  "seeds-explosion",
  "4000",
  "langtons-loops",
  "20000",
];
const runs = process.argv.length > 2 ? process.argv.slice(2) : BUILT_IN;

async function timed(work) {
  const started = performance.now();
  return [await work(), (performance.now() - started) / 1000];
}

console.log("pattern  generations  native s  module s  ratio  longest slice ms");
for (let at = 0; at < runs.length; at += 2) {
  const [pattern, generations] = runs.slice(at);
  const [expected, nativeTime] = await timed(() =>
    nativePopulation(pattern, generations, "--threads=1", "--memory=1G"),
  );
  const viewer = await Viewer.start("1G");
  const [status, time] = await timed(() => {
    viewer.open(...(existsSync(pattern) ? [null, pattern] : [pattern]));
    return viewer.jump(generations);
  });
  if (status.population[0] !== expected) throw new Error(`${pattern}: ${status.population[0]} is not ${expected}`);
  const figures = [nativeTime, time, time / nativeTime].map((figure) => figure.toFixed(2));
  console.log([pattern.split("/").pop(), generations, ...figures, status.longest.toFixed(0)].join("  "));
}
