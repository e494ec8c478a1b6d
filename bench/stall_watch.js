// A thread that ends the node baseline when one program holds it up, and names that program. No
// timeout of `vm` can interrupt a built-in, such as `shift` on a huge sparse array.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";

const STALL_MS = 1000;

/** @type {{names: string[], current: Int32Array}} */
const { names, current } = workerData;
let seen = -1;
setInterval(() => {
  const index = Atomics.load(current, 0);
  if (index === seen) {
    writeSync(1, JSON.stringify({ stalled: names[index] }));
    process.kill(process.pid, "SIGKILL");
  }
  seen = index;
}, STALL_MS);
parentPort?.postMessage("ready");
