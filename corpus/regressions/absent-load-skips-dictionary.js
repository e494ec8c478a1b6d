// A dictionary at the end of the chain gains a property and keeps its map.
var end = Object.create(null);
end.a = end.b = 0;
delete end.a;
delete end.b;
var o = Object.create(end);
function read(o) {
  return o.late;
}
print(read(o), read(o), read(o));
end.late = 1;
print(read(o));
