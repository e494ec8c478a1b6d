// How long each command takes on a small and on a large input.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { crankcase, generate, printTable, run } from "./harness.js";

/** @import { Bench } from "./harness.js" */

const FAULT = "--fault=uint32-compare-signed";
const SCALES = ["small", "large"];
const REPEATS = 3;

/**
 * The first generated program of this scale that shows the fault.
 * @param {Bench} bench
 * @param {string} scale
 * @returns {string}
 */
function programWithFinding(bench, scale) {
  const folder = generate(bench, scale, scale === "small" ? 5000 : 500);
  const files = readdirSync(folder).map((name) => join(folder, name));
  const groupSize = 20;
  for (let first = 0; first < files.length; first += groupSize) {
    const command = [crankcase, "check", "--json", FAULT, ...files.slice(first, first + groupSize)];
    const [finding] = JSON.parse(run(command, { codes: [0, 1] }).stdout).findings;
    if (finding) return finding.file;
  }
  throw new Error(`no ${scale} program shows ${FAULT}; try another --seed`);
}

/** @param {Bench} bench */
export function commands(bench) {
  const columns = SCALES.map((scale) => {
    const file = programWithFinding(bench, scale);
    return [
      ["run", file],
      ["check", file],
      ["gen", `--scale=${scale}`],
      ["reduce", FAULT, file],
      ["explain", FAULT, file],
      ["prove", file],
    ];
  });
  /** @param {string[]} words */
  const medianMilliseconds = (words) => {
    const codes = words[0] === "explain" ? [1] : [0, 3];
    const once = () => run([crankcase, ...words], { codes }).seconds * 1000;
    return Array.from({ length: REPEATS }, once).sort((a, b) => a - b)[REPEATS >> 1];
  };
  const rows = columns[0].map(([name], i) => [
    name,
    ...columns.map((column) => medianMilliseconds(column[i]).toFixed(0)),
  ]);
  printTable("Milliseconds for one program, start-up included", [["command", ...SCALES], ...rows]);
}
