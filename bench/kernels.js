// The speed of emitted code on the kernels: optimized against baseline code, and against Node 6.
// Each kernel defines round(index), which gives a number.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { crankcase, printTable, root, run } from "./harness.js";

/** @import { Bench } from "./harness.js" */

const UNICORN_ROUNDS = 200;
const NATIVE_ROUNDS = 10000;

/**
 * Times a kernel on each shell, less its time for no rounds. All must print the same sum.
 * @param {Bench} bench
 * @param {string} kernel
 * @param {number} rounds
 * @param {string[][]} shells
 * @returns {number[]} Microseconds a round.
 */
function timeRounds({ folder, effort }, kernel, rounds, shells) {
  const count = Math.ceil(rounds * effort);
  const [idle, busy] = [0, count].map((times) => {
    const file = join(folder, `${times}-${basename(kernel)}`);
    writeFileSync(file, readFileSync(kernel, "utf8") + driver.replace("ROUNDS", `${times}`));
    return shells.map((shell) => run([...shell, file]));
  });
  if (new Set(busy.map(({ stdout }) => stdout)).size > 1) throw new Error(`${kernel}: sums differ`);
  return busy.map(({ seconds }, i) => ((seconds - idle[i].seconds) / count) * 1e6);
}

const driver = readFileSync(join(root, "bench/kernels/driver.js"), "utf8");

/** @param {number[]} values */
const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);

/** @param {Bench} bench */
export function kernels(bench) {
  const node6 = join(run([join(root, "tools/setup"), "node6"]).stdout.trim(), "bin/node");
  /** @param {string} executor */
  const tiers = (executor) =>
    ["baseline", "tiered"].map((tier) => [
      crankcase,
      "run",
      `--tier=${tier}`,
      `--executor=${executor}`,
    ]);
  const folder = join(root, "bench/kernels");
  const names = readdirSync(folder).filter((name) => name !== "driver.js");
  const ratios = names.map((name) => {
    const kernel = join(folder, name);
    const emulated = timeRounds(bench, kernel, UNICORN_ROUNDS, tiers("unicorn"));
    const native = timeRounds(bench, kernel, NATIVE_ROUNDS, [...tiers("native"), [node6]]);
    return [emulated[0] / emulated[1], native[0] / native[1], native[1] / native[2]];
  });
  const means = ratios[0].map((_, i) => geometricMean(ratios.map((row) => row[i])));
  const labels = [...names.map((name) => basename(name, ".js")), "geometric mean"];
  printTable("Kernels: the speed-up of optimized over baseline code, and its time over Node 6's", [
    ["kernel", "speed-up, Unicorn", "speed-up, native", "native time / Node 6"],
    ...[...ratios, means].map((row, i) => [labels[i], ...row.map((x) => `${x.toFixed(2)}x`)]),
  ]);
}
