// The program under reduction. A reducer edits the tree through this class and
// then commits: the edits stay if the program is simpler and still interesting,
// and are undone otherwise. So a reducer may guess; it need not be sound.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "fuzz/reduce/reduce.h"
#include "lang/settings.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

class Reduction {
 public:
  using Node = lang::Node;

  // `program` is the tree of `source`, and `ast` owns it.
  Reduction(std::string_view source, lang::Settings settings, lang::Ast& ast, Node* program,
            const Interesting& interesting, const ReduceOptions& options);

  lang::Ast& ast() { return ast_; }
  Node* program() { return program_; }
  const lang::Settings& settings() const { return settings_; }
  const std::string& best() const { return best_; }
  size_t improvements() const { return improvements_; }
  bool stopped() const { return stopped_; }

  // Calls `visit(node)` from the root down. It may edit the node and all below.
  template <typename Visit>
  void ForEachNode(Visit visit) {
    lang::Walk(program_, [&](Node* node) {
      if (!stopped_) visit(node);
      return !stopped_;
    });
  }

  // Returns `node`, whose fields and list of children may now be changed.
  Node* Edit(Node* node);
  void Replace(Node* node, const Node* with) { *Edit(node) = Node(*with); }
  bool TryReplace(Node* node, const Node* with);

  // Each returns whether the change stays.
  bool Commit() { return Settle(/*must_be_simpler=*/true); }
  // For changes that cannot go on forever, though they simplify no tree.
  bool CommitTidying() { return Settle(/*must_be_simpler=*/false); }
  bool TrySettings(lang::Settings settings);

 private:
  // The weight of the nodes, then that of the literals' values.
  using Cost = std::pair<size_t, double>;

  Cost CurrentCost() const;
  bool Settle(bool must_be_simpler);
  bool Passes(const std::string& source);

  lang::Settings settings_;
  lang::Ast& ast_;
  Node* program_;
  const Interesting& interesting_;
  const ReduceOptions& options_;
  std::string best_;
  Cost cost_;
  std::set<std::string_view> free_names_;
  size_t improvements_ = 0;
  bool stopped_ = false;
  std::vector<std::pair<Node*, Node>> undo_;
  absl::flat_hash_set<size_t> tried_;  // Hashes of texts.
};

}  // namespace crankcase::fuzz
