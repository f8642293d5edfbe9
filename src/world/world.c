#include "world/world.h"

#include "world/achievements/achievements.h"
#include "world/achievements/deeds.h"
#include "world/bank/bank.h"
#include "world/combat/fight.h"
#include "world/contracts/contracts.h"
#include "world/contracts/rival.h"
#include "world/fleet/collapse.h"
#include "world/fleet/fleet.h"
#include "world/fleet/shipyard.h"
#include "world/fleet/stop.h"
#include "world/income.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/kitchen/buyers.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelf_filling.h"
#include "world/listing.h"
#include "world/player.h"
#include "world/state.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"
#include "world/trade/warehouse.h"

world *world_create(const content *data, uint64_t seed) {
    world *game = NEW(world);
    game->content = data;
    game->seed = seed;
    game->listings = listings_build(data);
    game->engine = engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES);
    return game;
}

void world_free(world *game) {
    if (!game) {
        return;
    }
    state_free_world(game);
    free(game->listings);
    engine_free(game->engine);
    free(game);
}

player_id world_add_player(world *game, const char *name) {
    const career_rules *career = &game->content->career;
    const ship_type_def *first_ship = &game->content->ship_types[career->ship];
    player captain = {
        .cash = career->cash,
        .kitchen.tick = game->tick,
        .banked_until = game->tick,
        .runs.handicap = NO_ID,
        .ship = {career->home, NO_ID, .fuel = first_ship->tank},
    };
    shipyard_launch(game, &captain, fleet_add(&captain, "", career->home), career->ship,
                    first_ship->mean_price);
    text_copy(captain.name, sizeof captain.name, name);
    arrput(captain.rungs, (rung){game->tick});
    ladder_note_landing(game, &captain);
    player_refill_energy(game, &captain);
    shelves_open(game, &captain);
    for (int i = 0; i < career->known_port_count; i++) {
        travel_note_visit(&captain, career->known_ports[i], game->tick);
    }
    arrput(game->players, captain);
    listings_fit_players(game);
    return LENGTH(game->players) - 1;
}

player_id world_find_player(const world *game, const char *name) {
    for (player_id id = 0; id < LENGTH(game->players); id++) {
        if (text_equal(game->players[id].name, name)) {
            return id;
        }
    }
    return NO_ID;
}

bool world_is_busy(const world *game) {
    return FIND(captain, game->players, player_is_busy(captain));
}

// A fleet that has something to do, or with fleet 0, the fight that a captain leaves unanswered.
typedef struct {
    player *captain;
    fleet *fleet;
    fleet_rating rated; // only commands change that
} scheduled_fleet;

// Ties go by player and then by fleet, so how time is cut up makes no difference.
typedef struct {
    int64_t tick;
    int32_t index; // among the scheduled fleets, which are in that order
} schedule_entry;

// It holds while no command is applied.
typedef struct {
    scheduled_fleet *fleets;
    schedule_entry *heap;
} schedule;

static bool is_earlier(schedule_entry a, schedule_entry b) {
    return a.tick < b.tick + (a.index < b.index);
}

static void sift_down(schedule_entry *heap, int at) {
    int count = LENGTH(heap);
    schedule_entry sinking = heap[at];
    for (int child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_earlier(heap[child + 1], heap[child]);
        if (!is_earlier(heap[child], sinking)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

static int64_t due_of(const player *captain, const fleet *self) {
    int64_t due = self == captain->fleets ? captain->ship.answer_by : self->due;
    return due ?: INT64_MAX - 1;
}

static schedule make_schedule(const world *game, int64_t end) {
    schedule made = {0};
    EACH(captain, game->players) {
        EACH(group, captain->fleets) {
            if (due_of(captain, group) <= end) {
                arrput(made.heap, ((schedule_entry){due_of(captain, group), LENGTH(made.fleets)}));
                arrput(made.fleets,
                       ((scheduled_fleet){captain, group, fleet_rate(game->content, group)}));
            }
        }
    }
    for (int at = LENGTH(made.heap) / 2 - 1; at >= 0; at--) {
        sift_down(made.heap, at);
    }
    return made;
}

// Does all that is due up to and at `until`, and leaves the world at that tick.
static void run_schedule(const schedule *due, world *game, int64_t until) {
    while (LENGTH(due->heap) && due->heap[0].tick <= until) {
        const scheduled_fleet *next = &due->fleets[due->heap[0].index];
        player *captain = next->captain;
        bool is_own = next->fleet == captain->fleets;
        game->tick = due->heap[0].tick;
        if (is_own || !kitchen_can_wait(game, captain)) {
            kitchen_collect(game, captain);
        }
        travel_advance(game, captain); // a landing may open goods to the dispatcher
        collapse_run(game, captain, next->fleet);
        if (is_own) {
            fight_by_standing_order(game, captain);
        } else {
            stop_step(game, captain, next->fleet, &next->rated);
        }
        due->heap[0].tick = due_of(captain, next->fleet);
        assert(due->heap[0].tick > game->tick);
        sift_down(due->heap, 0);
    }
    game->tick = until;
}

static int64_t next_multiple(int64_t tick, int64_t period) {
    return tick - tick % period + period;
}

// The shifts that start before `until`, or at it unless it ends the minute.
static void run_watched_shifts(world *game, const schedule *due, int64_t until) {
    for (int64_t shift = next_multiple(game->tick, SHIFT_TICKS);
         shift <= until && shift % TICKS_PER_MINUTE; shift += SHIFT_TICKS) {
        EACH(captain, game->players) {
            if (shift <= captain->kitchen.watch_until) {
                run_schedule(due, game, shift);
                kitchen_run(game, captain);
                plots_run_at(game, captain, game->content->career.home);
                shelves_top_up(game, captain);
            }
        }
    }
}

static void close_minute(world *game, player *captain) {
    kitchen_run(game, captain);
    holdings_do_books(game, captain);
    contracts_close_minute(game, captain);
    bool shelves_stir = !shelves_are_at_rest(game, captain);
    if (shelves_stir) {
        buyers_wake(game, captain);
    }
    shelves_close_minute(game, captain);
    warehouse_sell_surplus(game, captain);
    shelves_open_minute(game, captain);
    if (shelves_stir) {
        deeds_note_shelves(game->content, captain);
    }
    rival_close_minute(game, captain);
    output_close_minute(game, captain);
    plots_run_bots(game, captain);
    if (income_close_minute(captain)) {
        buyers_wake(game, captain);
    }
}

// Players share the markets, so they all finish one minute before anyone starts the next.
static void run_to_next_minute(world *game, const schedule *due, int64_t end) {
    int64_t until = MIN(end, next_multiple(game->tick, TICKS_PER_MINUTE));
    run_watched_shifts(game, due, until);
    run_schedule(due, game, until);
    EACH(captain, game->players) {
        plots_run(game, captain);
        if (game->tick % TICKS_PER_MINUTE == 0) {
            close_minute(game, captain);
        }
    }
}

// Closing a minute does nothing to a player at rest, so it may be skipped once all of them are.
static bool is_at_rest(const world *game) {
    return !world_is_busy(game) &&
           !FIND(captain, game->players,
                 captain->ship.answer_by || captain->rival.is_watching ||
                     !shelves_are_at_rest(game, captain) || !income_is_at_rest(captain));
}

void world_advance(world *game, int64_t ticks) {
    assert(ticks >= 0 && ticks <= WORLD_MAX_TICK - game->tick);
    int64_t end = game->tick + ticks;
    game->horizon = MAX(game->horizon, end); // a forecast sets its own, far ahead
    schedule due = make_schedule(game, end);
    EACH(captain, game->players) {
        collapse_start(game, captain);
    }
    while (game->tick < end && !is_at_rest(game)) {
        run_to_next_minute(game, &due, end);
    }
    run_schedule(&due, game, end);
    arrfree(due.fleets);
    arrfree(due.heap);
    for (int i = 0; i < LENGTH(game->players); i++) {
        kitchen_run(game, &game->players[i]);
        travel_advance(game, &game->players[i]);
        collapse_run_all(game, &game->players[i]);
        bank_advance(game, &game->players[i]);
        if (ticks) {
            achievements_after_time(game, &game->players[i]);
        }
    }
}
