// Goals: what is worth aiming at, and why. Like the next step, they come from the state alone.
#pragma once

#include "protocol/messages/shared.h"

career_goal_list goals_of(session *self);
void answer_goals(session *self);
