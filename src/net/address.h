// Where a server is, from what a player types.
#pragma once

#include "base/reason.h"

typedef struct {
    char url[320]; // "https://example.org:8443/starjar", with no slash at the end
    bool local;    // on this computer
    bool exposed;  // plain http to another computer: others on the way can read it
} net_address;

// Takes http and https only. Without either it means https, or http for this computer.
bool net_address_parse(net_address *out, const char *typed, reason *why);

// Text made safe as one piece of a path or a query.
typedef struct {
    char text[768];
} net_escaped;
net_escaped net_escape(const char *text);
