// Random operations on a few objects, under collection stress, against plain containers.
#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "tests/jit/heap/fixture.h"

namespace crankcase::jit {
namespace {

struct Entry {
  size_t value = 0;  // An index into the pool.
  PropertyFlags flags;
  bool is_accessor = false;
};

struct Model {
  Handle object;
  std::vector<std::pair<std::u16string, Entry>> names;
  std::map<uint32_t, Entry> elements;
};

class ModelTest : public HeapTest, public testing::WithParamInterface<uint32_t> {
 protected:
  void Start() {
    heap.Reset({.gc_every = GetParam(), .verify = true});
    pool_ = {Number(1), Number(-7), Number(0.5), Number(-0.0), Object(), Function(), Function()};
    models_ = {{Object()},  {Object()},  {Object()},
               {Array({})}, {Array({})}, {Hold(roots::kGlobalObject)}};
  }

  void Step() {
    Model& model = models_[Below(models_.size())];
    const std::u16string name{u'n', static_cast<char16_t>('a' + Below(7))};
    const auto named =
        std::ranges::find(model.names, name, &std::pair<std::u16string, Entry>::first);
    const uint32_t index = Below(30) == 0 ? Below(UINT32_MAX) : Below(model.elements.size() + 2);
    const Entry entry = RandomEntry();
    const uint32_t choice = Below(32);
    if (choice < 15) {
      PutProperty(heap, *model.object, heap.Intern(name), ToProperty(entry));
      (named == model.names.end() ? model.names.emplace_back(name, entry) : *named).second = entry;
    } else if (choice < 28) {
      PutElement(heap, *model.object, index, ToProperty(entry));
      model.elements[index] = entry;
    } else if (choice == 28) {
      DeleteProperty(heap, *model.object, heap.Intern(name));
      if (named != model.names.end()) model.names.erase(named);
    } else if (choice == 29) {
      DeleteElement(heap, *model.object, index);
      model.elements.erase(index);
    } else if (choice == 30) {
      SetPrototype(heap, *model.object, *pool_[4 + Below(3)]);
    } else if (MapOf(model.object).type() == InstanceType::kArray) {
      ASSERT_EQ(SetArrayLength(heap, *model.object, index), index);
      model.elements.erase(model.elements.lower_bound(index), model.elements.end());
    }
  }

  void Compare() {
    for (const Model& model : models_) {
      std::vector<Tagged> names;
      for (const auto& [name, entry] : model.names) {
        names.push_back(heap.Intern(name));
        ASSERT_TRUE(Matches(FindProperty(heap, *model.object, names.back()), entry));
      }
      ASSERT_EQ(PropertyNames(heap, *model.object), names);
      ASSERT_EQ(ElementIndices(heap, *model.object).size(), model.elements.size());
      for (const auto& [index, entry] : model.elements) {
        ASSERT_TRUE(Matches(FindElement(heap, *model.object, index), entry));
      }
    }
  }

 private:
  uint32_t Below(size_t bound) { return random_() % bound; }

  Entry RandomEntry() {
    // Narrow values are the more likely, so that narrow kinds last a while.
    Entry entry{.value = Below(1 + Below(pool_.size())), .is_accessor = Below(40) == 0};
    entry.flags.writable = !entry.is_accessor && Below(40) != 0;
    return entry;
  }

  [[nodiscard]] Property ToProperty(const Entry& entry) const {
    return {.flags = entry.flags,
            .is_accessor = entry.is_accessor,
            .value = *pool_[entry.value],
            .setter = *pool_.back()};
  }

  [[nodiscard]] bool Matches(const std::optional<Property>& found, const Entry& entry) const {
    const Tagged expected = *pool_[entry.value];
    if (!found || found->flags != entry.flags || found->is_accessor != entry.is_accessor)
      return false;
    if (entry.is_accessor && found->setter != *pool_.back()) return false;
    if (!heap.IsNumber(expected)) return !found->unboxed && found->value == expected;
    return std::bit_cast<uint64_t>(found->unboxed.value_or(heap.NumberOf(found->value))) ==
           std::bit_cast<uint64_t>(heap.NumberOf(expected));
  }

  std::seed_seq seed_{GetParam()};
  std::mt19937 random_{seed_};
  std::vector<Handle> pool_;
  std::vector<Model> models_;
};

TEST_P(ModelTest, ObjectsHoldWhatWasPut) {
  for (int round = 0; round < 40; ++round) {
    Start();
    for (int step = 0; step < 150; ++step) {
      Step();
      ASSERT_NO_FATAL_FAILURE(Compare()) << "round " << round << ", step " << step;
    }
    heap.Verify();
  }
}

INSTANTIATE_TEST_SUITE_P(GcEvery, ModelTest, testing::Values(0, 1, 2, 5));

}  // namespace
}  // namespace crankcase::jit
