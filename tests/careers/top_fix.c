#include "careers/top_fix.h"

#include "protocol/session.h"
#include "protocol/wire.h"
#include "world/kitchen/kitchen.h"
#include "world/state.h"

enum {
    WAIT_TICKS = 10 * TICKS_PER_SECOND,
    MOST_WAIT_TICKS = 48 * TICKS_PER_HOUR,
    MEASURED_MINUTES = 240, // since an hour's prices can be far from normal
    CAPITAL_MINUTES = 20,
};

static void forget(void *context, player_id sender, const json_t *message) {
    (void)context, (void)sender, (void)message;
}

static world *reload(const world *game) {
    json_t *state = state_export(game);
    world *copy = state_import(game->content, state, NULL);
    json_decref(state);
    return copy;
}

json_t *top_fix_of(const world *game) {
    world *copy = reload(game);
    session talk;
    session_start(&talk, copy, 0, (session_host){.record = forget});
    json_t *query = json_pack("{ss}", "event", "query.career.bottlenecks");
    json_t *answer = session_answer(&talk, query);
    json_t *top = (json_t *)wire_row(wire_row(answer, "events", 0), "bottlenecks", 0);
    top = wire_count(top, "messages") || json_object_get(top, "chore") ? json_incref(top) : NULL;
    json_decref(answer);
    json_decref(query);
    session_end(&talk);
    world_free(copy);
    return top;
}

static void try_sending(world *game, json_t *message) {
    session_replay(game, 0, message, NULL);
    json_decref(message);
}

static void pass(world *game, int64_t ticks) {
    world_advance(game, ticks);
    try_sending(game, ENCODE(action_kitchen_sell));
}

// Cash, and the cargo that some of it has lately been turned into.
static money takings_of(const world *game) {
    money total = game->players->cash;
    EACH(group, game->players->fleets) {
        EACH(row, group->cargo) {
            total += row->cost;
        }
    }
    return total - game->players->accounts[ACCOUNT_BUILDING];
}

static money settled_income(world *game, int64_t settling_minutes, const json_t *chore) {
    money before = 0;
    for (int64_t minute = -settling_minutes; minute < MEASURED_MINUTES; minute++) {
        before = minute == 0 ? takings_of(game) : before;
        if (chore) {
            session_replay(game, 0, chore, NULL);
        }
        pass(game, TICKS_PER_MINUTE);
    }
    return (takings_of(game) - before) / MEASURED_MINUTES;
}

static bool send_patiently(world *game, const json_t *message, int64_t until, reason *why) {
    while (game->players->ship.destination != NO_ID || !session_replay(game, 0, message, why)) {
        if (game->tick >= until) {
            return false;
        }
        pass(game, WAIT_TICKS);
    }
    return true;
}

bool top_fix_send(world *game, const json_t *row, reason *why) {
    int64_t until = game->tick + MOST_WAIT_TICKS;
    bool sent = true;
    for (int i = 0; sent && i < wire_count(row, "messages"); i++) {
        sent = send_patiently(game, wire_row(row, "messages", i), until, why);
    }
    return sent;
}

fix_outcome top_fix_make(const world *game, const json_t *row) {
    world *fixed = reload(game), *left = reload(game);
    try_sending(fixed, ENCODE(action_kitchen_buyer, .on = false));
    try_sending(left, ENCODE(action_kitchen_buyer, .on = false));
    fix_outcome outcome = {0};
    money_parse(wire_text(row, "gain"), &outcome.promised);
    outcome.made = top_fix_send(fixed, row, &outcome.refusal);
    // A new trader needs cash for its loads, too.
    while (outcome.made && fixed->players->cash < outcome.promised * CAPITAL_MINUTES &&
           fixed->tick < game->tick + MOST_WAIT_TICKS) {
        pass(fixed, TICKS_PER_MINUTE);
    }
    outcome.minutes = (fixed->tick - game->tick) / TICKS_PER_MINUTE;
    pass(left, fixed->tick - left->tick);
    int64_t settling = wire_int(row, "settles_in");
    outcome.income = settled_income(left, settling, NULL);
    outcome.gained =
        settled_income(fixed, settling, json_object_get(row, "chore")) - outcome.income;
    world_free(fixed);
    world_free(left);
    return outcome;
}
