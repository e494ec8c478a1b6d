#include "fuzz/generate/driver.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzz/generate/functions.h"
#include "fuzz/generate/variables.h"
#include "lang/syntax/printer.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// A kind of value to train on, and what follows it. Compiled code lasts only
// until its first deopt, so inputs come in the order of how likely they are to
// pass the checks that the training put in.
struct ValueKind {
  std::string_view usual;
  std::string_view mild;
  std::string_view extreme;
  uint64_t weight;
  FeatureSet favored_by;
};

const ValueKind& ChooseValueKind(Builder& builder) {
  using enum Feature;
  static const auto kKinds = std::to_array<ValueKind>({
      {"natural", "mild_integer", "smi_edge", 9, {}},
      {"small", "mild_integer", "smi_edge", 5, {}},
      {"smi_edge", "smi_edge", "int_edge", 1, {}},
      {"integer", "int_edge", "int_edge", 1, {kBitwise}},
      {"unsigned", "unsigned", "int_edge", 1, {kUnsigned}},
      {"fraction", "mild_double", "double_edge", 2, {kDoubles}},
      {"constant", "constant", "surprise", 1, {kOddballs, kStrings, kHooks}},
  });
  std::array<uint64_t, kKinds.size()> weights{};
  for (size_t i = 0; i < kKinds.size(); ++i) {
    const bool favored = builder.swarm().HasAny(kKinds[i].favored_by);
    weights[i] = kKinds[i].weight * (favored ? 7 : 1);
  }
  return kKinds[*builder.random().Weighted(weights)];
}

// Any two of the three bits take all four values.
constexpr std::array kBitPatterns = {7, 0, 5, 2, 6, 1, 3};

// The inputs of one parameter.
struct Column {
  bool IsScalar() const { return type == Type::kValue || type == Type::kIndex; }

  Type type = Type::kValue;
  const ValueKind* kind = nullptr;  // For values.
  Node* table = nullptr;
  Nodes trained;
};

class Driver {
 public:
  Driver(Builder& builder, const Callable& target)
      : builder_(builder),
        ast_(builder.ast()),
        random_(builder.random()),
        target_(ast_.Identifier(target.name)) {
    const Callable runner = DefineRunner(target);
    runner_ = ast_.Identifier(runner.name);
    for (const Type type : runner.parameters) AddColumn(type);
    DefineSweep();
  }

  Nodes Run(int round_count) {
    Emit("before_training");
    EmitNative("prepare");
    Sweep(training_calls_);
    Emit("after_training");
    EmitNative("optimize");
    if (Has(Feature::kLongHistory)) {
      TellHistory();
    } else if (KeepsCode()) {
      ProbeKeptCode(round_count);
    } else {
      ProbeUntilDeopt(round_count);
    }
    return std::move(statements_);
  }

 private:
  // Code lasts only until its first deopt, so the inputs go from mild to wild.
  void ProbeUntilDeopt(int round_count) {
    if (Optimizes() && Has(Feature::kClearedFeedback)) {
      TryEachOnFreshCode();
    } else if (random_.Percent(20)) {
      TrySurprises();
    } else {
      TryMoreRows(&Driver::Mild);
    }
    for (int round = 0; round < round_count; ++round) {
      const int choice = random_.Between(0, 99);
      if (choice < 50 && ChangeTheHeap()) {
        Sweep(training_calls_);
      } else if (choice % 2 == 0) {
        TrySurprises();
      } else {
        TryMoreRows(&Driver::Extreme);
      }
      if (random_.Percent(round + 1 == round_count ? 45 : 20)) Reoptimize();
    }
  }

  // The code outlasts its deopts, so it meets many inputs. Those of another type come last, since
  // they spoil the feedback and the heap for good.
  void ProbeKeptCode(int round_count) {
    if (EmitAny("light_fuse")) Sweep(widest_table_);
    TryMoreRows(&Driver::Edge);
    for (int round = 1; round < round_count; ++round) {
      if (ChangeTheHeap()) Sweep(widest_table_);
      if (random_.Percent(25)) Reoptimize();
    }
    TrySurprises();
    TryOneValueEverywhere();
    if (random_.Percent(20)) Reoptimize();
  }

  // Caches and code dependencies go wrong on a change that comes at the right moment.
  void TellHistory() {
    for (int left = random_.Between(6, 14); left > 0; --left) {
      Emit("one_change");
      if (random_.Percent(15)) EmitNative("optimize");
      Sweep(widest_table_);
    }
  }

  // The runner calls the target once and records the result. It passes on its
  // own parameters, or aliases, or objects that are new at each call.
  Callable DefineRunner(const Callable& target) {
    Frame& frame = EnterFunction(builder_);
    frame.may_call = false;
    frame.strict = false;  // Its handler may have to create a global.
    Nodes body;
    Nodes call = {target_};
    for (const Type type : target.parameters) {
      Node* argument = SpecialArgument(type, body);
      if (argument == nullptr) {
        argument = FreshName(InfoOf(type).prefix);
        frame.parameters.push_back(NewVariable(argument, type));
      }
      call.push_back(ast_.Clone(argument));
    }
    Node* invocation = ast_.Make(NodeKind::kCall, call);
    // Making an argument may throw too.
    builder_.Append(builder_.Expand("record", {invocation}), body);
    Nodes guarded;
    builder_.Append(builder_.Expand("guarded", {ast_.Make(NodeKind::kBlock, body)}), guarded);
    return DeclareFunction(builder_, builder_.scope().FreshName("run"), guarded);
  }

  Node* SpecialArgument(Type type, Nodes& body) {
    const Frame& frame = builder_.scope().frame();
    for (const auto* variables : {&frame.locals, &frame.parameters}) {
      const auto same = std::ranges::find(*variables, type, &Variable::type);
      if (same == variables->end() || !random_.Percent(type == Type::kValue ? 4 : 55)) continue;
      Node* alias = ast_.Clone(same->path);
      Node* late = random_.Percent(65) ? builder_.ExpandFor("late_alias", type, {alias}) : nullptr;
      return late != nullptr ? Declared(late, body) : alias;
    }
    if (!random_.Percent(type == Type::kArray || Has(Feature::kLongHistory) ? 45 : 25))
      return nullptr;
    Node* declaration = builder_.ExpandFor("per_call", type);
    return declaration != nullptr ? Declared(declaration, body) : nullptr;
  }

  // Appends a declaration, and gives its variable.
  Node* Declared(Node* declaration, Nodes& body) {
    builder_.Append(declaration, body);
    return ast_.Clone(builder_.scope().frame().locals.back().path);
  }

  void AddColumn(Type type) {
    Column column = {.type = type, .table = FreshName("inputs")};
    int count = random_.Between(2, 5);
    if (type == Type::kValue) {
      column.kind = &ChooseValueKind(builder_);
    } else if (type == Type::kObject) {
      // From monomorphic to one shape more than a polymorphic site holds.
      count = random_.Pick(std::array{1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 6});
    } else if (type == Type::kArray) {
      count = random_.Pick(std::array{1, 1, 2, 2, 2, 3, 4});
    } else if (type == Type::kBits) {
      count = kBitPatterns.size();
    } else {
      count = random_.Pick(std::array{1, 1, 1, 2, 3});
    }
    for (int i = 0; i < count; ++i) {
      column.trained.push_back(type == Type::kBits ? ast_.Number(kBitPatterns[i]) : Usual(column));
    }
    if (type != Type::kBits) widest_table_ = std::max(widest_table_, count);
    // A cache records nothing on its first miss, so each input comes again.
    training_calls_ = std::max(training_calls_, count + 2);
    Node* inputs = ast_.Make(NodeKind::kArray, column.trained);
    builder_.Append(builder_.Expand("declare", {column.table, inputs}), builder_.prelude());
    columns_.push_back(std::move(column));
  }

  void DefineSweep() {
    sweep_ = FreshName("sweep");
    Node* counter = FreshName("i");
    Nodes call = {runner_};
    for (const Column& column : columns_) {
      call.push_back(builder_.Expand("table_entry", {column.table, counter}));
    }
    Node* row = ast_.Make(NodeKind::kCall, call);
    builder_.Append(builder_.Expand("sweep", {sweep_, counter, row}), builder_.prelude());
  }

  // The new code has feedback from the odd inputs, so it gets them too.
  void Reoptimize() {
    EmitNative("optimize");
    Sweep(std::max(rows_tried_, training_calls_));
    if (last_surprise_ != nullptr) builder_.Append(ast_.Clone(last_surprise_), statements_);
  }

  void TryMoreRows(Node* (Driver::*make)(const Column&)) {
    const int scale = KeepsCode() ? 2 : 1;
    for (const Column& column : columns_) {
      const bool scalar = column.IsScalar();
      if (!scalar && (make == &Driver::Mild || column.type == Type::kBits || !random_.Percent(40)))
        continue;
      Nodes call = {ast_.Named(NodeKind::kMember, "push", {ast_.Clone(column.table)})};
      std::set<std::string> tried;
      for (int left = scalar ? random_.Between(2 * scale, 4 * scale) : 1; left > 0; --left) {
        Node* input = (this->*make)(column);
        if (!tried.insert(lang::Print(input)).second) input = (this->*make)(column);
        call.push_back(input);
      }
      builder_.Append(ast_.Make(NodeKind::kCall, call), statements_);
    }
    rows_tried_ = std::max(rows_tried_, training_calls_) + (scale * random_.Between(4, 7));
    Sweep(rows_tried_);
  }

  bool ChangeTheHeap() { return EmitAny("changes"); }

  void TrySurprises() {
    for (int left = KeepsCode() ? random_.Between(4, 10) : random_.Between(1, 3); left > 0;
         --left) {
      Node* row = last_surprise_ = SurprisingCall();
      // Compiling again and again for one input shows a deopt that never heals.
      if (left == 1 && Optimizes() && random_.Percent(15)) {
        Emit("recompile_loop", {target_, row});
      } else {
        builder_.Append(row, statements_);
      }
    }
  }

  // Equal operands, such as NaN and NaN, are a case of their own for most operators.
  void TryOneValueEverywhere() {
    if (!std::ranges::contains(columns_, Type::kValue, &Column::type)) return;
    for (int left = 2; left > 0; --left) {
      const Node* value = builder_.Expand("singular");
      Nodes call = {ast_.Clone(runner_)};
      for (const Column& column : columns_) {
        call.push_back(ast_.Clone(column.kind != nullptr ? value : random_.Pick(column.trained)));
      }
      builder_.Append(ast_.Make(NodeKind::kCall, call), statements_);
    }
  }

  // One deopt widens the feedback, and later inputs no longer meet the code that
  // the training made. Training anew gives each of them that chance.
  void TryEachOnFreshCode() {
    Node* retrain = FreshName("retrain");
    builder_.Append(
        builder_.Expand("retrain", {retrain, target_, sweep_, ast_.Number(training_calls_)}),
        builder_.prelude());
    for (int left = random_.Between(3, 6); left > 0; --left) {
      builder_.Append(SurprisingCall(), statements_);
      builder_.Append(ast_.Make(NodeKind::kCall, {ast_.Clone(retrain)}), statements_);
    }
    Sweep(training_calls_);
  }

  // A trained row, but for one input. That one may go to all parameters of its
  // type, which makes aliases and equal operands.
  Node* SurprisingCall() {
    Nodes call = {ast_.Clone(runner_)};
    if (columns_.empty()) return ast_.Make(NodeKind::kCall, call);
    const Column& odd = columns_[random_.Below(columns_.size())];
    const Node* surprise = Surprise(odd);
    const bool everywhere = random_.Percent(30);
    for (const Column& column : columns_) {
      const bool gets_it = &column == &odd || (everywhere && column.type == odd.type);
      call.push_back(ast_.Clone(gets_it ? surprise : random_.Pick(column.trained)));
    }
    return ast_.Make(NodeKind::kCall, call);
  }

  Node* Usual(const Column& column) {
    return column.kind != nullptr ? builder_.Expand(column.kind->usual)
                                  : builder_.ExpandFor("input", column.type);
  }

  // A number that may well pass the checks, and yet is at some edge.
  Node* Edge(const Column& column) {
    const int choice = random_.Between(0, 99);
    if (choice < 35 && column.IsScalar()) return Mild(column);
    return choice < 60 && column.kind != nullptr ? builder_.Expand("integral_edge")
                                                 : Extreme(column);
  }

  Node* Mild(const Column& column) {
    return builder_.Expand(column.kind != nullptr ? column.kind->mild : "mild_index");
  }

  Node* Extreme(const Column& column) {
    return column.kind != nullptr ? builder_.Expand(column.kind->extreme)
                                  : builder_.ExpandFor("novel", column.type);
  }

  Node* Surprise(const Column& column) {
    const int choice = random_.Between(0, 99);
    if (choice < 60 && column.kind != nullptr) return builder_.Expand("surprise");
    return choice >= 75 && column.IsScalar() ? Mild(column) : Extreme(column);
  }

  void Sweep(int calls) {
    builder_.Append(ast_.Make(NodeKind::kCall, {ast_.Clone(sweep_), ast_.Number(calls)}),
                    statements_);
  }

  bool Has(Feature feature) const { return builder_.swarm().Has(feature); }
  bool Optimizes() const { return !Has(Feature::kBaselineOnly); }
  bool KeepsCode() const { return Has(Feature::kKeptCode); }

  void EmitNative(std::string_view symbol) {
    if (Optimizes()) Emit(symbol, {target_, runner_, sweep_});
  }

  void Emit(std::string_view symbol, lang::Ast::Children arguments = {}) {
    builder_.Append(builder_.Expand(symbol, arguments), statements_);
  }

  // Says whether the symbol gave any statement.
  bool EmitAny(std::string_view symbol) {
    const size_t before = statements_.size();
    Emit(symbol);
    return statements_.size() > before;
  }

  Node* FreshName(std::string_view prefix) {
    return ast_.Identifier(builder_.scope().FreshName(prefix));
  }

  Builder& builder_;
  lang::Ast& ast_;
  Random& random_;
  Node* target_;
  Node* runner_ = nullptr;
  Node* sweep_ = nullptr;
  std::vector<Column> columns_;
  int training_calls_ = 4;
  int widest_table_ = 2;
  int rows_tried_ = 0;
  Node* last_surprise_ = nullptr;
  Nodes statements_;
};

}  // namespace

Nodes Drive(Builder& builder, const Callable& target, int round_count) {
  return Driver(builder, target).Run(round_count);
}

}  // namespace crankcase::fuzz
