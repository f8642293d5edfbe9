// A ranked career's journal, as the server replays it. What it stores must load for the next one.
#include "fuzz/worlds.h"
#include "server/ranked/replay.h"

enum { CAREER_AGE_MS = 20 * 60 * 1000, LONGEST_SEED_WAIT = 20 * TICKS_PER_SECOND };

static const content *data;
static checked_career start;

// The steps of the sample career that a new one accepts too, as uploads of growing length.
static void seed_uploads(const step *steps, int count) {
    world *game = world_create(data, 1);
    world_add_player(game, "Ada");
    json_t *commands = json_array();
    for (int i = 0; i < count; i++) {
        json_t *message = steps[i].line ? json_loads(steps[i].line, 0, NULL) : NULL;
        world_advance(game, MIN(steps[i].ticks, LONGEST_SEED_WAIT));
        if (message && !json_object_get(message, "username") &&
            session_replay(game, 0, message, NULL)) {
            json_array_append_new(
                commands, json_pack("{sIsO}", "tick", (json_int_t)game->tick, "message", message));
            fuzz_seed_json(json_pack("{sisssIsO}", "sequence", 0, "history",
                                     start.mark.history.text, "tick", (json_int_t)game->tick + 600,
                                     "commands", commands));
        }
        json_decref(message);
    }
    json_decref(commands);
    world_free(game);
}

void fuzz_prepare(void) {
    const sample_career *sample = sample_career_get();
    data = sample->data;
    start = replay_begin(data, 1, "Ada");
    const step *steps = sample->played.steps;
    for (int first = 0; first < LENGTH(steps); first += 20) {
        seed_uploads(steps + first, MIN(30, LENGTH(steps) - first));
    }
}

static bool replay(const journal_upload *upload, reason *why) {
    static const atomic_bool out_of_time;
    checked_career after;
    if (replay_upload(data, start.state, start.mark, upload, &out_of_time, &after, why) !=
        REPLAY_WHOLE) {
        return false;
    }
    REQUIRE(text_equal(after.mark.history.text, upload->end.history.text), "Histories differ.");
    json_t *state = json_loads(after.state, 0, NULL);
    world *game = state_import(data, state, why);
    REQUIRE(game, "The state after a journal can't be loaded: %s", why->text);
    world_free(game);
    json_decref(state);
    checked_career_free(&after);
    return true;
}

bool fuzz_try(const char *input, size_t size) {
    json_t *body = json_loadb(input, size, 0, NULL);
    reason why = {0};
    journal_upload upload;
    bool accepted =
        upload_read(body, &upload, &why) && upload_keeps_time(&upload, CAREER_AGE_MS, &why) &&
        upload_place_against(&upload, start.mark, &why) == UPLOAD_GOES_ON && replay(&upload, &why);
    json_decref(body);
    return accepted || fuzz_refused(why.text);
}
