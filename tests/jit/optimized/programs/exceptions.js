// crankcase: gc-every=11
// Each function is optimized before and after its handlers have run.
function opaque(x) { if (x % 3 === 2) throw {code: x}; return x + 0.5; }
%NeverOptimizeFunction(opaque);
function inlined(x) { return opaque(x) * 2; }
function inlinedThrow(x) { if (x % 3 === 2) throw x + 0.25; return x; }
function inlinedCatch(x) { try { return inlined(x); } catch (e) { return -e.code; } }
function Constructor(x) { this.x = opaque(x); }
var accessors = {
  get value() { return opaque(this.key); },
  set value(x) { opaque(x); },
  valueOf: function () { return opaque(this.key); },
};
var receivers = [{value: 1}, {other: 0, value: 2}, accessors];

var cases = [
  function (x) { var y = x * 1.5; try { y = opaque(x); y += inlined(x + 3); } catch (e) { return [y, e.code]; } return y; },
  function (x) { try { return inlinedThrow(x); } catch (e) { return e; } },
  function (x) { return inlinedCatch(x) + inlinedCatch(x + 3); },
  function (x) { var log = ""; try { try { log += "a"; inlined(x); log += "b"; } finally { log += "c"; } } catch (e) { log += e.code; } return log; },
  function (x) { try { return inlined(x); } finally { if (x === 5) return "replaced"; } },
  function (x) { var sum = 0; for (var i = 0; i <= x; i++) { try { if (i === 4) continue; if (i === 7) break; sum += opaque(i); } catch (e) { sum -= 1; } finally { sum *= 2; } } return sum; },
  function (x) { var point = {x: x, y: 0.5}; try { point.y = opaque(x); point.x++; } catch (e) { point.y++; } return point.x + point.y; },
  function (x) { var u = -x >>> 0; try { opaque(x); } catch (e) { return u; } return u >>> 1; },
  function (x) { try { return new Constructor(x).x; } catch (e) { return e.code; } },
  function (x) { accessors.key = x; try { return receivers[x % 3].value; } catch (e) { return e.code; } },
  function (x) { try { accessors.value = x; } catch (e) { return e.code; } return 0; },
  function (x) { accessors.key = x; try { return accessors < 4; } catch (e) { return e.code; } },
  function (x) { try { return [x].map(opaque)[0]; } catch (e) { return e.code; } },
  function (x) { try { return (x % 3 === 2 ? null : opaque)(x); } catch (e) { return e instanceof TypeError; } },
  function self(x) { try { [x].forEach(function (y) { if (y > 6) %DeoptimizeFunction(self); opaque(y); }); } catch (e) { return e.code; } return x; },
  function self(x) { try { return x > 0 ? self(x - 1) : inlined(2); } catch (e) { if (x < 2) throw e; return x; } },
  function (x) { var i = 0; try { for (; i < 6; i++) { if (i === 1) %OptimizeOsr(); try { inlined(x + i); } catch (e) { if (i > 3) throw i; } } } catch (e) { return -e; } return i; },
  function (x) { try { opaque(x); } catch (e) { return (function () { return e.code + x; })(); } return 0; },
];

function runCase(f, x) {
  try { print(f(x)); } catch (e) { print("uncaught", e.code); }
}
%NeverOptimizeFunction(runCase);
cases.forEach(function (f) {
  [[0, 1, 3], [4, 2, 5], [6, 5, 8], [7, 8, 9]].forEach(function (inputs) {
    for (var i = 0; i < inputs.length; i++) runCase(f, inputs[i]);
    %OptimizeFunctionOnNextCall(f);
  });
});
