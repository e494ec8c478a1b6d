// Identifies one invocation of Crankcase, for the records that it writes.
#pragma once

#include <string>

namespace crankcase::fuzz {

struct RunIdentity {
  std::string id;       // Random. Counts are kept by run, so that merging twice adds nothing.
  std::string build;    // The checkout's revision if known, and a hash of the executable.
  std::string program;  // How a shell starts Crankcase, for the commands that reproduce.
};

RunIdentity CreateRunIdentity();

// The checkout whose `./crankcase` started this process, or an empty string.
std::string FindCheckout();

}  // namespace crankcase::fuzz
