// What a differential fuzzer on V8 does: one persistent process runs each program of a folder in a
// fresh context twice, with and without its optimization natives, and compares what they print.
//
//   node --allow-natives-syntax --fuzzing node_baseline.js DIRECTORY
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { Worker } from "node:worker_threads";

const NATIVES = /%(?:Prepare|Optimize|Deoptimize|NeverOptimize|ClearFunction)\w*\(/g;

/**
 * `gc` does nothing, since a full collection would cost node more than it costs us.
 * @param {string} source
 * @returns {string}
 */
function outputOf(source) {
  /** @type {string[]} */
  const lines = [];
  /** @param {unknown[]} values */
  const print = (...values) => lines.push(values.map(String).join(" "));
  try {
    runInNewContext(source, { print, gc() {}, ignore() {} });
  } catch (error) {
    lines.push(`threw ${String(error)}`);
  }
  return lines.join("\n");
}

const folder = process.argv[2];
const names = readdirSync(folder);
const current = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const watch = new Worker(join(import.meta.dirname, "stall_watch.js"), {
  workerData: { names, current },
});
await once(watch, "message");
watch.unref();

const start = performance.now();
let differing = 0;
for (const [index, name] of names.entries()) {
  Atomics.store(current, 0, index);
  const source = readFileSync(join(folder, name), "utf8");
  if (outputOf(source) !== outputOf(source.replace(NATIVES, "ignore("))) differing++;
}
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify({ programs: names.length, differing, seconds }));
