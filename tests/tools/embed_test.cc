#include <gtest/gtest.h>

#include "tests/tools/samples.h"

namespace crankcase {
namespace {

TEST(EmbedFiles, KeepsEveryByte) {
  EXPECT_EQ(EmbeddedContents(Samples(), "accented.txt"), "café \"</script>\"\n");
}

TEST(EmbedFiles, ListsAnEmptyFile) {
  ASSERT_EQ(Samples().size(), 2);
  EXPECT_EQ(Samples()[1].name, "empty.txt");
  EXPECT_EQ(Samples()[1].contents, "");
}

}  // namespace
}  // namespace crankcase
