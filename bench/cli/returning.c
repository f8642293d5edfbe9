// Coming back to a career after 30 days: how soon Continue shows progress, and the longest that a
// key then waits, through the catch-up and the saving after it. Painting is not included. With no
// threads, as in a browser, a key waits for background work too. Times are the main thread's CPU.
#include "../host/away.h"
#include "host/local_lobby.h"
#include "support/headless.h"
#include "ui/app.h"

enum { TARGET_MS = 100, FRAME_MS = 16, FRAMES_AFTERWARDS = 150, SECONDS_PLAYED = 29 };

static clock_reading a_month_later(void) {
    clock_reading now = live_host_system_clock();
    now.calendar_ms += INT64_C(30) * 24 * 3600 * 1000;
    return now;
}

static int64_t thread_ms(void) {
    return cpu_time_of_thread_ns() / 1000000;
}

// The longer of the frame that is under way when a key comes, and the key's own.
static int64_t press(headless *screen, ui_keycode key) {
    int64_t start = thread_ms();
    headless_wait(screen, 1);
    int64_t pressed = thread_ms();
    headless_press(screen, key);
    return MAX(pressed - start, thread_ms() - pressed);
}

// Dies just before the state is due to be stored, which leaves a log and the most time to replay.
static void play_until_killed(const char *path) {
    static const char *const lines[] = {"{\"event\": \"action.kitchen.click\", \"count\": 1}",
                                        "{\"event\": \"action.clock.advance\", \"seconds\": 1}"};
    if (is_child()) {
        host *game = script_host_open(&(host_options){path}, &why);
        require(game);
        for (int i = 0; i < 2 * SECONDS_PLAYED; i++) {
            require(script_host_answer(game, lines[i % 2], strlen(lines[i % 2]), &why));
        }
        _exit(EXIT_SUCCESS);
    }
    require(file_inspect(save_log_path(path).text).bytes || REFUSE(&why, "No log was left."));
}

static void come_back(const char *name, bool has_threads, bool quits) {
    file_path home = file_beside_program("away/home");
    setenv("XDG_DATA_HOME", home.text, 1);
    setenv("XDG_CONFIG_HOME", home.text, 1);
    if (!has_threads) {
        setenv("STARJAR_NO_THREADS", "1", 1);
    }
    file_path save = path_format("%s/starjar/saves/Pip.starjar", home.text);
    bool killed = text_equal(name, "killed");
    copy_case(killed ? "new-crowded" : name, save.text);
    if (killed) {
        play_until_killed(save.text);
    }
    game_lobby *lobby = local_lobby_open((lobby_options){.read_clock = a_month_later}, &why);
    require(lobby);
    app *game = app_open(lobby);
    headless *screen = headless_open((ui_app){app_frame, game}, 160, 50);

    int64_t shown = press(screen, UI_KEY_ENTER), opening = shown, catching_up = 0, afterwards = 0;
    while (!headless_sees(screen, "Opening") && !headless_sees(screen, "Catching up")) {
        shown += press(screen, '~');
        require(shown < 100 * TARGET_MS || REFUSE(&why, "%s", headless_text(screen)));
    }
    while (!headless_sees(screen, "Catching up")) {
        int64_t waited = press(screen, '~');
        opening = MAX(opening, waited);
    }
    if (quits) {
        int64_t start = thread_ms();
        require(app_close(game, &why));
        printf("%-14s quitting in the middle saves and leaves in %" PRId64 " ms\n", name,
               thread_ms() - start);
        return;
    }
    while (!headless_sees(screen, "While you were away")) {
        int64_t waited = press(screen, '~');
        catching_up = MAX(catching_up, waited);
    }
    for (int i = 0; i < FRAMES_AFTERWARDS; i++) {
        usleep(FRAME_MS * 1000);
        int64_t waited = press(screen, '~');
        afterwards = MAX(afterwards, waited);
    }
    printf("%-14s %-10s shown in %3" PRId64 " ms; a key waits %3" PRId64 " ms opening, %3" PRId64
           " catching up, %3" PRId64 " saving   %s\n",
           name, has_threads ? "threads" : "no threads", shown, opening, catching_up, afterwards,
           MAX(MAX(shown, opening), MAX(catching_up, afterwards)) <= TARGET_MS ? "pass" : "MISS");
    require(app_close(game, &why));
}

int main(int count, char **arguments) {
    static const char *const names[] = {"new-plain", "released-plain", "new-rows52", "new-crowded",
                                        "killed"};
    for (int i = 0; i < 3 * COUNT_OF(names); i++) {
        if ((count < 2 || strstr(names[i / 3], arguments[1])) && is_child()) {
            come_back(names[i / 3], i % 3 != 1, i % 3 == 2);
            fflush(stdout);
            _exit(EXIT_SUCCESS);
        }
    }
    return EXIT_SUCCESS;
}
