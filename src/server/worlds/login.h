// `action.user.login_attempt` with a password, checked against the server's accounts.
#pragma once

#include "server/http/request.h"

bool login_has_password(const json_t *message);
// A handler for LANE_PASSWORD. The message is the request's `json`.
void login_check(request *asked);
