// A load site holds four maps and gives up at the fifth.
// expect events: load 0->.; load .->1; load 1->P; load P->P; load P->P; load P->N
function get(o) { return o.x; }
get({x: 0});
get({x: 0});
get({a: 0, x: 1});
get({b: 0, x: 2});
get({c: 0, x: 3});
get({d: 0, x: 4});
