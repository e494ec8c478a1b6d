// The themes of operator trials (see trials.js). In a body, `$it` and `$it2`
// are the function's parameters.

// Constant folding. No input can deoptimize it, so one compile serves many.
function $folding_trial() {
  steady: { { function $new_holder1() { $repeat(6, 10, folded_line); } $train_on($new_holder1, 0, 0); ($new_holder1)(); } }
}

function $folded_line() {
  steady: x4: print($apply($operand, $operand));
  steady: math: x2: print($mathematics($double_edge, $operand));
  steady: x2: print($apply($apply($operand, $operand), $operand));
}

// Code that was trained on integers meets a zero of either sign.
function $zero_trial() {
  steady: { { function $new_holder1($new_value1, $new_value2) { $zero_body($new_value1, $new_value2); } $zero_training($new_holder1); $repeat(3, 5, zero_row, $new_holder1); } }
}

function $zero_training() {
  steady: x2: $train_on($it, $between(1, 4), $between(1, 2));
  steady: $train_on($it, $between(-4, 4), $between(-2, 2));
}

function $zero_row() {
  steady: x2: { $row($it, -0, $near_zero); $row($it, $near_zero, -0); }
  steady: x2: $row($it, $near_zero, $near_zero);
}

function $near_zero() {
  steady: x3: 0;
  steady: x2: -1;
  steady: { -0; 1; -2; -4; 2; }
}

function $zero_body() {
  steady: x4: return $signed($it, $it2);
  steady: x8: return $signed($signed($it, $it2), $zero_operand($it, $it2));
  steady: x2: return $signed($signed($it, $it2), $signed($it2, $it));
  steady: x3: return $stored($signed($it, $it2), $it2);
  steady: x2: return $stored($it, $it2);
  // One use cannot tell the zeros apart, and another can.
  steady: x3: { { var $new_value1 = $signed($it, $it2); print($blind_use($new_value1)); return $signed($new_value1, $zero_operand($it, $it2)); } }
  steady: x3: $computed_twice($signed($it, $zero_operand($it, $it2)));
  steady: x2: { { var $new_value1 = $near_zero; if ($compare($it2, $between(0, 2))) { $new_value1 = $signed($it, $it2); } return $signed($new_value1, $zero_operand($it, $it2)); } }
}

function $computed_twice() {
  steady: { { print($blind_use($it)); return $it; } }
}

function $blind_use() {
  steady: { $it | 0; $compare($it, $small); !$it; $it + 1; }
}

function $zero_operand() {
  steady: x2: { $it; $it2; }
  steady: $near_zero;
}

// An operation whose result may be -0.
function $signed() {
  steady: x4: { $it * $it2; $it * $between(-2, 3); -$it; }
  steady: x3: { $it % $it2; $it % $divisor; $it / $it2; $it / $divisor; }
  steady: x4: { $it + $it2; $it - $it2; $it2 - $it; }
  steady: math: x4: $mathematics($it, $it2);
  steady: logic: { $it2 ? $it : 0; $it || $it2; $it && $it2; }
}

// Integers of which a compiler thinks that it knows the range or the sign. The
// training has both signs, so that the edges do not deoptimize.
function $range_trial() {
  steady: { { function $new_holder1($new_value1, $new_value2) { $range_body($narrowed($new_value1, $new_value2), $new_value2); } $range_training($new_holder1); $repeat(3, 6, range_row, $new_holder1); } }
}

function $range_training() {
  steady: x2: $train_on($it, $between(1, 9), $between(1, 3));
  steady: x2: { { $prepare($it); $range_row($it); $train_on($it, $between(-9, 9), $between(0, 3)); } }
  steady: { { $prepare($it); $row($it, $operand, $operand); $train_on($it, $integer, $between(0, 3)); } }
}

function $range_row() {
  steady: x3: $row($it, $range_edge, $between(0, 3));
  steady: x2: $row($it, $range_edge, $range_edge);
  steady: $row($it, $small, $operand);
}

function $range_edge() {
  steady: x2: $between(-9, -1);
  steady: x2: $int_edge;
  steady: $unsigned;
}

function $range_body() {
  steady: x3: { { var $new_value1 = $it; $repeat(1, 3, range_line, $new_value1, $it2); } }
  steady: x3: { { var $new_value1 = $narrowed($it, $it2); $repeat(1, 3, range_line, $new_value1, $it2); } }
  steady: x3: { { var $new_value1 = $it; if ($compare($new_value1, $range_bound($it2))) { $repeat(1, 3, range_line, $new_value1, $it2); } else { $range_line($new_value1, $it2); } } }
  steady: { { var $new_value1 = $it2 ? $it : $range_bound($it2); $repeat(1, 3, range_line, $new_value1, $it2); } }
}

function $range_line() {
  steady: x2: print($by_range($it, $it2));
  steady: x2: print($by_range($narrowed($it, $it2), $it2));
}

function $range_bound() {
  steady: x3: $small;
  steady: { $int_edge; $it; $it >>> 0; }
}

function $narrowed() {
  steady: x4: { x3: $it >>> 0; $it >>> $shift; $it >>> $it2; }
  steady: x5: { x2: $it & $mask; $it | $mask; $it ^ $mask; x2: $it >> $shift; $it << $shift; $it | 0; ~$it; }
  steady: x3: { x2: ($it + $int_edge) | 0; ($int_edge - $it) | 0; ($it * $factor) | 0; }
  steady: x2: { $it % $divisor; ($it / $divisor) | 0; $it * $factor; $it + $integer; }
  steady: math: { Math.abs($it); Math.$binary_math($it, $range_bound($it2)); }
  steady: typed_arrays: ($global_typed1[0] = $it, $global_typed1[0]);
  steady: { ($it << $it2) | ($it >>> (32 - $it2)); ($it >>> $it2) | ($it << (32 - $it2)); ($it << 8) ^ ($it >>> 24); }
}

// An operation whose code is shorter if its operand's range is known.
function $by_range() {
  steady: x4: { x2: $it % $power(1, 4, 0); $it % $divisor; ($it / $divisor) | 0; }
  steady: x2: { $it; $it >>> 0; $it + $integer; $it * $factor; -$it; }
  steady: x2: { $compare($it, $range_bound($it2)); $compare($mathematics($it, $it2), $range_bound($it2)); }
  steady: math: x3: $mathematics($it, $it2);
  steady: $stored($it, $it2);
}

// Code that was trained on one type meets another, whose conversion it may
// skip, repeat or do as for the first.
function $conversion_trial() {
  steady: { { function $new_holder1($new_value1, $new_value2) { $conversion_body($new_value1, $new_value2); } $conversion_rows($new_holder1); } }
}

function $conversion_rows() {
  steady: x4: { { $train_on($it, $of_any_type1, $of_any_type2); $changed_row($it, $of_any_type1, $of_any_type2); $changed_row($it, $of_any_type1, $of_any_type2); } }
  steady: x2: { { $train_on($it, $of_any_type1, $of_any_type1); $changed_row($it, $of_any_type1, $of_any_type1); $changed_row($it, $of_any_type1, $of_any_type1); } }
  steady: x3: { { $prepare($it); $row($it, $of_any_type1, $of_any_type2); $train_on($it, $of_any_type3, $of_any_type2); $row($it, $of_any_type3, $of_any_type2); $row($it, $of_any_type1, $of_any_type2); $changed_row($it, $of_any_type1, $of_any_type2); } }
}

function $changed_row() {
  steady: x2: $row($it, $of_any_type, $it3);
  steady: $row($it, $it2, $of_any_type);
}

function $of_any_type() {
  steady: x3: $between(0, 3);
  steady: x2: { $fraction; $double_edge; }
  steady: oddballs: x3: $oddball;
  steady: strings: x3: $text;
  steady: hooks: x3: $global_hook;
  steady: strings: { []; [7]; ({}); }
}

function $conversion_body() {
  steady: x4: return $apply($it, $it2);
  steady: x3: return $binary($it, $it2);
  steady: x3: { return $binary($it, $of_any_type); return $binary($of_any_type, $it); }
  steady: x2: return $apply($it, $of_any_type);
  steady: x3: { return $apply($binary($it, $it2), $of_any_type); return $identity($apply($it, $it2)); return +$binary($it, $it2); }
  steady: x2: $apply($it, $it2);
  steady: x2: return $binary($it2 ? $it : $of_any_type, $of_any_type);
  // The value of an assignment, while the store or the next operation deoptimizes.
  steady: x2: { return $binary($assigned($it), $it2); { $assigned($it); return $it; } }
}

function $assigned() {
  steady: typed_arrays: x2: $global_typed[0] = $it;
  steady: objects: $global_object.$name = $it;
  steady: arrays: $global_array[$position] = $it;
  steady: $set_value = $it;
}
