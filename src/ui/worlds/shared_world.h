// Playing in a shared world: choosing one and logging in, and then a career's own screens on it,
// with the other players a key away.
#pragma once

#include "net/account.h"
#include "ui/core/menu.h"

typedef struct shared_world shared_world;

// With a `name`, it goes straight to that world. The account must outlive it.
shared_world *shared_world_open(net_account *account, const char *name);
// Draws the whole screen. Gives NAV_TITLE when it should be closed.
nav_target shared_world_frame(shared_world *self, ui_context *ui);
// Keeps up with the world while another screen covers it.
void shared_world_tend(shared_world *self, ui_context *ui);
// False if commands went unanswered. It may be NULL.
bool shared_world_close(shared_world *self, reason *why);
