#include "lang/settings.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

namespace crankcase::lang {
namespace {

TEST(Settings, PrintAsTheyParse) {
  const std::string line =
      "// crankcase: tier=baseline gc-every=7 deopt-every=3 deopt-at=2 fuel=9 assertions keep-code "
      "disable=gvn,licm skip=range:2,bounds-check:4-9\n";
  const Settings settings = ParseSettings(line + "a;", "a.js").value();
  EXPECT_EQ(PrintSettings(settings), line);
  EXPECT_TRUE(settings.Disables("licm"));
  EXPECT_FALSE(settings.Disables("range"));
  EXPECT_TRUE(settings.Skips("bounds-check", 9));
  EXPECT_FALSE(settings.Skips("range", 3));
}

TEST(Settings, AreReadFromAnyCommentAboveTheFirstStatement) {
  for (const std::string header :
       {"\xEF\xBB\xBF//crankcase:\tgc-every=7 \r\n", "// Licence\n\n// crankcase: gc-every=7\n",
        "// Crankcase: gc-every=7\n", "/* CRANKCASE : gc-every=7 */",
        "#!/bin/d8\n/*\n * Licence\n * crankcase: gc-every=7\n */\n",
        "// crankcase: gc-every=3\n/// crankcase: gc-every=7\n"}) {
    EXPECT_EQ(ParseSettings(header + "a;", "a.js").value(), Settings{.gc_every = 7}) << header;
    const std::string stripped = WithoutSettings(header + "a;");
    EXPECT_EQ(ParseSettings(stripped, "a.js").value(), Settings()) << header;
    EXPECT_EQ(std::ranges::count(stripped, '\n'), std::ranges::count(header, '\n'));
    EXPECT_THAT(stripped, ::testing::AllOf(::testing::StartsWith("/"), ::testing::EndsWith("a;")));
  }
  EXPECT_EQ(PrintSettings({}), "");
}

TEST(Settings, IgnoreProseAndStrings) {
  for (const std::string source :
       {"// Crankcase: a regression test\na;", "a = '// crankcase: gc-every=7';"}) {
    EXPECT_EQ(ParseSettings(source, "a.js").value(), Settings());
    EXPECT_EQ(WithoutSettings(source), source);
  }
}

TEST(Settings, AreRefusedBelowTheFirstStatement) {
  EXPECT_EQ(ParseSettings("'use strict';\n// crankcase: gc-every=7\n", "a.js").status().message(),
            "a.js:2:4: error: a settings comment must precede the first statement");
}

TEST(Settings, RefuseWhatTheyDoNotKnow) {
  for (const std::string word : {"gc=1", "gc-every=-1", "gc-every", "tier=fast", "assertions=0",
                                 "disable=", "skip=gvn", "skip=gvn:3-1"}) {
    EXPECT_THAT(ParseSettings("// crankcase: " + word, "a.js").status().message(),
                ::testing::StartsWith("a.js:1:15: error: bad setting '" + word + "': "));
  }
}

}  // namespace
}  // namespace crankcase::lang
