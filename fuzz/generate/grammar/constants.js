// Constants. The edges are where a representation ends: 2^30 for a Smi, 2^31
// for an int32, 2^32 for a uint32 and 2^53 for exact doubles.

function $natural() {
  steady: $between(1, 9);
}

function $small() {
  steady: x3: $between(-3, 4);
  steady: $between(-20, 40);
}

function $mild_integer() {
  steady: x2: 0;
  steady: x2: -1;
  steady: x3: $between(-9, -2);
  steady: $between(10, 40);
}

function $mild_double() {
  steady: x4: -0;
  steady: { 0; -1; 3; }
  steady: { -0.5; -0.25; }
}

function $smi_edge() {
  steady: x5: { 0; 1; -1; }
  steady: x4: { 1073741823; -1073741824; -1073741823; }
  x2: $between(-1073741824, 1073741823);
  $power(8, 29, $between(-1, 1));
  -$power(1, 29, 0);
  $between(-70000, 70000);
  $between(-9, -1);
}

function $int_edge() {
  steady: x5: { 2147483647; -2147483648; -2147483647; }
  steady: x2: { 1073741824; -1073741825; }
  steady: x3: $smi_edge;
  x2: $between(-2147483648, 2147483647);
}

// What code that was trained on integers may let in.
function $integral_edge() {
  steady: x5: $int_edge;
  steady: x2: -0;
  steady: $unsigned;
}

function $integer() {
  steady: $small;
  steady: $int_edge;
}

function $unsigned() {
  steady: x4: { 2147483648; 4294967295; 4294967294; 4000000000; }
  steady: x2: $between(2147483648, 4294967295);
  steady: x2: $integer;
}

function $fraction() {
  steady: { 0.5; 1.5; -0.5; 2.5; -1.5; 0.1; -2.75; 3.25; 100.5; }
}

function $double_edge() {
  steady: x6: -0;
  steady: x3: NaN;
  steady: x3: { Infinity; -Infinity; }
  steady: x3: { 0; -1; }
  steady: x4: { 2147483648; 4294967295; 4294967296; -2147483649; 4294967297; }
  x2: { 2147483647.5; -2147483648.5; 1073741823.5; 0.49999999999999994; -0.1; 254.5; 255.5; }
  x2: { 9007199254740991; 9007199254740992; -9007199254740994; 4503599627370497; }
  x2: { 1e21; -1e19; 1.7976931348623157e308; 5e-324; -1e-320; 1e-7; 3.4028236e38; 16777217; }
  x2: $power(32, 66, $between(-5000, 5000));
  x2: $fraction;
}

function $oddball() {
  steady: x3: undefined;
  steady: { null; true; false; }
}

function $text() {
  x3: { ""; "a"; "b"; "ab"; "abc"; "a longer piece of text"; }
  x3: { "0"; "1"; "-1"; "2"; "1.5"; "-0"; " 7 "; "0x10"; "1e3"; "4294967295"; "NaN"; }
  steady: { "\u00e9"; "\u20acx"; "\ud83d\ude00"; "\u0000"; }
}

// An operand, as the program's features allow.
function $constant() {
  steady: x10: $small;
  x3: $int_edge;
  x2: $power(1, 8, 0);
  unsigned: x2: $unsigned;
  doubles: x5: { $fraction; $double_edge; }
  oddballs: x3: $oddball;
  strings: x3: $text;
  hooks: x2: $global_hook;
  function_values: $global_inert;
  strings: conversions: { []; [7]; ({}); new Number(-0); new String("1"); new Boolean(false); }
}

// An input that the training is unlikely to have seen.
function $surprise() {
  steady: x5: -0;
  steady: x6: $double_edge;
  steady: x3: $fraction;
  steady: x4: $int_edge;
  steady: x2: $unsigned;
  steady: x7: $oddball;
  strings: x6: $text;
  hooks: x8: $global_hook;
  steady: $constant;
  es2015: steady: x5: $non_numeric_operand;
}

function $singular() {
  steady: { x3: undefined; null; NaN; -0; Infinity; -2147483648; }
}

function $shift() {
  steady: x3: $between(0, 4);
  x2: { 0; 8; 16; 24; 30; 31; 32; 33; -1; }
  $between(0, 31);
}

function $mask() {
  x3: $power(1, 8, -1);
  x2: { 65535; 1073741823; 2147483647; 4294967295; 2147483648; -1; -2; 0; }
}

function $divisor() {
  steady: x3: $power(0, 5, 0);
  x3: { 3; 5; 7; 10; 641; 1000000007; }
  x2: { -1; -2; -3; -4; -7; -8; }
  steady: { 0; 1073741824; -2147483648; 2147483647; }
}

function $factor() {
  x4: { 0; 1; -1; 2; -2; 3; 4; 5; 8; 9; }
  x2: { 65536; 65537; 16777619; 1073741823; -1640531535; }
}

// Halves of doubles: NaNs with every kind of payload, infinity and -0.
function $half_double() {
  steady: x3: { 0xffffffff; x2: 0x7fffffff; 0xfff7ffff; 0x7ff7ffff; }
  steady: { 0; 1; 0x7ff00000; 0x7ff80000; 0x80000000; 0x3ff00000; }
}
