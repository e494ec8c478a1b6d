// The new parent runs, in baseline code, although the old one was inlined.
// expect events: compile #0 f; store 0->.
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
Object.setPrototypeOf(Middle, class { constructor(x) { this.x = -x; } });
print(f(5));
