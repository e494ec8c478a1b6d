// Checks every #include against the dependency rules of docs/architecture.md.
const fs = require("node:fs");
const path = require("node:path");

const BASE = ["support", "lang"];
const ENGINES = [...BASE, "interp", "jit", "runner"];
const GENERATE = ["lang", "fuzz/generate"];
const TARGETS = [...BASE, "runner", "fuzz/generate", "fuzz/oracle", "fuzz/targets"];
const TRIAGE = [...TARGETS, "fuzz/reduce", "fuzz/report"];
const CAMPAIGN = [...TRIAGE, "jit", "fuzz/schedule", "fuzz/libfuzzer", "fuzz/triage"];

// What each layer may include besides itself. A file belongs to the longest layer that is a prefix.
const RULES = {
  support: [],
  lang: [],
  interp: ["lang"],
  jit: ["lang"],
  runner: ENGINES,
  "fuzz/generate": ["lang"],
  "fuzz/mutate": GENERATE,
  "fuzz/oracle": ENGINES,
  "fuzz/schedule": [...GENERATE, "fuzz/mutate", "fuzz/oracle"],
  "fuzz/libfuzzer": ["support", "fuzz/oracle", "fuzz/schedule"],
  "fuzz/reduce": ["lang", "fuzz/oracle"],
  "fuzz/targets": TARGETS,
  "fuzz/report": [...TARGETS, "jit"],
  "fuzz/targets/jit": [...TARGETS, "jit", "fuzz/report"],
  "fuzz/targets/external": [...TARGETS, "interp"],
  "fuzz/triage": TRIAGE,
  "fuzz/campaign": CAMPAIGN,
  "fuzz/score": [...CAMPAIGN, "fuzz/campaign", "fuzz/targets/jit"],
  prove: [...TARGETS, "jit", "fuzz/targets/jit"],
};
RULES.cli = Object.keys(RULES);

// The fuzzer must not know which faults are planted. The checker only passes a name on.
const FAULT_READERS = ["jit", "runner", "fuzz/score", "prove", "cli"];

const findLayer = (file) =>
  Object.keys(RULES)
    .filter((layer) => file.startsWith(`${layer}/`))
    .sort((first, second) => second.length - first.length)[0];

function listViolations(file, text) {
  const layer = findLayer(file);
  if (!layer) return [`${file} is in no layer`];
  return [...text.matchAll(/^#include "([^"]+)"/gm)]
    .map(([, header]) => header)
    .filter((header) => {
      if (header.startsWith("jit/faults/") && !FAULT_READERS.includes(layer)) return true;
      const other = findLayer(header);
      return other && other !== layer && !RULES[layer].includes(other);
    })
    .map((header) => `${file} may not include ${header}`);
}

require("node:assert").equal(listViolations("interp/a.cc", '#include "jit/heap/heap.h"').length, 1);

const root = path.dirname(path.dirname(fs.realpathSync(__filename)));
const topDirectories = new Set(Object.keys(RULES).map((layer) => layer.split("/")[0]));
const files = fs.globSync([...topDirectories].map((name) => `${name}/**/*.{h,cc,def}`), { cwd: root });
const violations = files.flatMap((file) =>
  listViolations(file, fs.readFileSync(path.join(root, file), "utf8")),
);
console.log(`${files.length} files checked\n${violations.join("\n")}`);
process.exitCode = Number(files.length === 0 || violations.length > 0);
