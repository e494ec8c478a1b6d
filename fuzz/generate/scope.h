// What code at one point of a program may refer to: typed variables, helper
// functions, property names, and the expressions that came just before.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "fuzz/generate/types.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

struct Variable {
  // An identifier, or a path such as `this` or `h0.next` that keeps its type.
  const lang::Node* path = nullptr;
  Type type = Type::kValue;
  bool assignable = false;
  bool is_constant = false;  // An assignment would throw.
  // Its value has yet to flow into anything that is compared.
  bool unobserved = false;
  bool used = false;
  bool unread = false;  // Since it was last given a value.
  bool assigned = false;
  int growth = 1;  // See growth.h.
};

// A function that is called by name, with arguments of the given types.
struct Callable {
  std::string_view name;
  std::vector<Type> parameters;
  int loop_depth = 0;
  int calls = 0;  // Of helpers, that one call of it may make.
};

// An expression that may be used again, and the symbol that it came from.
struct Memory {
  std::string_view symbol;
  const lang::Node* node = nullptr;
};

// A function under construction, or the top level.
struct Frame {
  bool is_function = false;
  bool open = false;  // Parameters are added as the body asks for them.
  bool strict = false;
  bool may_call = true;
  bool variadic = false;
  // Loops around this point, those that callers may have included.
  int loop_depth = 0;
  int deepest_loop = 0;
  int calls = 0;  // Of helpers, so far, with those that they make.
  // The function's own loops around this point: a label, or empty.
  std::vector<std::string_view> loops;
  std::vector<Variable> parameters;
  std::vector<Variable> locals;
  std::vector<Memory> recent;
  // The symbols being expanded, outermost first.
  std::vector<size_t> expanding;
};

struct Scope {
  Frame& frame() { return frames.back(); }
  // The bits of `Situation` that hold here.
  uint8_t Situations() const;

  // Outermost and oldest first. The pointers last until the next declaration.
  std::vector<Variable*> Visible(Type type);
  Variable* Find(std::string_view name);

  // A name that nothing in the program uses. A `unique` thing gets no number
  // unless its name is taken.
  std::string_view FreshName(std::string_view prefix, bool unique = false);

  std::deque<Frame> frames = {Frame()};
  std::vector<Variable> globals;
  bool has_constants = false;  // Whether any variable `is_constant`.
  std::vector<Callable> helpers;
  int helpers_left = 2;  // How many more may be begun.
  // The names that code reads and writes, in the order of the usual shape.
  std::vector<std::string_view> properties;
  std::unordered_set<std::string> taken_names;
};

}  // namespace crankcase::fuzz
