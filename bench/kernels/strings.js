// Strings: scanning a text for words, and hashing each.
var text = "";
for (var n = 0; n < 500; n++) text += "word" + n * 7919 + (n % 9 === 0 ? ".\n" : " ");

function scan(source, seed) {
  var words = 0;
  var hash = seed;
  for (var i = 0; i < source.length; i++) {
    var code = source.charCodeAt(i);
    if (code === 32 || code === 10) {
      words += hash & 3;
      hash = seed;
    } else {
      hash = (hash * 31 + code) & 0xffffff;
    }
  }
  return words;
}

function round(index) {
  return (scan(text, index & 255) + scan(text, 7) + ("round " + index).length) % 1000;
}
