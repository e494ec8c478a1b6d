// Both constructors put x last, in objects of different sizes.
function Short() {
  this.x = 1;
}
function Long() {
  this.a = 2;
  this.x = 3;
}
function read(o) {
  return o.x;
}
var short = new Short();
var long = new Long();
%PrepareFunctionForOptimization(read);
print(read(short), read(short), read(long));
%OptimizeFunctionOnNextCall(read);
print(read(short), read(long));
