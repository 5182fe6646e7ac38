// The module under node, against the native program.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { inRepository, native, nativePopulation, Viewer } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "lifescope-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function written(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A soup of 32 × 32 cells in the first `states` states, which is the same in every run. */
function soup(rule, states) {
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 2 ? "." : "ABCDEFGHIJKLMNOPQRSTUVWX"[(seed >> 4) % (states - 1)];
  };
  const rows = Array.from({ length: 32 }, () => Array.from({ length: 32 }, cell).join(""));
  return `x = 32, y = 32, rule = ${rule}\n${rows.join("$\n")}!\n`;
}

const OWN_RULE =
  "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\n0,0,2,0,0,1\n2,0,0,0,1,0\n";
const FAMILIES = {
  "B3/S23": 2,
  "B36/S125": 2,
  "B2-a3i/S12k": 2,
  "B2/S34H": 2,
  "B13/S012V": 2,
  "B0124/S025": 2,
  MAPFgFoF2gXgH5oF4B4gH4A6A: 2,
  W110: 2,
  "B3/S23|B36/S23": 2,
  "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15": 2,
  "345/2/4": 4,
  LifeHistory: 6,
  LifeSuper: 20,
  "R5,C0,M1,S34..58,B34..45,NM": 2,
  "R9,C4,M0,S30..70,B40..60,NN": 4,
  JvN29: 25,
  WireWorld: 4,
  Drift: 3,
  "B3/S23:T60+7,50": 2,
  "B2/S34H:K60*,50": 2,
  "B3/S23:S50": 2,
};

test("every family of rules agrees with the native program", async () => {
  const viewer = await Viewer.start();
  const ruleFile = written("Drift.rule", OWN_RULE);
  for (const [rule, states] of Object.entries(FAMILIES)) {
    const path = written("soup.rle", soup(rule, states));
    viewer.open(null, ruleFile, path);
    for (const generations of ["7", "301", "100"]) {
      native("run", path, "--gens", generations, "-o", join(folder, "later.mc"));
      const population = viewer.jump(generations).population[0];
      // The viewer leaves out the trail of a rule that has one, as the window does.
      const plain = /History|Super/.test(rule) ? ["--rule", "B3/S23"] : [];
      assert.equal(population, nativePopulation(join(folder, "later.mc"), "0", ...plain), `${rule} at ${generations}`);
    }
  }
});

test("every format opens, and a saved page's file holds the same cells", async () => {
  const viewer = await Viewer.start();
  for (const extension of ["rle", "mc", "mc.gz", "cells", "lif", "mcl", "json"]) {
    native("convert", "acorn", join(folder, `acorn.${extension}`));
    viewer.open(null, join(folder, `acorn.${extension}`));
    assert.equal(viewer.jump("5206").population[0], "633", extension);
  }
  const cases = ["pattern/gif", "pattern/bmp", "pattern/apgcode", "zip/deflated-with-its-rule"];
  const workspaces = [1, 2, 3, 4].map((version) => `tests/samples/version-${version}.lifescope`);
  for (const path of [...cases.map((name) => `tests/fuzz/cases/${name}`), ...workspaces].map(inRepository)) {
    viewer.open(null, path);
    assert.equal(viewer.jump("+9").population[0], nativePopulation(path, "9"), path);
  }
  viewer.open("metafied-glider");
  const saved = written("saved.mc", viewer.module.call("save", {}).bytes);
  assert.equal(viewer.open(null, saved).stops.length, 6);
  assert.equal(viewer.jump("2^21").population[0], nativePopulation("metafied-glider", "2^21"));
});

test("a long jump goes in slices, can be stopped, and can be rewound", async () => {
  const viewer = await Viewer.start();
  viewer.open("life-in-life");
  assert.equal(viewer.frame({ do: "jump", to: "2^50" }).due_in, 0);
  assert.equal(viewer.frame({ do: "stop" }).due_in, null);
  for (const generations of ["2^22", "2^20"]) {
    assert.equal(viewer.jump(generations).population[0], nativePopulation("life-in-life", generations));
  }
});

test("a jump that is slow for want of memory says so", async () => {
  const viewer = await Viewer.start("1M");
  viewer.open("life-in-life");
  let status = viewer.frame({ do: "jump", to: "2^20" });
  for (let slices = 0; slices < 200 && !/memory/.test(status.going_to); slices++) status = viewer.frame();
  assert.match(status.going_to, /memory is short/);
});

test("the largest numbers work, and what is too large is refused", async () => {
  const viewer = await Viewer.start("8M");
  viewer.open("gosper-glider-gun");
  assert.equal(viewer.jump("2^358").population[0], nativePopulation("gosper-glider-gun", "2^358"));
  assert.throws(() => viewer.jump("2^400"), /2\^360/);
  viewer.open("seeds-explosion");
  assert.throws(() => viewer.jump("1e6"), /memory limit/);
  assert.throws(() => viewer.open(null, written("bad.rle", "x = 1, y = 1\n\n%!")), /bad.rle: line 3/);
  viewer.open("glider");
  assert.equal(viewer.jump("1e100").population[0], "5");
});

test("the module is under 1.5 MB, gzipped", () => {
  assert.ok(gzipSync(readFileSync(inRepository("web/dist/parts/module.wasm")), { level: 9 }).length < 1_500_000);
});
