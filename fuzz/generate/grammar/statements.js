// Statements, control flow, and the ways in which values are observed.

function $statement() {
  leaf: steady: x30: var $new_value = $expression;
  leaf: steady: x20: $effect;
  leaf: x4: $declaration;
  leaf: x8: $neighbors;
  leaf: steady: x12: $repeat(2, 4, probe);
  leaf: x3: $heap_place = $load;
  leaf: objects: calls: calling: steady: x10: var $new_value = $shared_read;
  leaf: long_history: steady: x60: { { $access($heap_place); $access($heap_place); } }
  leaf: unsigned: x2: $heap_place = $unsigned_value;
  leaf: typed_arrays: arrays: steady: x4: { { $element1 = $load; var $new_value = $element1; } };
  leaf: objects: allocation: x5: $object_declaration;
  leaf: arrays: allocation: x2: $array_declaration;
  leaf: indirect_calls: calling: x3: var $new_value = $indirect_call;
  leaf: indirect_calls: constructors: calling: x4: $construction;
  leaf: jumps: looping: x8: if ($condition) $jump;
  leaf: jumps: inner: x2: if ($condition) return $kept;
  leaf: forced_deopts: inner: x2: {
    if ($condition) %DeoptimizeNow();
    %DeoptimizeNow();
    if ($condition) %DeoptimizeFunction($old_target);
  }
  leaf: collections: x2: if ($condition) gc();
  leaf: collections: steady: x8: {
    $heap_place = $storable($boxed);
    { $heap_place1 = $oddball; $heap_place1 = $storable($boxed); }
    objects: x2: { { var $new_object1 = $allocation; $new_object1.$name = $storable($boxed); $global_log.push($new_object1); } }
  }
  leaf: exceptions: inner: x2: if ($condition) throw $exception;
  steady: x14: $repetition;
  branches: x14: $branch;
  loops: x12: $loop;
  osr: inner: calling: x8: $osr_loop;
  switches: x8: $switch;
  for_in: x8: $for_in;
  closures: inner: calling: x5: {
    { var $new_function1 = function ($new_value, $new_value) { $effect; $return; }; var $new_value = ($new_function1)($kept, $kept); }
  }
  handlers: x10: $handler;
  es2015: steady: x50: $later_statement;
  register_pressure: x10: $repeat(5, 9, live_value);
}

// `try` keeps a function out of Crankshaft, so without the feature `handlers` it stands only in
// helpers, where it catches what optimized code throws.
function $helper_statement() {
  steady: x4: $statement;
  exceptions: x3: {
    try { $statements; } catch (e) { $consume(e.name.length); }
    try { $statements; } finally { $effect; }
    try { $statements; if ($condition) throw $exception; } catch (e) { $statements; } finally { $effect; }
    try { if ($condition) return $kept; $effect; } finally { $effect; }
  }
}

function $exception() {
  new RangeError("out of range");
  ({ name: "thrown" });
}

function $statements() {
  steady: x3: $statement;
  steady: x2: { { $statement; $statement; } }
}

// One operation in one context. Several of them share the cost of a compile.
function $probe() {
  steady: var $new_value = $use($remember_value($computation));
}

function $live_value() {
  steady: var $new_value = $live_operation($var_value);
}

function $live_operation() {
  steady: x2: { $it + $natural; $it * $natural; $it - $var_value; }
  bitwise: x2: $it ^ $natural;
  doubles: x4: { $it + $fraction; $it * $fraction; }
  steady: $value;
}

function $declaration() {
  $var_declaration;
  objects: var $new_object = $object;
  arrays: var $new_array = $array;
  arrays: x2: var $new_index = $index;
  typed_arrays: var $new_index = $index;
  strings: x2: var $new_string = $string;
}

// A variable that merges values, one of which may be undefined.
function $var_declaration() {
  x3: var $new_value = $condition ? $value : $constant;
  oddballs: { { var $new_value1; if ($condition) { $new_value1 = $kept; } } }
}

// Somewhere to store a value.
function $place() {
  steady: x8: $remember_place($set_value);
  steady: x4: $again_place;
  steady: x2: $like($again_place);
  globals: x3: $remember_place($global_value);
  implicit_globals: x4: $remember_place($set_implicit);
  objects: x10: $property;
  arrays: x10: $element;
  typed_arrays: x8: $typed_element;
  global_object: x2: globalThis.$name;
  arguments: variadic: x3: arguments[$between(0, 1)];
}

// A place in memory, which the optimizer has to reason about.
function $heap_place() {
  steady: $remember_place($global_value);
  steady: globals: x3: $remember_place($global_value);
  steady: implicit_globals: x4: $remember_place($set_implicit);
  steady: objects: x10: $property;
  steady: arrays: x10: $element;
  steady: typed_arrays: x6: $typed_element;
}

// A value straight from memory: copying it skips the usual conversions.
function $load() {
  steady: x2: $heap_place;
  typed_arrays: steady: x2: $typed_element;
  shared_buffers: typed_arrays: steady: x2: $var_view[$position];
}

function $assignment() {
  steady: $assign($place);
}

function $assign() {
  steady: x10: $it = $storable($expression);
  steady: x3: $it += $addable($value);
  arithmetic: x2: { $it -= $value; $it *= $value; }
  division: { $it /= $value; $it %= $value; }
  bitwise: x2: { $it |= $value; $it ^= $value; $it &= $value; $it <<= $shift; $it >>= $shift; }
  unsigned: x2: { $it >>>= $shift; $it = $unsigned_value; }
  x2: $it = $stored_constant;
}

// Constants of each representation, so that a store may change a field or kind.
function $stored_constant() {
  steady: x3: $small;
  steady: x3: $fraction;
  steady: $constant;
}

function $update() {
  x3: $place++;
  $place--;
  ++$place;
  --$place;
}

// An expression that changes something.
function $effect() {
  leaf: steady: x20: $assignment;
  leaf: x3: $update;
  leaf: objects: x3: $object_effect;
  leaf: arrays: x4: $array_effect;
  leaf: typed_arrays: $set_typed = $typed;
  leaf: strings: x2: { $set_string += $text; $set_string = $string.slice(0, 20); }
  leaf: implicit_globals: sloppy: delete $var_implicit;
  calls: calling: x3: $call;
  indirect_calls: calling: x2: { x3: $indirect_call; $set_function = $var_function; }
  methods: objects: calling: x2: $method_call;
  hooks: x2: $discarded;
  logic: x2: { $condition && $effect; $condition ? $effect : $effect; }
}

// The same computation twice, or nearly, with something between that may or
// may not change it.
function $repetition() {
  steady: x5: { { var $new_value = $heap_place1; $interference($heap_place1); var $new_value = $heap_place1; } }
  x2: { { var $new_value = $heap_place1; $interference($heap_place1); var $new_value = $like($heap_place1); } }
  x3: { { var $new_value = $expression1; $interference($again_place); var $new_value = $expression1; } }
  { var $new_value = $expression1; $statement; var $new_value = $expression1; }
  x2: { { $assign($heap_place1); $interference($heap_place1); var $new_value = $heap_place1; } }
  // The write goes through another name, which at times is an alias.
  objects: steady: x4: { { var $new_value = $var_object1.$name1; $write($stranger.$name1); var $new_value = $var_object1.$name1; } }
  objects: steady: x5: { { var $new_object1 = $toggle ? $other_object : $fresh_object1; var $new_value = $new_object1.$name1; $write($fresh_object1.$name1); var $new_value = $new_object1.$name1; } }
  arrays: steady: x5: { { var $new_value = $var_array1[$index1]; $another_array[$index1] = $stored_constant; var $new_value = $var_array1[$index]; } }
  x3: { { var $new_value = $computation1; var $new_value = $like($computation1); } }
  x3: { { var $new_value = $use($computation1); var $new_value = $use($computation1); } }
}

function $stranger() {
  steady: { $global_object; $another_object; }
}

// Contexts that ask different things of a value: all of it, its integer part,
// its sign or its truth.
function $use() {
  steady: x2: $it;
  steady: x3: $it | 0;
  steady: x2: 1 / $it;
  $it + $value;
  $it * $value;
  $compare($it, $value);
  $it ? 1 : 2;
  x2: $identity($it);
  unsigned: x2: $it >>> 0;
  math: x3: { Math.$unary_math($it); Math.$binary_math($it, $value); }
}

// A write to `$it` or to a possible alias, under any control flow.
function $interference() {
  steady: x5: $write($it);
  x2: $effect;
  branches: x3: {
    x2: if ($condition) { $write($it); }
    if ($condition) { $effect; } else { $write($it); }
  }
  loops: steady: x6: {
    x2: for (var $new_counter1 = 0; $new_counter1 < $bound; $new_counter1++) { $write($it); }
    x2: for (var $new_counter1 = 0; $new_counter1 < 2; $new_counter1++) { $interference($it); }
    x2: $nested_write($it);
    x2: if ($toggle) { for (var $new_counter1 = 0; $new_counter1 < 2; $new_counter1++) { $write($it); } }
  }
}

// A write inside as many loops as there is room for, or fewer.
function $nested_write() {
  steady: x4: for (var $new_counter1 = 0; $new_counter1 < 2; $new_counter1++) { $nested_write($it); }
  steady: { $it++; $write($it); }
}

function $write() {
  steady: x3: $assign($it);
  steady: x2: $assign($like($it));
  steady: $it++;
  steady: $like($it) = $stored_constant;
}

// A loop's body may read what it also changes, or what only seems to change.
function $loop_body() {
  steady: x3: $statements;
  steady: x2: { { $consume($heap_place1); $interference($heap_place1); } }
}

// A run of accesses to places next to one another.
function $neighbors() {
  steady: { { $access($heap_place1); $repeat(1, 3, neighbor, $heap_place1); } }
  arrays: steady: $repeat(3, 4, nearby_element, $var_array, $var_index);
  typed_arrays: steady: $repeat(3, 4, nearby_element, $var_typed, $var_index);
}

function $nearby_element() {
  steady: x2: var $new_value = $it[$offset($it2)];
  steady: x2: $it[$offset($it2)] = $small;
}

function $neighbor() {
  steady: x4: $access($like($it));
  steady: $access($it);
}

function $access() {
  x2: var $new_value = $it;
  $it = $stored_constant;
  $it = $kept;
}

function $branch() {
  steady: x4: if ($condition) { $statements; }
  steady: x3: if ($condition) { $statements; } else { $statements; }
  x2: if ($condition) { $set_value1 = $kept; } else { $set_value1 = $kept; }
  // What a comparison proves about its operand.
  x3: {
    if ($compare($var_value1, $limit)) { $consume($bounded_use($var_value1)); }
    if ($var_value1 >= $small && $var_value1 < $limit) { $consume($bounded_use($var_value1)); } else { $consume($bounded_use($var_value1)); }
  }
  arrays: x2: {
    if ($index1 >= 0 && $index1 < $var_array1.length) { $access($remember_place($var_array1[$index1])); $statement; }
    if ($var_index1 >= 0 && $var_index1 < $var_grid1.length) { $known_array($var_grid1[$var_index1]); $consume($var_grid1[$var_index1][$index]); $statement; }
  }
}

function $limit() {
  steady: x2: $small;
  steady: $int_edge;
}

function $bounded_use() {
  leaf: steady: x2: { $it + $it; $it * $factor; $it + $limit; $limit - $it; -$it; $it * $it; }
  leaf: x2: $use($it);
  leaf: division: { $it % $divisor; $it / $divisor; }
  leaf: bitwise: { $it << $shift; $it >> $shift; $it >>> $shift; $it & $mask; }
  steady: x3: { $bounded_use($it) + $bounded_use($it); $bounded_use($bounded_use($it)); }
}

function $bound() {
  steady: x6: $between(2, 4);
  steady: $between(0, 1);
  x2: $var_value & 3;
}

// Counters change only in a loop's header, so `continue` cannot skip that.
function $loop() {
  steady: x8: for (var $new_counter1 = 0; $new_counter1 < $bound; $new_counter1++) { $loop_body; }
  x2: for (var $new_counter1 = $bound; $new_counter1 >= 0; $new_counter1--) { $statements; }
  for (var $new_counter1 = $between(-2, 1); $new_counter1 <= 4; $new_counter1 += 2) { $statements; }
  { var $new_counter1 = $bound; while ($new_counter1-- > 0) { $statements; } }
  { var $new_counter1 = 0; do { $statements; } while (++$new_counter1 < $bound); }
  // A variable is read, and then bound anew for the next iteration.
  x3: for (var $new_counter1 = 0; $new_counter1 < $between(2, 4); $new_counter1++) { $rebinding; }
  objects: x3: { { $access($set_object1.$name1); for (var $new_counter1 = 0; $new_counter1 < 2; $new_counter1++) { $access($set_object1.$name1); $set_object1 = $other_object; } } }
  // The counter crosses the end of a representation.
  for (var $new_holder1 = $int_edge1; $new_holder1 - 3 < $int_edge1; $new_holder1++) { $consume($use($new_holder1)); }
  jumps: x4: $label: for (var $new_counter1 = 0; $new_counter1 < $bound; $new_counter1++) { $statement; $loop; }
  globals: x2: for ($fresh_counter1 = 0; $fresh_counter1 < $bound; $fresh_counter1++) { $statements; }
  arrays: x4: for (var $new_counter1 = 0; $new_counter1 < $var_array1.length && $new_counter1 < 5; $new_counter1++) { $access($remember_place($var_array1[$offset($new_counter1)])); $statement; }
  typed_arrays: x4: for (var $new_counter1 = 0; $new_counter1 < $var_typed1.length; $new_counter1++) { $access($remember_place($var_typed1[$offset($new_counter1)])); }
}

function $rebinding() {
  x2: { { var $new_value1 = $set_value1; $set_value1 = $set_value2; $set_value2 = $new_value1; } }
  x2: $set_value1 = $storable($use($set_value1));
  objects: x5: { { $access($set_object1.$name); $set_object1 = $other_object; } }
  arrays: x3: { { $access($set_array1[$index]); $set_array1 = $array; } }
}

// Up to three loops, entered from the innermost while all of them are running.
function $osr_loop() {
  steady: x3: for (var $new_counter1 = 0; $new_counter1 < $between(3, 4); $new_counter1++) { $osr_body($new_counter1); }
  globals: x3: for ($fresh_counter1 = 0; $fresh_counter1 < 3; $fresh_counter1++) { $osr_body($fresh_counter1); }
}

function $osr_body() {
  leaf: steady: x2: { { if ($it === $between(0, 2)) %OptimizeOsr(); $loop_body; } }
  leaf: steady: x2: { { if ($it === $between(0, 1)) %OptimizeOsr(); $consume($heap_place1); $nested_write($heap_place1); } }
  steady: { $osr_loop; { $statement; $osr_loop; } { $osr_loop; $statement; } }
}

function $switch() {
  x2: switch ($value & 3) { case 0: $statement; break; case 1: $statement; case 2: $effect; break; default: $effect; }
  switch ($value) { case $constant: $statement; break; default: $effect; case $constant: $effect; }
  switch ($value) { case $value: $effect; break; case $small: $statement; }
  strings: switch ($string) { case $text: $statement; break; case $text: $effect; default: $effect; }
}

function $for_in() {
  x3: for (var $new_holder1 in $var_object1) { $consume($var_object1[$new_holder1] === $value); $statement; }
  x2: for (var $new_holder1 in $var_object1) { $consume($new_holder1.charCodeAt(0)); $effect; }
  dictionaries: for (var $new_holder1 in $var_object1) { $record($new_holder1); delete $var_object1.$name; }
  arrays: { { var $new_holder2 = 0; for (var $new_holder1 in $var_array1) { if ($new_holder2++ > 4) break; $consume($var_array1[$new_holder1]); $effect; } } }
}

// Sends `$it` somewhere that is compared.
function $consume() {
  steady: x4: $global_log.push($it);
  steady: x3: $set_value = $storable($it);
  steady: x3: $set_value += $addable($it);
}

function $combine() {
  steady: x4: $it + $it2;
  steady: $it - $it2;
  bitwise: x2: $it ^ $it2;
}

function $observe_value() {
  steady: x16: $it;
  $use($it);
}

function $observe_string() {
  steady: x2: $it.length;
  strings: x4: $it;
}
