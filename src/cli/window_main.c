// starjar-window, which `starjar` starts where there is a display.
#include "cli/launch.h"
#include "platform/console.h"
#include "platform/desktop.h"
#include "window/window.h"

int main(int argc, char **argv) {
    static const cli_command play = {"play", LAUNCH_ARGUMENTS};
    launch_options options;
    int status = launch_parse(&options, &play, argc, argv);
    if (status) {
        return status;
    }
    reason why;
    launch_result result = launch_game(&options, window_run, &why);
    // A DISPLAY left over from another login shouldn't keep anyone from playing.
    if (result == LAUNCH_NO_FRONT_END && options.front_end == FRONT_END_ANY &&
        console_is_terminal(stdin)) {
        return launch_other_program("starjar", argc, argv, "--ui=terminal");
    }
    if (result == LAUNCH_PLAYED) {
        return EXIT_SUCCESS;
    }
    desktop_alert(why.text);
    return cli_fail(&why);
}
