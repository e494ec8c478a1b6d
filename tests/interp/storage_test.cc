// Holds the two property stores against plain models, under random operations.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

#include "interp/elements.h"
#include "interp/named_properties.h"

namespace crankcase::interp {
namespace {

using lang::Property;
using lang::Value;

TEST(Elements, MatchAnOrderedMap) {
  std::mt19937 random(1);
  for (const uint32_t range : {8U, 3'000U, lang::kMaxArrayIndex}) {
    Elements elements;
    std::map<uint32_t, double> model;
    for (int step = 0; step < 5'000; ++step) {
      const uint32_t index = random() % range;
      const uint32_t choice = random() % 1'000;
      if (choice < 800) {
        elements.Put(index, Property::Data(Value::Number(step),
                                           choice < 50 ? lang::kConfigurable : lang::kPlainData));
        model[index] = step;
      } else if (choice < 999) {
        elements.Delete(index);
        model.erase(index);
      } else {
        ASSERT_EQ(elements.Truncate(index), index);
        model.erase(model.lower_bound(index), model.end());
      }
      ASSERT_EQ(elements.Find(index).has_value(), model.contains(index));
    }
    std::vector<lang::PropertyKey> keys;
    elements.AppendIndices(keys);
    ASSERT_EQ(keys.size(), model.size());
    auto key = keys.begin();
    for (const auto& [index, value] : model) {
      EXPECT_EQ((key++)->index(), index);
      EXPECT_EQ(elements.Find(index)->value.number(), value);
    }
  }
}

TEST(NamedProperties, KeepOrderAndGiveEqualListsOneLayout) {
  std::mt19937 random(2);
  NamedProperties properties;
  std::vector<uint32_t> model;
  for (int step = 0; step < 3'000; ++step) {
    const uint32_t name = random() % (step < 1'500 ? 2 : 40);
    const bool present = std::ranges::contains(model, name);
    ASSERT_EQ(properties.Find(name) != nullptr, present);
    const uint64_t before = properties.Layout();
    if (present) {
      properties.Delete(name);
      std::erase(model, name);
    } else {
      properties.Put(name, {});
      model.push_back(name);
    }
    NamedProperties fresh;
    for (const uint32_t kept : model) fresh.Put(kept, {});
    ASSERT_NE(properties.Layout(), before);
    ASSERT_EQ(properties.Layout(), fresh.Layout());
  }
}

}  // namespace
}  // namespace crankcase::interp
