#include "fuzz/worlds.h"

enum { SAMPLE_MOVES = 120, LONGEST_WAIT = 10 * TICKS_PER_MINUTE };

const sample_career *sample_career_get(void) {
    static sample_career sample;
    if (!sample.game) {
        sample.game = sit_down((setup){.seed = 1, .pack = RANDOM_PLAY_PACK});
        sample.played = play_at_random(sample.game, 1, SAMPLE_MOVES);
        sample.data = sample.game->host->career.content;
        sample.state = state_export(sample.game->host->career.game);
    }
    return &sample;
}

static void forget(void *talk, player_id sender, const json_t *message) {
    (void)talk, (void)sender, (void)message;
}

static bool advance(void *talk, int64_t ticks, reason *why) {
    world *game = ((session *)talk)->game;
    if (ticks > MIN(LONGEST_WAIT, WORLD_MAX_TICK - game->tick)) {
        return REFUSE(why, "That is too long.");
    }
    world_advance(game, ticks);
    return true;
}

static bool refuse(void *talk, reason *why) {
    (void)talk;
    return REFUSE(why, "There is no real time here.");
}

void start_session(session *talk, world *game) {
    session_start(talk, game, 0, (session_host){talk, forget, advance, refuse, refuse});
}

bool send_line(session *talk, const char *line, size_t length) {
    json_t *answer = session_answer_line(talk, line, length);
    bool done = wire_bool(answer, "ok") || fuzz_refused(wire_text(answer, "error"));
    assert_events_are_as_documented(answer);
    json_decref(answer);
    return done;
}

json_t *message_name_at(const message_def *def, const char *port) {
    const char *hole = strstr(def->name, LOCATION_IN_NAME);
    return hole ? json_sprintf("%.*s%s%s", (int)(hole - def->name), def->name, port,
                               hole + strlen(LOCATION_IN_NAME))
                : json_string(def->name);
}

static void send_bare(session *talk, const message_def *def) {
    const content *data = talk->game->content;
    json_t *message =
        json_pack("{so}", "event", message_name_at(def, data->places[data->career.home].name));
    json_decref(session_answer(talk, message));
    json_decref(message);
}

void require_reloads(const world *game) {
    reason why;
    json_t *state = state_export(game);
    world *again = state_import(game->content, state, &why);
    REQUIRE(again, "A world can't load its own state: %s", why.text);
    REQUIRE(state_hash(again) == state_hash(game), "A world changes when it is saved.");
    world_free(again);
    json_decref(state);
}

void exercise_world(world *game) {
    if (!LENGTH(game->players)) {
        return;
    }
    session talk;
    start_session(&talk, game);
    // With no fields, which is enough for most queries and for some commands.
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            send_bare(&talk, def);
        }
    }
    advance(&talk, 2 * TICKS_PER_MINUTE, NULL);
    json_decref(session_notice(&talk));
    session_end(&talk);
    require_reloads(game);
}
