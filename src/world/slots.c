#include "world/slots.h"

#include "world/bank/bank.h"
#include "world/effects.h"
#include "world/fleet/collapse.h"
#include "world/income.h"
#include "world/industry/plots.h"
#include "world/kitchen/kitchen.h"
#include "world/listing.h"
#include "world/state.h"
#include "world/trade/travel.h"

player slots_start_career(world *game, const char *name) {
    world_add_player(game, name);
    player fresh = arrpop(game->players);
    listings_fit_players(game);
    return fresh;
}

static void delay_voyage(voyage *trip, int64_t ticks) {
    if (trip->destination != NO_ID) {
        trip->departed += ticks;
        trip->arrives += ticks;
    }
    if (trip->ambush) {
        trip->ambush += ticks;
        trip->answer_by += ticks;
    }
}

static void delay_fleets(player *captain, int64_t ticks) {
    if (captain->ship.ambush) { // pirates wait too
        delay_voyage(&captain->ship, ticks);
    }
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        fleet *own = &captain->fleets[i];
        if (own->due) {
            own->due += ticks;
            own->window.tick += ticks;
            own->lap_end.tick += ticks;
            delay_voyage(&own->voyage, ticks);
        }
    }
}

// A floor belongs to its world's engine, so it is loaded again. It skips only whole shifts, which
// keeps its place in one.
static void move_floor(const world *game, plot *leased) {
    int64_t tick = game->tick - (game->tick - floor_tick(leased->floor)) % SHIFT_TICKS;
    json_t *state = floor_to_json(leased->floor);
    json_object_set_new(state, "tick", json_integer(tick));
    char *text = json_dumps(state, JSON_COMPACT);
    floor_free(leased->floor);
    world then = {game->content, .tick = tick, .engine = game->engine};
    reason why;
    if (!plots_restore_floor(&then, leased, text, &why)) {
        abort(); // it has just been loaded from the same content
    }
    free(text);
    json_decref(state);
}

bool slots_resume_career(world *game, const json_t *career, player *out, reason *why) {
    world *alone = state_import(game->content, career, why);
    if (!alone) {
        return false;
    }
    int64_t ticks = game->tick - alone->tick;
    if (LENGTH(alone->players) != 1 || ticks < 0) {
        world_free(alone);
        return REFUSE(why, "The stored career does not belong to this world.");
    }
    *out = arrpop(alone->players);
    for (int i = 0; i < LENGTH(out->plots); i++) {
        move_floor(game, &out->plots[i]);
    }
    world_free(alone);
    effects_refresh(game->content, out);
    delay_fleets(out, ticks);
    plots_run(game, out);
    kitchen_run(game, out);
    int64_t minutes = game->tick / TICKS_PER_MINUTE - (game->tick - ticks) / TICKS_PER_MINUTE;
    while (minutes > 0 && income_close_minute(out)) {
        minutes--;
    }
    travel_advance(game, out);
    out->fleets->collapsed_until = game->tick - ticks; // the other fleets have stood still
    collapse_run(game, out, out->fleets);
    bank_advance(game, out);
    return true;
}

json_t *slots_hand_over(world *game, player_id slot, player arriving) {
    world alone = {game->content, game->seed, game->tick};
    arrput(alone.players, game->players[slot]);
    game->players[slot] = arriving;
    json_t *career = state_export(&alone);
    state_free_world(&alone);
    return career;
}
