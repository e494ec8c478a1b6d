// crankcase: tier=baseline keep-code
var results = [];
var fuse = -1;
var hook0 = {toString: function () {
  var v10 = fuse ^ 3;
  var v11 = fuse + 8;
  var v12 = -1;
  var v13 = v10 ^ 3;
  if (fuse-- === 0) {
    %DeoptimizeFunction(test0);
  }
  fuse += v12;
  fuse += v13 | 0;
  return "4294967295";
}};
var o1 = {y: hook0};
var noop0 = Math.floor;
function C0(v3, v4) {
  this.y = -15;
  this.pa = noop0;
  this.x = v4;
}
var o2 = new C0(1, hook0);
function test0(v0, v1, v2, b0) {
  if (v0 & 1) {
    if (v1 >= 3 && v1 < -1) {
      v2 += v1 * v1 % 10;
    } else {
      v1 += -v1;
    }
  }
  var o0 = b0 * -1 & 1 ? o1 : o2;
  var v5 = o0.y;
  o2.y *= v5;
  var v6 = o0.y;
  return [v1 ? 1 : 2, v2, o0.y, v6];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7, v8, v9, b1) {
  record(test0(v7, v8, v9, b1));
}
var inputs0 = [3.25, -2.75, 100.5, 0.1, 100.5];
var inputs1 = [4, hook0, null, hook0];
var inputs2 = [1, 4];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
sweep0(9);
new C0(7, 6).pa = -2.75;
fuse = 1;
sweep0(5);
inputs0.push(9007199254743862, NaN, 1, 3, 0, -0, -1073741825);
inputs1.push(undefined, true, -0, 2147483647);
inputs2.push(1, -2, -1, 0);
sweep0(17);
C0.prototype.x = null;
new C0(9, 5).pa = 4;
o2.y = undefined;
sweep0(5);
o1.extra = -13;
sweep0(5);
sweep0(17);
run0(3.25, -0, 1, 7);
run0(100.5, hook0, 1, 4);
run0(3.25, hook0, hook0, 5);
run0(3.25, hook0, 1, 3);
run0(NaN, hook0, 4, 1);
run0(2147483647, 2147483647, 2147483647, 7);
run0(-2147483648, -2147483648, -2147483648, 1);
run0(-2147483648, -2147483648, -2147483648, 0);
