// A hole reads as undefined until a prototype gets an element.
// expect hir/builder: 0 Generic
// expect events: 0 eager deopt
function f(a, i) { return a[i]; }
var holey = [1.5, , 2.5];
for (var round = 0; round < 3; round++) {
  f(holey, 0);
  f(holey, 1);
  f(holey, 9);
}
%OptimizeFunctionOnNextCall(f);
print(f(holey, 0));
print(f(holey, 1));
print(f(holey, 9));
Array.prototype[1] = "inherited";
print(f(holey, 1));
