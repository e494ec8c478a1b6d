// Operator trials: many tiny functions, each a few operations on operands of
// any type. A large function seldom survives its first odd operand, while here
// each gets a compile of its own, and constants reach the folding rules.
//
// A bug needs the right operation, training and input all at once, so most
// trials keep to one theme, within which the three suit each other.

function $trial() {
  steady: x3: $free_trial;
  steady: folding: $folding_trial;
  steady: x3: $zero_trial;
  steady: x3: $range_trial;
  steady: x4: $conversion_trial;
  steady: es2015: handlers: x3: $mixed_trial;
  steady: bigints: x3: $mixed_trial;
}

function $free_trial() {
  steady: x5: { { function $new_holder1($new_value, $new_value) { $trial_body; } $run_trial($new_holder1, $operand, $operand); } }
  steady: x3: { { function $new_holder1($new_value, $new_value) { $trial_body; } $run_trial($new_holder1, $small, $small); } }
  steady: { { function $new_holder1($new_value, $new_value) { $trial_body; } $run_trial($new_holder1, $fraction, $plain_number); } }
}

// Trains `$it` on one row of arguments and optimizes it.
function $train_on() {
  steady: { { $prepare($it); $row($it, $it2, $it3); $row($it, $it2, $it3); %OptimizeFunctionOnNextCall($it); } }
}

function $row() {
  steady: print(($it)($it2, $it3));
}

// Trains `$it` on one row of arguments or two, then tries others on its code.
function $run_trial() {
  steady: x3: { { $train_on($it, $it2, $it3); $try_rows($it, $it2, $it3); } }
  steady: x2: { { $prepare($it); $row($it, $operand1, $operand2); $train_on($it, $it2, $it3); $try_rows($it, $operand1, $operand2); } }
}

function $try_rows() {
  steady: x3: { { $row($it, $it2, $it3); $odd_row($it, $it2, $it3); $odd_row($it, $it2, $it3); } }
  steady: x2: { { $row($it, $operand1, $operand2); $prepare($it); %OptimizeFunctionOnNextCall($it); $row($it, $operand1, $operand2); $odd_row($it, $operand1, $operand2); } }
}

function $odd_row() {
  steady: x2: { $row($it, $operand, $it3); $row($it, $it2, $operand); }
  steady: x2: $row($it, $integral_edge, $integral_edge);
  steady: $row($it, $operand1, $operand1);
}

function $operand() {
  steady: x5: $between(-2, 3);
  steady: x3: -0;
  steady: x3: $int_edge;
  steady: $unsigned;
  steady: x4: $double_edge;
  steady: x2: $fraction;
  steady: oddballs: x5: $oddball;
  steady: strings: x3: $text;
  steady: strings: conversions: { []; [7]; ({}); new Number(-0); new String("1"); new Boolean(false); }
  steady: hooks: $global_hook;
}

function $trial_body() {
  steady: x12: return $operation;
  steady: x3: { { var $new_value = $operation; return $operation; } }
  steady: x3: { { var $new_value1 = $term; if ($test) { $new_value1 = $term; } return $apply($new_value1, $term); } }
  steady: x2: { { if ($compare($old_value1, $operand)) return $apply($old_value1, $term); return $apply($old_value1, $term); } }
  steady: x2: { { $operation; return $old_value; } }
  steady: loops: x3: { { var $new_value1 = $term; for (var $new_holder1 = 0; $new_holder1 < 2; $new_holder1++) { $new_value1 = $apply($new_value1, $term); } return $new_value1; } }
  steady: loops: { { var $new_value1 = $term; for (var $new_holder1 = $between(0, 2); $new_holder1 > 0; $new_holder1--) { $new_value1 = $operation; } return $apply($new_value1, $term); } }
  steady: switches: { { switch ($term) { case $operand: return 1; case $term: return 2; case $between(0, 1): return 3; } return 4; } }
  steady: hooks: { { $binary($global_hook, $fresh_hook); return $global_trace; } }
  steady: x2: { { var $new_value1; if ($test) { $new_value1 = $term; } $operation; return $use($new_value1); } }
  steady: arguments: { { $set_value = $term; return arguments[$between(0, 2)]; } }
  steady: forced_deopts: x2: { { var $new_value1 = $operation; %DeoptimizeNow(); return $new_value1; } }
}

function $term() {
  leaf: steady: x10: $old_value;
  leaf: steady: x7: $operand;
  steady: x11: $operation;
}

function $test() {
  steady: $old_value;
  steady: $compare($old_value, $term);
}

function $operation() {
  steady: x30: $apply($term, $term);
  steady: side_effects: x2: { $set_value++; --$set_value; $set_value += $term; $set_value >>>= $term; }
  steady: arguments: { arguments[$term]; arguments.length; }
}

// One operation on `$it`, and on `$it2` if it takes two operands.
function $apply() {
  steady: x9: $binary($it, $it2);
  steady: x9: $binary($it2, $it);
  steady: x6: { -$it; +$it; ~$it; !$it; typeof $it; 1 / $it; $it | 0; $it >>> 0; }
  steady: x3: { $identity($it); $it % $divisor; $it / $divisor; $it * $factor; }
  steady: logic: x3: { $it ? $it2 : $operand; $it2 ? $it : $operand; $compare($it, $it2) ? $it : $it2; }
  steady: type_tests: { typeof $it === $type_name; $it == $oddball; $it === $oddball; $it instanceof Object; }
  steady: math: x8: $mathematics($it, $it2);
  steady: strings: x3: { $text.charCodeAt($it); $text.charAt($it); $text[$it]; String.fromCharCode($it); ("" + $it).length; ("" + $it).charCodeAt($between(0, 1)); }
  steady: conversions: { Number($it); String($it); Boolean($it); isNaN($it); isFinite($it); parseInt($it); }
  steady: calls: x2: { (function (value) { return value; })($it); ($global_inert)($it, $it2); Math.$binary_math.call(null, $it, $it2); }
  steady: x8: $stored($it, $it2);
  steady: arrays: { $global_array[$it]; $global_array[$it & 3]; }
  steady: array_methods: { $global_array.push($it); new Array($it & 3).length; $global_array.indexOf($it); [$it2, $operand].indexOf($it); [$it2].push($it); }
  steady: typed_arrays: { $global_typed[1] = $it; $global_typed[$it & 3]; }
  steady: es2015: x8: $later_operation($it, $it2);
}

function $mathematics() {
  steady: x7: Math.$unary_math($it);
  steady: x2: { Math.$binary_math($it, $it2); Math.$binary_math($it2, $it); }
  steady: x2: { Math.floor($it / $it2); Math.floor($it2 / $it); Math.floor($it / $divisor); }
}

// `$it` after a way through memory.
function $stored() {
  steady: objects: x2: { ({ x: $it }).x; ($global_object1.$name1 = $it, $global_object1.$name1); }
  steady: arrays: x2: { [$it, $it2][$between(0, 1)]; ($global_array1[$position1] = $it, $global_array1[$position1]); }
  steady: arrays: array_methods: { [$it, , $it2].shift(); new Array($it, $it2)[0]; [$it].pop(); }
  steady: typed_arrays: x2: ($global_typed1[0] = $it, $global_typed1[0]);
}

function $binary() {
  steady: x3: $it + $it2;
  steady: x2: { $it - $it2; $it * $it2; }
  steady: x4: { $it * $it2; $it / $it2; $it % $it2; }
  steady: x4: { $it & $it2; $it | $it2; $it ^ $it2; $it << $it2; $it >> $it2; x2: $it >>> $it2; }
  steady: x5: $compare($it, $it2);
  steady: logic: { $it && $it2; $it || $it2; }
}
