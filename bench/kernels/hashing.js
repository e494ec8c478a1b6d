// Unsigned 32-bit arithmetic: a table-driven CRC and an xorshift generator.
var table = new Uint32Array(256);
for (var n = 0; n < 256; n++) {
  var entry = n;
  for (var bit = 0; bit < 8; bit++) entry = entry & 1 ? 0xedb88320 ^ (entry >>> 1) : entry >>> 1;
  table[n] = entry;
}

function hash(seed, length) {
  var state = seed | 1;
  var crc = -1;
  for (var i = 0; i < length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    crc = table[(crc ^ state) & 255] ^ (crc >>> 8);
  }
  return crc >>> 0;
}

function round(index) {
  return hash(index, 10000) % 1000;
}
