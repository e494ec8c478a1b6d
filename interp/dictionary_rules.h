// The histories after which the engine may keep an object's properties in a dictionary, where no
// cache serves them. Each bound is at or below the engine's own: see docs/inline-caches.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "interp/cells.h"
#include "lang/realm/property.h"

namespace crankcase::interp {

class DictionaryRules {
 public:
  void Reset();

  // `replaced` has the attributes that the property had before, if it existed.
  void NoteNamedPut(Object& object, lang::PropertyKey name, lang::Attributes attributes,
                    std::optional<lang::Attributes> replaced);
  static void NoteElementPut(Object& object, uint32_t index, lang::Attributes attributes) {
    if (attributes != lang::kPlainData) object.may_have_element_dictionary = true;
    NoteLength(object, index);
  }
  static void NoteLength(Object& object, uint32_t length) {
    if (length >= kMinSparseLength) object.may_have_element_dictionary = true;
  }

  bool MayHaveNameDictionary(const Object& object) const;
  static bool MayHaveElementDictionary(const Object& object);

 private:
  static constexpr uint32_t kMinSparseLength = 1000;

  // For each string and symbol, a bit for each set of data attributes that it has been given.
  std::vector<uint8_t> seen_attributes_;
  // At least the number of transitions that the run has added to any one map.
  uint32_t transition_bound_ = 0;
};

}  // namespace crankcase::interp
