// A read-only property that the global object gains later stops stores to its inheritors.
function add() {
  var o = Object.create(globalThis);
  o.late = 1;
  return o.late;
}
print(add(), add(), add());
Object.defineProperty(globalThis, "late", {value: 2, writable: false});
print(add());
