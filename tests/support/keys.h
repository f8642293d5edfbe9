// For tests that give an action another key.
#pragma once

#include "base/text.h"
#include "support/support.h"
#include "widgets/bindings.h"

static inline int action_named(const char *name) {
    int action = 0;
    while (!text_equal(key_actions[action].name, name)) {
        assert_true(++action < key_action_count);
    }
    return action;
}
