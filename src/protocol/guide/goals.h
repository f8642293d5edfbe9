// Goals: what is worth aiming at, and why. Like the next step, they come from the state alone.
#pragma once

#include "protocol/session.h"

void answer_goals(session *self);
