// The constructors, the field initializer and the `super` accesses leave no call and no object.
// expect hir: 0 = Call 
// expect hir: 0 Generic
// expect hir: 0 Allocate
class Base {
  constructor(x) { this.x = x; }
  get double() { return this.x * 2; }
  add(y) { return this.x + y; }
}
class Middle extends Base {}
class Derived extends Middle {
  z = 3;
  constructor(x, y) { super(x); this.y = y; }
  add() { return super.add(this.y) + super.double + this.z; }
}
function f(x) { return new Derived(x, 2).add(); }
for (let round = 0; round < 3; round++) f(5);
%OptimizeFunctionOnNextCall(f);
print(f(5));
print(f("deoptimizes inside the base constructor"));
