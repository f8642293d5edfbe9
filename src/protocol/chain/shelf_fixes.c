// What keeps a shelf from its next level. Each round adds what the last forecast shows to be
// lacking, so steps that bind together end up in one fix.
#include "protocol/chain/fix.h"
#include "world/effects.h"
#include "world/fleet/supply.h"
#include "world/kitchen/shelves.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"

typedef struct {
    fix *owner;
    const shelf_flow *shelf; // as the empire stands
    good_at home;
    const char *name, *title;
    double need;   // to be made or bought, for the next level's rate to arrive
    double landed; // the share of a load that reaches home
} shelf_job;

void shelf_add_aims(const forecast *seen, fix_aim **aims) {
    EACH(row, seen->shelves) {
        if (row->next_rate > 0) {
            arrput(*aims, ((fix_aim){AIM_SHELF, {NO_ID, row->item}, .shelf = row}));
        }
    }
}

bool shelf_has_reached(const forecast *seen, fix_aim aim) {
    return FIND(row, seen->shelves, row->item == aim.good.item && row->level > aim.shelf->level);
}

const char *shelf_outcome(const fix *self, fix_aim aim) {
    const shelf_flow *tried = FIND(row, self->flow->shelves, row->item == aim.good.item);
    return aim.shelf->by_hand
               ? "make every batch larger"
               : arena_format(self->text, "lift %s to level %d", fix_good(self, aim.good.item),
                              MAX(tried->level, aim.shelf->level + 1));
}

static const fleet_order *pickup(const fleet *group, good_at good) {
    return hauling_order(group, DO_LOAD, good) ?: hauling_order(group, DO_BUY, good);
}

static bool brings_home(const shelf_job *job, const fleet *group, place_id from) {
    return pickup(group, (good_at){from, job->home.item}) &&
           hauling_order(group, DO_UNLOAD, job->home);
}

static bool give_duty(const shelf_job *job, place_id from, const fleet *group, const char *ship) {
    return FIX_SEND(job->owner, action_fleet_supply_shelf, .commodity = job->name,
                    .location = fix_port(job->owner, from), .fleet = group ? group->name : NULL,
                    .buy = ship);
}

// Grows `group`, which may be NULL, if it has this duty; or else finds another fleet.
static bool add_hold(const shelf_job *job, place_id from, const fleet *group, double rate) {
    fix *self = job->owner;
    good_at source = {from, job->home.item};
    if (!fix_see(self, from)) {
        return false;
    }
    if (!supply_has_source(self->game, self->captain, source, NULL)) {
        return hauling_add(self, (fleet_order){from, source.item, DO_LOAD},
                           (fleet_order){job->home.place, source.item, DO_UNLOAD}, rate);
    }
    ship_order ships = hauling_choose_ships(self, source, job->home.place, rate, true);
    bool joins = group &&
                 (group->duty == DUTY_SHELF || LENGTH(self->captain->fleets) == FLEETS_MAX) &&
                 LENGTH(group->ships) + ships.count <= FLEET_MAX_SHIPS;
    const fleet *spare = joins ? NULL : hauling_spare_fleet(self, source, job->home.place, rate);
    if (spare) {
        hauling_say_taken(self, spare);
        return give_duty(job, from, spare, NULL);
    }
    bool bought = ships.type != NO_ID;
    for (int i = 0; bought && i < ships.count; i++) {
        bought = give_duty(job, from,
                           joins ? group
                           : i   ? &arrlast(self->captain->fleets)
                                 : NULL,
                           self->game->content->ship_types[ships.type].name);
    }
    return bought;
}

static bool mend_orders(const shelf_job *job, place_id from, const fleet *group,
                        const fleet_order *wrong, const char *fault) {
    fix *self = job->owner;
    fix_say(self, (limit){LIMIT_ORDER, {wrong->place, wrong->item}, .fleet = group, .order = wrong},
            "other orders", "%s %s %s at %s.", group->name, fault, job->title,
            fix_port(self, wrong->place));
    return give_duty(job, from, group, NULL);
}

// One that takes the good aboard there, and never puts it ashore.
static const fleet *stranded_fleet(const shelf_job *job, good_at source) {
    good_at anywhere = {NO_ID, source.item};
    return FIND(group, job->owner->captain->fleets,
                pickup(group, source) && !hauling_order(group, DO_UNLOAD, anywhere) &&
                    !hauling_order(group, DO_SELL, anywhere));
}

// The worlds away from home where this round's lines are the first to make it.
static const char *new_sources(const shelf_job *job) {
    const fix *self = job->owner;
    const char *names = "";
    for (place_id from = 0; from < self->game->content->place_count; from++) {
        if (from != job->home.place && self->added[from] > 0 &&
            forecast_good(self->flow, (good_at){from, job->home.item})->made < RATE_SLACK) {
            names = arena_format(self->text, "%s%s%s", names, *names ? " or " : "",
                                 fix_port(self, from));
        }
    }
    return names;
}

// Sees to it that `rate` can come home from there. False if nothing was lacking, or can be done.
static bool carry(const shelf_job *job, place_id from, double rate, bool is_made) {
    fix *self = job->owner;
    good_at source = {from, job->home.item};
    const fleet *fleets = self->captain->fleets, *hauler = NULL;
    double capacity = 0;
    EACH(group, fleets) {
        // One that only buys, among other goods, is some factory's supply ship.
        bool loads = hauling_order(group, DO_LOAD, source);
        if (!brings_home(job, group, from) ||
            (is_made && !loads && FIND(given, group->orders, given->item != source.item))) {
            continue;
        }
        if (fleet_is_paused(group)) {
            return hauling_resume(self, group, source);
        }
        if (is_made && !loads) {
            return mend_orders(job, from, group, pickup(group, source), "buys, and never loads,");
        }
        capacity += hauling_capacity(self->game, self->flow, (int)(group - fleets), source.item);
        hauler = group;
    }
    const good_flow *there = forecast_good(self->flow, source);
    double carried = there->loaded + there->bought;
    // A lap takes longer as the planets move, so a hold that was full on every one is believed.
    if (hauler && self->added[from] == 0 && hauling_ran_full(self, hauler, source)) {
        capacity = MIN(capacity, carried);
    }
    if (capacity >= rate - RATE_SLACK) {
        return false;
    }
    const fleet *stranded = hauler ? NULL : stranded_fleet(job, source);
    if (stranded) {
        return mend_orders(job, from, stranded, pickup(stranded, source),
                           "never unloads, after taking on");
    }
    int64_t offered = whole_rate(is_made ? there->made + self->added[from] : rate);
    if (hauler) {
        fix_say(self, (limit){LIMIT_HOLD, source, .fleet = hauler}, "more hold",
                "%s can carry %" PRId64 " of the %" PRId64 " a minute that %s %s.", hauler->name,
                whole_rate(capacity), offered, fix_port(self, from),
                !is_made                ? "could sell it"
                : self->added[from] > 0 ? "would make"
                                        : "makes");
    } else if (effect_of(self->captain, EFFECT_ONE_SHIP)) {
        fix_say(self, (limit){LIMIT_NO_FLEET, source}, "carrying it home",
                "You must bring %s home from %s yourself.", job->title, fix_port(self, from));
    } else if (self->added[from] > 0 && there->made < RATE_SLACK) {
        // However many worlds the new lines are on, this is said once.
        fix_say(self, (limit){LIMIT_NO_FLEET, source}, "carrying it home",
                "No fleet would bring it from %s.", new_sources(job));
    } else {
        fix_say(self, (limit){LIMIT_NO_FLEET, source},
                arena_format(self->text, "a fleet that carries %" PRId64 " a minute",
                             MAX(whole_rate(rate), 1)),
                "No fleet brings %s home from %s.", job->title, fix_port(self, from));
    }
    return add_hold(job, from, hauler, MAX(rate - capacity, rate / 10));
}

static bool carry_what_is_made(const shelf_job *job) {
    fix *self = job->owner;
    double lacking =
        job->need - forecast_good(self->flow, job->home)->made - self->added[job->home.place];
    bool acted = false;
    for (place_id from = 0; from < self->game->content->place_count; from++) {
        double made =
            forecast_good(self->flow, (good_at){from, job->home.item})->made + self->added[from];
        if (from != job->home.place && made > RATE_SLACK && lacking > RATE_SLACK) {
            acted |= carry(job, from, MIN(made, lacking), true);
            lacking -= made;
        }
    }
    return acted;
}

// A quantity or a price in its orders that held a fleet back on most laps.
static bool lift_order_limit(const shelf_job *job) {
    const fix *self = job->owner;
    const fleet *fleets = self->captain->fleets;
    EACH(group, fleets) {
        bool applies = group->duty != DUTY_SHELF && brings_home(job, group, NO_ID);
        for (int i = 0; applies && i < LENGTH(group->orders); i++) {
            const order_flow *seen = &forecast_fleet(self->flow, (int)(group - fleets))->orders[i];
            int32_t held = seen->obstacles[HALT_ENOUGH] + seen->obstacles[HALT_PRICE_HIGH];
            if (group->orders[i].item == job->home.item && 2 * held > seen->visits) {
                return mend_orders(job, pickup(group, (good_at){NO_ID, job->home.item})->place,
                                   group, &group->orders[i], "has too low a limit on");
            }
        }
    }
    return false;
}

static bool is_turned_away(const shelf_job *job, good_at good) {
    const fix *self = job->owner;
    const fleet *fleets = self->captain->fleets;
    EACH(group, fleets) {
        const fleet_order *drop = hauling_order(group, DO_UNLOAD, good);
        if (drop && forecast_fleet(self->flow, (int)(group - fleets))
                        ->orders[drop - group->orders]
                        .obstacles[HALT_WAREHOUSE_FULL]) {
            return true;
        }
    }
    return forecast_good(self->flow, good)->scrapped > RATE_SLACK;
}

static bool make_room(const shelf_job *job, good_at good) {
    enum { MINUTES_OF_ROOM = 10 };
    fix *self = job->owner;
    const content *data = self->game->content;
    const char *port = fix_port(self, good.place);
    const holding *held = GOODS_FIND(self->captain->holdings, good);
    int64_t cap = caps_of(self->game, self->captain, good);
    int64_t wanted = whole_rate(job->need * MINUTES_OF_ROOM);
    if (held && held->set_aside && cap - held->set_aside < wanted) {
        fix_say(self, (limit){LIMIT_SET_ASIDE, good}, "freeing them",
                "%s %s are set aside at %s, and leave no room for more.",
                format_count(held->set_aside).text, job->title, port);
        return FIX_SEND(self, action_warehouse_set_aside, .location = port, .commodity = job->name);
    }
    if (cap < caps_default(self->game, self->captain, good)) {
        fix_say(self, (limit){LIMIT_CAP, good}, "a higher cap",
                "The cap of %s on %s at %s turns it away.", format_count(cap).text, job->title,
                port);
        return FIX_SEND(self, action_warehouse_cap, .location = port, .commodity = job->name);
    }
    int64_t lacking = wanted - caps_room_for(self->game, self->captain, good) -
                      holdings_available(self->captain, good);
    if (lacking <= 0) {
        return false;
    }
    fix_say(self, (limit){LIMIT_WAREHOUSE_FULL, good}, "more warehouse space",
            "The warehouse at %s has too little room for %s.", port, job->title);
    int64_t annexes =
        lacking * data->items[good.item].space / MAX(data->port.warehouse_space, 1) + 1;
    return fix_fly(self, good.place) &&
           FIX_SEND(self, action_port_buy, .equipment = "warehouse",
                    .quantity = MIN(annexes, data->port.supplies[EQUIPMENT_WAREHOUSE]));
}

static bool stop_standing_order(const shelf_job *job, const good_flow *rates) {
    fix *self = job->owner;
    fix_say(self, (limit){LIMIT_STANDING_ORDER, rates->key}, "keeping them",
            "A standing order at %s sells %" PRId64 " %s a minute.",
            fix_port(self, rates->key.place), whole_rate(rates->sold_as_surplus), job->title);
    return FIX_SEND(self, action_warehouse_standing_order, .commodity = job->name,
                    .location = fix_port(self, rates->key.place), .sell = false, .has_sell = true);
}

// A fleet that loads or buys the good there, and takes it anywhere but home.
static bool stop_diversion(const shelf_job *job, good_at source, order_action action) {
    fix *self = job->owner;
    const fleet *group =
        FIND(other, self->captain->fleets,
             hauling_order(other, action, source) && !fleet_is_paused(other) &&
                 (source.place == job->home.place || !hauling_order(other, DO_UNLOAD, job->home)));
    if (!group) {
        return false;
    }
    fix_say(
        self,
        (limit){LIMIT_ORDER, source, .fleet = group, .order = hauling_order(group, action, source)},
        "leaving it for the shelf", "%s takes %s away from %s.", group->name, job->title,
        fix_port(self, source.place));
    fleet_order kept[FLEET_MAX_ORDERS];
    int count = 0;
    EACH(given, group->orders) {
        kept[count] = *given;
        count += given->item != source.item || given->action != (int32_t)action;
    }
    return hauling_set_orders(self, group, kept, count);
}

static bool stop_leak_at(const shelf_job *job, const good_flow *rates) {
    if (rates->key.item == NO_ID) {
        return false;
    }
    return (is_turned_away(job, rates->key) && make_room(job, rates->key)) ||
           (rates->sold_as_surplus > RATE_SLACK && stop_standing_order(job, rates)) ||
           (rates->loaded > RATE_SLACK && stop_diversion(job, rates->key, DO_LOAD)) ||
           (job->owner->has_bought && rates->bought > RATE_SLACK &&
            stop_diversion(job, rates->key, DO_BUY));
}

// For when there is enough of the good and hold for it, and still too little reaches the shelf.
// Home comes last, since what is sold there is mostly what the shelf has left.
static bool stop_leak(const shelf_job *job) {
    const forecast *seen = job->owner->flow;
    return FIND(rates, seen->goods,
                rates->key.item == job->home.item && rates->key.place != job->home.place &&
                    stop_leak_at(job, rates)) ||
           lift_order_limit(job) || stop_leak_at(job, forecast_good(seen, job->home));
}

// As the fleets that bring it home have found.
static double share_landed(const shelf_job *job) {
    const fix *self = job->owner;
    const fleet *fleets = self->captain->fleets;
    double taken = 0, landed = 0;
    EACH(group, fleets) {
        for (int i = 0; brings_home(job, group, NO_ID) && i < LENGTH(group->orders); i++) {
            const fleet_order *given = &group->orders[i];
            double moved = forecast_fleet(self->flow, (int)(group - fleets))->orders[i].moved;
            bool takes = given->action == DO_LOAD || given->action == DO_BUY;
            *(takes ? &taken : &landed) += given->item == job->home.item ? moved : 0;
        }
    }
    bool collapses = self->game->content->items[job->home.item].hold_seconds;
    return collapses && landed > 0 && landed < taken ? landed / taken : 1;
}

static bool make(const shelf_job *job, double lacking, limit_kind kind) {
    bool raised = production_raise(job->owner, job->home.item, lacking, kind);
    if (job->landed < 1 && !strstr(job->owner->aside, "collapses")) {
        text_append(job->owner->aside, sizeof job->owner->aside,
                    " About %" PRId64 "%% of it collapses on the way home.",
                    whole_rate(100 * (1 - job->landed)));
    }
    if (!raised) {
        return false;
    }
    carry_what_is_made(job);
    return true;
}

static bool feed(const shelf_job *job, bool may_buy) {
    fix *self = job->owner;
    double made = 0, used = 0, bought = 0;
    EACH(rates, self->flow->goods) {
        if (rates->key.item == job->home.item) {
            made += rates->made;
            used += rates->used;
            bought += rates->bought;
        }
    }
    place_id seller =
        routes_nearest_seller(self->game, self->captain, job->home.item, job->home.place);
    if (made >= job->need - RATE_SLACK) {
        double eaten = job->need + used - made;
        shelf_job most = *job; // what is made may be enough for several levels more
        int32_t growth = self->game->content->kitchen.shelf_growth;
        while (!job->shelf->by_hand && growth > 1 &&
               most.need * growth <= made - used + RATE_SLACK) {
            most.need *= growth;
        }
        return carry_what_is_made(&most) ||
               (eaten > RATE_SLACK ? make(job, eaten, LIMIT_CONSUMER) : stop_leak(job));
    }
    // A fleet buys for as high a level as it can, and with hold for less the shelf would waver.
    if (may_buy && job->shelf->may_be_bought && seller != NO_ID && seller != job->home.place &&
        (job->shelf->by_hand || !production_is_at_hand(self, job->home.item))) {
        self->has_bought = true;
        return carry(job, seller, job->shelf->most_bought / job->landed, false) || stop_leak(job);
    }
    return make(job, job->need - made,
                made >= 1                                   ? LIMIT_PRODUCTION
                : bought >= 1 && !job->shelf->may_be_bought ? LIMIT_ONLY_BOUGHT
                                                            : LIMIT_NO_SOURCE);
}

bool shelf_fix(fix *self, fix_aim aim, bool may_buy) {
    const content *data = self->game->content;
    const item_def *good = &data->items[aim.good.item];
    shelf_job job = {self,       aim.shelf,   {data->career.home, aim.good.item},
                     good->name, good->title, aim.shelf->next_rate};
    bool is_first_round = json_array_size(self->messages) == 0 && !self->chore;
    if (is_first_round) {
        double supply = aim.shelf->may_be_bought
                            ? aim.shelf->supply
                            : MIN(aim.shelf->supply, forecast_made(self->flow, aim.good.item));
        self->shortfall = MAX(job.need - supply, 0);
    }
    job.landed = share_landed(&job);
    job.need /= job.landed;
    if (is_first_round && aim.shelf->by_hand) {
        fix_say(self, (limit){LIMIT_PANTRY, job.home}, "keeping it stocked",
                "The pantry runs out of %s.", job.title);
        self->chore = ENCODE(action_kitchen_stock_pantry, .quantity = 0);
        return true;
    }
    int32_t held_to = shelf_find(&self->captain->kitchen, aim.good.item)->limit;
    if (held_to <= aim.shelf->level) {
        fix_say(self, (limit){LIMIT_SHELF_HELD, job.home}, "removing that limit",
                "You hold the shelf of %s down to level %d.", job.title, held_to);
        return FIX_SEND(self, action_kitchen_shelf, .commodity = job.name);
    }
    return feed(&job, may_buy);
}
