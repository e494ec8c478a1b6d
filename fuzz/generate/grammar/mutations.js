// What the mutators make of existing code, which they pass as `$it`.

function $boundary() {
  steady: x3: $int_edge;
  steady: x3: $double_edge;
  steady: x2: $small;
  steady: $unsigned;
}

function $mistyped() {
  oddballs: steady: x3: $oddball;
  strings: steady: x3: $text;
  hooks: steady: x2: $global_hook;
  es2015: steady: x2: $non_numeric_operand;
  steady: $fraction;
  inner: steady: x4: $condition ? $surprise : $it;
}

function $idiom() {
  steady: x3: $use($it);
  steady: x3: $identity($it);
  steady: x2: $bounded_use($it);
  steady: $condition ? $it : $value;
  unsigned: steady: x2: $it >>> 0;
  side_effects: x2: ($effect, $it);
  es2015: steady: x2: $later_operation($it, $small);
}

function $echo() {
  steady: x2: { { var $new_value = $use($it); $effect; } }
  steady: var $new_value = $like($it);
}

function $echo_across_write() {
  steady: x3: { { var $new_value = $it; $interference($it2); } }
  steady: $echo($it);
}

function $wrapped() {
  steady: x4: for (var $new_counter1 = 0; $new_counter1 < $between(2, 3); $new_counter1++) { $it; }
  steady: x2: for (var $new_counter1 = 0; $new_counter1 < $bound; $new_counter1++) { $it; $effect; }
  steady: x2: if ($condition) { $it; }
  steady: if ($condition) { $effect; } else { $it; }
  osr: calling: steady: x6: for (var $new_counter1 = 0; $new_counter1 < 3; $new_counter1++) { if ($new_counter1 === 1) %OptimizeOsr(); $it; }
  handlers: steady: x4: { try { $failure; $it; } catch (e) { $effect; } try { $it; } finally { $effect; } }
  for_of: calling: steady: x4: for (let $new_value1 of $iterable) { $consume($new_value1); $it; }
}

function $under_pressure() {
  steady: { { $repeat(4, 8, live_value); $it; } }
}

function $heir() {
  prototypes: steady: Object.create($it);
}

function $late_accessor() {
  accessors: steady: x2: $guarded($accessor($old_object));
  accessors: arrays: $guarded(Object.defineProperty($old_array, $position, { get: $getter, configurable: true }));
}

function $late_change() {
  steady: { { $changes; $it; } }
}

function $recompile() {
  steady: x4: { { %PrepareFunctionForOptimization($it); %OptimizeFunctionOnNextCall($it); $it2; } }
  steady: { { %PrepareFunctionForOptimization($it); $recompile_loop($it, $it2); } }
}
