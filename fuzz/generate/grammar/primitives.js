// BigInts and symbols, which most operators refuse, and variables that hold a value of any kind.

function $small_bigint() {
  steady: x3: { 0n; 1n; -1n; }
  steady: x2: { 2n; 3n; 7n; -5n; 31n; 64n; }
}

function $large_bigint() {
  steady: { 9007199254740993n; 9223372036854775807n; -9223372036854775808n; 9223372036854775808n; 18446744073709551615n; 18446744073709551616n; -340282366920938463463374607431768211456n; }
}

function $bigint_constant() {
  steady: x3: $small_bigint;
  steady: x2: $large_bigint;
  x1: { 1073741824n; 2147483647n; -2147483648n; 4294967296n; }
}

function $bigint() {
  leaf: steady: x12: $var_bigint;
  leaf: steady: x4: $bigint_constant;
  leaf: x2: BigInt($value | 0);
  leaf: typed_arrays: x2: $var_words[$between(0, 2)];
  steady: x8: { $bigint + $bigint; $bigint - $bigint; $bigint * $bigint; }
  x3: { $bigint / ($bigint | 1n); $bigint % ($bigint || 3n); }
  x4: { $bigint & $bigint; $bigint | $bigint; $bigint ^ $bigint; ~$bigint; -$bigint; }
  x2: { $bigint << $small_bigint; $bigint >> $small_bigint; $bigint >> ($bigint & 127n); }
  steady: x4: $truncated_bigint;
  exponentiation: $truncated_bigint ** ($bigint & 3n);
  $condition ? $bigint : $bigint;
}

// Only these are stored, so that no variable grows in a loop.
function $truncated_bigint() {
  steady: { BigInt.asIntN($bit_count, $bigint); BigInt.asUintN($bit_count, $bigint); }
}

function $bit_count() { steady: x4: 64; steady: { 0; 1; 31; 32; 63; 65; } }

function $bigint_use() {
  steady: x4: Number($bigint);
  steady: x3: $compare($bigint, $bigint);
  x2: { $compare($bigint, $value); $compare($value, $bigint); }
  $bigint ? $value : $value;
  $bigint.toString($between(2, 36)).length;
}

function $bigint_statement() {
  steady: x4: var $new_bigint = $truncated_bigint;
  steady: x2: $set_bigint = $truncated_bigint;
  x2: { $set_bigint++; --$set_bigint; $set_bigint += $bigint_constant; $set_bigint ^= $truncated_bigint; }
  x2: $global_log.push($bigint);
  typed_arrays: x2: $var_words[$position] = $bigint;
  x2: { $try_consume(Number($bigint / $bigint)); $try_consume(Number($mixed_operation($condition ? $bigint : $value, $condition ? $bigint : $value))); $try_consume(Number(BigInt($value))); }
}

function $mixed_operation() {
  steady: { $it + $it2; $it - $it2; $it * $it2; $it % $it2; $it & $it2; $it >>> $it2; -$it; ~$it; +$it; }
}

function $define_bigint() { steady: var $it = $bigint_constant; }
function $input_bigint() { steady: x3: $small_bigint; $bigint_constant; }
function $novel_bigint() { steady: $bigint_constant; }
function $argument_bigint() { steady: $truncated_bigint; }
function $observe_bigint() { steady: $global_log.push($it); steady: Number($it); }
function $define_words() { var $it = new BigInt64Array(3); var $it = new BigUint64Array($list(3, 3, bigint_constant)); }

function $define_symbol() {
  steady: x3: var $it = Symbol("$name");
  var $it = Symbol();
  var $it = Symbol.for("$name");
}

function $input_symbol() { steady: x3: $fresh_symbol; steady: $old_symbol; }
function $novel_symbol() { steady: x3: $input_symbol; steady: "$name"; }
function $argument_symbol() { steady: $var_symbol; }

function $symbol_use() {
  steady: x2: $var_symbol === $var_symbol;
  steady: objects: x2: $var_symbol in $object;
  x2: ({ [$var_symbol]: $kept, $name: $kept })[$var_symbol];
  String($var_symbol).length;
  objects: Object.getOwnPropertySymbols($object).length;
  x2: $value instanceof $global_checker;
}

function $define_checker() {
  steady: var $it = { [Symbol.hasInstance]($new_holder1) { $hook_effect; return $condition ? $new_holder1 : $hook_result; } };
}

function $symbol_change() {
  objects: steady: x3: { $old_object[$old_symbol] = $surprise; $old_prototype[$old_symbol] = $surprise; delete $old_object[$old_symbol]; }
  steady: x2: $old_hook[Symbol.toPrimitive] = function (hint) { return hint.length; };
  steady: x2: Object.defineProperty($old_class, Symbol.hasInstance, { value: function () { return $hook_result; }, configurable: true });
  arrays: $old_array[Symbol.isConcatSpreadable] = false;
}

// Most operators throw on these. A BigInt is one that no loop can make large.
function $non_numeric_operand() {
  bigints: steady: { 0n; 1n; -1n; }
  symbols: steady: $global_symbol;
}

function $any_constant() {
  steady: x3: { $small; $fraction; $double_edge; $int_edge; }
  steady: x3: { $oddball; $text; }
  steady: x2: { ({}); []; [$small]; Math.abs; Object.create(null); new Number(0); }
  bigints: steady: x3: $bigint_constant;
  symbols: steady: x3: $global_symbol;
  objects: $global_object;
  proxies: new Proxy(function () {}, {});
}

function $any() {
  leaf: steady: x10: $var_any;
  leaf: steady: x3: $any_constant;
  leaf: steady: x4: $any_place;
  leaf: x3: $kept;
  leaf: bigints: x2: $truncated_bigint;
  leaf: symbols: $var_symbol;
  leaf: keyed_collections: x2: $var_map.get($map_key);
  steady: x3: $condition ? $any : $any;
  x2: { $any || $any; $any && $any; }
  optional_chains: x2: $any ?? $any;
  x2: { [$any, $any][$value & 1]; ({ item: $any }).item; ((value) => value)($any); }
}

// No other rule reads the property `item`, or the elements of a cell.
function $any_place() {
  steady: x2: $set_any;
  steady: x2: $global_cell.item;
  steady: x2: $global_cell.items[$between(0, 2)];
  objects: steady: x2: $object.item;
}

function $any_use() {
  steady: x4: { typeof $any === $any_type_name; (typeof $any).length; }
  steady: x4: { $any === $any; $any !== $any_constant; $any == null; Object.is($any, $any); }
  steady: x2: { !$any; $any ? $value : $value; }
  x2: typeof $var_any1 === "number" ? $use($var_any1) : $value;
  x1: { $any instanceof Object; Array.isArray($any); Number.isInteger($any); }
  x1: { [$any, $any].indexOf($any); [$any, $any].includes($any); }
}

function $any_type_name() { x2: $type_name; "bigint"; "symbol"; }

function $any_statement() {
  steady: x4: var $new_any = $any;
  steady: x4: $any_place = $any;
  steady: x2: { { var $new_any = $any_place1; $any_place = $any; var $new_any = $any_place1; } }
  x2: $try_consume($compare($any, $any_constant) ? $value : $value);
  x2: try { $global_log.push($mixed_operation($any, $any)); } catch (e) { $consume(e.name.length); }
  switches: switch ($any) { case $any_constant: $effect; break; case $any: $effect; default: $effect; }
}

function $define_any() { steady: var $it = $any_constant; }
function $define_cell() { steady: var $it = { item: $small, items: $list(3, 3, small) }; var $it = { item: $any_constant, items: $list(2, 2, fraction) }; }
function $input_any() { steady: $any_constant; steady: $small; }
function $novel_any() { steady: $any_constant; }
function $argument_any() { steady: $any; }
function $observe_any() { steady: x3: $global_log.push($it); steady: (typeof $it).length; }

// A trial whose operands may be of any kind. A BigInt that may be a shift count is either small,
// or so large that every engine refuses it.
function $mixed_trial() {
  steady: { { function $new_holder1($new_holder2, $new_holder3) { $mixed_body($new_holder2, $new_holder3); } $prepare($new_holder1); $mixed_row($new_holder1, $mixed_operand1, $mixed_operand2); $mixed_row($new_holder1, $mixed_operand1, $mixed_operand2); %OptimizeFunctionOnNextCall($new_holder1); $mixed_row($new_holder1, $mixed_operand1, $mixed_operand); $mixed_row($new_holder1, $mixed_operand, $mixed_operand2); $mixed_row($new_holder1, $mixed_operand, $mixed_operand); } }
}

function $mixed_row() {
  steady: try { print(($it)($it2, $it3)); } catch (e) { print(e.name); }
}

function $mixed_operand() {
  steady: x3: { $small; $operand; }
  bigints: steady: x5: { x2: $small_bigint; $large_bigint; }
  symbols: steady: Symbol.iterator;
}

function $mixed_body() {
  steady: x5: return $binary($it, $it2);
  steady: x2: return $mixed_operation($mixed_operation($it, $it2), $mixed_operand);
  steady: x2: { return $it++ + $it; return --$it; return typeof -$it; }
  steady: x2: { { $mixed_operation($it, $it2); return typeof $it; } }
  steady: x2: try { return $mixed_operation($it, $it2); } catch (e) { return $it2 == $it; }
  steady: { return Number($it); return String($it); return `${$it}`; return Math.$unary_math($it); }
}
