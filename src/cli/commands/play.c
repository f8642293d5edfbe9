// `starjar`: picks a front end. The window is another program, so that this one needs no SDL.
#include "cli/launch.h"
#include "platform/console.h"
#include "platform/paths.h"
#include "terminal/terminal.h"

extern const cli_command cli_command_play;

// With no terminal to fall back on, a missing window program is tried, so that the error names it.
static bool prefers_window(void) {
    return console_has_desktop() &&
           (file_exists(program_path("starjar-window").text) || !console_is_interactive());
}

static int run(int argc, char **argv) {
    launch_options options;
    int status = launch_parse(&options, &cli_command_play, argc, argv);
    if (status) {
        return status;
    }
    if (options.front_end == FRONT_END_WINDOW ||
        (options.front_end == FRONT_END_ANY && prefers_window())) {
        return launch_other_program("starjar-window", argc, argv, NULL);
    }
    reason why;
    if (!console_is_interactive()) {
        reason_set(&why,
                   "There is no %s to play in. Run it in a terminal or on a desktop, or play "
                   "by messages with: starjar script",
                   options.front_end == FRONT_END_ANY ? "display or terminal" : "terminal");
        return cli_fail(&why);
    }
    return launch_game(&options, terminal_run, &why) == LAUNCH_PLAYED ? EXIT_SUCCESS
                                                                      : cli_fail(&why);
}

const cli_command cli_command_play = {
    "play", LAUNCH_ARGUMENTS,
    "Plays, in a window if there is a display and else in the terminal. `play` may be left out.",
    run};
