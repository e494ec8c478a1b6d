// Runs and times commands, and prints tables.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const crankcase = join(root, "bazel-bin/cli/crankcase");

/** Stands for the exit code of a command that a signal ended. */
export const KILLED = -1;

const firstCpu = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1];

/**
 * @typedef {object} Bench
 * @property {string} folder Scratch space.
 * @property {number} seed
 * @property {number} effort Scales every count and time; 1 is the full benchmark.
 * @property {string} [programs] A folder of programs to time beside the generated ones.
 */

/**
 * Throws unless the command ends with an expected exit code.
 * @param {string[]} command
 * @param {{codes?: number[], allCpus?: boolean}} [options] By default it is held to one CPU.
 * @returns {{stdout: string, seconds: number}}
 */
export function run(command, { codes = [0], allCpus = false } = {}) {
  const [program, ...rest] = allCpus ? command : ["taskset", "-c", `${firstCpu}`, ...command];
  const start = performance.now();
  const result = spawnSync(program, rest, { encoding: "utf8", maxBuffer: 1 << 30 });
  const seconds = (performance.now() - start) / 1000;
  if (!codes.includes(result.status ?? KILLED)) {
    const output = result.error ?? result.stderr + result.stdout;
    throw new Error(`${command.join(" ")} ended with ${result.status ?? result.signal}\n${output}`);
  }
  return { stdout: result.stdout, seconds };
}

/**
 * Writes generated programs, and gives their folder.
 * @param {Bench} bench
 * @param {string} scale
 * @param {number} count
 * @returns {string}
 */
export function generate({ folder, seed }, scale, count) {
  const out = join(folder, `${scale}-${count}`);
  run([crankcase, "gen", `--seed=${seed}`, `--scale=${scale}`, `--count=${count}`, `--out=${out}`]);
  return out;
}

/**
 * Prints a Markdown table, whose first row is its head.
 * @param {string} title
 * @param {string[][]} rows
 */
export function printTable(title, [head, ...body]) {
  const widths = head.map((_, i) => Math.max(3, ...[head, ...body].map((row) => row[i].length)));
  console.log(`\n${title}\n`);
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
  }
}
