#!/bin/bash
# Each fault's witness is blamed on a stage that the fault lists, and no two share a signature.
set -euo pipefail

node - <<'EOF'
const { spawnSync } = require("node:child_process");
const ask = (...words) => JSON.parse(spawnSync("cli/crankcase", [...words, "--json"]).stdout);
const owners = new Map();
const misblamed = [];
for (const { name, stages } of ask("faults")) {
  const { blame, signature } = ask("explain", `--fault=${name}`, `corpus/regressions/${name}.js`);
  if (!stages.includes(blame)) misblamed.push(`${name} is blamed on ${blame}`);
  owners.set(signature, [...(owners.get(signature) ?? []), name]);
}
const shared = [...owners].filter(([, names]) => names.length > 1).map(String);
console.log([...misblamed, ...shared].join("\n"));
process.exitCode = Number(misblamed.length + shared.length > 0);
EOF
