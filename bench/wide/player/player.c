// Plays the whole game by the lines on standard input, with no display and no threads, as a browser
// runs it. It takes the options of `starjar play`. Painting is not included.
//
//   keys NAME...   click TEXT   paste FILE   see TEXT
//   lap            lets all work finish, and prints the CPU seconds since the last lap, in all and
//                  for the longest frame
#include "cli/launch.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/worker.h"
#include "support/headless.h"

enum { FRAME_MS = 16, QUIET_FRAMES = 12, PATIENCE_SECONDS = 20, MAX_PASTE = 64 << 20 };

typedef struct {
    headless *screen;
    int64_t lap_began, frame_began, longest;
} autoplayer;

static void end_frame(autoplayer *self) {
    int64_t now = clock_cpu_ns();
    self->longest = MAX(self->longest, now - self->frame_began);
    self->frame_began = now;
}

static void give_up(const autoplayer *self, const char *what) {
    fprintf(stderr, "Stuck at: %s\n%s", what, headless_text(self->screen));
    exit(EXIT_FAILURE);
}

// Whether work is still under way.
static bool pass_frame(autoplayer *self, const char *waiting_for) {
    if (clock_cpu_ns() - self->lap_began > PATIENCE_SECONDS * INT64_C(1000000000)) {
        give_up(self, waiting_for);
    }
    bool is_hurried = false;
    for (int ms = 0; ms < FRAME_MS; ms++) {
        is_hurried |= headless_wait(self->screen, 1) && ms;
        end_frame(self);
    }
    bool is_busy = workers_run() == 0;
    end_frame(self);
    return is_busy || (is_hurried && ui_wake_time(headless_ui(self->screen)) <=
                                         ui_now(headless_ui(self->screen)) + 1);
}

static void end_lap(autoplayer *self) {
    for (int quiet = 0; quiet < QUIET_FRAMES;) {
        quiet = pass_frame(self, "lap") ? 0 : quiet + 1;
    }
    printf("%f %f\n", (double)(self->frame_began - self->lap_began) / 1e9,
           (double)self->longest / 1e9);
    self->lap_began = self->frame_began;
    self->longest = 0;
}

static bool obey(autoplayer *self, const char *verb, char *rest) {
    if (text_equal(verb, "keys")) {
        for (const char *name; (name = strsep(&rest, " "));) {
            headless_press(self->screen, ui_key_named(name));
            end_frame(self);
        }
    } else if (text_equal(verb, "paste")) {
        char *text = file_read_text(rest, MAX_PASTE, NULL);
        if (!text) {
            return false;
        }
        headless_paste(self->screen, text);
        free(text);
    } else if (text_equal(verb, "see")) {
        while (!headless_sees(self->screen, rest)) {
            pass_frame(self, rest);
        }
    } else if (text_equal(verb, "lap")) {
        end_lap(self);
    } else {
        return text_equal(verb, "click") && headless_click(self->screen, rest);
    }
    return true;
}

int main(int argc, char **argv) {
    setenv("STARJAR_NO_THREADS", "1", 1);
    launch_options options;
    launched_game game;
    reason why;
    autoplayer self = {.lap_began = clock_cpu_ns(), .frame_began = clock_cpu_ns()};
    if (launch_parse(&options, &(cli_command){"play", LAUNCH_ARGUMENTS}, argc, argv)) {
        return EXIT_USAGE;
    }
    if (!launch_open(&game, &options, &why)) {
        return cli_fail(&why);
    }
    self.screen = headless_open(game.screens, 120, 40);
    for (char line[1024]; fgets(line, sizeof line, stdin); end_frame(&self)) {
        line[strcspn(line, "\n")] = '\0';
        char *rest = line;
        const char *verb = strsep(&rest, " ");
        if (!obey(&self, verb, rest)) {
            give_up(&self, rest ?: verb);
        }
    }
    headless_close(self.screen);
    return launch_close(&game, &why) ? EXIT_SUCCESS : cli_fail(&why);
}
