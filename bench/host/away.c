// What a year costs against a second: to catch the kitchen up, and then to look at a market.
#include "host/host.h"
#include "platform/clock.h"

enum { ROUNDS = 5, ADVANCES = 200000, LOOKS = 400 };
static const int64_t spans[] = {TICKS_PER_SECOND, INT64_C(365) * 24 * TICKS_PER_HOUR};

static void send_line(host *game, const char *line) {
    json_t *answer = script_host_answer(game, line, strlen(line), NULL);
    if (!json_is_true(json_object_get(answer, "ok"))) {
        fprintf(stderr, "Refused: %s\n", line);
        exit(EXIT_FAILURE);
    }
    json_decref(answer);
}

// A career that has traded, so that its market has something to forget.
static host *open_career(void) {
    reason why;
    host *game = script_host_open(&(host_options){.seed = &(uint64_t){1}}, &why);
    if (!game) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
    send_line(game, "{\"event\":\"action.clock.advance\",\"seconds\":1000}");
    send_line(game, "{\"event\":\"action.kitchen.sell\"}");
    send_line(game, "{\"event\":\"action.user.order\",\"order\":{\"location\":\"Earth\","
                    "\"commodity\":\"Grain\",\"buy\":true,\"hold_quantity\":10}}");
    return game;
}

static double advance_ns(host *game, int64_t ticks) {
    int64_t start = clock_cpu_ns();
    for (int i = 0; i < ADVANCES; i++) {
        world_advance(game->career.game, ticks);
    }
    return (double)(clock_cpu_ns() - start) / ADVANCES;
}

static double look_ns(host *game, int64_t ticks) {
    world_advance(game->career.game, ticks);
    int64_t start = clock_cpu_ns();
    for (int i = 0; i < LOOKS; i++) {
        send_line(game, "{\"event\":\"query.market.Earth.info\"}");
    }
    return (double)(clock_cpu_ns() - start) / LOOKS;
}

static void compare(const char *title, double (*measure)(host *, int64_t)) {
    double best[2] = {1e18, 1e18};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        host *game = open_career();
        double taken = measure(game, spans[round % 2]);
        best[round % 2] = MIN(best[round % 2], taken);
        script_host_close(game, NULL);
    }
    printf("%-26s a second %9.3f µs   a year %9.3f µs   ratio %.2f\n", title, best[0] / 1000,
           best[1] / 1000, best[1] / best[0]);
}

int main(void) {
    compare("Catching the kitchen up by", advance_ns);
    compare("Looking at a market after", look_ns);
    return EXIT_SUCCESS;
}
