#include "jit/probe/check.h"

namespace crankcase::jit {

void FailCheck(std::string_view rule, std::string_view detail) {
  throw EngineFailure(EngineFailure::Kind::kCrash, std::string(rule), std::string(detail));
}

void FailVerifier(std::string_view rule, std::string_view detail, const VerifierContext& context) {
  throw EngineFailure(EngineFailure::Kind::kVerifier, std::string(rule), std::string(detail),
                      context);
}

}  // namespace crankcase::jit
