// Shapes of code that the expressions do not reach.
function train(f, inputs) {
  for (var round = 0; round < 4; round++) {
    for (var i = 0; i < inputs.length; i++) {
      try {
        print(f(inputs[i]()));
      } catch (e) {
        print(e);
      }
    }
    if (round > 0) %OptimizeFunctionOnNextCall(f);
  }
}
function always(value) {
  return function () {
    return value;
  };
}
train(function (array) {
  array[0] = 0.5;
  return array;
}, [function () {
  return "1".slice(1) ? [] : Array.apply(null, [1, 2]);
}, always([1.5, 2])]);
train(function (o) {
  return o.x;
}, [always({x: 1}), always({a: 0, x: 2}), always({get x() {
  return 3;
}})]);
train(function (o) {
  if (o === train) throw "thrown";
  return o === always;
}, [always(train), always(always)]);
train(function (x) {
  var big = x > 1 ? x < 5 : x == 0;
  print(big);
  return big ? 1 : 2;
}, [always(0), always(3), always(7)]);
train(function (array) {
  return (array[0] || 0) + 1;
}, [always([1, 2]), always([0, 2])]);
train(function (x) {
  var unsigned = x >>> 0;
  return x > 0 ? unsigned - 1 : 0;
}, [always(1), always(-1)]);
