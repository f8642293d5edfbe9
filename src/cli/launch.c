#include "cli/launch.h"

#include "host/local_lobby.h"
#include "platform/files.h"
#include "ui/app.h"

#include <errno.h>
#include <unistd.h>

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
    return world_options_take(&out->world, subcommand, option, argv);
}

int launch_parse(launch_options *out, const cli_command *subcommand, int argc, char **argv) {
    static const struct option known[] = {WORLD_OPTIONS,
                                          {"ui", required_argument, NULL, 'u'},
                                          {"delay", required_argument, NULL, 'd'},
                                          {0}};
    *out = (launch_options){0};
    for (int option; (option = getopt_long(argc, argv, ":", known, NULL)) != -1;) {
        int status = take_option(out, subcommand, option, argv);
        if (status) {
            return status;
        }
    }
    return optind < argc ? cli_misuse(subcommand, "Nothing is expected where %s is.", argv[optind])
                         : 0;
}

launch_result launch_game(const launch_options *options, bool (*run)(ui_app, reason *),
                          reason *why) {
    game_lobby *lobby = local_lobby_open(
        (lobby_options){options->world.host, options->delay_ms, live_host_system_clock}, why);
    if (!lobby) {
        return LAUNCH_FAILED;
    }
    app *game = app_open(lobby);
    app_use_packs(game, options->world.host.packs, options->world.host.pack_count);
    bool shown = run((ui_app){app_frame, game}, why);
    bool saved = app_close(game, why);
    local_lobby_close(lobby);
    return !shown ? LAUNCH_NO_FRONT_END : saved ? LAUNCH_PLAYED : LAUNCH_FAILED;
}

int launch_other_program(const char *name, int argc, char **argv, const char *extra) {
    file_path program = file_beside_program(name);
    char **arguments = NEW_ARRAY(char *, argc + 2);
    memcpy(arguments, argv, (size_t)argc * sizeof *argv);
    arguments[0] = program.text;
    arguments[argc] = (char *)extra;
    execv(program.text, arguments);

    reason why;
    reason_set(&why, "%s: %s. Try --ui terminal.", program.text, strerror(errno));
    free(arguments);
    return cli_fail(&why);
}
