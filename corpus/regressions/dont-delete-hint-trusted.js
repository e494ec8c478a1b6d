// The load is compiled while the name is absent, so it has no hole check and must refuse the cell.
function read(define) {
  if (define) implicit = 1;
  return typeof implicit;
}
print(read(true), read(false));
delete implicit;
print(read(false));
