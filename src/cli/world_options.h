// The options that say which world to play in, shared by `play` and `script`.
#pragma once

#include "cli/cli.h"
#include "host/host.h"

#include <getopt.h>

enum { CLI_MAX_PACKS = 64 };

#define WORLD_OPTIONS                                                                 \
    {"save", required_argument, NULL, 'f'}, {"pack", required_argument, NULL, 'p'}, { \
        "seed", required_argument, NULL, 's'                                          \
    }

// `host` points into the rest, so this is not to be copied.
typedef struct {
    host_options host;
    const char *packs[CLI_MAX_PACKS];
    uint64_t seed;
} world_options;

// Takes one result of getopt_long. Gives 0, or the exit status after saying what is wrong.
int world_options_take(world_options *options, const cli_command *subcommand, int option,
                       char **argv);
