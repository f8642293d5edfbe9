// What the rules allow in a career of one's own, and a shared world doesn't.
#pragma once

#include "protocol/table.h"
#include "server/worlds/allowance.h"

// Edits that are let through are charged to the allowance.
bool guards_admit(const player *captain, allowance *allowed, const request *asked, reason *why);
