// A newcomer's first line, talked through one part at a time.
#pragma once

#include "protocol/guide/advisers.h"

bool advise_first_line(advice_search *self); // false with no plot
