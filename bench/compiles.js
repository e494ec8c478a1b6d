// How the optimizer's time grows with the size of a function.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { crankcase, printTable, run } from "./harness.js";

/** @import { Bench } from "./harness.js" */

/** @type {Record<string, (i: number) => string>} */
const GROUPS = {
  arithmetic: (i) => `x = (x * 3 + y + ${i}) | 0; y = (y ^ x) >>> 3;`,
  branches: (i) => `if (o.u & ${1 << (i % 4)}) y = (y + ${i}) | 0; else x = (x + y) | 0;`,
  loops: (i) => `for (var i = 0; i < 2; i++) x = (x + a[i] + ${i}) | 0;`,
  calls: (i) => `x = add(x, o.u + ${i});`,
  variables: (i) => `var v${i} = (x + ${i}) | 0; if (v${i} & 1) y = v${i}; x = (y + v${i}) | 0;`,
  objects: (i) => `var p = {u: x, v: y}; if (x & 1) p.u = y; x = (p.u + p.v + ${i}) | 0;`,
};
const SIZES = [30, 300, 3000];
const COMPILES = 20;
const REPEATS = 3;

/**
 * @param {(i: number) => string} group
 * @param {number} size
 * @param {boolean} optimizes
 * @returns {string}
 */
const program = (group, size, optimizes) => `
function add(a, b) { return (a + b) & 0xffff; }
function f(x, y, a, o) {
${Array.from({ length: size }, (_, i) => group(i)).join("\n")}
  return x + y;
}
var a = [1, 2], o = {u: 1};
${optimizes ? "" : "%NeverOptimizeFunction(f);"}
for (var n = 0; n < 16; n++) f(n * 37, n + 1, a, {u: n});
for (var n = 0; n < ${COMPILES}; n++) {
  %DeoptimizeFunction(f);
  %OptimizeFunctionOnNextCall(f);
  f(37, 2, a, o);
}`;

/**
 * @param {Bench} bench
 * @param {string} source
 * @returns {number} The least of a few runs.
 */
function secondsToCheck({ folder }, source) {
  const file = join(folder, "compile.js");
  writeFileSync(file, `// crankcase: disable=osr${source}`);
  const command = [crankcase, "check", "--json", "--executor=native", file];
  const once = () => JSON.parse(run(command).stdout).stage_seconds.engine;
  return Math.min(...Array.from({ length: REPEATS }, once));
}

/** @param {Bench} bench */
export function compiles(bench) {
  const rows = Object.entries(GROUPS).map(([name, group]) => {
    const times = SIZES.map((size) => {
      const [without, optimizing] = [false, true].map((optimizes) =>
        secondsToCheck(bench, program(group, size, optimizes)),
      );
      return ((optimizing - without) / COMPILES) * 1000;
    });
    const growth = times.slice(1).map((time, i) => `${(time / times[i]).toFixed(1)}x`);
    return [name, ...times.map((time) => time.toFixed(2)), ...growth];
  });
  const steps = SIZES.slice(1).map((size, i) => `${SIZES[i]} to ${size}`);
  printTable("Milliseconds to compile and verify a function of so many statement groups", [
    ["group", ...SIZES.map(String), ...steps],
    ...rows,
  ]);
}
