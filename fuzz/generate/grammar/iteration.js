// Iteration, and the syntax that is built on it. An iterable has at most a few items, each a value,
// and no code can add to it. An array may grow, so a loop over one counts or tests its length.

function $iterable() {
  leaf: steady: x6: $var_iterable;
  leaf: steady: x4: $list(1, 3, kept);
  leaf: arrays: steady: x6: $short_array;
  leaf: typed_arrays: x2: $var_typed;
  leaf: strings: $text;
  leaf: generators: steady: x6: ($var_generator)($kept, $kept);
  leaf: keyed_collections: x2: { $list(1, 3, kept).values(); new Set($list(1, 3, kept)); }
  leaf: arguments: variadic: arguments;
  spread: [...$iterable, $kept];
  $condition ? $iterable : $iterable;
}

function $short_array() {
  steady: $var_array1.length < 12 ? $var_array1 : $list(0, 2, small);
}

function $define_iterable() {
  steady: x6: var $it = $constant_array;
  x2: var $it = $list(0, 2, constant);
  typed_arrays: var $it = new $integer_array($list(2, 4, small));
  strings: var $it = $text;
  keyed_collections: x2: var $it = new Set($list(2, 4, constant));
  generators: x3: var $it = { *[Symbol.iterator]() { yield $hook_result; $hook_effect; yield $hook_result; } };
  iterators: steady: x9: {
    x2: var $it = { [Symbol.iterator]() { var count = 0; return { next() { $hook_effect; return { value: $hook_result, done: ++count > $between(1, 4) }; } }; } };
    x2: var $it = { [Symbol.iterator]() { var count = 0; return { next() { return count++ < $between(1, 3) ? { done: false, value: $hook_result } : { done: true }; }, return() { $hook_effect; return $closing_result; } }; } };
    // It is its own iterator and its own result.
    var $it = { count: 0, [Symbol.iterator]() { this.count = 0; return this; }, next() { return this; }, get done() { return ++this.count % 4 === 0 || $global_trace++ % 5 === 0; }, get value() { $hook_effect; return $hook_result; } };
    var $it = { items: $constant_array, [Symbol.iterator]() { return this.items.$array_view(); } };
  }
}

function $closing_result() { steady: x6: ({}); exceptions: $small; }
function $array_view() { values; keys; }
function $input_iterable() { steady: x5: $fresh_iterable; steady: $old_iterable; }
function $novel_iterable() { steady: $input_iterable; }
function $argument_iterable() { steady: calling: x3: $iterable; steady: $var_iterable; }

function* $define_generator() {
  steady: x3: { { function* $it($new_value1, $new_value2) { yield $kept; $effect; yield $kept; return $value; } } }
  steady: x3: { { function* $it($new_value1, $new_value2) { for (var $new_counter1 = 0; $new_counter1 < $bound; $new_counter1++) { var $new_value = yield $kept; $effect; } } } }
  x2: { { function* $it($new_value1, $new_value2) { try { yield $kept; $statement; yield $kept; } catch (e) { yield e.name.length; } finally { $effect; } } } }
  x2: { { function* $it($new_value1, $new_value2) { var $new_value3 = $value; return $binary($new_value3, yield $storable($binary($new_value1, yield $new_value2))); } } }
  { function* $it($new_value1, $new_value2) { try { yield* $list(1, 2, kept); } finally { yield $kept; } } }
  { function* $it($new_value1, $new_value2) { var $new_value3 = yield* ($fixed_generator)($new_value2, $new_value1); yield $kept; } }
}

function $input_generator() { steady: x3: $fresh_generator; steady: $old_generator; }
function $novel_generator() { steady: $input_generator; }
function $argument_generator() { steady: $var_generator; }

function $generator_statement() {
  steady: { { var $new_holder1 = ($var_generator)($kept, $kept); $repeat(1, 4, resumption, $new_holder1); } }
}

function $resumption() {
  steady: x5: var $new_value = $it.next($kept).value;
  x2: var $new_value = $it.next().done;
  var $new_value = $it.return($kept).value;
  $try_consume($it.throw($exception).value);
  x2: $effect;
}

function $for_of() {
  steady: x5: for (let $new_value1 of $iterable) { $consume($use($new_value1)); $statement; }
  steady: x3: for (let $new_value1 of $iterable) { $consume($new_value1); if ($condition) $jump; $effect; }
  for ($set_value of $iterable) { $statements; }
  x2: try { for (let $new_value1 of $iterable) { $consume($new_value1); if ($condition) throw $exception; } } catch (e) { $consume(e.name.length); }
  inner: for (let $new_value1 of $iterable) { if ($compare($new_value1, $value)) return $new_value1; }
  jumps: $label: for (let $new_value1 of $iterable) { $consume($new_value1); $loop; }
  osr: inner: for (let $new_value1 of $iterable) { if ($condition) %OptimizeOsr(); $consume($new_value1); }
  // The array changes under its iterator.
  arrays: steady: x6: { { var $new_holder1 = 0; for (let $new_value1 of $var_array1) { if ($new_holder1++ > 5) break; $consume($new_value1); if ($condition) { $array_edit($var_array1); } } } }
  arrays: destructuring: x2: for (let [$new_index1, $new_value1] of $var_array1.entries()) { if ($new_index1 > 4) break; $consume($new_value1); $array_edit($var_array1); }
  closures: x2: { { var $new_holder1 = []; for (let $new_value1 of $iterable) { $new_holder1.push(() => $use($new_value1)); } var $new_value = $new_holder1[$between(0, 2)]?.(); } }
}

// What a loop's body or a callback does to the array that is being traversed.
function $array_edit() {
  steady: x3: $it[$position] = $stored_constant;
  steady: x2: $it.length = $between(0, 5);
  steady: { $it.pop(); $it.push($stored_constant); $it.shift(); }
  holes: delete $it[$position];
  forced_deopts: x2: %DeoptimizeFunction($old_target);
  x2: $effect;
}

function $array_destructuring() {
  steady: x4: var [$new_value1, $new_value2] = $iterable;
  steady: x2: var [$new_value1 = $kept, , $new_value2 = $kept] = $iterable;
  arrays: steady: x4: var [$new_value1, $new_value2, $new_value3] = $array;
  x3: [$place1, $place2] = [$place2, $place1];
  x2: [$place, $place = $kept] = $iterable;
  var [[$new_value1], [$new_value2] = $iterable] = [$iterable, $condition ? $iterable : undefined];
  spread: x2: var [$new_value1, ...$new_array1] = $iterable;
  var [] = $iterable;
}

function $object_destructuring() {
  steady: x4: var { $name: $new_value1, $name: $new_value2 } = $object;
  x2: var { $name: $new_value1 = $kept, missing: $new_value2 = $kept } = $object;
  x2: ({ $name: $place, $name: $place = $kept } = $object);
  var { [$condition ? "$name" : "$name"]: $new_value1 } = $object;
  var { next: { $name: $new_value1 }, tag: $new_value2 } = { next: $object, tag: $kept };
  $try_consume((({ $name: $new_value1 }) => $new_value1)($condition ? $object : $value));
  spread: x2: { { var { $name: $new_value1, ...$new_holder1 } = $object; $consume($new_holder1.$name); $global_log.push($new_holder1); } }
}

function $spread_use() {
  steady: x3: [...$iterable][$index];
  x2: [$kept, ...$iterable, ...$iterable].length;
  math: x2: Math.$binary_math(...$iterable);
  steady: x4: { ($callee)(...$iterable); ($callee)($kept, ...$iterable); }
  constructors: x2: new $var_class(...$iterable).$name;
  arrays: array_methods: $array.push(...$list(0, 2, kept));
  objects: x2: ({ $name: $kept, ...$object, $name: $kept }).$name;
  steady: x2: ((...values) => $binary(values.length, values[$index]))($kept, ...$iterable);
}

function $later_function() {
  default_parameters: steady: x3: {
    x2: { { function $it($new_value1, $new_value2 = $kept) { $statement; $return; } } }
    { function $it($new_value1 = $constant, $new_value2 = $use($new_value1)) { return $value; } }
    // The parameters have a scope of their own.
    { function $it($new_value1, $new_value2, ...{ read = () => $new_value1 }) { var $new_value1 = $kept; return $binary(read(), $new_value1); } }
    { function $it($new_value1, $new_value2 = $small) { $new_value1 = $kept; return arguments[$between(0, 2)]; } }
    destructuring: { { function $it($new_value1, $new_value2, ...[$new_value3 = $constant, $new_value4 = $new_value1]) { return $value; } } }
  }
  spread: steady: x3: {
    x2: { { function $it(...values) { $known_array(values); return $binary(values[$index], values.length); } } }
    { function $it($new_value1, ...values) { $known_array(values); $statement; $return; } }
    x2: { { function $it(...values) { return ($fixed_function)(...values); } } }
    { function $it($new_value1, ...values) { $global_log.push(values); return ($fixed_function)(...values, $new_value1); } }
  }
}

// The methods that call back. The callback may change the array or deoptimize its caller.
function $callback_use() {
  steady: x3: $short_array.map($array_callback)[$index];
  steady: x2: $short_array.filter($array_callback).length;
  steady: x3: $short_array.$reduction($reducer, $kept);
  x2: $short_array.$search($array_callback);
  $short_array.flatMap((value) => [value, $kept])[$index];
  $list(1, 3, kept).$reduction($reducer);
  Array.from($iterable, $callback)[$index];
  $list(2, 4, kept).map((value) => value | 0).sort((left, right) => left - right)[$position];
  typed_arrays: x2: { $typed.map($callback)[$index]; $typed.$reduction($reducer, $kept); $typed.filter($callback).length; $typed.$search($callback); }
}

function $callback_statement() {
  steady: x4: $short_array.forEach($array_callback);
  steady: x2: $global_log.push($short_array.$copying_traversal($array_callback));
  x2: $try_consume($short_array.$reduction($reducer));
  x2: try { $short_array.forEach(function ($new_value1, $new_counter1) { $consume($new_value1); if ($condition) throw $exception; }); } catch (e) { $consume(e.name.length); }
  objects: $short_array.forEach(function ($new_value1) { $known_object(this); $effect; }, $object);
  indirect_calls: $short_array.forEach((value, index) => { $consume(($fixed_function)(value, index)); });
}

function $reduction() { x3: reduce; reduceRight; }
function $search() { some; every; find; findIndex; findLast; findLastIndex; }
function $copying_traversal() { map; filter; }

function $array_callback() {
  steady: x3: (($new_value1, $new_counter1) => $kept);
  steady: x2: (function ($new_value1, $new_counter1) { $consume($new_value1); $effect; return $kept; });
  steady: x4: (($new_value1, $new_counter1, array) => { if ($condition) { $array_edit(array); } $consume($new_value1); return $kept; });
  forced_deopts: x2: (($new_value1, $new_counter1) => { if ($new_counter1 === $between(0, 3)) %DeoptimizeNow(); return $storable($use($new_value1)); });
}

function $reducer() {
  steady: x3: (($new_value1, $new_value2) => $storable($binary($new_value1, $new_value2)));
  steady: x2: (($new_value1, $new_value2, $new_counter1, array) => { if ($condition) { $effect; } return $kept; });
}

// Changes to what optimized code assumes about iteration and about the array methods.
function $iteration_change() {
  steady: x2: $old_iterable[Symbol.iterator] = $array_iterator;
  arrays: steady: x3: $old_array[Symbol.iterator] = $array_iterator;
  arrays: array_callbacks: x2: $old_array.constructor = { [Symbol.species]: function Species() { $hook_effect; return $constant_array; } };
  builtin_changes: steady: x12: {
    x2: Array.prototype[Symbol.iterator] = $array_iterator;
    x2: $array_iterator_prototype.next = ((next) => function () { $global_trace++; return next.call(this); })([].values().next);
    x2: $array_iterator_prototype.return = function () { $global_trace++; return {}; };
    Object.prototype.return = function () { $global_trace++; return {}; };
    array_callbacks: { Array.prototype.$copying_traversal = function () { return [$small]; }; Object.defineProperty(Array, Symbol.species, { value: function Species() { return [$small]; }, configurable: true }); }
  }
}

function $array_iterator_prototype() { steady: Object.getPrototypeOf([].values()); }

function $array_iterator() {
  (function () { return $list(2, 3, small).values(); });
  (function () { $global_trace++; return Array.prototype.slice.call(this, 0, 4).reverse().values(); });
}
