// Functions as values, and the ways of calling them. Such a function calls only
// functions that were made for it, through globals that never get an older one,
// so no chain of calls can close a cycle.

function $argument_value() { steady: $kept; }
function $argument_index() { steady: $index; }
function $argument_bits() { steady: x30: $var_bits; steady: $between(0, 7); }
function $argument_string() { steady: x3: $var_string; steady: $text; }
function $argument_object() { steady: x4: $object; globals: $global_object; allocation: $allocation; }
function $argument_array() { steady: x4: $array; allocation: $new_elements; }
function $argument_typed() { steady: $typed; }
function $argument_function() { steady: $var_function; }
function $argument_class() { steady: $var_class; }
function $argument_maker() { steady: $var_maker; }

// A helper is inlined, unless it is kept out of the optimizer.
function $helper_policy() {
  steady: x6: %PrepareFunctionForOptimization($it);
  %NeverOptimizeFunction($it);
}

function $callee() {
  steady: x8: $var_function;
  $condition ? $var_function : $var_function;
}

function $indirect_call() {
  steady: x8: ($callee)($kept, $kept);
  x3: { ($callee)($kept); ($callee)(); ($callee)($kept, $kept, $kept); }
  call_apply_bind: x6: {
    x2: $callee.call($receiver, $kept, $kept);
    $callee.apply($receiver, [$kept, $kept]);
    $callee.call();
    $callee.bind($receiver, $kept)($kept);
    arguments: variadic: x4: $callee.apply($receiver, arguments);
  }
}

function $receiver() {
  steady: x2: { null; undefined; }
  steady: $small;
  $value;
}

function $arguments_use() {
  x3: arguments.length;
  x4: arguments[$between(0, 2)];
  x3: arguments[$index];
  call_apply_bind: x4: {
    x3: $fixed_function.apply(this, arguments);
    math: Math.$binary_math.apply(null, arguments);
  }
}

function $define_function() {
  steady: x5: { { function $it($new_value, $new_value) { return $value; } } }
  steady: x4: { { function $it($new_value, $new_value) { $statement; $return; } } }
  function $it($new_value, $new_value) { $effect; }
  math: x2: $declare($it, Math.$unary_math);
  math: $declare($it, Math.$binary_math);
  // Closures of one function share their code and feedback.
  closures: x5: {
    { var $new_holder1 = function ($new_value) { return function ($new_value, $new_value) { $effect; $return; }; }; ($new_holder1)($constant); $declare($it, ($new_holder1)($constant)); }
    $declare($it, (function ($new_value1) { return function ($new_value, $new_value) { $new_value1 += $addable($value); return $new_value1; }; })($small));
  }
  arguments: x5: {
    function $it($new_value, $new_value) { $assign($set_value); return $arguments_use; }
    function $it($new_value) { var $new_value1 = 0; for (var $new_counter1 = 0; $new_counter1 < arguments.length; $new_counter1++) { $new_value1 += $addable(arguments[$new_counter1]); } return $new_value1; }
    function $it($new_value, $new_value) { $statement; $global_log.push(arguments); $return; }
  }
  call_apply_bind: x6: {
    arguments: strict_mode: steady: x3: { { function $it($new_value1, $new_value2) { "use strict"; $forwarding; var $new_value = $fixed_function.apply(this, arguments); $return; } } }
    arguments: steady: x2: { { function $it($new_value, $new_value) { $forwarding; return $fixed_function.apply(this, arguments); } } }
    $declare($it, $fixed_function.bind($receiver, $constant));
    function $it($new_value, $new_value) { return (typeof this).length + $value; }
  }
  recursion: x4: {
    { function $new_holder1($new_counter1, $new_value1) { return $new_counter1 <= 0 ? $new_value1 : $use(($new_holder1)($new_counter1 - 1, $kept)); } function $it($new_value2, $new_value3) { return ($new_holder1)($new_value2 & 3, $new_value3); } }
  }
  es2015: steady: x8: $later_function($it);
  lexical_scopes: x4: $lexical_function($it);
  proxies: x2: $proxy_function($it);
}

// What a function does before it passes its arguments on.
function $forwarding() {
  steady: ;
  steady: $effect;
  steady: x4: $assign($set_value);
}

function $define_inert() {
  steady: var $it = Math.$unary_math;
}

// One site that constructs with different constructors, built-in ones too.
function $construction() {
  x2: { { var $new_holder1 = new $var_maker($length); $consume($new_holder1[$position]); $global_log.push($new_holder1); } }
  { var $new_holder1 = new $var_maker(); $consume($new_holder1.length); }
  { var $new_holder1 = new $var_maker($length); $new_holder1[$position] = $kept; $global_log.push($new_holder1); }
}

function $define_maker() {
  steady: x4: var $it = Array;
  steady: x3: var $it = $global_class;
  var $it = Object;
  typed_arrays: var $it = Int32Array;
}
