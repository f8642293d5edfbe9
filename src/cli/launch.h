// Starting the game, for both `starjar` and `starjar-window`.
#pragma once

#include "cli/world_options.h"
#include "widgets/ui.h"

#define LAUNCH_ARGUMENTS                                                               \
    "[--ui window|terminal] [--save FILE] [--pack PATH]... [--seed N] [--server URL] " \
    "[--world NAME] [--ca-file FILE] [--delay MS]"

typedef enum { FRONT_END_ANY, FRONT_END_WINDOW, FRONT_END_TERMINAL } front_end;

typedef struct {
    world_options world;
    front_end front_end;
    int delay_ms;
    const char *server, *shared_world, *ca_file; // each may be NULL
} launch_options;

// Gives 0, or the exit status after saying what is wrong.
int launch_parse(launch_options *out, const cli_command *subcommand, int argc, char **argv);

typedef enum { LAUNCH_PLAYED, LAUNCH_FAILED, LAUNCH_NO_FRONT_END } launch_result;

// Plays until the player leaves, and saves.
launch_result launch_game(const launch_options *options, bool (*run)(ui_app, reason *),
                          reason *why);
