// Arrays of every elements kind, typed arrays, and the indices into them.

// Training mostly stays within arrays of six or seven elements: a site that has
// seen an access out of bounds gets no bounds check to optimize.
function $position() {
  steady: x8: $between(0, 2);
  steady: $between(3, 5);
}

function $index() {
  steady: x6: $position;
  steady: x6: $var_index;
  steady: x8: $old_counter;
  steady: x4: $offset($var_index);
  x3: $offset($old_counter);
  x2: $value & $power(1, 3, -1);
  ($value >>> 0) % $between(2, 5);
}

// The forms of index that bounds-check elimination takes apart.
function $offset() {
  steady: x2: $it;
  steady: x4: $it + $between(1, 2);
  steady: x2: $it - $between(1, 2);
  steady: x2: $between(2, 4) - $it;
  $between(1, 2) + $it;
  $it * 2;
  $it >> 1;
}

function $array() {
  leaf: steady: x20: $var_array;
  leaf: globals: x2: $global_array;
  leaf: $var_grid[$value & 1];
  $condition ? $array : $array;
}

function $element() {
  steady: x24: $remember_place($array[$index]);
  $var_array1[$var_array1.length];
  $var_array1[$var_array1.length - 1];
}

function $array_use() {
  steady: x6: $element;
  x3: $array.length;
  // Any key may be read, while only small ones are written.
  x2: $array[$value - 0];
  holes: reflection: x2: $index in $array;
  array_methods: x8: {
    x3: $array.push($kept);
    x3: $array.pop();
    $array.shift();
    x2: $array.indexOf($value);
    $array.indexOf($value, $index);
    $array.slice($index).length;
    $array.concat($kept).length;
    strings: $array.join().length;
    Array.isArray($condition ? $array : $value);
    indirect_calls: calling: $list(1, 3, kept).map($callback)[$position];
  }
}

function $callback() {
  steady: (function ($new_value, $new_counter) { return $value; });
}

function $array_effect() {
  x3: $set_array = $array;
  allocation: $set_array = $new_elements;
  x2: $array.length = $between(0, 4);
  holes: x2: delete $array[$index];
  array_methods: x8: {
    x4: $array.push($kept);
    x2: $array.push($stored_constant);
    $array.push($kept, $kept);
    x3: $array.pop();
    $array.shift();
    $array.unshift($kept);
    indirect_calls: calling: $list(1, 3, kept).forEach($callback);
  }
}

function $array_declaration() {
  steady: var $new_array = $new_elements;
}

function $new_elements() {
  steady: x4: $constant_array;
  steady: x3: $list(1, 3, kept);
  [];
  holes: x4: {
    x2: new Array($length);
    Array($length);
    $holey($list(2, 3, kept));
  }
  new Array();
  new Array($kept, $kept);
  array_methods: $var_array.slice(0, 4);
}

function $length() {
  steady: $between(0, 4);
  steady: $var_value & 3;
}

function $constant_array() {
  steady: x3: $packed_array;
  holes: x3: $holey($packed_array);
}

function $packed_array() {
  steady: x5: $list(6, 7, small);
  steady: x2: $list(6, 6, fraction);
  steady: x3: $list(6, 6, tagged_element);
  $list(6, 6, constant);
  doubles: $list(6, 6, double_edge);
  $list(1, 3, small);
}

function $tagged_element() {
  steady: x2: $small;
  steady: { null; true; undefined; }
}

function $observe_array() {
  steady: x3: $it[$position];
  steady: $it.length;
  steady: x3: $global_log.push($it);
}

function $define_array() {
  steady: x14: var $it = $constant_array;
  var $it = [];
  holes: x2: { { var $it = new Array($between(1, 5)); $it[$position] = $stored_constant; } }
  // Spare capacity, and a map of its own.
  x2: { { var $it = $constant_array; $it.push($small); } }
  x2: { { var $it = $constant_array; $it.$name = $small; } }
  sparse_arrays: x4: { { var $it = $constant_array; $it[1500] = $small; } }
  attributes: { { var $it = $constant_array; $element_restriction($it); } }
  accessors: { { var $it = $constant_array; Object.defineProperty($it, $position, { get: $getter, set: $setter, configurable: true }); } }
}

function $element_restriction() {
  Object.freeze($it);
  Object.seal($it);
  Object.preventExtensions($it);
  Object.defineProperty($it, "length", { writable: false });
  Object.defineProperty($it, $position, { value: $small, writable: false });
}

function $define_grid() {
  steady: var $it = $list(2, 3, constant_array);
}

function $typed() {
  leaf: steady: x20: $var_typed;
  leaf: x3: $global_typed;
  $condition ? $typed : $typed;
}

function $typed_element() {
  steady: $remember_place($typed[$index]);
}

function $integer_array() {
  Int8Array;
  Uint8Array;
  x2: Uint8ClampedArray;
  Int16Array;
  Uint16Array;
  x2: Int32Array;
  x3: Uint32Array;
  unsigned: steady: x6: Uint32Array;
}

function $float_array() {
  Float32Array;
  x2: Float64Array;
}

function $define_typed() {
  steady: x3: var $it = new $integer_array($list(6, 6, unsigned));
  steady: x3: var $it = new $integer_array([$natural, $natural, $natural, $natural, $unsigned, $unsigned]);
  steady: x3: var $it = new $float_array($list(6, 6, double_edge));
  x2: var $it = new $integer_array($between(0, 6));
  // A window into a buffer, so that a store just outside it shows too.
  shared_buffers: steady: x12: { { var $it = new $integer_array($global_buffer, $window_start, 6); $it[$between(0, 5)] = $unsigned; } }
}

function $window_start() {
  steady: { 0; 4; 8; 16; }
}

function $define_buffer() {
  steady: var $it = new ArrayBuffer(48);
}

function $define_view() {
  x3: var $it = new Float64Array(new Uint32Array([$half_double1, $half_double1, $half_double2, $half_double2, $half_double, $half_double]).buffer);
  var $it = new Float32Array(new Uint32Array([$half_double, $half_double, $half_double]).buffer);
}

function $observe_typed() {
  steady: $it[$position];
}
