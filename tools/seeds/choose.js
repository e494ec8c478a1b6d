// Fills a folder with a greedy cover of the features in a libFuzzer merge control file.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const MOST_SEEDS = 200;
// Longer programs are hard to read and slow to mutate.
const MOST_BYTES = 4000;

/** @typedef {{text: string, features: string[]}} Program */

/**
 * The file lists its count of inputs, another count, their paths, and then their features.
 * @param {string} control
 * @returns {Program[]}
 */
function readPrograms(control) {
  const lines = readFileSync(control, "utf8").split("\n");
  return lines
    .filter((line) => line.startsWith("FT "))
    .map((line) => {
      const [, index, ...features] = line.split(" ");
      return { text: readFileSync(lines[2 + Number(index)], "utf8"), features };
    })
    .filter(({ text }) => text.length <= MOST_BYTES);
}

/**
 * @param {Program[]} programs
 * @returns {string[]} The texts that add the most features for their length, the best first.
 */
function cover(programs) {
  /** @param {Program} program */
  const worth = ({ text, features }) => features.length / Math.sqrt(text.length);
  const chosen = [];
  let left = programs;
  while (left.length > 0 && chosen.length < MOST_SEEDS) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    chosen.push(best.text);
    const covered = new Set(best.features);
    left = left
      .map(({ text, features }) => ({ text, features: features.filter((f) => !covered.has(f)) }))
      .filter(({ features }) => features.length > 0);
  }
  return chosen;
}

const [control, folder] = process.argv.slice(2);
const seeds = cover(readPrograms(control));
rmSync(folder, { recursive: true });
mkdirSync(folder);
for (const [i, text] of seeds.entries()) {
  writeFileSync(join(folder, `seed-${String(i + 1).padStart(3, "0")}.js`), text);
}
console.log(`${seeds.length} seeds in ${folder}`);
