#include "server/ranked/replay.h"

#include "base/hash.h"
#include "protocol/schema.h"
#include "protocol/session.h"
#include "protocol/wire.h"
#include "server/catch_up.h"
#include "world/kitchen/ladder.h"
#include "world/runs/runs.h"
#include "world/state.h"
#include "world/wealth.h"
#include "world/world.h"

static bool is_count(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) && json_integer_value(value) >= 0 &&
           json_integer_value(value) <= WORLD_MAX_TICK;
}

static const json_t *entry_of(const journal_upload *upload, int64_t sequence) {
    return json_array_get(upload->commands, (size_t)(sequence - upload->start.sequence - 1));
}

static int64_t upload_tick_of(const journal_upload *upload, int64_t sequence) {
    return wire_int(entry_of(upload, sequence), "tick");
}

static const json_t *upload_message_of(const journal_upload *upload, int64_t sequence) {
    return json_object_get(entry_of(upload, sequence), "message");
}

static history_mark mark_after(const journal_upload *upload, int64_t sequence) {
    history_mark mark = upload->start;
    while (mark.sequence < sequence) {
        mark = history_extend(mark, upload_tick_of(upload, mark.sequence + 1),
                              upload_message_of(upload, mark.sequence + 1));
    }
    return mark;
}

bool upload_read(const json_t *body, journal_upload *out, reason *why) {
    const json_t *hash = json_object_get(body, "hash");
    *out = (journal_upload){json_object_get(body, "commands"), history_mark_of(body),
                            .hash = wire_text(body, "hash")};
    if (!is_count(body, "sequence") || !is_count(body, "tick") || !out->start.history.text[0] ||
        !json_is_array(out->commands) || (hash && !json_is_string(hash))) {
        return REFUSE(why, "A journal needs whole numbers as sequence and tick, text as history "
                           "and any hash, and a list as commands.");
    }
    size_t count = json_array_size(out->commands);
    if (count > UPLOAD_MAX_COMMANDS) {
        return REFUSE(why, "At most %d commands can be sent at once.", UPLOAD_MAX_COMMANDS);
    }
    int64_t tick = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *entry = json_array_get(out->commands, i);
        if (!is_count(entry, "tick") || !json_is_object(json_object_get(entry, "message"))) {
            return REFUSE(why, "commands[%zu] needs a tick and a message.", i);
        }
        if (wire_int(entry, "tick") < tick || wire_int(entry, "tick") > wire_int(body, "tick")) {
            return REFUSE(why, "commands[%zu] is out of order in time.", i);
        }
        tick = wire_int(entry, "tick");
    }
    out->end = mark_after(out, out->start.sequence + (int64_t)count);
    out->end.tick = wire_int(body, "tick");
    return true;
}

bool upload_keeps_time(const journal_upload *upload, int64_t age_ms, reason *why) {
    int64_t age = age_ms / 1000;
    int64_t tolerance = UPLOAD_TOLERANCE_SECONDS + age / UPLOAD_DRIFT_DIVISOR;
    int64_t ahead = upload->end.tick / TICKS_PER_SECOND - age;
    return ahead <= tolerance ||
           REFUSE(why, "The game's clock is %s ahead of the server's, and may be only %s ahead.",
                  format_duration(ahead).text, format_duration(tolerance).text);
}

upload_place upload_place_against(const journal_upload *upload, history_mark checked, reason *why) {
    reason_set(why, "This history forks from the one that the server has checked.");
    if (upload->start.sequence > checked.sequence) {
        reason_set(
            why, "The server has checked %" PRId64 " commands, and this starts after %" PRId64 ".",
            checked.sequence, upload->start.sequence);
        return UPLOAD_FORKS;
    }
    if (upload->end.sequence < checked.sequence) {
        return UPLOAD_EARLIER;
    }
    if (!text_equal(mark_after(upload, checked.sequence).history.text, checked.history.text)) {
        return UPLOAD_FORKS;
    }
    if (upload->end.sequence == checked.sequence) {
        return upload->end.tick <= checked.tick ? UPLOAD_KNOWN : UPLOAD_GOES_ON;
    }
    // A command in time that was checked without it.
    return upload_tick_of(upload, checked.sequence + 1) < checked.tick ? UPLOAD_FORKS
                                                                       : UPLOAD_GOES_ON;
}

void checked_career_free(checked_career *self) {
    free(self->state);
    arrfree(self->tier_ticks);
    *self = (checked_career){0};
}

// Call it before a world is left. Heirlooms would swamp the boards of wealth and tiers, so those
// take only the first run.
static void note_scores(const world *game, checked_career *out) {
    const content *data = game->content;
    const player *captain = &game->players[0];
    if (runs_number(captain) == 1) {
        out->wealth = wealth_of(game, captain);
        out->wealth_tick = game->tick;
        for (int32_t tier = 1; tier <= captain->kitchen.tier + 1; tier++) {
            arrput(out->tier_ticks, ladder_bought_at(captain, tier));
        }
        return;
    }
    int64_t ticks = runs_ticks_to_finish(data, captain);
    if (ticks >= 0 && (!out->quickest.number || ticks < out->quickest.ticks)) {
        handicap_id handicap = captain->runs.handicap;
        out->quickest = (checked_run){runs_number(captain), ticks};
        text_copy(out->quickest.handicap, NAME_SIZE,
                  handicap == NO_ID ? "" : data->handicaps[handicap].name);
    }
}

static void describe(const world *game, history_mark mark, checked_career *out) {
    json_t *state = state_export(game);
    out->state = json_dumps(state, JSON_COMPACT);
    json_decref(state);
    out->mark = mark;
    out->mark.tick = game->tick;
    note_scores(game, out);
}

checked_career replay_begin(const content *data, uint64_t seed, const char *captain) {
    world *game = world_create(data, seed);
    world_add_player(game, captain);
    checked_career career = {0};
    describe(game, (history_mark){.history = hash_format(state_hash(game))}, &career);
    world_free(game);
    return career;
}

typedef struct {
    const content *base;
    content *of_run; // NULL in the first, which is played on the base
    world *game;
    checked_career *out;
} replaying;

static bool begin_run(replaying *self, const json_t *message, reason *why) {
    content *data = NULL;
    world *next = session_next_run(self->game, self->base, message, &data, why);
    if (next) {
        note_scores(self->game, self->out);
        world_free(self->game);
        content_free(self->of_run);
        engine_limit_cache(next->engine, PASSING_WORLD_CACHE_BYTES);
        self->game = next;
        self->of_run = data;
    }
    return next;
}

// A second captain could move the markets for the first.
static bool carry_out(replaying *self, const json_t *message, reason *why) {
    if (MESSAGE_IS(action_career_new_run, message)) {
        return begin_run(self, message, why);
    }
    return session_replay(self->game, 0, message, why) &&
           (LENGTH(self->game->players) == 1 || REFUSE(why, "A ranked career has one captain."));
}

static replay_result play(replaying *self, history_mark *mark, const journal_upload *upload,
                          const atomic_bool *out_of_time, reason *why) {
    while (mark->sequence < upload->end.sequence) {
        int64_t next = mark->sequence + 1;
        if (!catch_up_to(self->game, upload_tick_of(upload, next), out_of_time)) {
            return REPLAY_OUT_OF_TIME;
        }
        if (!carry_out(self, upload_message_of(upload, next), why)) {
            reason_set(why, "Command %" PRId64 " is against the rules. %s", next, why->text);
            return REPLAY_REFUSED;
        }
        *mark = history_extend(*mark, self->game->tick, upload_message_of(upload, next));
    }
    if (!catch_up_to(self->game, upload->end.tick, out_of_time)) {
        return REPLAY_OUT_OF_TIME;
    }
    if (*upload->hash && !text_equal(upload->hash, hash_format(state_hash(self->game)).text)) {
        reason_set(why, "The game's state is not what its journal leads to.");
        return REPLAY_REFUSED;
    }
    return REPLAY_WHOLE;
}

replay_result replay_upload(const content *data, const char *state, history_mark from,
                            const journal_upload *upload, const atomic_bool *out_of_time,
                            checked_career *out, reason *why) {
    *out = (checked_career){0};
    json_t *tables = json_loads(state, 0, NULL);
    replaying self = {data, .out = out};
    if (state_run_content(data, tables, &self.of_run, why)) {
        self.game = state_import(self.of_run ?: data, tables, why);
    }
    json_decref(tables);
    if (self.game) {
        engine_limit_cache(self.game->engine, PASSING_WORLD_CACHE_BYTES);
    }
    replay_result result =
        self.game ? play(&self, &from, upload, out_of_time, why) : REPLAY_UNREADABLE;
    if (result == REPLAY_WHOLE || result == REPLAY_OUT_OF_TIME) {
        describe(self.game, from, out);
    } else {
        checked_career_free(out);
    }
    world_free(self.game);
    content_free(self.of_run);
    return result;
}
