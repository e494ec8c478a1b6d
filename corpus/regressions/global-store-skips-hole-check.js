// A cached store to a deleted global must create the property again.
function write(value) {
  implicit = value;
}
write(1);
write(2);
write(3);
delete implicit;
write(4);
print("implicit" in globalThis);
