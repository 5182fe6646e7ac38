// Builds dist/life-scope.js, which a page embeds, and dist/index.html, the gallery. Each is complete in itself.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

function compile() {
  const target = "wasm32-unknown-unknown";
  // The stack holds HashLife's recursion through the deepest tree that a browser allows.
  const flags = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=4194304"];
  // The zip crate would bring in JavaScript glue for random numbers, which reading never needs.
  flags.push('--cfg=getrandom_backend="unsupported"');
  // Less inlining makes the module smaller. The hot loops ask for theirs.
  flags.push("-Cllvm-args=-inline-threshold=60");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const cargo = (...words) => execFileSync("cargo", words, { env, stdio: ["ignore", "pipe", "inherit"] });
  cargo("build", "--locked", "--package=lifescope-web", "--profile=web", `--target=${target}`);
  const folder = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")).target_directory;
  return readFileSync(join(folder, target, "web/lifescope_web.wasm"));
}

function bundle(name, constants = {}, options = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([key, text]) => [key, JSON.stringify(text)]));
  const loader = { ".html": "text", ".css": "text" };
  const settings = { bundle: true, minify: true, target: "es2022", write: false, define, loader, ...options };
  return buildSync({ entryPoints: [`script/${name}.ts`], ...settings }).outputFiles[0].text;
}

const wasm = compile();
const packed = gzipSync(wasm, { level: 9 });
const element = bundle("element", { MODULE: packed.toString("base64"), WORKER: bundle("worker") });
const page = readFileSync("script/page.html", "utf8")
  .replace("/* element */", () => element)
  .replace("/* page */", () => bundle("page"));

mkdirSync("dist/parts", { recursive: true });
writeFileSync("dist/life-scope.js", element);
writeFileSync("dist/index.html", page);
// The tests and the benchmark run these two under node.
writeFileSync("dist/parts/module.wasm", wasm);
writeFileSync("dist/parts/module.js", bundle("module", {}, { format: "esm", minify: false }));
console.log(`Wrote web/dist. The module has ${packed.length.toLocaleString("en")} bytes, gzipped.`);
