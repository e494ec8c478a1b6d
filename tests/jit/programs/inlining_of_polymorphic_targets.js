// Two methods of one name are both inlined.
// expect hir: 0 Call 
// expect hir: 2 Tick
// expect events: 0 deopt
function A() {}
A.prototype.size = function() { return 1; };
function B() {}
B.prototype.size = function() { return 2; };
var a = new A(), b = new B();
function f(o) { return o.size(); }
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
}
%OptimizeFunctionOnNextCall(f);
print(f(a));
print(f(b));
