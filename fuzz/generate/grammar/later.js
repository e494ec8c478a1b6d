// Where the rules for ES2015 and later join those of the other files. A program without the feature
// `es2015` reaches none of them.

function $later_computation() {
  classes: calling: x6: $instance_use;
  optional_chains: x5: $optional_use;
  exponentiation: x3: $exponentiation;
  templates: x3: $template_use;
  spread: calling: x5: $spread_use;
  array_callbacks: calling: x5: $callback_use;
  newer_library: x6: $library_use;
  bigints: x4: $bigint_use;
  symbols: x3: $symbol_use;
  any_values: x5: $any_use;
  keyed_collections: x4: $collection_use;
  data_views: x6: $dataview_use;
  json: x2: $json_use;
  reflect: x4: $reflect_use;
}

function $later_statement() {
  lexical_scopes: x3: $binding_scope;
  dead_zones: x5: $dead_zone;
  classes: calling: x5: $class_statement;
  for_of: calling: x6: $for_of;
  generators: calling: x3: $generator_statement;
  destructuring: calling: x4: $array_destructuring;
  destructuring: objects: x3: $object_destructuring;
  array_callbacks: calling: x5: $callback_statement;
  optional_chains: $logical_assignment($place);
  newer_library: x2: $library_effect;
  bigints: x4: $bigint_statement;
  any_values: x5: $any_statement;
  keyed_collections: x4: $collection_statement;
  data_views: x4: $dataview_statement;
}

function $later_change() {
  classes: x3: $class_change;
  symbols: x2: $symbol_change;
  for_of: x2: $iteration_change;
  destructuring: x2: $iteration_change;
  spread: $iteration_change;
  array_callbacks: $iteration_change;
  proxies: x2: { Object.setPrototypeOf($old_object, new Proxy($literal, $proxy_handler)); $old_object1 = new Proxy($old_object1, $proxy_handler); }
  any_values: x2: { $old_any = $any_constant; $old_cell.item = $any_constant; }
  bigints: $old_bigint = $bigint_constant;
  keyed_collections: { $old_map.set("value", $surprise); $old_map.clear(); }
  data_views: $old_dataview.$view_getter = function () { return $small; };
  newer_library: builtin_changes: Math.$later_math = function (value) { return value; };
}

// For operator trials: one operation on `$it` and `$it2`.
function $later_operation() {
  steady: optional_chains: x2: { $it ?? $it2; $it?.length; }
  steady: exponentiation: x2: { Math.fround($it ** $exponent); Math.fround($exponent ** $it); }
  steady: templates: `${$it}${$it2}`;
  steady: newer_library: x4: { x2: Math.$later_math($it); Object.is($it, $it2); Number.isInteger($it); Number.isNaN($it); [$it2].includes($it); [1, 2].at($it); }
  steady: destructuring: x2: (([first = $it2, second]) => $binary(first, second))([$it, $it2]);
  steady: default_parameters: ((value = $it2) => value)($it);
  steady: array_callbacks: x2: { [$it, $it2].reduce((left, right) => $binary(left, right)); [$it].map((value) => $binary(value, $it2))[0]; }
  steady: keyed_collections: new Set([$it, $it2]).size;
  steady: data_views: x3: ($global_dataview1.$view_setter(0, $it, $it2), $global_dataview1.$view_getter(0, $endianness));
}
