// Checks that a career can climb the ladder: whatever a tier asks for can be had by then.
#pragma once

#include "content/loader.h"

// For content that has loaded without problems.
void lint_ladder(loader *load);
