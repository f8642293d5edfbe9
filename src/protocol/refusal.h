// How the game tells its server's refusals from those of whatever else may answer at its address.
#pragma once

#include <jansson.h>
#include <stdbool.h>

// Marks the body of an error as the server's own.
void refusal_sign(json_t *body);
// Whether the server itself refused, and at the route that was asked for. `body` may be NULL.
bool refusal_is_verdict(const json_t *body);
