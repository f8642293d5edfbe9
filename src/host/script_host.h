// A world whose clock moves only when told to, and which answers a command once it is in the save.
#pragma once

#include "host/host.h"

host *script_host_open(const host_options *options, reason *why);
bool script_host_close(host *self, reason *why);

// NULL if the save could not be written, after which play should stop.
json_t *script_host_answer(host *self, const char *line, size_t length, reason *why);
