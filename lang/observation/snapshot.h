// A canonical record of the graph that some values reach. Two realms give equal
// snapshots exactly when their graphs match under one mapping of identities.
// Taking one runs no user code and allocates nothing in the realm.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "lang/realm/realm.h"

namespace crankcase::lang {

struct Snapshot {
  std::string bytes;

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

// For frames. The library's objects, the global one among them, are leaves,
// and the breadth-first walk ends after a few thousand values.
Snapshot SnapshotValues(Realm& realm, std::span<const Value> roots);
// For the end of a run: `root`, and all that the library's objects reach.
Snapshot SnapshotRealm(Realm& realm, Value root);

struct SnapshotDifference {
  // Which root leads there; none if a library object does.
  std::optional<size_t> root;
  std::string path;  // From that root (".a[3]"), or whole ("globalThis.a").
  std::string expected;
  std::string actual;
};

// The difference nearest to the roots, if the snapshots are not equal.
std::optional<SnapshotDifference> FirstDifference(const Snapshot& expected, const Snapshot& actual);
// Short text for one root: `-0`, `{x: 1, y: {…}}`.
std::string DescribeRoot(const Snapshot& snapshot, size_t root);

}  // namespace crankcase::lang
