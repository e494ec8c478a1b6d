// Handlers in hot code, and the rules of lexical scopes that `var` lacks. modernize.cc turns the
// other rules' declarations into `let` and `const`.

// Consumes `$it`, or the exception that evaluating it throws.
function $try_consume() {
  steady: try { $consume($it); } catch (e) { $consume(e.name.length); }
}

function $handler() {
  steady: x3: try { $statement; $failure; $effect; } catch (e) { $consume(e.name.length); $statement; }
  x2: try { $statements; } finally { $effect; }
  x2: try { $failure; $statement; } catch (e) { $statements; } finally { $effect; }
  // The handler must see the value that the variable had at the throw.
  steady: x3: { { var $new_value1 = $kept; try { $failure; $new_value1 = $kept; $failure; $new_value1 = $kept; } catch (e) { $consume($new_value1); } } }
  x2: try { if ($condition) throw $kept; $effect; } catch ($new_holder1) { $consume($new_holder1.name === undefined ? $new_holder1 : 0); $effect; }
  try { try { $failure; $effect; } finally { $statement; } } catch (e) { $effect; }
  try { try { $failure; } catch (e) { $effect; if ($condition) throw e; } } catch (e) { $consume(e.name.length); }
  inner: x2: { try { if ($condition) return $kept; $effect; } finally { $effect; } exceptions: try { $failure; } finally { if ($condition) return $kept; } }
  looping: x3: { try { if ($condition) $jump; $effect; } finally { $effect; } try { $failure; } catch (e) { $jump; } }
}

// A statement that throws at times: by itself, from a callee, or from the engine.
function $failure() {
  steady: x3: if ($condition) throw $exception;
  steady: x3: (function ($new_value1) { if ($new_value1) throw $exception; })($condition);
  steady: x2: $consume(($condition ? null : $text).length);
  ($condition ? $small : Math.abs)($value);
  new Array($condition ? -1 : 1);
  forced_deopts: x2: (function ($new_value1) { if ($new_value1) { %DeoptimizeFunction($old_target); throw $exception; } })($condition);
  calls: calling: x2: $call;
}

function $dead_zone() {
  steady: x2: { { if ($condition) { $try_consume($new_holder1); } let $new_holder1 = $kept; var $new_value = $new_holder1; } }
  steady: x3: { { let $new_holder2 = () => $new_holder1; if ($condition) { $try_consume(($new_holder2)()); } let $new_holder1 = $kept; var $new_value = ($new_holder2)(); } }
  { let $new_holder2 = (value) => $new_holder1 = value; if ($condition) { $try_consume(($new_holder2)($kept)); } let $new_holder1 = $kept; ($new_holder2)($kept); var $new_value = $new_holder1; }
  if ($condition) { $try_consume(typeof $new_holder1 === "number"); let $new_holder1; $consume($new_holder1); }
  // Each iteration starts in the dead zone again.
  x2: for (let $new_counter1 = 0; $new_counter1 < 3; $new_counter1++) { if ($compare($new_counter1, $bound)) { $try_consume($new_holder1); } let $new_holder1 = $kept; $consume($new_holder1); }
  // A jump passes the declaration.
  x2: switch ($value & 1) { case 0: let $new_holder1 = $kept; default: $try_consume($new_holder1); }
  { let $new_holder2; try { $new_holder2 = () => $new_holder1; $failure; let $new_holder1 = $kept; } catch (e) {} $try_consume(($new_holder2)()); }
  { const $new_holder1 = $kept; if ($condition) { $try_consume($new_holder1 += $addable($value)); } var $new_value = $new_holder1; }
}

function $binding_scope() {
  steady: x3: { { var $new_holder1 = []; for (let $new_counter1 = 0; $new_counter1 < 3; $new_counter1++) { let $new_value1 = $kept; $new_holder1.push(() => $binary($new_counter1, $new_value1)); $effect; } var $new_value = $new_holder1[$between(0, 2)](); } }
  { var $new_holder1 = []; for (let $new_counter1 = 0, $new_value1 = $kept; $new_holder1[$new_counter1] = () => $new_value1++, $new_counter1 < 2; $new_counter1++) { $assign($new_value1); } var $new_value = $new_holder1[$between(0, 2)]() - $new_holder1[$between(0, 2)](); }
  x2: { { let $new_value1 = $kept; if ($condition) { let $new_value1 = $small; $statement; $consume($new_value1); } $consume($new_value1); } }
  // One function's closures, each with a constant of its own.
  steady: x2: var $new_value = (() => { const $new_holder1 = $kept; return ($new_value1) => $binary($new_holder1, $new_value1); })()($kept);
}

function $lexical_function() {
  steady: x2: { { var $new_holder1 = function ($new_value1) { const $new_holder2 = $new_value1; return function ($new_value, $new_value) { return $binary($new_holder2, $value); }; }; ($new_holder1)($constant); $declare($it, ($new_holder1)($constant)); } }
  // Its variable stays in the dead zone for good.
  exceptions: $declare($it, (function () { return function ($new_value, $new_value) { return $condition ? $new_holder1 : $value; }; let $new_holder1; })());
  arrows: $declare($it, (function ($new_value1) { return ($new_value2, $new_value3) => $binary(this.tag, $condition ? arguments[0] : $value); }).call({ tag: $constant }, $constant));
}
