#include "world/kitchen/shelf_filling.h"

#include "base/fixed.h"
#include "content/formulas.h"
#include "world/contracts/contracts.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/listing.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"

enum { NOTICE_TICKS = 2 * TICKS_PER_MINUTE }; // long enough for a new line's first goods

static money stock_for(const content *data, int32_t level, int64_t minutes) {
    return (money)(minutes * TICKS_PER_MINUTE) * shelf_draw(data, MAX(level, 1));
}

static int64_t units_in(const content *data, money stock) {
    return (int64_t)MIN(money_scale_up(MAX(stock, 0), 1, shelf_unit_stock(data)),
                        CONTENT_MAX_QUANTITY);
}

// Taking goods.

static int64_t stored_for(const world *game, const player *captain, const shelf *self) {
    good_at home = shelf_source(game->content, self);
    const holding *row = holdings_find(game, captain, home);
    if (!row) {
        return 0;
    }
    int64_t stored = row->quantity - row->set_aside - contracts_still_owed(captain, home);
    return MAX(stored - ladder_still_owed(game->content, captain, self->item), 0);
}

// What it would need to last until the next delivery, and a few minutes more.
static int64_t units_wanted(const content *data, const shelf *self, const inflow *supply) {
    money enough = stock_for(data, self->level, supply->wait + data->kitchen.shelf_minutes);
    return self->limit ? units_in(data, enough - self->stock) : 0;
}

// Beside floors that use the good, it takes half of what has come, or just the next minute's.
static void draw(const world *game, player *captain, shelf *self, const inflow *supply,
                 int64_t arrived, int64_t stored) {
    const content *data = game->content;
    // It always replaces what it used: a pause would hold up fleets, and look like a late delivery.
    int64_t used = self->level ? units_in(data, stock_for(data, self->level, 1)) : 0;
    int64_t units = MAX(units_wanted(data, self, supply), used);
    units = MIN(units, shelf_room(data, &captain->kitchen, self));
    if (supply->is_shared) {
        int64_t next_minute = units_in(data, stock_for(data, self->level, 2) - self->stock);
        units = MIN(units, MAX(arrived / 2, next_minute));
    }
    units = MIN(units, stored);
    if (units) {
        lot goods = holdings_take(game, captain, shelf_source(data, self), units);
        shelf_put_on(data, captain, self, units, goods.cost);
        self->claim = MAX(self->claim - units, 0);
    }
}

// Rises by all that reaches home for the shelf, even if there was no room for it.
static int64_t gauge(const world *game, const player *captain, const shelf *self, int64_t stored) {
    good_at home = shelf_source(game->content, self);
    const good_totals *totals =
        GOODS_FIND_AGAIN(captain->totals, home, &listing_memo_of(game, home)->totals_row);
    return stored + self->drawn + (totals ? totals->scrapped : 0);
}

static shelf_minute minute_so_far(const world *game, const player *captain, const shelf *self,
                                  int64_t stored) {
    const output_history *at_home = output_find(game, captain, shelf_source(game->content, self));
    int64_t used = at_home ? at_home->taken : 0;
    return (shelf_minute){MAX(gauge(game, captain, self, stored) - self->gauge + used, 0), used};
}

// Choosing a level. A shelf rises by its supply and falls by its stock, so a supply that lies
// between two levels holds the lower one, and a late fleet costs nothing while stock lasts.

static int32_t highest_made(const content *data, const player *captain, const shelf *self) {
    int32_t made = inflow_level(data, inflow_made(data, self));
    int32_t bought = shelves_bought_levels(data, &captain->kitchen);
    return MAX(made, bought);
}

// A full warehouse lets fleets unload only what is used, which hides how much they could bring.
static bool is_backed_up(const world *game, const player *captain, const shelf *self) {
    good_at home = shelf_source(game->content, self);
    int64_t largest = 0;
    EACH(minute, self->minutes) {
        largest = MAX(largest, minute->arrived);
    }
    bool hauled = false;
    EACH(group, captain->fleets) {
        hauled |= group->due && FIND(step, group->orders,
                                     step->action == DO_UNLOAD && step->place == home.place &&
                                         step->item == home.item);
    }
    return hauled && caps_room_for(game, captain, home) < largest;
}

static bool may_rise_to(const world *game, const player *captain, const shelf *self,
                        const inflow *supply, int32_t level, money in_hand) {
    const content *data = game->content;
    int32_t kept_up = supply->kept_up;
    if (in_hand < stock_for(data, level, supply->wait)) {
        return false;
    }
    if (level <= kept_up) {
        return true;
    }
    // What a steady supply leaves over is no hoard: spending it would only bring a fall.
    bool has_hoard = self->level && !kept_up &&
                     in_hand >= stock_for(data, level, data->kitchen.shelf_wait_minutes);
    return !self->fell_short &&
           (has_hoard || (level == self->level + 1 && is_backed_up(game, captain, self)));
}

// A level that the supply keeps up is held for as long as the one below could still take over.
static bool must_fall_from(const world *game, const player *captain, const shelf *self,
                           const inflow *supply, int32_t level, money in_hand) {
    const content *data = game->content;
    money next_minute = stock_for(data, level, 1);
    int32_t later = level > supply->kept_up ? level : level - 1;
    return in_hand < next_minute + stock_for(data, later, supply->wait - 1) &&
           (in_hand < next_minute || !is_backed_up(game, captain, self));
}

static void choose_level(const world *game, player *captain, shelf *self, const inflow *supply,
                         int64_t stored) {
    const content *data = game->content;
    money in_hand = self->stock + (money)stored * shelf_unit_stock(data);
    int32_t allowed = shelf_highest_allowed(data, self), made = highest_made(data, captain, self);
    int32_t highest = MIN(allowed, made);
    int32_t level = MIN(self->level, highest);
    while (level > 1 && must_fall_from(game, captain, self, supply, level, in_hand)) {
        level--;
    }
    // Its stock is now spent, so what arrives next is all that can. To try again on whatever piles
    // up meanwhile would send it up and down for ever. A supply that broke off proves nothing.
    self->fell_short |= level < MIN(self->level, highest);
    self->fell_short &= !supply->was_interrupted;
    while (level >= self->level && level < highest &&
           may_rise_to(game, captain, self, supply, level + 1, in_hand)) {
        level++;
    }
    // What it may draw goes by the level, and whether it can run goes by what it drew.
    if (level != self->level) {
        self->level = level;
        shelves_multiply(data, &captain->kitchen);
    }
}

// A trickle too thin for the first level is saved up, so that the shelf runs in long spells.
static void start(const content *data, player *captain, shelf *self, const inflow *supply) {
    kitchen *room = &captain->kitchen;
    bool is_trickle =
        supply->arriving.minutes > 1 && arrlast(self->minutes).arrived && !supply->kept_up;
    bool waits = is_trickle && self->stock < stock_for(data, 1, data->kitchen.shelf_minutes) &&
                 shelf_room(data, room, self);
    shelf_set_level(data, room, self,
                    self->level ?: self->limit && highest_made(data, captain, self) && !waits);
}

static void close_minute(const world *game, player *captain, shelf *self, int64_t made) {
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    int64_t stored = stored_for(game, captain, self);
    shelf_minute latest = minute_so_far(game, captain, self, stored);
    latest.made = made;
    inflow_record(self, latest);
    inflow supply = inflow_of(data, self);
    choose_level(game, captain, self, &supply, stored);
    draw(game, captain, self, &supply, latest.arrived, stored);
    start(data, captain, self, &supply);

    int64_t wanted = units_wanted(data, self, &supply);
    if (supply.is_shared && self->limit) {
        int64_t share = divide_up(supply.share.units * supply.wait, supply.share.minutes);
        wanted = MIN(wanted + units_in(data, stock_for(data, self->level, 1)), share);
    }
    self->claim = LENGTH(self->minutes) || self->level ? wanted : 0;
    self->is_shared = supply.is_shared;
    if (self->level && self->stock < stock_for(data, self->level, 1) && LENGTH(self->minutes) &&
        supply.kept_up >= self->level) {
        room->watch_until = MAX(room->watch_until, game->tick + TICKS_PER_MINUTE);
    }
}

void shelves_close_minute(const world *game, player *captain) {
    if (!shelves_fill_themselves(game->content)) {
        return;
    }
    EACH(row, captain->kitchen.shelves) {
        close_minute(game, captain, row, output_count_made(game, captain, row->item));
    }
}

void shelves_open_minute(const world *game, player *captain) {
    if (!shelves_fill_themselves(game->content)) {
        return;
    }
    EACH(row, captain->kitchen.shelves) {
        row->gauge = gauge(game, captain, row, stored_for(game, captain, row));
    }
}

static bool may_change_supply(command_kind kind) {
    return kind != COMMAND_UPGRADE && kind != COMMAND_SWITCH_BUYER && kind != COMMAND_BOOST &&
           kind != COMMAND_FLY && kind != COMMAND_RUSH && kind != COMMAND_REFUEL &&
           kind != COMMAND_BANK;
}

void shelves_notice_command(const world *game, player *captain, command_kind kind) {
    if (!shelves_fill_themselves(game->content) || kind == COMMAND_CLICK ||
        kind == COMMAND_SELL_JARS) {
        return;
    }
    captain->kitchen.watch_until = game->tick + NOTICE_TICKS;
    EACH(row, captain->kitchen.shelves) {
        row->fell_short &= !may_change_supply(kind);
    }
}

void shelves_top_up(const world *game, player *captain) {
    const content *data = game->content;
    EACH(row, captain->kitchen.shelves) {
        if (row->stock < stock_for(data, row->level, 1)) {
            int64_t stored = stored_for(game, captain, row);
            shelf_minute latest = minute_so_far(game, captain, row, stored);
            inflow supply = inflow_of(data, row);
            supply.is_shared |= latest.used > 0;
            draw(game, captain, row, &supply, latest.arrived, stored);
            start(data, captain, row, &supply);
        }
    }
}

bool shelves_are_at_rest(const world *game, const player *captain) {
    return !shelves_fill_themselves(game->content) ||
           !FIND(row, captain->kitchen.shelves,
                 row->level || row->claim || LENGTH(row->minutes) ||
                     row->gauge != gauge(game, captain, row, stored_for(game, captain, row)) ||
                     (row->limit && (row->stock || stored_for(game, captain, row))));
}

int64_t shelves_claim(const content *data, const player *captain, good_at good) {
    const shelf *self =
        good.place == data->career.home ? shelf_find(&captain->kitchen, good.item) : NULL;
    return self ? self->claim : 0;
}

// Until floors have had some of a good, a claim would hide from the shelf that they want it.
int64_t shelves_claim_on_floors(const player *captain, item_id item) {
    const shelf *self = shelf_find(&captain->kitchen, item);
    return self && self->is_shared ? self->claim : 0;
}

shelf_obstacle shelf_held_by(const world *game, const player *captain, const shelf *self) {
    const content *data = game->content;
    if (self->level >= shelf_highest_allowed(data, self)) {
        return self->level == data->kitchen.shelf_levels ? HELD_BY_NOTHING : HELD_BY_LIMIT;
    }
    if (self->level >= highest_made(data, captain, self)) {
        return HELD_BY_OUTPUT;
    }
    inflow supply = inflow_of(data, self);
    if (supply.kept_up > self->level) {
        return HELD_BY_STOCK;
    }
    if (inflow_level(data, supply.arriving) > self->level) {
        return HELD_BY_FLOORS;
    }
    const holding *stored = GOODS_FIND(captain->holdings, shelf_source(data, self));
    bool all_reserved = stored && stored->quantity && !stored_for(game, captain, self);
    return all_reserved && !supply.arriving.units ? HELD_BY_RESERVE : HELD_BY_SUPPLY;
}

// Goods that only pass from a supply to a chest are not made there.
static int64_t making_at(const world *game, const player *captain, good_at good) {
    return FIND(leased, captain->plots,
                leased->place == good.place && plots_makes(game->content, leased, good.item))
               ? output_rate_now(game, captain, good)
               : 0;
}

shelf_pace shelf_pace_of(const world *game, const player *captain, const shelf *self) {
    const content *data = game->content;
    flow share = inflow_of(data, self).share, made = inflow_made(data, self);
    shelf_pace pace = {.reaching = share.units / share.minutes};
    EACH(history, captain->outputs) {
        pace.making += history->key.item == self->item ? making_at(game, captain, history->key) : 0;
    }
    bool has_grown = 10 * made.units < 9 * pace.making * made.minutes;
    if (has_grown) {
        int64_t used = LENGTH(self->minutes) ? arrlast(self->minutes).used : 0;
        pace.reaching =
            MAX(pace.reaching, making_at(game, captain, shelf_source(data, self)) - used);
    }
    bool must_be_made = self->level >= highest_made(data, captain, self);
    pace.counted = must_be_made ? MIN(pace.reaching, pace.making) : pace.reaching;
    return pace;
}
