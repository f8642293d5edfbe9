#include "protocol/chain/forecast.h"

#include "content/formulas.h"
#include "protocol/session.h"
#include "world/combat/bases.h"
#include "world/combat/fight.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"
#include "world/industry/plots.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/shelf_filling.h"
#include "world/listing.h"
#include "world/state.h"
#include "world/trade/goods_rows.h"

enum { STEADY_PERCENT = 2 }; // between the kitchen's income in the two halves of a window

typedef struct {
    int32_t levels[FORECAST_WINDOW_MINUTES];
} shelf_samples;

// How a fleet left its last stop.
typedef struct {
    place_id port;
    money toll; // that pirates would ask
} departure;

struct forecast_run {
    world *game;
    content rules; // without pirates
    const content *with_pirates;
    departure departures[FLEETS_MAX];
    const json_t *chore;
    bool is_outlook;
    int windows, minute; // the minute is of the window, and negative while warming up
    forecast seen;       // until the window ends, its figures are totals
    shelf_samples samples[CONTENT_MAX_SHELVES];
    money kitchen_at_half;
};

void forecast_free(forecast *self) {
    arrfree(self->goods);
    arrfree(self->fleets);
    arrfree(self->shelves);
    arrfree(self->stops);
}

const good_flow *forecast_good(const forecast *self, good_at good) {
    static const good_flow still = {{NO_ID, NO_ID}};
    return GOODS_FIND(self->goods, good) ?: &still;
}

double forecast_backlog(const forecast *self, good_at good) {
    const good_flow *rates = forecast_good(self, good);
    return MAX(rates->scrapped + rates->piled, 0);
}

double forecast_made(const forecast *self, item_id item) {
    double made = 0;
    EACH(rates, self->goods) {
        made += rates->key.item == item ? rates->made : 0;
    }
    return made;
}

const fleet_flow *forecast_fleet(const forecast *self, int index) {
    static const fleet_flow still;
    return index < LENGTH(self->fleets) ? &self->fleets[index] : &still;
}

void forecast_calm(world *copy, content *rules) {
    *rules = *copy->content;
    rules->market.news_percent = 0;
    copy->content = rules;
    for (int i = 0; i < rules->place_count * rules->item_count; i++) {
        copy->listings[i].deviation = 0;
    }
    // These are also all that other players have left in the copy.
    arrfree(copy->pressures);
    arrfree(copy->ship_sales);
    arrfree(copy->equipment_sales);

    player *captain = copy->players;
    arrfree(captain->bank_accounts);
    captain->cash = MONEY_MAX / 2;
    captain->reserve = 0;
    captain->ship.ambush = captain->ship.answer_by = 0;
    captain->ship.orders = (battle_orders){0};
    captain->kitchen.boost_ticks = 0;
    for (int i = 0; i < UPGRADE_COUNT; i++) {
        captain->kitchen.buyer_off[i] = true;
    }
    // Every fix is a command, which has shelves try their luck again; so must the baseline.
    shelves_notice_command(copy, captain, COMMAND_NONE);
}

// In place of meeting pirates on some flights, a fleet that would not fight pays a share on each.
static void pay_likely_toll(forecast_run *self, fleet *group) {
    const content *data = self->with_pirates;
    player *captain = self->game->players;
    departure *last = &self->departures[group - captain->fleets];
    if (last->toll && last->port != group->voyage.port) {
        int32_t danger =
            bases_danger(data, captain, last->port, group->voyage.port, self->game->tick);
        fleet_earn(captain, group, ACCOUNT_PIRATES,
                   -money_scale_down(last->toll, pirates_ambush_percent(data, danger), 100));
    }
    bool is_prey = group->stance != STANCE_FIGHT &&
                   cargo_worth(self->game, captain, group) >= data->combat.least_worth;
    *last = (departure){group->voyage.port, is_prey ? fight_toll(self->game, captain, group) : 0};
}

static void see_order(void *context, const fleet *group, const fleet_order *done, int64_t moved,
                      halt obstacle) {
    forecast_run *self = context;
    ptrdiff_t index = group - self->game->players->fleets;
    pay_likely_toll(self, &self->game->players->fleets[index]);
    if (self->minute < 0 || self->is_outlook) {
        return;
    }
    order_flow *counts = &self->seen.fleets[index].orders[done - group->orders];
    counts->moved += (double)moved;
    counts->visits++;
    counts->obstacles[obstacle]++;
}

static money kitchen_earnings(const world *game) {
    const player *captain = game->players;
    return captain->accounts[ACCOUNT_JARS] + kitchen_stock_value(game->content, &captain->kitchen);
}

// Cargo counts at its cost, or a window that ends just after a purchase would show a loss. What
// construction bots spend is no running cost.
static money earnings(const world *game) {
    const player *captain = game->players;
    money total = captain->cash + kitchen_stock_value(game->content, &captain->kitchen) -
                  captain->accounts[ACCOUNT_BUILDING];
    EACH(group, captain->fleets) {
        EACH(row, group->cargo) {
            total += row->cost;
        }
    }
    return total;
}

// A window's totals are the world's counters at its end, less those at its start.
static void add_counters(forecast *seen, const world *game, int sign) {
    const player *captain = game->players;
    seen->income += sign * earnings(game);
    seen->kitchen_income += sign * kitchen_earnings(game);
    EACH(totals, captain->totals) {
        good_flow *rates = GOODS_OBTAIN(seen->goods, totals->key);
        rates->made += sign * (double)totals->made;
        rates->scrapped += sign * (double)totals->scrapped;
        rates->sold_as_surplus += sign * (double)totals->sold;
        rates->revenue += sign * totals->revenue;
    }
    EACH(held, captain->holdings) {
        if (held->key.place != IN_HOLD) {
            GOODS_OBTAIN(seen->goods, held->key)->piled += sign * (double)held->quantity;
        }
    }
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        seen->fleets[i].profit += sign * captain->fleets[i].profit;
    }
    for (int i = 0; i < LENGTH(captain->kitchen.shelves); i++) {
        seen->shelves[i].drawn += sign * (double)captain->kitchen.shelves[i].drawn;
    }
}

static void open_window(forecast_run *self) {
    int windows = self->seen.windows + 1;
    forecast_free(&self->seen);
    self->seen = (forecast){windows};
    for (int i = 0; i < LENGTH(self->game->players->fleets); i++) {
        arrput(self->seen.fleets, (fleet_flow){0});
    }
    EACH(row, self->game->players->kitchen.shelves) {
        arrput(self->seen.shelves, ((shelf_flow){row->item}));
    }
    add_counters(&self->seen, self->game, -1);
    // It has had its say, and orders are counted by index.
    self->game->players->dispatcher_off = true;
    self->minute = 0;
}

static void add_orders(forecast *seen, const fleet *group, fleet_flow *counts) {
    counts->profit /= FORECAST_WINDOW_MINUTES;
    for (int i = 0; i < LENGTH(group->orders); i++) {
        const fleet_order *given = &group->orders[i];
        good_flow *rates = GOODS_OBTAIN(seen->goods, ((good_at){given->place, given->item}));
        double *const by_action[DO_COUNT] = {[DO_BUY] = &rates->bought,
                                             [DO_SELL] = &rates->sold,
                                             [DO_LOAD] = &rates->loaded,
                                             [DO_UNLOAD] = &rates->unloaded};
        counts->orders[i].moved /= FORECAST_WINDOW_MINUTES;
        *by_action[given->action] += counts->orders[i].moved;
    }
}

static int compare_levels(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static double shelf_rate(const content *data, int32_t level) {
    return 60.0 * (double)shelf_draw(data, level) / data->kitchen.pantry_seconds;
}

static void add_shelves(forecast_run *self) {
    const content *data = self->game->content;
    for (int i = 0; i < LENGTH(self->seen.shelves); i++) {
        shelf_flow *row = &self->seen.shelves[i];
        const good_flow *home = forecast_good(&self->seen, (good_at){data->career.home, row->item});
        int32_t *levels = self->samples[i].levels;
        qsort(levels, FORECAST_WINDOW_MINUTES, sizeof *levels, compare_levels);
        row->level = levels[FORECAST_WINDOW_MINUTES / 4];
        row->multiplier = (double)shelf_multiply(data, &self->game->players->effects,
                                                 MULTIPLIER_ONE, row->level) /
                          MULTIPLIER_ONE;
        row->drawn /= FORECAST_WINDOW_MINUTES;
        row->supply = home->made + home->unloaded;
        if (row->level < data->kitchen.shelf_levels) {
            row->next_rate = shelf_rate(data, row->level + 1);
        }
        int32_t bought = shelves_bought_levels(data, &self->game->players->kitchen);
        row->most_bought = bought ? shelf_rate(data, bought) : 0;
        row->by_hand = !shelves_fill_themselves(data);
        row->may_be_bought = row->by_hand || row->level < bought;
    }
}

// Supplies keep no count of their own, so they took whatever is not accounted for.
static void balance(const forecast *seen, good_flow *rates, place_id home) {
    const shelf_flow *drawing =
        FIND(row, seen->shelves, rates->key.place == home && row->item == rates->key.item);
    rates->sold_as_surplus = MAX(rates->sold_as_surplus - rates->sold, 0);
    rates->used = MAX(rates->made + rates->unloaded - rates->scrapped - rates->piled -
                          rates->loaded - rates->sold_as_surplus - (drawing ? drawing->drawn : 0),
                      0);
}

static void add_stops(forecast *seen, const player *captain) {
    EACH(leased, captain->plots) {
        floor_stop *stops = floor_stops(leased->floor, NULL);
        EACH(stop, stops) {
            arrput(seen->stops, ((plot_stop){leased->place, leased->number, *stop}));
        }
        arrfree(stops);
    }
}

static void close_window(forecast_run *self) {
    forecast *seen = &self->seen;
    const player *captain = self->game->players;
    add_counters(seen, self->game, 1);
    seen->income /= FORECAST_WINDOW_MINUTES;
    seen->kitchen_income /= FORECAST_WINDOW_MINUTES;
    EACH(rates, seen->goods) {
        rates->made /= FORECAST_WINDOW_MINUTES;
        rates->scrapped /= FORECAST_WINDOW_MINUTES;
        rates->sold_as_surplus /= FORECAST_WINDOW_MINUTES;
        rates->piled /= FORECAST_WINDOW_MINUTES;
        rates->revenue /= FORECAST_WINDOW_MINUTES;
    }
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        add_orders(seen, &captain->fleets[i], &seen->fleets[i]);
    }
    add_shelves(self);
    EACH(rates, seen->goods) {
        balance(seen, rates, self->game->content->career.home);
    }
    add_stops(seen, captain);
}

static bool is_last_window(const forecast_run *self) {
    if (self->windows) {
        return self->seen.windows == self->windows;
    }
    money first = self->kitchen_at_half + self->seen.kitchen_income;
    money second = kitchen_earnings(self->game) - self->kitchen_at_half;
    return self->seen.windows == FORECAST_MOST_WINDOWS ||
           MAX(first - second, second - first) <= second / 100 * STEADY_PERCENT;
}

forecast_run *forecast_start(const world *start, factory_engine *engine, int windows,
                             const json_t *chore) {
    forecast_run *self = NEW(forecast_run);
    *self = (forecast_run){state_copy_player(start, 0, engine),
                           *start->content,
                           start->content,
                           .chore = chore,
                           .windows = windows,
                           .minute = -FORECAST_WARM_UP_MINUTES};
    self->rules.combat.ambush_percent = 0;
    self->game->content = &self->rules;
    self->game->watcher = (order_watcher){see_order, self};
    self->game->horizon = WORLD_MAX_TICK; // nobody will look at its graphs
    self->game->players->reserve = 0;
    return self;
}

forecast_run *forecast_start_outlook(const world *start, const world *real, factory_engine *engine,
                                     const json_t *chore) {
    forecast_run *self = forecast_start(start, engine, 0, chore);
    self->rules.market = real->content->market;
    for (int i = 0; i < self->rules.place_count * self->rules.item_count; i++) {
        self->game->listings[i].deviation = real->listings[i].deviation;
    }
    self->is_outlook = true;
    self->minute = -OUTLOOK_WARM_UP_MINUTES;
    return self;
}

static void run_minute(forecast_run *self) {
    world *game = self->game;
    if (self->chore) {
        session_replay(game, 0, self->chore, NULL);
    }
    world_advance(
        game, MIN(TICKS_PER_MINUTE - game->tick % TICKS_PER_MINUTE, WORLD_MAX_TICK - game->tick));
}

static bool step_outlook(forecast_run *self) {
    if (self->minute == 0) {
        self->seen.income = -earnings(self->game);
    }
    run_minute(self);
    if (++self->minute < OUTLOOK_MINUTES) {
        return true;
    }
    self->seen.income = (self->seen.income + earnings(self->game)) / OUTLOOK_MINUTES;
    return false;
}

bool forecast_step(forecast_run *self) {
    const world *game = self->game;
    if (self->is_outlook) {
        return step_outlook(self);
    }
    if (self->minute % FORECAST_WINDOW_MINUTES == 0) {
        open_window(self);
    }
    run_minute(self);
    for (int i = 0; i < LENGTH(self->seen.shelves) && self->minute >= 0; i++) {
        self->samples[i].levels[self->minute] = game->players->kitchen.shelves[i].level;
    }
    if (++self->minute == FORECAST_WINDOW_MINUTES / 2) {
        self->kitchen_at_half = kitchen_earnings(game);
    }
    if (self->minute < FORECAST_WINDOW_MINUTES || !is_last_window(self)) {
        return true;
    }
    close_window(self);
    return false;
}

const world *forecast_world(const forecast_run *self) {
    return self->game;
}

forecast forecast_finish(forecast_run *self) {
    forecast seen = self->seen;
    state_free_copy(self->game);
    free(self);
    return seen;
}
