// Right: "3,4". Wrong: "3,3".
var a = Object.create({x: 0});
function f() {
  var b = [0, 1][e] ? {x: undefined} : a;
  var c = b.x;
  a.x++;
  var d = b.x;
  return [c, d];
}
function g() {
  print(f());
}
for (var e = 0; e < 3; e++) g();
%OptimizeFunctionOnNextCall(f);
g();
