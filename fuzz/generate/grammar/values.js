// Expressions whose value is anything that an operator accepts.

function $value() {
  leaf: steady: x22: {
    x12: $var_value;
    x3: $constant;
    x2: $old_counter;
    x2: $again_value;
    $old_index;
  }
  leaf: steady: x12: {
    objects: x4: $remember_value($property);
    arrays: x4: $remember_value($element);
    typed_arrays: x3: $remember_value($typed_element);
    implicit_globals: x2: $remember_place($var_implicit);
    globals: $remember_place($global_value);
  }
  steady: x66: $remember_value($computation);
  steady: x5: $like($again_value);
}

// A value that is worth a variable of its own.
function $expression() {
  steady: x6: $remember_value($computation);
  steady: x3: $use($remember_value($computation));
  logic: steady: x2: $use($merge);
  steady: $value;
}

// Values that meet in phis, and phis that meet in phis.
function $merge() {
  steady: x2: $toggle ? $computation : $merge_arm;
  steady: x2: $toggle ? $merge_arm : $natural;
  steady: $condition ? $merge_arm : $merge_arm;
}

function $merge_arm() {
  leaf: steady: x3: $computation;
  steady: x2: $merge;
  leaf: steady: $constant;
  leaf: steady: $var_value;
}

// A value that is fit to be stored.
function $kept() {
  steady: $storable($value);
}

// A value that has to be allocated when it is stored.
function $boxed() {
  steady: x3: $var_value + $fraction;
  steady: x2: $toggle ? $oddball : $var_value * $fraction;
  unsigned: steady: x4: $var_value >>> 0;
  strings: steady: $text + $var_value;
}

function $computation() {
  steady: { $value + $value; $value - $value; }
  arithmetic: x12: $arithmetic;
  division: x7: $division;
  bitwise: x9: $bitwise;
  unsigned: x9: $unsigned_idiom;
  comparisons: x4: $comparison;
  type_tests: x3: $type_test;
  logic: x6: {
    x5: $condition ? $value : $value;
    $value && $value;
    $value || $value;
    !$value;
  }
  math: x8: $math;
  pow: x5: {
    // Engines round differently, but hardly ever to another float.
    x4: Math.fround(Math.pow($value, $exponent));
    Math.fround(Math.pow($exponent, $value));
  }
  transcendentals: x3: Math.fround(Math.$transcendental($value));
  strings: x6: $string_use;
  conversions: x3: $conversion;
  radix: ($value | 0).toString($between(2, 36)).length;
  side_effects: x6: $effectful_value;
  hooks: x3: { $global_hook + $value; $value * $global_hook; $global_hook < $value; $global_hook == $value; }
  objects: x4: $object_use;
  arrays: x4: $array_use;
  typed_arrays: x2: { x4: $typed_element; $typed.length; $typed[$value]; shared_buffers: x5: $var_view[$index]; }
  calls: calling: x7: $call;
  indirect_calls: calling: x6: $indirect_call;
  methods: objects: calling: x6: $method_call;
  constructors: calling: x2: new $var_class($kept, $kept).$name;
  arguments: variadic: x12: $arguments_use;
  implicit_globals: x2: { (typeof $var_implicit).length; typeof $var_implicit === "undefined"; }
  es2015: steady: x30: $later_computation;
}

function $arithmetic() {
  x5: $value + $value;
  x4: $value - $value;
  x4: $value * $value;
  x2: $value + $constant;
  $constant - $value;
  x3: $value * $factor;
  x2: -$value;
  +$value;
  $value1 * $value1;
  $value1 + $value1;
  x4: $identity($value);
  $constant * $constant;
}

// Operations that an optimizer likes to remove, rightly or not.
function $identity() {
  $it + 0;
  0 + $it;
  $it - 0;
  0 - $it;
  $it * 1;
  $it * -1;
  $it * 0;
  $it / 1;
  -(-$it);
  $it + -0;
  bitwise: x5: { $it | 0; $it ^ 0; $it & -1; ~~$it; $it >> 0; $it << 0; }
}

function $division() {
  x3: $value / $value;
  x3: $value % $value;
  x3: $value / $divisor;
  x4: $value % $divisor;
  x2: ($value / $divisor) | 0;
  ($value / $value) | 0;
  steady: x3: ($value % $divisor) | 0;
  x2: 1 / $value;
  x2: { Math.floor($value / $divisor); Math.floor($value / $value); }
  $constant % $constant;
}

function $bitwise() {
  x2: $value & $value;
  x2: $value | $value;
  x2: $value ^ $value;
  x3: $value & $mask;
  $value | $mask;
  x5: $arithmetic | 0;
  x2: $value | 0;
  x2: $value << $shift;
  x2: $value >> $shift;
  $value << $value;
  $value >> $value;
  ~$value;
  ~~$value;
  ($value << $shift1) >> $shift1;
  unsigned: x2: {
    ($var_value1 << $value2) | ($var_value1 >>> (32 - $value2));
    ($var_value1 >>> 7) | ($var_value1 << 25);
    ($var_value1 >> $value2) | ($var_value1 << (32 - $value2));
  }
}

function $unsigned_value() {
  leaf: steady: x6: $value >>> 0;
  leaf: x2: $value >>> $value;
  leaf: x2: $value >>> $shift;
  leaf: typed_arrays: x3: $typed_element;
  x2: $condition ? $unsigned_value : $unsigned_value;
  steady: x3: $toggle ? $unsigned_value : $natural;
  steady: x2: $toggle ? $natural : $toggle ? $var_value >>> 0 : $unsigned_value;
  $condition ? ($condition ? $value >>> 0 : $unsigned_value) : $value >>> $shift;
  x2: { $condition ? $unsigned_value : $value; $condition ? $small : $unsigned_value; }
}

function $unsigned_idiom() {
  steady: x8: $unsigned_value;
  x2: $identity($unsigned_value);
  steady: x3: $use($unsigned_value);
  steady: x2: $unsigned_value + $small;
  steady: x2: $use($toggle ? $merge_arm : $unsigned_value);
  x3: { $compare($unsigned_value, $unsigned_value); $compare($unsigned_value, $constant); }
  x2: { $unsigned_value + $value; $unsigned_value % $divisor; $unsigned_value / $divisor; $unsigned_value ^ $value; }
}

function $math() {
  x8: Math.$unary_math($value);
  x4: Math.$binary_math($value, $value);
  Math.$binary_math($value, $constant);
  Math.$unary_math($constant);
  steady: { 1 / Math.$unary_math($value); 1 / Math.$binary_math($value, $value); Math.max($value, $value, $value); Math.min($value); }
}

function $unary_math() { x2: abs; x2: floor; x2: round; ceil; sqrt; fround; clz32; newer_library: x2: $later_math; }
function $binary_math() { x2: min; x2: max; imul; }
function $transcendental() { sin; cos; tan; log; exp; atan; asin; acos; }
function $exponent() { steady: x2: 0.5; -0.5; 2; -1; 0; 1; 3; }

function $conversion() {
  Number($value);
  Boolean($value);
  isNaN($value);
  isFinite($value);
  parseInt($value);
  parseInt($value, 10);
  parseFloat($value);
  new Number($value) + 1;
  void $value;
  String($value).length;
}

function $effectful_value() {
  x4: $update;
  x2: $assignment;
  x4: ($effect, $value);
  x2: ($discarded, $value);
  hooks: x2: $value * 2 + ($discarded, $value);
  // The left operand is read before the right one changes it.
  $place1 + ($place1 = $kept);
  $place1 - $place1++;
}

// An expression that runs only for what its operands' conversions do.
function $discarded() {
  steady: $computation;
  steady: $comparison;
  hooks: x4: { x2: $compare($global_hook, $value); +$global_hook; $global_hook | 0; }
}

function $condition() {
  leaf: steady: x10: $remember_condition($comparison);
  leaf: steady: x3: $var_value;
  leaf: steady: x3: $var_value & 1;
  leaf: steady: x14: $toggle;
  leaf: x2: $again_condition;
  leaf: x2: $like($again_condition);
  leaf: looping: x3: $compare($old_counter, $between(0, 2));
  leaf: type_tests: x8: $remember_condition($type_test);
  x2: $value;
  logic: x5: { $condition && $condition; $condition || $condition; !$condition; }
}

// Training sees it go both ways, whatever the other inputs.
function $toggle() {
  steady: inner: x12: $var_bits & $power(0, 2, 0);
  steady: $global_trace++ % 3;
}

function $comparison() {
  steady: x4: $compare($value, $value);
  steady: x4: $compare($var_value, $between(0, 5));
  steady: x2: $compare($var_value, $var_value);
  x2: $compare($value, $constant);
  $compare($constant, $value);
  $compare($var_value1, $var_value1);
  unsigned: x2: $compare($unsigned_value, $constant);
  strings: x2: $compare($string, $string);
  objects: { $object === $object; $object != $object; }
}

function $compare() {
  x2: $it < $it2;
  x2: $it > $it2;
  $it <= $it2;
  $it >= $it2;
  $it == $it2;
  $it != $it2;
  $it === $it2;
  $it !== $it2;
}

function $type_test() {
  x4: { $value == $oddball; $value === $oddball; $value != $oddball; $value !== $oddball; }
  x3: { typeof $value === $type_name; typeof $value != $type_name; }
  !!$value;
  $var_value1 !== $var_value1;
}

function $type_name() {
  x3: "number";
  x2: "undefined";
  "string";
  "boolean";
  "object";
  "function";
}

function $string() {
  leaf: steady: x6: $var_string;
  leaf: x2: $text;
  x2: $string + $string;
  x2: $string + $value;
  "" + $value;
  typeof $value;
  x2: $string.charAt($index);
  x2: String.fromCharCode($value);
  $string.substring($index, $value);
  $string.slice($value);
  $condition ? $string : $string;
  templates: x3: $template;
}

function $string_use() {
  x4: $string;
  x2: $string.length;
  x4: $string.charCodeAt($index);
  $string.charCodeAt($value);
  x2: $string[$index];
  $string.indexOf($string);
  $value + $string;
  $string.$name;
}
