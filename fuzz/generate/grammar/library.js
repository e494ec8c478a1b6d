// Operators, literals and library functions from ES2015 on that take and give ordinary values.

function $optional_use() {
  steady: x3: $nullable_value ?? $value;
  objects: steady: x4: { $nullable_object?.$name; $nullable_object?.["$name"]; $object.link?.$name; $object.link?.link?.$name; }
  objects: x2: { $nullable_object?.missing?.$name.$name; $nullable_object?.$name ?? $value; }
  arrays: x2: ($condition ? $array : $nullish)?.[$index];
  x2: { $value?.length; $nullable_value?.[($effect, "length")]; }
  indirect_calls: calling: x2: ($condition ? $var_function : $nullish)?.($kept, $kept);
  methods: objects: calling: x2: { $nullable_object?.m($kept, $kept); $object.missing?.($effect); }
  dictionaries: objects: delete $nullable_object?.$name;
  x3: $logical_assignment($place);
}

function $nullish() { null; undefined; }
function $nullable_value() { steady: $condition ? $value : $nullish; steady: $value; }
function $nullable_object() { steady: x2: $condition ? $object : $nullish; $object; }
function $logical_assignment() { $it ||= $kept; $it &&= $kept; $it ??= $kept; }

function $exponentiation() {
  // Engines round differently, but hardly ever to another float.
  steady: x3: Math.fround($value ** $exponent);
  Math.fround($exponent ** $value);
  x2: Math.fround(($value % 8) ** ($value & 3));
  x2: $var_value ** $between(0, 1);
}

function $template() {
  steady: x2: `${$value}`;
  steady: x2: `a${$value}\n${$value}`;
  strings: `${$string}${$value}`;
  String.raw`\t${$value}`;
}

function $template_use() {
  steady: x3: $template.length;
  strings: steady: x3: $template;
  x2: ((strings, $new_value1, $new_value2) => $binary(strings[$between(0, 2)].length, $value))`a${$kept}bc${$kept}`;
  // A site keeps its array of strings, and shares it with no other site.
  x2: ((strings) => $global_log.push(strings))`a${$value}`;
}

function $later_literal() {
  steady: x2: ({ ...$literal, ["$name"]: $field });
  spread: steady: x3: ({ ...$literal, ...$argument_object });
  ({ __proto__: $parent, ...$literal });
  ({ ...$literal, get $name() { return $hook_result; }, set $name(value) { this.hidden = value; } });
  ({ __proto__: $literal, get $name1() { return super.$name1; }, set $name1(value) { this.hidden = value; } });
  newer_library: Object.assign({}, $literal, { $name: $field });
}

function $later_math() { x2: trunc; x2: sign; }
function $later_transcendental() { cbrt; log2; log10; log1p; expm1; sinh; cosh; tanh; asinh; acosh; atanh; hypot; }

function $library_use() {
  steady: x6: { Math.$later_math($value); 1 / Math.$later_math($value); }
  steady: x4: { Number.isInteger($value); Number.isSafeInteger($value); Number.isNaN($value); Number.isFinite($value); x2: Object.is($value, $value); Object.is($value, -0); }
  transcendentals: x3: { x4: Math.fround(Math.$later_transcendental($value)); Math.fround(Math.hypot($value, $value)); }
  conversions: x2: { (+$value).toFixed($between(0, 3)).length; (+$value).toPrecision($between(1, 5)).length; }
  arrays: steady: x12: {
    x3: { $array.at($value); $array.includes($value); $array.lastIndexOf($value); $array.includes($value, $index); }
    x2: { $short_array.toReversed()[$index]; $short_array.toSpliced($index, 1, $kept)[$index]; [$short_array, $kept].flat()[$index]; $list(2, 3, kept).with($between(-2, 1), $kept)[$index]; }
    x1: { Array.of($kept, $kept)[$index]; Array.from($short_array)[$index]; new Array($length).fill($kept)[$index]; }
  }
  typed_arrays: steady: x8: { $typed.at($value); $typed.includes($value); $typed.indexOf($value); $typed.subarray($index)[$index]; $typed.slice($index)[$index]; $typed.byteLength; $typed.byteOffset; $typed.toSorted()[$index]; }
  strings: steady: x10: {
    x2: { $string.at($value); $string.codePointAt($index); String.fromCodePoint($value & 131071); }
    x1: { $string.includes($string); $string.startsWith($text, $index); $string.endsWith($text); $string.lastIndexOf($text); }
    x1: { $string.padStart($between(0, 6), $text); $text.repeat($value & 3); $string.trim(); $string.toUpperCase(); $string.split($text).length; $string.replaceAll("a", "b"); $string.substr($value, $index); }
  }
  objects: steady: x6: { Object.hasOwn($object, "$name"); Object.values($object).length; Object.entries($object).length; Object.assign({}, $object).$name; Object.fromEntries([["$name", $kept]]).$name; }
}

function $library_effect() {
  arrays: steady: x4: { $array.fill($kept, $index, 6); $array.copyWithin($index, $index, 6); $array.splice($index, 1); $array.splice($index, 1, $kept); $short_array.reverse(); }
  typed_arrays: steady: x3: { $typed.fill($value, $index); $typed.copyWithin($index, $index); $typed.reverse(); $typed.sort(); }
  objects: exceptions: steady: Object.assign($object, { $name: $kept });
}

// Keys are few, so a collection stays small.
function $map_key() {
  steady: x4: { $value & 3; $small; $var_index; }
  x2: { -0; NaN; 0.5; 1073741824; "1"; undefined; ($value & 1) * -1; ($value & 1) / 0; }
  objects: $global_object;
  bigints: $small_bigint;
  symbols: $global_symbol;
}

// A map may hold anything under a key from `$map_key`, and holds values under the key "value".
function $define_map() {
  steady: var $it = new Map();
  steady: x2: var $it = new Map([[$small, $constant], [$constant, $small], ["value", $constant]]);
}

function $define_members() { steady: var $it = new Set($list(0, 3, constant)); }
function $define_weakmap() { steady: var $it = new WeakMap(); }
function $input_map() { steady: x3: $fresh_map; steady: $old_map; }
function $novel_map() { steady: $input_map; }
function $argument_map() { steady: $var_map; }

function $collection_use() {
  steady: x4: { $var_map.has($map_key); $var_map.size; x2: $var_map.get("value"); $var_map.delete($map_key); }
  steady: x3: { $var_members.has($value); $var_members.size; $var_members.delete($value); $var_members.add($map_key).size; }
  x2: { new Map().set($map_key1, $kept).get($map_key1); new Set([$value, $value]).size; }
  objects: x2: { $var_weakmap.get($object); $var_weakmap.has($object); }
}

function $collection_statement() {
  steady: x4: { $var_map.set($map_key, $kept); $var_map.set("value", $kept); $var_members.add($map_key); }
  any_values: x2: $var_map.set($map_key, $any);
  x1: { $var_map.clear(); $var_members.clear(); }
  objects: x2: $var_weakmap.set($object, $kept);
  x2: { { var $new_value = $var_map1.get("value"); $var_map.set("value", $kept); var $new_value = $var_map1.get("value"); } }
  // The collection changes under its iterator.
  for_of: x2: { { var $new_holder1 = 0; for (let [$new_holder2, $new_holder3] of $var_map1) { if ($new_holder1++ > 4) break; $global_log.push($new_holder2, $new_holder3); $var_map1.delete($map_key); $var_map1.set($map_key, $kept); } } }
  $var_members1.forEach((value) => { $global_log.push(value); $var_members1.delete($map_key); });
}

function $define_dataview() {
  steady: x3: { { var $it = new DataView(new ArrayBuffer($between(16, 24))); $it.setUint32(0, $unsigned); $it.setUint32(4, $half_double); $it.setUint32(8, $unsigned, true); } }
  var $it = new DataView(new ArrayBuffer(32), $between(0, 9), $between(16, 20));
  shared_buffers: typed_arrays: steady: x4: var $it = new DataView($global_buffer, $window_start, 16);
}

function $input_dataview() { steady: x3: $fresh_dataview; steady: $old_dataview; }
function $novel_dataview() { steady: x4: $input_dataview; exceptions: new DataView(new ArrayBuffer($between(0, 9))); }
function $argument_dataview() { steady: $var_dataview; }

function $byte_offset() {
  steady: x4: $between(0, 8);
  steady: x3: $value & 7;
  steady: x2: $old_counter & 7;
  exceptions: { x3: $index; x2: $condition ? $between(9, 16) : 0; $value; }
}

function $endianness() { steady: x3: { true; false; } $value; }
function $view_getter() { getInt8; getUint8; getInt16; getUint16; x2: getInt32; x2: getUint32; getFloat32; x2: getFloat64; }
function $view_setter() { setInt8; setUint8; setInt16; setUint16; setInt32; setUint32; }

function $dataview_use() {
  steady: x6: $var_dataview.$view_getter($byte_offset, $endianness);
  x2: $var_dataview.$view_getter($byte_offset);
  x1: { $var_dataview.byteLength; $var_dataview.byteOffset; }
  bigints: Number($var_dataview.getBigInt64($byte_offset, $endianness));
}

function $dataview_store() {
  steady: x5: $it.$view_setter($byte_offset, $value, $endianness);
  // The bits of a NaN are up to the engine.
  x2: { $it.setFloat32($byte_offset, +$value || -0, $endianness); $it.setFloat64($byte_offset, +$value || -0, $endianness); }
  bigints: $it.setBigUint64($byte_offset, $bigint, $endianness);
}

function $dataview_statement() {
  steady: x2: { { $dataview_store($var_dataview1); var $new_value = $var_dataview1.$view_getter($byte_offset, $endianness); } }
  steady: x2: { { var $new_value = $var_dataview1.$view_getter1($byte_offset1, true); $dataview_store($var_dataview); var $new_value = $var_dataview1.$view_getter1($byte_offset1, true); } }
  $try_consume($var_dataview.$view_getter($condition ? $between(9, 24) : $index));
}

function $json_use() {
  steady: x2: JSON.stringify([$value, { tag: $value }]).length;
  steady: x2: JSON.parse(JSON.stringify([$value]))[0];
  objects: x2: { JSON.stringify($object, ["$name", "$name"]).length; JSON.parse(JSON.stringify($object, ["$name"])).$name; }
  arrays: JSON.stringify($short_array, null, $between(0, 2)).length;
  JSON.stringify([{ toJSON() { $effect; return $value; } }]).length;
  JSON.parse("[1, -0, 2.5]", (key, $new_value1) => key === "" ? $new_value1 : $binary($new_value1, $constant))[$index];
}

// A trap forwards to its target, and runs what a getter may run.
function $proxy_handler() {
  steady: ({});
  steady: x3: ({ get(target, key, receiver) { $hook_effect; return Reflect.get(target, key, receiver); } });
  x2: ({ get(target, key) { return key === "$name" ? $hook_result : target[key]; } });
  x2: ({ set(target, key, value, receiver) { $hook_effect; return Reflect.set(target, key, value, receiver); } });
  ({ has(target, key) { $hook_effect; return key in target; }, deleteProperty(target, key) { $hook_effect; return delete target[key]; } });
  ({ get(target, key) { return target[key]; }, set(target, key, value) { target[key] = value; return $global_trace++ % 4 < 4; } });
}

function $proxy_function() {
  steady: $declare($it, new Proxy($fixed_function, {}));
  steady: x2: $declare($it, new Proxy($fixed_function, { apply(target, receiver, values) { $hook_effect; return Reflect.apply(target, receiver, values); } }));
}

function $proxy_class() {
  steady: $declare($it, new Proxy($fresh_class, { construct(target, values, derived) { $hook_effect; return Reflect.construct(target, values, derived); } }));
}

function $reflect_use() {
  objects: steady: x6: {
    x2: { Reflect.get($object, "$name"); Reflect.get($object, "$name", $object); }
    x2: { Reflect.set($object, "$name", $kept); Reflect.set($object, "$name", $kept, $object); }
    x1: { Reflect.has($object, "$name"); Reflect.ownKeys($object).length; Reflect.getPrototypeOf($object) === Reflect.getPrototypeOf($object); Reflect.isExtensible($object); }
    dictionaries: Reflect.deleteProperty($object, "$name");
    attributes: Reflect.defineProperty($object, "$name", { value: $kept });
  }
  arrays: x2: { Reflect.get($array, $index); Reflect.has($array, $index); Reflect.set($array, $position, $kept); }
  steady: calling: x3: Reflect.apply($callee, $receiver, $list(0, 3, kept));
  constructors: calling: x3: { Reflect.construct($var_class, [$kept, $kept]).$name; Reflect.construct($var_class, [$kept, $kept], $var_class).$name; }
}
