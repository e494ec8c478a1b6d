#include "fuzz/report/changes.h"

#include <gtest/gtest.h>

#include <string>

namespace crankcase::fuzz {
namespace {

std::string Diff(const std::string& before, const std::string& after) {
  const jit::Artifact first{.text = before};
  const jit::Artifact second{.text = after};
  std::string text;
  for (const ListedLine& line : DiffListings(first, second)) {
    text += static_cast<char>(line.change);
    text += line.text;
  }
  return text;
}

TEST(DiffListings, MarkWhatWasRemovedAndAdded) {
  EXPECT_EQ(Diff("a\nb\nc\n", "a\nx\nc\nd\n"), " a-b+x c+d");
  EXPECT_EQ(Diff("a\na\nb\n", "a\nb\n"), " a-a b");
}

TEST(DiffListings, ShowAMoveAsOneLine) {
  EXPECT_EQ(Diff("a\nb\nc\nd\n", "d\na\nb\nc\n"), "+d a b c-d");
  EXPECT_EQ(Diff("a\nb\nc\nd\n", "b\nc\nd\na\n"), "-a b c d+a");
}

}  // namespace
}  // namespace crankcase::fuzz
