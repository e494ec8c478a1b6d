// Classes. `$class_syntax` makes objects of the program's family of shapes. A model is a class with
// an interface of its own: `read(v)`, `write(v)` and `value`, and a static `measure(v)`. Its
// instances are never prototypes, so private members never meet another receiver by accident.

function $class_syntax() {
  steady: x4: { { class $it { constructor($new_value1, $new_value2) { $fill(this); } } } }
  x3: { { class $it { $name = $field; constructor($new_value1, $new_value2) { $fill(this); $known_object(this); $effect; } } } }
  x2: { { class $it { $name; $name = $field; m = $var_method; } } }
  { class $it { constructor($new_value1, $new_value2) { $fill(this); if ($condition) return $literal; } } }
  x2: { { class $it { constructor($new_value1, $new_value2) { $fill(this); } get $name1() { return this.hidden; } set $name1(value) { this.hidden = value; } } } }
  x2: { { class $it { constructor($new_value1, $new_value2) { this.$name = $new_value1; } m($new_value1, $new_value2) { return $use(this.$name); } } } }
  x2: { { class $it { constructor($new_value1, $new_value2) { $fill(this); this.$name = new.target === $it ? $field : $field; } } } }
  symbols: { { class $it { constructor($new_value1, $new_value2) { $fill(this); } static [Symbol.hasInstance](value) { $hook_effect; return $hook_result; } } } }
  inheritance: steady: x12: {
    x2: { { class $it extends $fresh_class {} } }
    x4: { { class $it extends $global_class { constructor($new_value1, $new_value2) { super($kept, $kept); $known_object(this); $effect; } } } }
    x2: { { class $it extends $fresh_class { $name = $field; extra = $field; } } }
    x2: { { class $it extends $global_class { constructor($new_value1, $new_value2) { if ($condition) { super($new_value1, $new_value2); } else { super($new_value2, $kept); } $fill(this); } } } }
    { class $it extends $global_class { constructor(...values) { super(...values); this.$name = new.target === $it ? $field : $field; } } }
    { class $it extends $global_class { constructor($new_value1, $new_value2) { $try_consume(this.$name); super($new_value1, $new_value2); if ($condition) { $try_consume(super().$name); } } } }
    { class $it extends $global_class { constructor($new_value1, $new_value2) { (() => super($new_value1, $new_value2))(); super.$name1 = $kept; this.extra = super.$name1; } } }
    arrays: { { class $it extends Array { constructor($new_value1, $new_value2) { super(); $fill(this); this[0] = $new_value1; } } } }
  }
}

function $define_model() {
  leaf: steady: x4: { { class $it { value = $field; constructor($new_value1) { this.value = $kept; } read($new_value1) { $known_value(this.value); return $value; } write($new_value1) { $assign(this.value); return $value; } static measure($new_value1) { return $value; } } } }
  leaf: x3: { { class $it { static count = $small; constructor($new_value1) { this.state = $new_value1; $it.count++; } get value() { return this.state; } set value($new_value1) { this.state = $kept; } read($new_value1) { $known_value(this.state); $statement; $return; } write($new_value1) { this.state = $new_value1; } static measure($new_value1) { return $binary(this.count, $new_value1); } } } }
  leaf: private_members: steady: x8: {
    x3: { { class $it { #state = $field; constructor($new_value1) { $assign(this.#state); } get value() { return this.#state; } set value($new_value1) { this.#state = $new_value1; } read($new_value1) { $known_value(this.#state); $statement; $return; } write($new_value1) { $assign(this.#state); return this.#state++; } static measure($new_value1) { return #state in Object($new_value1); } } } }
    x2: { { class $it { #first; #second = $field; value = this.#second; constructor($new_value1) { this.#first = $new_value1; } #combine($new_value1) { return $binary(this.#first, $new_value1); } get #both() { return this.#combine(this.#second); } set #both($new_value1) { this.#first = this.#second = $new_value1; } read($new_value1) { return $binary(this.#both, $new_value1); } write($new_value1) { this.#both = $kept; return this.#combine($kept); } static measure($new_value1) { return $value; } } } }
    { class $it { static #total = $small; static { $assign(this.#total); } static #add($new_value1) { return $it.#total += $addable($new_value1); } value = $field; read($new_value1) { return #total in this ? 0 : $use($it.#total); } write($new_value1) { return $it.#add($new_value1); } static measure($new_value1) { try { return this.#total; } catch { return $new_value1; } } } }
  }
  inheritance: steady: x14: {
    { class $it extends $fresh_model {} }
    x3: { { class $it extends $global_model { constructor($new_value1) { super($kept); this.own = $kept; } read($new_value1) { return $binary(super.read($kept), this.own); } static measure($new_value1) { return $use(super.measure($new_value1)); } } } }
    x2: { { class $it extends $global_model { own = $field; write($new_value1) { $assign(this.own); return super.write(this.own); } read($new_value1) { return $binary(super.value, $new_value1); } } } }
    { class $it extends $fresh_model { get value() { return $use(super.value); } set value($new_value1) { this.own = $new_value1; } } }
    private_members: x2: { { class $it extends $global_model { #state = $field; read($new_value1) { $assign(this.#state); return $binary(this.#state, super.read($new_value1)); } } } }
  }
}

function $define_instance() { steady: var $it = new $global_model($field); steady: var $it = new $fresh_model($field); }
function $input_model() { steady: x3: $fresh_model; steady: $old_model; }
function $novel_model() { steady: $input_model; }
function $argument_model() { steady: $var_model; }
function $input_instance() { steady: x4: $fresh_instance; steady: $old_instance; }
function $novel_instance() { steady: $input_instance; }
function $argument_instance() { steady: $instance; }
function $per_call_instance() { steady: var $new_instance = new $global_model($small); }
function $observe_instance() { steady: calling: x3: $it.value; steady: $global_log.push($it); }

function $instance() {
  steady: x5: $var_instance;
  allocation: calling: x2: new $var_model($kept);
}

function $instance_use() {
  steady: x4: $instance.read($kept);
  steady: x3: $instance.value;
  steady: x2: $instance.write($kept);
  $var_model.measure($kept);
  $instance instanceof $var_model;
  optional_chains: ($condition ? $instance : null)?.read($kept);
}

function $class_statement() {
  steady: x3: var $new_instance = new $var_model($kept);
  steady: x3: $assign($instance.value);
  steady: x2: { { var $new_value = $var_instance1.value; $var_instance.write($kept); var $new_value = $var_instance1.value; } }
  // A method with a receiver of another class, and a constructor without `new`.
  $try_consume($var_instance.read.call($var_instance, $kept));
  $try_consume($condition ? ($var_model)($kept) : $value);
  // A new class at each evaluation, whose members close over the function's variables.
  x2: { { var $new_holder1 = class { value = $kept; read($new_value1) { $known_value(this.value); return $value; } }; var $new_value = new $new_holder1().read($kept); } }
  inheritance: { { class $new_holder1 extends $var_model { own = $kept; } var $new_instance = new $new_holder1($kept); } }
  private_members: { { class $new_holder1 { #state = $kept; static read(object) { return #state in object ? object.#state : $value; } } var $new_value = $new_holder1.read($condition ? new $new_holder1() : $instance); } }
}

function $class_change() {
  steady: x4: $old_instance.value = $surprise;
  x2: $old_model.prototype.read = function ($new_value1) { return $value; };
  x2: $old_instance.read = function ($new_value1) { return $value; };
  Object.defineProperty($old_model.prototype, "value", { get: $getter, set: $setter, configurable: true });
  $old_model.measure = function ($new_value1) { return $value; };
  attributes: Object.freeze($old_instance);
  // What `super` means.
  inheritance: x3: { Object.setPrototypeOf($old_model, $fresh_model); Object.setPrototypeOf($old_model.prototype, $fresh_model.prototype); }
}
