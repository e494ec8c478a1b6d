// A call site records its second callee, and Array at once.
// expect events: call 0->.; call .->1; call 1->N; construct 0->A
function one() {}
function two() {}
function call(g) { g(); }
for (var i = 0; i < 3; i++) call(i < 2 ? one : two);
new Array();
