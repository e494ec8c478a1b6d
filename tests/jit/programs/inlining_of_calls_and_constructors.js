// A constructor, a method, a getter and a setter leave no call and no object.
// expect hir: 0 Call 
// expect hir: 0 Allocate
// expect hir: 0 Generic
// expect events: 0 deopt
function Point(x) { this.x = x; }
Point.prototype = {
  get twice() { return this.x * 2; },
  set twice(v) { this.x = v >> 1; },
  plus: function(n) { return this.twice + n; }
};
function f(x) {
  var p = new Point(x);
  p.twice = 10;
  return p.plus(x);
}
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
