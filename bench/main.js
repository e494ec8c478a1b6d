// The benchmark; tools/benchmark runs it.
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { commands } from "./commands.js";
import { compiles } from "./compiles.js";
import { kernels } from "./kernels.js";
import { throughput } from "./throughput.js";

const PARTS = new Map(Object.entries({ throughput, kernels, compiles, commands }));

const { values, positionals } = parseArgs({
  options: { seed: { type: "string" }, effort: { type: "string" }, programs: { type: "string" } },
  allowPositionals: true,
  strict: false,
});
const { seed = randomInt(2 ** 32), effort = 1, programs, ...unknown } = values;
const valid = Number(seed) >= 0 && Number(effort) > 0 && Object.keys(unknown).length === 0;
if (!valid || typeof programs === "boolean" || !positionals.every((name) => PARTS.has(name))) {
  const parts = [...PARTS.keys()].map((name) => `[${name}]`).join(" ");
  console.error(
    `usage: tools/benchmark [--seed=N] [--effort=FRACTION] [--programs=DIRECTORY] ${parts}`,
  );
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), "crankcase-bench-"));
console.log(`${cpus()[0].model}; node ${process.version}; --seed=${seed} --effort=${effort}`);
try {
  for (const [name, measure] of PARTS) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    measure({ folder, seed: Number(seed), effort: Number(effort), programs });
  }
} finally {
  rmSync(folder, { recursive: true });
}
