// Unpredictable bits, for a new world's seed.
#pragma once

#include "base/base.h"

uint64_t entropy_bits(void);
