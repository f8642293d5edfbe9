// The arguments of `starjar blueprint`, which starjar-render reads again.
#pragma once

#include "cli/cli.h"

#define BLUEPRINT_ARGUMENTS \
    "encode|decode|render DESIGN [-o FILE.png|svg|gif] [--challenge ID] [--json] [--pack PATH]..."

typedef enum { BLUEPRINT_ENCODE, BLUEPRINT_DECODE, BLUEPRINT_RENDER } blueprint_action;

typedef struct {
    blueprint_action action;
    bool json;
    const char *path;
    const char *output, *challenge; // either may be NULL
    const char **packs;             // an stb_ds array, to be freed whatever the result
} blueprint_request;

// Gives 0, or the exit status after saying what is wrong.
int blueprint_request_parse(blueprint_request *out, const cli_command *command, int argc,
                            char **argv);
