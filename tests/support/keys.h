// For tests that give an action another key.
#pragma once

#include "base/text.h"
#include "support/support.h"
#include "widgets/bindings.h"

static inline int action_named(const char *name) {
    return key_action_named(name);
}
