#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "lang/text/numbers.h"
#include "lang/text/source_lines.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

TEST(Numbers, WrapToThirtyTwoBits) {
  EXPECT_EQ(ToInt32(-1.9), -1);
  EXPECT_EQ(ToInt32(0x1p31), -2147483648);
  EXPECT_EQ(ToUint32(-1), 4294967295U);
  EXPECT_EQ(ToUint32(0x1p63 + 2048), 2048);
  EXPECT_EQ(ToUint32(0x1p63 - 1024), 4294966272U);
  EXPECT_EQ(ToUint32(-0x1p63 - 2048), 4294965248U);
  EXPECT_EQ(ToUint32(kInfinity), 0);
  EXPECT_EQ(ToUint32(std::nan("")), 0);
  EXPECT_EQ(AsInt32(-7), -7);
  for (const double value : {-0.0, 0.5, 0x1p31}) EXPECT_EQ(AsInt32(value), std::nullopt);
}

TEST(Numbers, Print) {
  EXPECT_EQ(NumberToString(-0.0), "0");
  EXPECT_EQ(NumberToString(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(NumberToString(1e21), "1e+21");
  EXPECT_EQ(NumberToString(-1.2345678901234567e-6), "-0.0000012345678901234567");
  EXPECT_EQ(NumberToString(-kInfinity, 2), "-Infinity");
  EXPECT_EQ(NumberToString(-255.5, 16), "-ff.8");
  EXPECT_EQ(NumberToString(1.0 / 3, 3), "0.1");
  EXPECT_EQ(NumberToString(0.1, 16), "0.1999999999999a");
  EXPECT_EQ(NumberToString(0x1p70, 2), "1" + std::string(70, '0'));
}

TEST(Numbers, ReadWholeStrings) {
  EXPECT_EQ(StringToNumber(u" \u00a0\n"), 0);
  EXPECT_EQ(StringToNumber(u"\ufeff-1.5e1\u2028"), -15);
  EXPECT_EQ(StringToNumber(u"0b11") + StringToNumber(u"0o17") + StringToNumber(u"010"), 28);
  EXPECT_EQ(StringToNumber(u"+Infinity"), kInfinity);
  // A digit far past the mantissa breaks the tie.
  EXPECT_EQ(StringToNumber(u"0x20000000000001000000"), 0x1p77);
  EXPECT_EQ(StringToNumber(u"0x20000000000001000001"), 0x1.0000000000001p77);
  for (const std::u16string_view text :
       {u"0x", u"-0x1", u"1e", u".", u"1 2", u"- 1", u"infinity", u"\u0149nfinity", u"\u180e1"}) {
    EXPECT_TRUE(std::isnan(StringToNumber(text))) << ToUtf8(text);
  }
}

TEST(Numbers, ReadPrefixes) {
  EXPECT_EQ(ParseFloat(u" 1.5e+x"), 1.5);
  EXPECT_EQ(ParseFloat(u"0x10"), 0);
  EXPECT_EQ(ParseFloat(u"-Infinityx"), -kInfinity);
  EXPECT_EQ(ParseInt(u" -0x1fg", 0), -31);
  EXPECT_EQ(ParseInt(u"zz", 36), 1295);
  EXPECT_TRUE(std::signbit(ParseInt(u"-0", 10)));
  for (const double value : {ParseFloat(u""), ParseInt(u"2", 2), ParseInt(u"1", 37)}) {
    EXPECT_TRUE(std::isnan(value));
  }
}

TEST(Numbers, ArrayIndicesAreCanonical) {
  EXPECT_EQ(AsArrayIndex(u"0"), 0);
  EXPECT_EQ(AsArrayIndex(u"4294967294"), 4294967294U);
  for (const std::u16string_view text : {u"", u"01", u"-0", u"1.0", u"4294967295"}) {
    EXPECT_EQ(AsArrayIndex(text), std::nullopt) << ToUtf8(text);
  }
}

TEST(Unicode, Converts) {
  EXPECT_EQ(ToUtf16("é\U0001F600\xFF"
                    "a"),
            u"é\U0001F600");
  EXPECT_EQ(ToUtf8(std::u16string{0xD800, 'a'}), "\uFFFDa");
  EXPECT_EQ(Quote(u""), R"("")");
  EXPECT_EQ(Quote(u"plain\tplain"), R"("plain\tplain")");
  EXPECT_EQ(Quote(u"\"\\\né"), R"("\"\\\n\u00e9")");
}

TEST(SourceLines, CountAsTheLexerDoes) {
  const std::string source = "  a\n\nb\u2028" + std::string(119, 'c') + "é";
  const SourceLines lines(source);
  EXPECT_EQ(lines.Excerpt(1), "a");
  EXPECT_EQ(lines.Excerpt(3), "b");
  EXPECT_EQ(lines.Excerpt(4), std::string(119, 'c') + "...");
  EXPECT_EQ(lines.Excerpt(5), "");
}

}  // namespace
}  // namespace crankcase::lang
