#include "server/ranked/replay.h"

#include "base/hash.h"
#include "protocol/session.h"
#include "world/kitchen/ladder.h"
#include "world/state.h"
#include "world/wealth.h"

// Short enough to notice soon that time is up, and long enough to cost little more than one
// advance.
enum { STRIDE_TICKS = TICKS_PER_HOUR };

void checked_career_free(checked_career *self) {
    free(self->state);
    arrfree(self->tier_ticks);
    *self = (checked_career){0};
}

static checked_career describe(const world *game, history_mark mark) {
    const player *captain = &game->players[0];
    json_t *state = state_export(game);
    checked_career career = {mark, json_dumps(state, JSON_COMPACT), wealth_of(game, captain)};
    json_decref(state);
    career.mark.tick = game->tick;
    for (int32_t tier = 1; tier <= captain->kitchen.tier + 1; tier++) {
        arrput(career.tier_ticks, ladder_bought_at(captain, tier));
    }
    return career;
}

checked_career replay_begin(const content *data, uint64_t seed, const char *captain) {
    world *game = world_create(data, seed);
    world_add_player(game, captain);
    checked_career career =
        describe(game, (history_mark){.history = hash_format(state_hash(game))});
    world_free(game);
    return career;
}

static bool advance_to(world *game, int64_t tick, const atomic_bool *out_of_time) {
    while (game->tick < tick && !*out_of_time) {
        int64_t left = tick - game->tick;
        world_advance(game, world_is_busy(game) ? MIN(left, STRIDE_TICKS) : left);
    }
    return !*out_of_time;
}

// A second captain could move the markets for the first.
static bool carry_out(world *game, const json_t *message, reason *why) {
    return session_replay(game, 0, message, why) &&
           (LENGTH(game->players) == 1 || REFUSE(why, "A ranked career has one captain."));
}

static replay_result play(world *game, history_mark *mark, const journal_upload *upload,
                          const atomic_bool *out_of_time, reason *why) {
    while (mark->sequence < upload->end.sequence) {
        int64_t next = mark->sequence + 1;
        if (!advance_to(game, upload_tick_of(upload, next), out_of_time)) {
            return REPLAY_OUT_OF_TIME;
        }
        if (!carry_out(game, upload_message_of(upload, next), why)) {
            reason_set(why, "Command %" PRId64 " is against the rules. %s", next, why->text);
            return REPLAY_REFUSED;
        }
        *mark = history_extend(*mark, game->tick, upload_message_of(upload, next));
    }
    if (!advance_to(game, upload->end.tick, out_of_time)) {
        return REPLAY_OUT_OF_TIME;
    }
    if (*upload->hash && !text_equal(upload->hash, hash_format(state_hash(game)).text)) {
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
    world *game = state_import(data, tables, why);
    json_decref(tables);
    if (!game) {
        return REPLAY_UNREADABLE;
    }
    replay_result result = play(game, &from, upload, out_of_time, why);
    if (result != REPLAY_REFUSED) {
        *out = describe(game, from);
    }
    world_free(game);
    return result;
}
