#include "world/runs/runs.h"

#include "base/hash.h"
#include "world/effects.h"
#include "world/fleet/fleet.h"
#include "world/fleet/shipyard.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/state.h"

int32_t runs_number(const player *captain) {
    return LENGTH(captain->runs.past) + 1;
}

int64_t runs_ticks_to_finish(const content *data, const player *captain) {
    return ladder_next(data, captain)
               ? -1
               : ladder_bought_at(captain, data->tier_count) - ladder_bought_at(captain, 1);
}

int64_t runs_spoons_of_shelf(const content *data, const shelf *self) {
    bool is_last = self->item == data->tiers[data->tier_count - 1].ingredient;
    return (int64_t)self->level *
           (is_last ? data->career.last_shelf_spoons : data->career.level_spoons);
}

int64_t runs_spoons_on_leaving(const content *data, const player *captain) {
    int64_t spoons = 0;
    EACH(row, captain->kitchen.shelves) {
        spoons += runs_spoons_of_shelf(data, row);
    }
    return (int64_t)effect_scale(&captain->effects, EFFECT_SPOONS,
                                 MAX(spoons, data->career.least_spoons));
}

bool runs_permit(const content *data, const player *captain, effect_kind ban, const char *what,
                 reason *why) {
    handicap_id handicap = captain->runs.handicap;
    return !effect_of(captain, ban) ||
           REFUSE(why, "%s forbids %s.",
                  handicap == NO_ID ? "This career" : data->handicaps[handicap].name, what);
}

bool runs_make_useless(const content *data, const player *captain, effect_kind kind) {
    if (captain->runs.handicap == NO_ID) {
        return false;
    }
    const int32_t *asks = data->handicaps[captain->runs.handicap].gives.of;
    switch (kind) {
    case EFFECT_TIER_SHIPS:
    case EFFECT_TURNAROUND:
    case EFFECT_AGELESS_SHIPS:
        return asks[EFFECT_ONE_SHIP];
    case EFFECT_PROFIT_BONUS:
    case EFFECT_DANGER_PAY:
    case EFFECT_CRATE_BONUS:
        return asks[EFFECT_NO_MARKETS];
    case EFFECT_SCIENCE_COST:
        return asks[EFFECT_NO_RESEARCH];
    case EFFECT_BOUGHT_LEVELS:
        return asks[kind] < 0 && effect_of(captain, kind) + data->kitchen.shelf_bought_levels < 0;
    default:
        return false;
    }
}

bool runs_permit_ship(const content *data, const player *captain, reason *why) {
    return runs_permit(data, captain, EFFECT_ONE_SHIP, "another ship", why);
}

bool runs_permit_selling(const content *data, const player *captain, reason *why) {
    return runs_permit(data, captain, EFFECT_NO_MARKETS, "selling to a port", why);
}

bool runs_permit_plot(const content *data, const player *captain, place_id place,
                      const plot_def *land, reason *why) {
    return !FIND(leased, captain->plots,
                 leased->place == place &&
                     &data->places[place].plots[leased->number - 1] != land) ||
           runs_permit(data, captain, EFFECT_ONE_PLOT, "a second plot here", why);
}

// What effects hand over.

static ship_type_id roomiest_ship(const content *data, const player *captain) {
    ship_type_id best = data->career.ship;
    for (ship_type_id type = 0; type < data->ship_type_count; type++) {
        if (ladder_is_open(captain, data->ship_types[type].tier) &&
            data->ship_types[type].holdspace > data->ship_types[best].holdspace) {
            best = type;
        }
    }
    return best;
}

// Nothing was paid for them, so they fetch nothing.
static void give_ships(const world *game, player *captain, int32_t count) {
    const content *data = game->content;
    for (int32_t i = 0;
         i < count && !effect_of(captain, EFFECT_ONE_SHIP) && fleet_can_add(captain, NULL); i++) {
        shipyard_launch(game, captain,
                        fleet_add_named(game, captain, "Hand-me-down", data->career.home),
                        roomiest_ship(data, captain), 0);
    }
}

static void give_for_tier(const world *game, player *captain, const effect_set *gifts) {
    give_ships(game, captain, gifts->of[EFFECT_TIER_SHIPS]);
    captain->kitchen.boost_ticks += (int64_t)gifts->of[EFFECT_TIER_BOOST] * TICKS_PER_SECOND;
}

// An heirloom that is got during a run gives these then, so that buying it never has to wait.
static void give_for_run(const world *game, player *captain, const effect_set *gifts) {
    captain->cash = money_add(captain->cash, gifts->of[EFFECT_START_CASH]);
    give_for_tier(game, captain, gifts);
}

// Heirlooms.

bool runs_has_heirloom(const player *captain, heirloom_id which) {
    return FIND(kept, captain->runs.heirlooms, kept->heirloom == which);
}

handicap_id runs_handicap_that_wins(const content *data, heirloom_id which) {
    for (handicap_id id = 0; id < data->handicap_count; id++) {
        if (data->handicaps[id].prize == which) {
            return id;
        }
    }
    return NO_ID;
}

bool runs_can_buy(const content *data, const player *captain, heirloom_id which, reason *why) {
    const heirloom_def *def = &data->heirlooms[which];
    if (runs_has_heirloom(captain, which)) {
        return REFUSE(why, "%s is already yours.", def->name);
    }
    if (!def->spoons) {
        handicap_id handicap = runs_handicap_that_wins(data, which);
        return handicap == NO_ID ? REFUSE(why, "%s is not for sale.", def->name)
                                 : REFUSE(why, "%s is won by finishing a run under %s.", def->name,
                                          data->handicaps[handicap].name);
    }
    return captain->runs.spoons >= def->spoons ||
           REFUSE(why, "%s takes %d spoons, and you have %" PRId64 ". Starting a run earns them.",
                  def->name, def->spoons, captain->runs.spoons);
}

static void inherit(const world *game, player *captain, heirloom_id which) {
    arrput(captain->runs.heirlooms, (keepsake){which});
    effects_refresh(game->content, captain);
    give_for_run(game, captain, &game->content->heirlooms[which].gives);
}

bool runs_check_heirloom(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)out;
    heirloom_id which = content_find_heirloom(game->content, wanted->name, why);
    return which != NO_ID && runs_can_buy(game->content, captain, which, why);
}

void runs_apply_heirloom(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)checked;
    heirloom_id which = content_find_heirloom(game->content, wanted->name, NULL);
    captain->runs.spoons -= game->content->heirlooms[which].spoons;
    inherit(game, captain, which);
}

// From run to run.

void runs_greet_tier(world *game, player *captain) {
    const content *data = game->content;
    effect_set gifts = captain->effects;
    give_for_tier(game, captain, &gifts);
    handicap_id handicap = captain->runs.handicap;
    if (!ladder_next(data, captain) && handicap != NO_ID &&
        !runs_has_heirloom(captain, data->handicaps[handicap].prize)) {
        inherit(game, captain, data->handicaps[handicap].prize);
    }
}

bool runs_check_new(const world *game, const player *captain, const char *handicap, reason *why) {
    const content *data = game->content;
    if (LENGTH(game->players) > 1) {
        return REFUSE(why, "A new run is for a solo career, and this world has %d captains.",
                      LENGTH(game->players));
    }
    if (ladder_next(data, captain)) {
        return REFUSE(why, "A new run comes after the ending: buy %s, tier %d, first.",
                      data->tiers[data->tier_count - 1].name, data->tier_count);
    }
    return !handicap || content_find_handicap(data, handicap, why) != NO_ID;
}

// Nothing that the player does changes it, so going back to the kept career finds the same stars.
uint64_t runs_seed(uint64_t world_seed, int64_t run) {
    return hash_int(hash_text(world_seed, "run"), run);
}

world *runs_begin(const world *finished, const content *data, const char *handicap, reason *why) {
    handicap_id chosen = handicap ? content_find_handicap(data, handicap, why) : NO_ID;
    world *game = handicap && chosen == NO_ID ? NULL : state_next_run(finished, data, why);
    if (!game) {
        return NULL;
    }
    player *captain = game->players;
    run_record *runs = &captain->runs;
    past_run left = {runs_ticks_to_finish(finished->content, finished->players),
                     runs_spoons_on_leaving(finished->content, finished->players), runs->handicap};
    arrput(runs->past, left);
    runs->spoons += left.spoons;
    runs->handicap = chosen;
    effects_refresh(data, captain);
    player_refill_energy(game, captain);
    effect_set gifts = captain->effects;
    give_for_run(game, captain, &gifts);
    ladder_note_landing(game, captain);
    return game;
}
