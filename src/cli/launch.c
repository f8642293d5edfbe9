#include "cli/launch.h"

#include "host/local_lobby.h"
#include "platform/signals.h"
#include "ui/app.h"

enum { MAX_DELAY_MS = 5000 };

static int take_option(launch_options *out, const cli_command *subcommand, int option,
                       char **argv) {
    if (option == 'u') {
        out->front_end = text_equal(optarg, "window") ? FRONT_END_WINDOW : FRONT_END_TERMINAL;
        return text_equal(optarg, "window") || text_equal(optarg, "terminal")
                   ? 0
                   : cli_misuse(subcommand, "--ui must be window or terminal, not %s.", optarg);
    }
    if (option == 'd') {
        int64_t delay = 0;
        if (!text_to_int(optarg, &delay) || delay < 0 || delay > MAX_DELAY_MS) {
            return cli_misuse(subcommand, "--delay must be from 0 to %d milliseconds.",
                              MAX_DELAY_MS);
        }
        out->delay_ms = (int)delay;
        return 0;
    }
    const char **text = option == 'S'   ? &out->server
                        : option == 'w' ? &out->shared_world
                        : option == 'c' ? &out->ca_file
                                        : NULL;
    if (text) {
        *text = optarg;
        return 0;
    }
    return world_options_take(&out->world, subcommand, option, argv);
}

int launch_parse(launch_options *out, const cli_command *subcommand, int argc, char **argv) {
    static const struct option known[] = {WORLD_OPTIONS,
                                          {"ui", required_argument, NULL, 'u'},
                                          {"delay", required_argument, NULL, 'd'},
                                          {"server", required_argument, NULL, 'S'},
                                          {"world", required_argument, NULL, 'w'},
                                          {"ca-file", required_argument, NULL, 'c'},
                                          {0}};
    *out = (launch_options){0};
    for (int option; (option = getopt_long(argc, argv, ":", known, NULL)) != -1;) {
        int status = take_option(out, subcommand, option, argv);
        if (status) {
            return status;
        }
    }
    if (!out->server && (out->shared_world || out->ca_file)) {
        return cli_misuse(subcommand, "--world and --ca-file go with --server.");
    }
    return optind < argc ? cli_misuse(subcommand, "Nothing is expected where %s is.", argv[optind])
                         : 0;
}

static launch_result play_as(net_account *who, const launch_options *options,
                             bool (*run)(ui_app, reason *), reason *why) {
    lobby_options wanted = {options->world.host, options->delay_ms, live_host_system_clock};
    wanted.host.account = who;
    game_lobby *lobby = local_lobby_open(wanted, why);
    if (!lobby) {
        return LAUNCH_FAILED;
    }
    app *game = app_open(lobby);
    app_use_packs(game, wanted.host.packs, wanted.host.pack_count);
    app_use_account(game, who);
    if (options->server) {
        app_join_world(game, options->shared_world ?: "main");
    }
    bool shown = run((ui_app){app_frame, game}, why);
    bool saved = app_close(game, why);
    local_lobby_close(lobby);
    return !shown ? LAUNCH_NO_FRONT_END : saved ? LAUNCH_PLAYED : LAUNCH_FAILED;
}

launch_result launch_game(const launch_options *options, bool (*run)(ui_app, reason *),
                          reason *why) {
    signals_let_writes_fail(); // a named save is opened before any front end is
    net_account *who = account_open();
    launch_result result =
        !options->server || account_use_server(who, options->server, options->ca_file, why)
            ? play_as(who, options, run, why)
            : LAUNCH_FAILED;
    account_close(who);
    return result;
}
