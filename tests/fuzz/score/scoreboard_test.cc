#include "fuzz/score/scoreboard.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "jit/faults/faults.h"

namespace crankcase::fuzz {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;

// A negative time is a trial that gave up then.
std::vector<Trial> TrialsTaking(const std::vector<double>& times) {
  std::vector<Trial> trials;
  for (const double time : times) {
    trials.push_back({.fault = std::string(jit::AllFaults()[0].name),
                      .found = time > 0,
                      .seconds = std::abs(time),
                      .programs = static_cast<uint64_t>(100 * std::abs(time)),
                      .kind = time > 0 ? "result" : ""});
  }
  return trials;
}

TEST(Scoreboard, AFailedTrialIsSlowerThanAnyOther) {
  const std::vector<FaultScore> scores = ScoreFaults(TrialsTaking({9, -2, 1}));
  ASSERT_EQ(scores.size(), 1);
  EXPECT_EQ(scores[0].trials, 3);
  EXPECT_EQ(scores[0].found, 2);
  EXPECT_EQ(scores[0].median_seconds, 9);
  EXPECT_EQ(scores[0].median_programs, 900);
  EXPECT_THAT(scores[0].caught_by, ElementsAre(Pair("result", 2)));
}

TEST(Scoreboard, HasAMedianOnlyIfMostTrialsSucceed) {
  EXPECT_EQ(ScoreFaults(TrialsTaking({1, 2}))[0].median_seconds, 1.5);
  const std::vector<FaultScore> half = ScoreFaults(TrialsTaking({1, -5}));
  EXPECT_EQ(half[0].median_seconds, std::nullopt);
  std::ostringstream table;
  PrintScores(half, table);
  EXPECT_THAT(table.str(), HasSubstr("1 of 1 faults found; median seconds over faults: -\n"));
}

TEST(Scoreboard, SurvivalDropsAtEachFindAndLastsToTheEnd) {
  EXPECT_THAT(DrawSurvival(TrialsTaking({5, -10})),
              HasSubstr("0.0,-240.0 240.0,-240.0 240.0,-120.0 480.0,-120.0"));
}

}  // namespace
}  // namespace crankcase::fuzz
