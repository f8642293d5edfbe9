// The size of a save, and the time to open it, over a month of hard play on a finished career; and
// then the time to catch up with a month away.
#include "host/host.h"
#include "platform/clock.h"
#include "platform/paths.h"

enum { DAYS = 30, PLAYED_SECONDS = 3 * 3600, ROUND_SECONDS = 60, CLICKS_A_ROUND = 300 };

static reason why;

static void require(bool condition) {
    if (!condition) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
}

static void say(host *game, const char *line) {
    json_decref(session_answer_line(&game->session, line, strlen(line)));
}

static void play_a_day(host *game) {
    world *played = game->career.game;
    for (int round = 0; round < PLAYED_SECONDS / ROUND_SECONDS; round++) {
        for (int click = 0; click < CLICKS_A_ROUND; click++) {
            say(game, "{\"event\":\"action.kitchen.click\"}");
            world_advance(played, ROUND_SECONDS * TICKS_PER_SECOND / CLICKS_A_ROUND);
        }
        say(game, "{\"event\":\"action.kitchen.sell\"}");
        host_save(game);
    }
    world_advance(played, 24 * TICKS_PER_HOUR - PLAYED_SECONDS * TICKS_PER_SECOND);
}

int main(void) {
    file_path save = file_beside_program("month.starjar");
    remove(save.text);
    file_path bot =
        path_format("'%s' bot --strategy mixed --hours 12 --seed 1 --save '%s' >/dev/null",
                    file_beside_program("starjar").text, save.text);
    require(system(bot.text) == 0 || REFUSE(&why, "The bot failed."));
    for (int day = 0;; day++) {
        int64_t bytes = file_inspect(save.text).bytes, start = clock_cpu_ns();
        host *game = script_host_open(&(host_options){save.text}, &why);
        require(game);
        if (day == 0 || day == 1 || day == 7 || day == DAYS) {
            printf("After %2d days and %7" PRId64 " commands: %4.1f MB, opens in %3.0f ms\n", day,
                   game->career.progress.sequence, (double)bytes / 1e6,
                   (double)(clock_cpu_ns() - start) / 1e6);
            fflush(stdout);
        }
        if (day < DAYS) {
            play_a_day(game);
        } else {
            start = clock_cpu_ns();
            world_advance(game->career.game, (int64_t)DAYS * 24 * TICKS_PER_HOUR);
            printf("%d days away: %.2f s\n", DAYS, (double)(clock_cpu_ns() - start) / 1e9);
        }
        require(script_host_close(game, &why));
        if (day == DAYS) {
            return remove(save.text);
        }
    }
}
