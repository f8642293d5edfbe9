#include "cli/launch.h"

#include "host/local_lobby.h"
#include "platform/signals.h"
#include "ui/app.h"

enum { MAX_DELAY_MS = 5000 };

bool world_read_save(const char *typed, void *into, reason *why) {
    ((world_options *)into)->host.path = typed;
    return *typed || REFUSE(why, "--save needs a file name.");
}

bool world_read_pack(const char *typed, void *into, reason *why) {
    world_options *options = into;
    if (options->host.pack_count == CLI_MAX_PACKS) {
        return REFUSE(why, "At most %d packs can be named.", CLI_MAX_PACKS);
    }
    options->packs[options->host.pack_count++] = typed;
    options->host.packs = options->packs;
    return true;
}

bool world_read_seed(const char *typed, void *into, reason *why) {
    world_options *options = into;
    money seed = 0;
    if (!money_parse(typed, &seed) || seed < 0 || seed > UINT64_MAX) {
        return REFUSE(why, "--seed must be a whole number from 0 to %" PRIu64 ".", UINT64_MAX);
    }
    options->seed = (uint64_t)seed;
    options->host.seed = &options->seed;
    return true;
}

static bool read_front_end(const char *typed, void *into, reason *why) {
    *(front_end *)into = text_equal(typed, "window") ? FRONT_END_WINDOW : FRONT_END_TERMINAL;
    if (text_equal(typed, "browser")) {
        return REFUSE(why, "The browser's game is built from the source: ./play --ui browser");
    }
    return text_equal(typed, "window") || text_equal(typed, "terminal") ||
           REFUSE(why, "--ui must be window or terminal, not %s.", typed);
}

static bool read_delay(const char *typed, void *into, reason *why) {
    int64_t delay = 0;
    if (!text_to_int(typed, &delay) || delay < 0 || delay > MAX_DELAY_MS) {
        return REFUSE(why, "--delay must be from 0 to %d milliseconds.", MAX_DELAY_MS);
    }
    *(int *)into = (int)delay;
    return true;
}

int launch_parse(launch_options *out, const cli_command *subcommand, int argc, char **argv) {
    *out = (launch_options){0};
    const cli_option known[] = {WORLD_OPTIONS(&out->world),
                                {"ui", .read = read_front_end, &out->front_end},
                                {"delay", .read = read_delay, &out->delay_ms},
                                {"server", .text = &out->server},
                                {"world", .text = &out->shared_world},
                                {"ca-file", .text = &out->ca_file},
                                {0}};
    if (!cli_parse(subcommand, ":", known, argc, argv)) {
        return EXIT_USAGE;
    }
    if (!out->server && (out->shared_world || out->ca_file)) {
        return cli_misuse(subcommand, "--world and --ca-file go with --server.");
    }
    return optind < argc ? cli_misuse(subcommand, "Nothing is expected where %s is.", argv[optind])
                         : 0;
}

bool launch_open(launched_game *out, const launch_options *options, reason *why) {
    signals_let_writes_fail(); // a named save is opened before any front end is
    *out = (launched_game){.who = account_open()};
    lobby_options wanted = {options->world.host, options->delay_ms, live_host_system_clock};
    wanted.host.account = out->who;
    if (!options->server || account_use_server(out->who, options->server, options->ca_file, why)) {
        out->lobby = local_lobby_open(wanted, why);
    }
    if (!out->lobby) {
        account_close(out->who);
        return false;
    }
    app *game = app_open(out->lobby);
    app_use_packs(game, wanted.host.packs, wanted.host.pack_count);
    app_use_account(game, out->who);
    if (options->server) {
        app_join_world(game, options->shared_world ?: "main");
    }
    out->screens = (ui_app){app_frame, game};
    return true;
}

bool launch_close(launched_game *game, reason *why) {
    bool saved = app_close(game->screens.context, why);
    local_lobby_close(game->lobby);
    account_close(game->who);
    return saved;
}

launch_result launch_game(const launch_options *options, bool (*run)(ui_app, reason *),
                          reason *why) {
    launched_game game;
    if (!launch_open(&game, options, why)) {
        return LAUNCH_FAILED;
    }
    bool shown = run(game.screens, why);
    bool saved = launch_close(&game, why);
    return !shown ? LAUNCH_NO_FRONT_END : saved ? LAUNCH_PLAYED : LAUNCH_FAILED;
}
