// The call depth runs out in optimized frames, and code with many activations is invalidated.
var limit = 20;
function step(depth) {
  return descend(depth + 1) + 1;
}
function descend(depth) {
  if (depth === 5000) %DeoptimizeFunction(descend);
  return depth < limit ? step(depth) : 0;
}
function endless(depth) {
  return endless(depth + 1) + 0.5;
}
for (var i = 0; i < 20; i++) descend(0);
limit = 5500;
for (i = 0; i < 3; i++) print(descend(0));
for (i = 0; i < 3; i++) {
  try {
    endless(0);
  } catch (e) {
    print(e.name);
  }
}
