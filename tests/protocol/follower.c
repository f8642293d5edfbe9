#include "follower.h"

// Early on a player clicks while they wait. Later they look in now and then.
static void be_patient(sitting *game, const char *step) {
    if (strncmp(step, "wait_", strlen("wait_")) == 0) {
        pass_seconds(game, 10);
    } else if (wire_int(ask(game, "kitchen.info"), "tier") > 1) {
        pass_seconds(game, 5 * MINUTE);
    } else {
        for (int i = 0; i < 2; i++) {
            must(game, "{'event':'action.kitchen.click','count':20}");
            pass_seconds(game, 4);
        }
    }
}

json_t *follow_next_step(sitting *game) {
    json_t *step = json_deep_copy(ask(game, "career.next_step"));
    for (int i = 0; i < wire_count(step, "messages"); i++) {
        char *line = json_dumps(wire_row(step, "messages", i), JSON_COMPACT);
        const json_t *answer = say_line(game, line);
        if (!wire_bool(answer, "ok")) {
            fail_msg("%s %s", wire_text(step, "text"), wire_text(answer, "error"));
        }
        free(line);
    }
    if (!wire_count(step, "messages")) {
        be_patient(game, wire_text(step, "step"));
    }
    pass_seconds(game, 3);
    return step;
}
