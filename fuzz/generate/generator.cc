#include "fuzz/generate/generator.h"

#include <array>
#include <cstddef>

#include "fuzz/generate/builder.h"
#include "fuzz/generate/driver.h"
#include "fuzz/generate/functions.h"
#include "fuzz/generate/modernize.h"
#include "fuzz/generate/stress.h"
#include "lang/settings.h"
#include "lang/syntax/printer.h"

namespace crankcase::fuzz {
namespace {

using lang::NodeKind;

struct Plan {
  int targets;
  int fewest_statements;
  int most_statements;
  int most_rounds;
  int trials;
};

// By scale.
constexpr auto kPlans = std::to_array<Plan>({
    {.targets = 1, .fewest_statements = 0, .most_statements = 1, .most_rounds = 1, .trials = 2},
    {.targets = 1, .fewest_statements = 2, .most_statements = 7, .most_rounds = 3, .trials = 5},
    {.targets = 9, .fewest_statements = 5, .most_statements = 16, .most_rounds = 3, .trials = 50},
});

Nodes MakeTrials(Builder& builder, const Plan& plan) {
  Nodes body;
  for (int i = 0; i < plan.trials; ++i) builder.Append(builder.Expand("trial"), body);
  return body;
}

Nodes MakeTargets(Builder& builder, const Plan& plan) {
  Random& random = builder.random();
  const int most = builder.swarm().Has(Feature::kLongHistory) ? plan.fewest_statements + 1
                                                              : plan.most_statements;
  Nodes body;
  for (int i = 0; i < plan.targets; ++i) {
    const Callable target = DefineTarget(builder, random.Between(plan.fewest_statements, most));
    const Nodes driver = Drive(builder, target, random.Between(1, plan.most_rounds));
    body.append_range(driver);
  }
  return body;
}

}  // namespace

std::string GenerateProgram(uint64_t seed, const GeneratorOptions& options) {
  Random random(Random(seed).Next());
  Swarm swarm(random, options);
  // Each of these adds a dozen statements.
  if (options.scale == Scale::kSmall) {
    swarm.Disable({Feature::kClearedFeedback, Feature::kKeptCode, Feature::kLongHistory,
                   Feature::kRegisterPressure});
  }
  lang::Ast ast;
  Scope scope;
  scope.properties = {"x", "y", "z"};
  scope.properties.resize(random.Pick(std::array{1, 2, 2, 2, 3}));
  Builder builder(ast, random, swarm, scope);

  const Plan& plan = kPlans[static_cast<size_t>(options.scale)];
  const bool has_trials = swarm.Has(Feature::kOperatorTrials) && !swarm.Has(Feature::kBaselineOnly);
  Nodes body = has_trials ? MakeTrials(builder, plan) : MakeTargets(builder, plan);
  body.insert(body.begin(), builder.prelude().begin(), builder.prelude().end());

  Nodes program = builder.outputs();
  // Expanding the rule copies the block, which leaves no node with two parents.
  builder.Append(builder.Expand("program", {ast.Make(NodeKind::kBlock, body)}), program);
  lang::Node* root = ast.Make(NodeKind::kProgram, program);
  Modernize(ast, root, random, swarm, random.Pick(std::array{40, 80, 100}));
  lang::Settings settings;
  if (swarm.Has(Feature::kStressSettings)) settings = ChooseStress(random, swarm);
  settings.keep_code = swarm.Has(Feature::kKeptCode);
  settings.assertions |= settings.keep_code && random.Percent(15);
  if (swarm.Has(Feature::kBaselineOnly) && swarm.Allows(Feature::kStressSettings)) {
    settings.tier = lang::Tier::kBaseline;
  }
  return lang::PrintSettings(settings) + lang::Print(root);
}

}  // namespace crankcase::fuzz
