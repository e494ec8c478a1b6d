#include "fuzz/targets/target.h"

#include "absl/strings/str_cat.h"
#include "support/files.h"

namespace crankcase::fuzz {

void Invocation::AddPrelude(const runner::Prelude& prelude) {
  if (prelude.name.empty()) return;
  std::string name = prelude.name;
  if (name != runner::kMjsunitPrelude) {
    name = absl::StrCat("prelude-", HashContents(prelude.source), ".js");
    files[name] = prelude.source;
  }
  arguments.push_back("--prelude=" + name);
}

}  // namespace crankcase::fuzz
