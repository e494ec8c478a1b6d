// The scaffolding around a function under test, its inputs, and the changes
// that break what its optimized code assumes.

// Inside a function, the program's globals become closure variables.
function $program() {
  steady: x3: $it;
  closures: x3: var state = (function () { $it; return $old_target; })();
}

function $define_value() {
  steady: x4: var $it = $small;
  steady: x2: var $it = $constant;
  oddballs: var $it;
}

function $define_index() { steady: var $it = $input_index; }
function $define_counter() { steady: var $it = 0; }
function $define_string() { steady: var $it = $text; }
function $define_implicit() { steady: $it = $small; steady: no_classes: ; }
function $define_fuse() { steady: var $it = -1; }
function $define_trace() { steady: var $it = 0; }
function $define_log() { steady: var $it = []; }

function $define_recorder() {
  steady: { { function $it(result) { $global_log.push(result); print(result); } } }
}

function $record() { steady: ($global_recorder)($it); }
function $attempt() { steady: $guarded($record($it)); }
function $caught() { steady: try { $it; } catch (e) { $record(e.name); $repeat(1, 1, revival); } }

// A missing global would make every later call throw too.
function $revival() { steady: sloppy: $old_implicit = $small; }

function $declare() { steady: var $it = $it2; }
function $table_entry() { steady: $it[$it2 % $it.length]; }

function $sweep() {
  steady: { { function $it(count) { for (var $it2 = 0; $it2 < count; $it2++) { $it3; } } } }
}

// `$it` is the function under test, `$it2` its runner and `$it3` the sweep.
// Current V8 aborts on a request for a function that has not been prepared since its feedback was
// cleared, so each request below prepares again.
function $prepare() { steady: %PrepareFunctionForOptimization($it); }

function $optimize() {
  steady: x40: { { %PrepareFunctionForOptimization($it); %OptimizeFunctionOnNextCall($it); } }
  steady: x3: { { %PrepareFunctionForOptimization($it); %OptimizeFunctionOnNextCall($it); %PrepareFunctionForOptimization($it2); %OptimizeFunctionOnNextCall($it2); } }
  // Hot enough for the engine to decide by itself.
  steady: { { ($it3)(140); %PrepareFunctionForOptimization($it); %OptimizeFunctionOnNextCall($it); } }
  forced_deopts: x6: { { %DeoptimizeFunction($it); %PrepareFunctionForOptimization($it); %OptimizeFunctionOnNextCall($it); } }
  cleared_feedback: x2: { { %ClearFunctionFeedback($it); %PrepareFunctionForOptimization($it); ($it3)($between(2, 6)); %OptimizeFunctionOnNextCall($it); } }
}

function $retrain() {
  steady: { { function $it() { %ClearFunctionFeedback($it2); %PrepareFunctionForOptimization($it2); ($it3)($it4); %OptimizeFunctionOnNextCall($it2); } } }
}

function $recompile_loop() {
  steady: for (var $new_counter1 = 0; $new_counter1 < 4; $new_counter1++) { %PrepareFunctionForOptimization($it); %OptimizeFunctionOnNextCall($it); $it2; }
}

// Inputs for training, by type.
function $input_index() { steady: x8: $between(2, 3); $between(-1, 7); }
function $input_string() { steady: $text; }
function $input_object() { steady: x3: $fresh_object; steady: $old_object; }
function $input_array() { steady: x6: $fresh_array; steady: $old_array; }
function $input_typed() { steady: x6: $fresh_typed; steady: $old_typed; }
function $input_function() { steady: x4: $fresh_function; steady: $old_function; }
function $input_class() { steady: x3: $fresh_class; steady: $old_class; }
function $input_maker() { steady: $fresh_maker; }

// Inputs that come only after optimization.
function $mild_index() { steady: $between(0, 6); }

function $novel_index() {
  steady: x6: $between(-3, 9);
  $between(10, 40);
  steady: x2: -$power(20, 31, 0);
  -0;
  exceptions: x2: { 0.5; NaN; undefined; "1"; }
  sparse_arrays: x2: 1100;
}

function $novel_bits() { steady: $between(0, 7); }
function $novel_string() { steady: x6: $text; x2: $text + $text; new String($text); }
function $novel_object() { steady: $input_object; }
function $novel_array() { steady: x4: $input_array; steady: x2: $constant_array; }
function $novel_typed() { steady: $input_typed; }
function $novel_function() { steady: $input_function; }
function $novel_class() { steady: $input_class; }
function $novel_maker() { steady: $input_maker; }

// Arguments that are new at each call, so that transitions keep happening.
function $per_call_object() {
  steady: x3: var $new_object = $literal;
  prototypes: steady: x3: var $new_object = Object.create($parent);
  constructors: steady: x2: var $new_object = new $global_class($field, $field);
}

// A literal learns the kind that it ends in, while a copy starts afresh.
function $per_call_array() {
  steady: var $new_array = $constant_array;
  steady: x2: var $new_array = $constant_array.slice(0);
  steady: x2: var $new_array = $list(6, 6, small).slice(0);
}

// An argument that becomes an alias of `$it` only when the driver lights the fuse.
function $late_alias_array() {
  steady: var $new_array = $global_fuse >= 0 ? $it : $it.slice(0, 8);
}

function $late_alias_object() {
  steady: var $new_object = $global_fuse >= 0 ? $it : $global_object;
}

// Helpers may have a past of their own, with other types.
function $before_training() {
  steady: x3: ;
  calls: x2: for (var $new_counter1 = 0; $new_counter1 < 3; $new_counter1++) { $attempt($call); }
  collections: gc();
}

function $after_training() {
  steady: x3: ;
  steady: $guarded($change);
  collections: gc();
}

function $light_fuse() { steady: $old_fuse = $between(0, 3); }

function $one_change() {
  steady: x12: $guarded($change);
  steady: $light_fuse;
}

function $changes() {
  steady: x2: $guarded($change);
  steady: x2: { { $guarded($change); $guarded($change); $guarded($change); } }
  steady: x3: { { $guarded($change); $guarded($change); } }
  steady: x8: $old_fuse = $between(0, 5);
}

function $change() {
  steady: x6: $old_value = $surprise;
  steady: x8: $object_change($old_object);
  steady: x16: $object_change($old_prototype);
  steady: x6: $array_change($old_array);
  steady: x2: $old_typed[$position] = $surprise;
  steady: x2: $old_index = $novel_index;
  x2: { $old_object = $input_object; $old_array = $constant_array; $old_typed = $input_typed; $old_string = $text; }
  x3: { $old_function = $fresh_function; $old_maker = $fresh_maker; }
  steady: x8: $sibling_change(new $old_class($natural, $natural));
  x2: { $old_class.prototype = $literal; $old_class.prototype.$name = $surprise; }
  implicit_globals: steady: x10: {
    sloppy: x3: delete $old_implicit;
    sloppy: x2: { { delete $old_implicit1; $old_implicit1 = $constant; } }
    $old_implicit = $surprise;
  }
  global_object: steady: x9: {
    globalThis.$name = $surprise;
    delete globalThis.$name;
    attributes: x3: Object.defineProperty(globalThis, "$name", { value: $small, writable: false, configurable: true });
    accessors: $accessor(globalThis);
  }
  builtin_changes: x8: {
    arrays: x3: { Array.prototype[$position] = $constant; Object.prototype[$position] = $small; }
    objects: x2: { Object.prototype.$name = $small; Number.prototype.$name = $small; }
    strings: String.prototype.$name = $small;
    math: Math.$unary_math = function (value) { return value; };
  }
  es2015: steady: x20: $later_change;
  collections: x4: gc();
  forced_deopts: x2: %DeoptimizeFunction($old_target);
  stack_overflow: outer: x40: { { var $new_holder1 = function () { return ($new_holder1)() + 1; }; $caught(($new_holder1)()); } }
  stack_overflow: outer: x40: { { var $new_holder2 = function () { return 1; }; var $new_holder1 = function () { return ($new_holder2)() + ($new_holder1)(); }; $caught(($new_holder1)()); } }
}

function $object_change() {
  steady: x8: $it.$name = $surprise;
  steady: x3: $it.$name = $natural;
  // Merely reading an object may move it to another map.
  steady: x3: $record($it.$name);
  x2: $it.extra = $small;
  steady: x3: $sibling_change($literal);
  methods: x4: $it.m = $fresh_method;
  dictionaries: x4: delete $it.$name;
  prototypes: x3: Object.setPrototypeOf($it, $literal);
  accessors: x3: $accessor($it);
  attributes: x4: $restriction($it);
}

// Widens a field of a throwaway object, and so of every object of its shape.
function $sibling_change() {
  steady: $it.$name = $surprise;
  steady: $it.pa = $plain_number;
  methods: steady: x2: $it.m = $small;
}

function $array_change() {
  steady: x6: $it[$position] = $surprise;
  x2: $it.length = $between(0, 6);
  x2: $it.push($stored_constant);
  $it.$name = $small;
  holes: x3: delete $it[$position];
  sparse_arrays: x3: $it[1500] = $small;
  holes: prototypes: x2: Object.setPrototypeOf($it, $packed_array);
  attributes: x2: $element_restriction($it);
}
