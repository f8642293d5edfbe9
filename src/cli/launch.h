// Starting a game: the options that say which world, for `play`, `script` and `bot`, and the rest
// of `play`, for both `starjar` and `starjar-window`.
#pragma once

#include "cli/cli.h"
#include "host/host.h"
#include "protocol/lobby.h"
#include "widgets/ui.h"

enum { CLI_MAX_PACKS = 64 };

// `host` points into the rest, so this is not to be copied.
typedef struct {
    host_options host;
    const char *packs[CLI_MAX_PACKS];
    uint64_t seed;
} world_options;

// Rows of cli_option that fill in a world_options.
cli_reader world_read_save, world_read_pack, world_read_seed;
#define WORLD_OPTION(name, world) {#name, .read = world_read_##name, world}
#define WORLD_OPTIONS(world) \
    WORLD_OPTION(save, world), WORLD_OPTION(pack, world), WORLD_OPTION(seed, world)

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

typedef struct {
    net_account *who;
    game_lobby *lobby;
    ui_app screens;
} launched_game;

// For a front end that doesn't own its main loop. The options must outlive the game.
bool launch_open(launched_game *out, const launch_options *options, reason *why);
bool launch_close(launched_game *game, reason *why); // false if it could not be saved

typedef enum { LAUNCH_PLAYED, LAUNCH_FAILED, LAUNCH_NO_FRONT_END } launch_result;

// Plays until the player leaves, and saves.
launch_result launch_game(const launch_options *options, bool (*run)(ui_app, reason *),
                          reason *why);
