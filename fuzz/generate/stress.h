// The stress settings that a program runs under.
#pragma once

#include "fuzz/generate/random.h"
#include "fuzz/generate/swarm.h"
#include "lang/settings.h"

namespace crankcase::fuzz {

// Forced collections, forced deopts, run-time assertions or another tier.
lang::Settings ChooseStress(Random& random, const Swarm& swarm);

}  // namespace crankcase::fuzz
