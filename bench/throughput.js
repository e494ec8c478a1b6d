// Programs a second for `check` and `fuzz` beside the node baseline, and where the time goes.
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { crankcase, generate, KILLED, printTable, root, run } from "./harness.js";

/** @import { Bench } from "./harness.js" */
/** @typedef {{programs: number, seconds: number}} Timed */
/** @typedef {Timed & {stage_seconds: {bytecode: number, engine: number, reference: number}}} Totals */

const EXECUTORS = ["unicorn", "native"];
const PROGRAMS = { small: 2000, usual: 2000, large: 200 };
const ROUNDS = 4;
const FUZZ_SECONDS = 20;

/** @param {Timed} totals */
const rate = (totals) => totals.programs / totals.seconds;

/**
 * @param {string[]} command
 * @param {boolean} [allCpus]
 * @returns {Totals}
 */
const totalsOf = (command, allCpus) => JSON.parse(run(command, { allCpus }).stdout);

/**
 * @param {string} executor
 * @param {string[]} folders
 */
const check = (executor, ...folders) =>
  totalsOf([crankcase, "check", "--json", "--jobs=1", `--executor=${executor}`, ...folders]);

/**
 * Adds up each number of the records, at any depth.
 * @template {Record<string, any>} T
 * @param {T[]} records
 * @returns {T}
 */
function sum(records) {
  const entries = Object.entries(records[0]).map(([key, first]) => {
    const values = records.map((record) => record[key]);
    return [key, typeof first === "object" ? sum(values) : values.reduce((a, b) => a + b)];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Totals} totals
 * @returns {string[]}
 */
function stageMicroseconds({ programs, seconds, stage_seconds: { bytecode, engine, reference } }) {
  const rest = seconds - bytecode - engine - reference;
  return [bytecode, engine, reference, rest].map((part) => ((part / programs) * 1e6).toFixed(0));
}

/**
 * @param {Bench} bench
 * @param {string} executor
 * @param {number} jobs
 * @returns {Totals}
 */
function fuzz({ folder, seed, effort }, executor, jobs) {
  const options = [`--seed=${seed}`, `--time=${FUZZ_SECONDS * effort}`, `--jobs=${jobs}`];
  const place = `--dir=${mkdtempSync(join(folder, "campaign"))}`;
  const command = [crankcase, "fuzz", "--json", "--no-seeds", `--executor=${executor}`, place];
  return totalsOf([...command, ...options], jobs > 1);
}

/**
 * Deletes from the folder any program that stalls node, so that neither side is timed on it.
 * @param {string} folder
 * @returns {Timed}
 */
function runNode(folder) {
  const baseline = join(root, "bench/node_baseline.js");
  const command = [process.execPath, "--allow-natives-syntax", "--fuzzing", baseline, folder];
  for (;;) {
    const totals = JSON.parse(run(command, { codes: [0, KILLED] }).stdout);
    if (!totals.stalled) return totals;
    rmSync(join(folder, totals.stalled));
  }
}

/**
 * Copies the programs of a folder into one new folder for each round.
 * @param {Bench} bench
 * @param {string} source
 * @returns {string[]}
 */
function deal(bench, source) {
  const names = readdirSync(source).filter((name) => name.endsWith(".js"));
  if (names.length === 0) throw new Error(`${source} holds no .js file`);
  const hands = names.slice(0, ROUNDS).map(() => mkdtempSync(join(bench.folder, "round")));
  for (const [i, name] of names.entries()) {
    copyFileSync(join(source, name), join(hands[i % hands.length], name));
  }
  return hands;
}

/**
 * The contenders take turns, so that a machine whose speed drifts slows all alike.
 * @param {string[]} hands
 * @returns {{node: Timed, checks: Totals[]}} With one of `checks` for each executor.
 */
function race(hands) {
  const rounds = hands.map((hand) => ({
    node: runNode(hand),
    checks: EXECUTORS.map((executor) => check(executor, hand)),
  }));
  return {
    node: sum(rounds.map((round) => round.node)),
    checks: EXECUTORS.map((_, i) => sum(rounds.map((round) => round.checks[i]))),
  };
}

/** @param {Bench} bench */
export function throughput(bench) {
  const rates = [["programs", "node", "check, Unicorn", "check, native", "Unicorn's limit"]];
  const stages = [["run", "bytecode", "engine", "reference", "the rest"]];
  /** @type {Map<string, string>} */
  const folders = new Map(bench.programs ? [["given", bench.programs]] : []);
  for (const [scale, count] of Object.entries(PROGRAMS)) {
    folders.set(scale, generate(bench, scale, Math.ceil(count * bench.effort)));
  }
  const sets = new Map([...folders].map(([name, folder]) => [name, deal(bench, folder)]));
  for (const [name, hands] of sets) {
    const { node, checks } = race(hands);
    const [unicorn, native] = checks;
    const emulating = unicorn.stage_seconds.engine - native.stage_seconds.engine;
    const ours = [rate(unicorn), rate(native), unicorn.programs / emulating];
    const cells = ours.map((value) => `${value.toFixed(0)} (${(value / rate(node)).toFixed(1)}x)`);
    rates.push([name, rate(node).toFixed(0), ...cells]);
    for (const [i, executor] of EXECUTORS.entries()) {
      stages.push([`check, ${name}, ${executor}`, ...stageMicroseconds(checks[i])]);
    }
  }
  printTable("Programs a second on one CPU, and the ratio to node", rates);

  const fuzzing = [["executor", "one job", "share of check", "two jobs"]];
  for (const executor of EXECUTORS) {
    const checkUsual = () => check(executor, ...(sets.get("usual") ?? []));
    const before = checkUsual();
    const one = fuzz(bench, executor, 1);
    const checked = sum([before, checkUsual()]);
    const two = rate(fuzz(bench, executor, 2));
    const share = `${((100 * rate(one)) / rate(checked)).toFixed(0)}%`;
    const scaling = `${two.toFixed(0)} (${(two / rate(one)).toFixed(2)}x)`;
    fuzzing.push([executor, rate(one).toFixed(0), share, scaling]);
    stages.push([`fuzz, ${executor}`, ...stageMicroseconds(one)]);
  }
  printTable("Programs a second for fuzz, from an empty corpus", fuzzing);
  printTable("Microseconds a program, by stage", stages);
}
