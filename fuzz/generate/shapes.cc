#include "fuzz/generate/shapes.h"

#include <array>
#include <string_view>
#include <utility>
#include <vector>

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// Fields that only move the others, up to where they leave the object itself.
constexpr std::array<std::string_view, 6> kPadding = {"pa", "pb", "pc", "pd", "pe", "pf"};

struct Field {
  std::string_view name;
  std::string_view symbol;  // For its value.
};

std::vector<Field> ChooseLayout(Builder& builder) {
  Random& random = builder.random();
  std::vector<Field> fields;
  for (const std::string_view name : builder.scope().properties) {
    fields.push_back({name, "field"});
  }
  if (random.Percent(25)) {
    std::swap(fields.front(), fields[random.Below(fields.size())]);
  }
  if (random.Percent(20)) {
    fields.erase(fields.begin() + random.Below(fields.size()));
  }
  if (random.Percent(30)) {
    const int count = random.Percent(70) ? 1 : random.Between(2, 6);
    const size_t position = random.Below(fields.size() + 1);
    for (int i = count - 1; i >= 0; --i) {
      fields.insert(fields.begin() + position, {kPadding[i], "padding"});
    }
  }
  // Every object has the method, so that any of them can be its receiver.
  if (builder.swarm().Has(Feature::kMethods)) {
    fields.insert(random.Percent(50) ? fields.begin() : fields.end(), {"m", "var_method"});
  }
  return fields;
}

}  // namespace

Node* ShapeLiteral(Builder& builder) {
  lang::Ast& ast = builder.ast();
  Nodes properties;
  for (const Field& field : ChooseLayout(builder)) {
    Node* value = builder.Expand(field.symbol);
    if (value == nullptr) return nullptr;
    properties.push_back(ast.Make(NodeKind::kProperty, {ast.String(field.name), value}));
  }
  return ast.Make(NodeKind::kObject, properties);
}

Node* ShapeAssignments(Builder& builder, const Node* object) {
  lang::Ast& ast = builder.ast();
  Nodes statements;
  for (const Field& field : ChooseLayout(builder)) {
    Node* value = builder.Expand(field.symbol);
    if (value == nullptr) return nullptr;
    Node* target = ast.Named(NodeKind::kMember, field.name, {ast.Clone(object)});
    builder.Append(ast.Make(NodeKind::kAssign, {target, value}), statements);
  }
  return ast.Make(NodeKind::kBlock, statements);
}

}  // namespace crankcase::fuzz
