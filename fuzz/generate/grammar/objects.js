// Objects of the program's family of shapes, and what is done to them.

function $object() {
  leaf: steady: x16: $var_object;
  leaf: globals: x2: $global_object;
  $condition ? $object : $object;
}

function $other_object() {
  steady: $object;
  steady: $global_object;
  steady: $literal;
}

function $allocation() {
  steady: x4: $literal;
  constructors: calling: x5: new $var_class($kept, $kept);
  prototypes: x2: Object.create($parent);
  later_literals: x3: $later_literal;
}

function $field() {
  outer: steady: x8: $natural;
  outer: x3: $constant;
  outer: doubles: x4: $fraction;
  outer: function_values: x3: $global_inert;
  inner: steady: x2: $storable($old_value);
  inner: steady: x2: $small;
  inner: x2: $kept;
}

function $padding() {
  steady: x6: 0;
  doubles: 0.5;
  // A function starts out in the map, and takes a field only when it changes.
  steady: x6: $global_inert;
}

function $property() {
  steady: x12: $remember_place($object.$name);
  reflection: $remember_place($object["$name"]);
  symbols: x3: $remember_place($object[$var_symbol]);
  reflection: $remember_place($object[$condition ? "$name" : "$name"]);
}

function $object_use() {
  steady: x6: $property;
  x3: $var_object1.$name + $var_object1.$name;
  $object.missing;
  calls: calling: steady: x3: $shared_read;
  allocation: $allocation.$name;
  reflection: x5: {
    x2: "$name" in $object;
    $has_own($object, "$name");
    Object.keys($object).length;
    constructors: x3: $object instanceof $var_class;
    $value instanceof Object;
    // One site sees objects and primitives.
    x2: ($condition ? $object : $value || 0).$name;
  }
}

// An inlined function brings along feedback from its other callers.
function $shared_read() {
  steady: { ($global_reader)($object); x2: ($global_reader)($global_object); }
}

function $define_reader() {
  steady: { { function $it(object) { return object.$name; } %PrepareFunctionForOptimization($it); $past_read($it, $literal); } }
}

function $past_read() {
  steady: ;
  steady: x3: { { var $new_holder1 = $it2; $oddity($new_holder1); ($it)($new_holder1); ($it)($new_holder1); } }
}

function $oddity() {
  steady: ;
  attributes: steady: x3: $restriction($it);
  accessors: steady: $it.__defineGetter__("$name", function () { return 1; });
  dictionaries: steady: delete $it.$name;
}

function $has_own() {
  steady: Object.prototype.hasOwnProperty.call($it, $it2);
}

function $object_effect() {
  x4: $set_object = $object;
  allocation: $set_object = $allocation;
  // A name that no shape starts with.
  x2: $object.extra = $kept;
  x2: $global_object.link = $object;
  dictionaries: x2: delete $object.$name;
}

function $object_declaration() {
  steady: x6: var $new_object = $allocation;
  x2: { { var $new_object1 = {}; $fill($new_object1); } }
  // It is filled in under another name, which may be an alias.
  x2: { { var $new_holder1 = {}; var $new_holder2 = $condition ? $new_holder1 : $object; $new_holder2.$name1 = $kept; var $new_value = $new_holder1.$name1; } }
  x2: { { var $new_object1 = $allocation; $assign($remember_place($new_object1.$name)); $global_log.push($new_object1); } }
  x3: { { var $new_holder1 = { next: $object, tag: $small }; $known_object($new_holder1.next); } }
  x2: { { var $new_object1 = $literal; var $new_holder1 = { left: { next: $new_object1, tag: $kept }, right: { tag: $kept, next: $object } }; $known_object($new_holder1.left.next); $known_object($new_holder1.right.next); } }
  { var $new_holder1 = { tag: $kept }; $new_holder1.self = $new_holder1; $known_value($new_holder1.self.tag); }
  arrays: { { var $new_holder1 = { items: $array }; $known_array($new_holder1.items); } }
}

function $observe_object() {
  steady: x5: $it.$name;
  steady: $global_log.push($it);
}

function $define_object() {
  leaf: steady: x10: var $it = $literal;
  leaf: x2: { { var $it = {}; $fill($it); } }
  // No room is left in the object itself.
  leaf: steady: x4: { { var $it = { qa: 0, qb: 0, qc: 0, qd: 0 }; $fill($it); } }
  leaf: x2: { { var $it = $literal; $it.$name = $field; } }
  constructors: x8: var $it = new $global_class($field, $field);
  prototypes: steady: x8: {
    x3: var $it = Object.create($parent);
    x2: { { var $it = Object.create($parent); $it.$name = $field; } }
    { var $it = Object.create($parent); $fill($it); }
    { var $it = $literal; $it.__proto__ = $parent; }
  }
  accessors: steady: x5: { { var $it = $literal; $accessor($it); } }
  dictionaries: x4: {
    { var $it = Object.create(null); $fill($it); }
    { var $it = $literal; delete $it.$name; }
    { var $it = { gone: 0 }; $fill($it); delete $it.gone; }
  }
  attributes: steady: x4: { { var $it = $literal; $restriction($it); } }
  arrays: { { var $it = [1, 2]; $fill($it); } }
  later_literals: x4: var $it = $later_literal;
  symbols: x4: { { var $it = $literal; $it[$global_symbol] = $field; } }
  proxies: steady: x6: var $it = new Proxy($literal, $proxy_handler);
}

function $parent() {
  steady: $old_object;
  steady: x2: $old_prototype;
  steady: x3: $fresh_prototype;
  global_object: steady: x3: globalThis;
}

function $define_prototype() {
  steady: x4: $define_object($it);
  constructors: steady: x4: var $it = new $global_class($natural, $natural);
  dictionaries: steady: x2: { { var $it = Object.create(null); $fill($it); delete $it.$name; } }
  dictionaries: steady: { { var $it = $literal; delete $it.$name; } }
}

// An accessor touches no property of the family, or it could call itself.
function $accessor() {
  x4: Object.defineProperty($it, "$name", { get: $getter, set: $setter, enumerable: true, configurable: true });
  x2: $it.__defineGetter__("$name", $getter);
}

function $getter() {
  x3: (function () { $hook_effect; return $hook_result; });
  x2: (function () { return this.hidden; });
  (function () { return $constant; });
}

function $setter() {
  x2: (function (value) { this.hidden = value; });
  x2: (function (value) { $hook_effect; this.hidden = value; return 7; });
}

function $restriction() {
  steady: x3: Object.freeze($it);
  Object.seal($it);
  Object.preventExtensions($it);
  x3: Object.defineProperty($it, "$name", { value: $field, writable: false, configurable: true });
  x2: Object.defineProperty($it, "$name", { value: $field, writable: false, configurable: false });
  Object.defineProperty($it, "$name", { value: $field, writable: true, enumerable: false, configurable: true });
}

function $define_class() {
  steady: x5: { { function $it($new_value, $new_value) { $fill(this); } } }
  x3: { { function $it($new_value, $new_value) { $fill(this); $known_object(this); $statement; } } }
  function $it($new_value, $new_value) { $fill(this); if ($condition) return $literal; return $small; }
  prototypes: x4: {
    { function $it($new_value, $new_value) { $fill(this); } $it.prototype = $parent; }
    { function $it($new_value1, $new_value) { this.$name = $new_value1; } $fill($it.prototype); }
  }
  call_apply_bind: arguments: no_classes: { { function $it($new_value, $new_value) { $fresh_class.apply(this, arguments); } } }
  classes: steady: x12: $class_syntax($it);
  proxies: $proxy_class($it);
}

function $define_method() {
  steady: x3: { { function $it($new_value, $new_value) { return $use(this.$name); } } }
  steady: x2: { { function $it($new_value1, $new_value) { this.$name = $new_value1; return $small; } } }
  outer: x3: { { function $it($new_value, $new_value) { $known_object(this); $effect; $return; } } }
}

function $method_call() {
  steady: x4: $object.m($kept, $kept);
  $object.m();
  call_apply_bind: x2: { $var_method.call($object, $kept, $kept); $var_object1.m.apply($var_object1, [$kept, $kept]); }
}

// What runs inside a conversion or an accessor. The fuse burns down once, so
// the change may be anything, even another run of the same hook.
function $hook_effect() {
  steady: x3: $global_trace1 = ($global_trace1 * 3 + $natural) & 65535;
  steady: x4: if ($global_fuse-- === 0) { $change; }
  globals: x2: $global_value = $plain_number;
  forced_deopts: steady: x3: %DeoptimizeFunction($old_target);
  collections: if ($global_fuse-- === 0) gc();
  exceptions: if ($global_fuse-- === 0) throw $exception;
}

function $plain_number() {
  steady: { $small; $fraction; }
}

function $hook_result() {
  steady: x3: $small;
  steady: x2: ++$global_trace;
  x2: { $fraction; $double_edge; $oddball; }
  strings: $text;
}

function $define_hook() {
  x4: var $it = { valueOf: function () { $hook_effect; return $hook_result; } };
  x2: var $it = { toString: function () { $hook_effect; return $hook_result; } };
  var $it = { valueOf: function () { $hook_effect; return this; }, toString: function () { $hook_effect; return $hook_result; } };
  symbols: steady: x8: var $it = { [Symbol.toPrimitive](hint) { $hook_effect; return hint === $hint ? $hook_result : $hook_result; } };
}

function $hint() { "number"; "string"; "default"; }
