// What `starjar serve` can be told to do. All but serving may be done beside running servers.
#pragma once

#include "server/flags.h"

typedef struct {
    const char *name, *arguments, *summary;
    int argument_count;
    bool (*run)(const server_flags *flags, char **arguments, reason *why);
} operator_command;

extern const operator_command operator_commands[]; // a zeroed one ends it

// Prints the server's address, and serves until a signal says to stop.
bool operator_serve(const server_flags *flags, reason *why);
