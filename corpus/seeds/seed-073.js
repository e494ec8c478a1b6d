// crankcase: deopt-every=23 assertions
var results = [];
function f0(v1, v2) {
  return v1;
}
var g0 = 32;
function f6(v23, v24) {
  return g0;
}
function f9(v25, v26) {
  "use strict";
  return g0;
}
function f5(v16, v17) {
  "use strict";
  g0 = f6.apply(this, arguments);
  return f9.apply(this, arguments);
}
function f4(v13, v14) {
  "use strict";
  v14 = 2;
  var v15 = f5.apply(this, arguments);
  return v14 + v15;
}
function f3(v11, v12) {
  "use strict";
  g0 = v12;
  return f4.apply(this, arguments);
}
var h0 = function (v28) {
  "use strict";
  return function (v29, v30) {
    g0 = 1 / arguments.length;
    return -1;
  };
};
h0(-1);
var f10 = h0(1);
function f2(v9, v10) {
  "use strict";
  arguments[1] = f3.apply(this, arguments);
  var v27 = f10.apply(this, arguments);
  return v27 + g0;
}
function f1(v7, v8) {
  "use strict";
  v7 += g0;
  return f2.apply(this, arguments);
}
var g1 = 2;
var a0 = [37, 37, -11, 1, -3, -7, -1];
a0.push(-3);
function test0() {
  var v0 = f0(f0.call(g0, g0, g0), f0.call(g0, g0, g0));
  var v3 = f0(f0.call(g0, g0, g0), -2, f0(g0, g0, g0));
  var v4 = f0(v0, 0) ? 1 : 2;
  var v5 = f0(g0, v4) ? 1 : 2;
  var v18 = Math.min(v0 | 7, a0[1]);
  v3 = v18;
  var v6 = f6.call(v0, 4, v4) !== g0;
  var v31 = f5(v6, v6) ? 1 : 2;
  var v32 = f1(g0, v3, -2) ? 1 : 2;
  var v33 = f5.bind(f3.call(-1, g1, g1), f0(f0.call(g0, g0, g0), -2, f0(g0, g0, g0)))(v6) | 0;
  var v34 = f6(v33, f1(v3)) ? 1 : 2;
  var v35 = f6.call(v32, v6, g0);
  g0 = -1.5;
  return [v3, v5, v31, v32, v34, v35];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0() {
  try {
    record(test0());
  } catch (e) {
    record(e.name);
  }
}
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0();
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(10);
run0();
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0();
}
run0();
run0();
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(10);
run0();
