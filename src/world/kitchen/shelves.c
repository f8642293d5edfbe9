#include "world/kitchen/shelves.h"

#include "base/fixed.h"
#include "content/formulas.h"
#include "world/industry/output.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"

enum { NOTICE_TICKS = 2 * TICKS_PER_MINUTE }; // long enough for a new line's first goods
enum { FIRST_RETRY_TICKS = 15 * TICKS_PER_MINUTE };

bool shelves_fill_themselves(const content *data) {
    return data->kitchen.shelf_minutes > 0;
}

bool shelf_is_open(const content *data, const player *captain, item_id item) {
    const kitchen_rules *rules = &data->kitchen;
    bool open = false;
    for (int i = 0; i < rules->shelf_good_count; i++) {
        open |= rules->shelf_goods[i] == item;
    }
    int32_t tier = captain->kitchen.tier;
    for (int32_t i = rules->shelves_last ? 0 : tier; i <= tier; i++) {
        open |= data->tiers[i].ingredient == item;
    }
    return open;
}

shelf *shelf_find(const kitchen *room, item_id item) {
    return FIND(row, room->shelves, row->item == item);
}

shelf *shelf_of_recipe(const content *data, const kitchen *room) {
    return shelf_find(room, data->tiers[room->tier].ingredient);
}

int shelves_still_closed(const content *data, const player *captain) {
    item_id goods[CONTENT_MAX_SHELVES];
    int closed = 0;
    for (int i = shelf_goods(data, goods) - 1; i >= 0 && data->kitchen.shelves_last; i--) {
        closed += !shelf_is_open(data, captain, goods[i]);
    }
    return closed;
}

// Stock is counted in the ticks that it would last at the first level.
static int64_t unit_ticks(const content *data) {
    return (int64_t)data->kitchen.pantry_seconds * TICKS_PER_SECOND;
}

static money stock_for(const content *data, int32_t level, int64_t minutes) {
    return (money)(minutes * TICKS_PER_MINUTE) * shelf_draw(data, MAX(level, 1));
}

static int64_t units_in(const content *data, money stock) {
    return (int64_t)MIN(money_scale_up(MAX(stock, 0), 1, unit_ticks(data)), CONTENT_MAX_QUANTITY);
}

int64_t shelf_units(const content *data, const shelf *self) {
    return divide_up(self->stock, unit_ticks(data));
}

int64_t shelf_capacity(const content *data, const kitchen *room, const shelf *self) {
    int64_t units = (int64_t)data->kitchen.pantry_capacity + room->pantry_room;
    return MIN(units * shelf_draw(data, MAX(self->level, 1)), CONTENT_MAX_QUANTITY);
}

static int64_t room_on(const content *data, const kitchen *room, const shelf *self) {
    return MAX(shelf_capacity(data, room, self) - shelf_units(data, self), 0);
}

int64_t shelf_ticks_left(const content *data, const shelf *self) {
    return self->stock / shelf_draw(data, MAX(self->level, 1));
}

static void multiply_shelves(const content *data, kitchen *room) {
    room->multiplier = MULTIPLIER_ONE;
    EACH(row, room->shelves) {
        room->multiplier = shelf_multiply(data, room->multiplier, row->level);
    }
}

// A running shelf always has stock for one tick more.
static void set_level(const content *data, kitchen *room, shelf *self, int32_t level) {
    level = self->stock >= shelf_draw(data, level) ? level : 0;
    if (level != self->level) {
        self->level = level;
        multiply_shelves(data, room);
    }
}

static good_at source_of(const content *data, const shelf *self) {
    return (good_at){data->career.home, self->item};
}

static void remove_shelf(const world *game, player *captain, int index) {
    shelf *self = &captain->kitchen.shelves[index];
    lot unopened = {self->stock / unit_ticks(game->content), 0, game->tick};
    holdings_add(game, captain, source_of(game->content, self), unopened);
    arrfree(self->minutes);
    arrdel(captain->kitchen.shelves, (size_t)index);
}

static int32_t highest_allowed(const content *data, const shelf *self) {
    return MIN(self->limit, data->kitchen.shelf_levels);
}

void shelves_open(const world *game, player *captain) {
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    for (int i = LENGTH(room->shelves) - 1; i >= 0; i--) {
        shelf *self = &room->shelves[i];
        set_level(data, room, self, MIN(self->level, highest_allowed(data, self)));
        if (!shelf_is_open(data, captain, self->item)) {
            remove_shelf(game, captain, i);
        }
    }
    item_id goods[CONTENT_MAX_SHELVES];
    int count = shelf_goods(data, goods);
    for (int i = 0; i < count; i++) {
        if (shelf_is_open(data, captain, goods[i]) && !shelf_find(room, goods[i])) {
            arrput(room->shelves, ((shelf){goods[i], .limit = CONTENT_MAX_SHELF_LEVELS}));
        }
    }
    multiply_shelves(data, room);
}

void shelves_leave_tier(const world *game, player *captain) {
    while (!game->content->kitchen.shelves_last && LENGTH(captain->kitchen.shelves)) {
        remove_shelf(game, captain, 0);
    }
}

int64_t shelves_ticks_left(const content *data, const kitchen *room) {
    int64_t ticks = INT64_MAX;
    EACH(row, room->shelves) {
        ticks = row->level ? MIN(ticks, shelf_ticks_left(data, row)) : ticks;
    }
    return ticks;
}

void shelves_use(const content *data, kitchen *room, int64_t ticks) {
    EACH(row, room->shelves) {
        int64_t draw = shelf_draw(data, row->level);
        row->stock -= ticks * draw;
        if (row->stock < draw) {
            set_level(data, room, row, 0);
        }
    }
}

// Taking goods.

static int64_t stored_for(const world *game, const player *captain, const shelf *self) {
    int64_t stored = holdings_available(captain, source_of(game->content, self));
    return MAX(stored - ladder_still_owed(game->content, captain, self->item), 0);
}

static void put_on(const content *data, player *captain, shelf *self, int64_t units, money cost) {
    player_book(captain, ACCOUNT_PANTRY, -cost);
    player_meet_goal(captain, GOAL_STOCK_PANTRY);
    self->stock += units * unit_ticks(data);
    self->drawn += units;
}

// What it would need to last until the next delivery, and a few minutes more.
static int64_t units_wanted(const content *data, const shelf *self, const inflow *supply) {
    money enough = stock_for(data, self->level, supply->wait + data->kitchen.shelf_minutes);
    return self->limit ? units_in(data, enough - self->stock) : 0;
}

// Beside floors that use the good, it takes half of what has come, or just the next minute's.
static void draw(const world *game, player *captain, shelf *self, const inflow *supply,
                 int64_t arrived) {
    const content *data = game->content;
    // It always replaces what it used: a pause would hold up fleets, and look like a late delivery.
    int64_t used = self->level ? units_in(data, stock_for(data, self->level, 1)) : 0;
    int64_t units = MAX(units_wanted(data, self, supply), used);
    units = MIN(units, room_on(data, &captain->kitchen, self));
    if (supply->is_shared) {
        int64_t next_minute = units_in(data, stock_for(data, self->level, 2) - self->stock);
        units = MIN(units, MAX(arrived / 2, next_minute));
    }
    units = MIN(units, stored_for(game, captain, self));
    if (units) {
        lot goods = holdings_take(game, captain, source_of(data, self), units);
        put_on(data, captain, self, units, goods.cost);
        self->claim = MAX(self->claim - units, 0);
    }
}

// Rises by all that reaches home for the shelf, even if there was no room for it.
static int64_t gauge(const world *game, const player *captain, const shelf *self) {
    const good_totals *totals = GOODS_FIND(captain->totals, source_of(game->content, self));
    return stored_for(game, captain, self) + self->drawn + (totals ? totals->scrapped : 0);
}

static shelf_minute minute_so_far(const world *game, const player *captain, const shelf *self) {
    const output_history *at_home = GOODS_FIND(captain->outputs, source_of(game->content, self));
    int64_t used = at_home ? at_home->taken : 0;
    return (shelf_minute){MAX(gauge(game, captain, self) - self->gauge + used, 0), used};
}

// Choosing a level. A shelf rises by its supply and falls by its stock, so a supply that lies
// between two levels holds the lower one, and a late fleet costs nothing while stock lasts.

static int32_t highest_made(const content *data, const shelf *self) {
    return MAX(inflow_level(data, inflow_made(data, self)), data->kitchen.shelf_bought_levels);
}

// A full warehouse lets fleets unload only what is used, which hides how much they could bring.
static bool is_backed_up(const world *game, const player *captain, const shelf *self) {
    good_at home = source_of(game->content, self);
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
    int32_t kept_up = inflow_level(data, supply->share);
    if (in_hand < stock_for(data, level, supply->wait)) {
        return false;
    }
    if (level <= kept_up) {
        return true;
    }
    // What a steady supply leaves over is no hoard: spending it would only bring a fall.
    bool has_hoard = self->level && !kept_up &&
                     in_hand >= stock_for(data, level, data->kitchen.shelf_wait_minutes);
    return game->tick >= self->retry_at &&
           (has_hoard || (level == self->level + 1 && is_backed_up(game, captain, self)));
}

// A level that the supply keeps up is held for as long as the one below could still take over.
static bool must_fall_from(const world *game, const player *captain, const shelf *self,
                           const inflow *supply, int32_t level, money in_hand) {
    const content *data = game->content;
    money next_minute = stock_for(data, level, 1);
    int32_t later = level > inflow_level(data, supply->share) ? level : level - 1;
    return in_hand < next_minute + stock_for(data, later, supply->wait - 1) &&
           (in_hand < next_minute || !is_backed_up(game, captain, self));
}

static void choose_level(const world *game, player *captain, shelf *self, const inflow *supply) {
    const content *data = game->content;
    money in_hand = self->stock + (money)stored_for(game, captain, self) * unit_ticks(data);
    int32_t highest = MIN(highest_allowed(data, self), highest_made(data, self));
    int32_t level = MIN(self->level, highest);
    while (level > 1 && must_fall_from(game, captain, self, supply, level, in_hand)) {
        level--;
    }
    if (level < MIN(self->level, highest) && !supply->was_interrupted) {
        self->shortfalls = MIN(self->shortfalls + 1, SHELF_MAX_SHORTFALLS);
        self->retry_at = game->tick + ((int64_t)FIRST_RETRY_TICKS << (self->shortfalls - 1));
    }
    while (level >= self->level && level < highest &&
           may_rise_to(game, captain, self, supply, level + 1, in_hand)) {
        level++;
    }
    // What it may draw goes by the level, and whether it can run goes by what it drew.
    if (level != self->level) {
        self->level = level;
        multiply_shelves(data, &captain->kitchen);
    }
}

// A trickle too thin for the first level is saved up, so that the shelf runs in long spells.
static void start(const content *data, kitchen *room, shelf *self, const inflow *supply) {
    bool is_trickle = supply->arriving.minutes > 1 && arrlast(self->minutes).arrived &&
                      !inflow_level(data, supply->share);
    bool waits = is_trickle && self->stock < stock_for(data, 1, data->kitchen.shelf_minutes) &&
                 room_on(data, room, self);
    set_level(data, room, self, self->level ?: self->limit && !waits);
}

static void close_minute(const world *game, player *captain, shelf *self, int64_t made) {
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    shelf_minute latest = minute_so_far(game, captain, self);
    latest.made = made;
    inflow_record(self, latest);
    inflow supply = inflow_of(data, self);
    choose_level(game, captain, self, &supply);
    draw(game, captain, self, &supply, latest.arrived);
    start(data, room, self, &supply);

    int64_t wanted = units_wanted(data, self, &supply);
    if (supply.is_shared && self->limit) {
        int64_t share = divide_up(supply.share.units * supply.wait, supply.share.minutes);
        wanted = MIN(wanted + units_in(data, stock_for(data, self->level, 1)), share);
    }
    self->claim = LENGTH(self->minutes) || self->level ? wanted : 0;
    self->is_shared = supply.is_shared;
    if (self->level && self->stock < stock_for(data, self->level, 1) && LENGTH(self->minutes) &&
        inflow_level(data, supply.share) >= self->level) {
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
        row->gauge = gauge(game, captain, row);
    }
}

void shelves_notice_command(const world *game, player *captain, command_kind kind) {
    if (!shelves_fill_themselves(game->content) || kind == COMMAND_CLICK ||
        kind == COMMAND_SELL_JARS) {
        return;
    }
    captain->kitchen.watch_until = game->tick + NOTICE_TICKS;
    EACH(row, captain->kitchen.shelves) {
        row->shortfalls = 0;
        row->retry_at = 0;
    }
}

void shelves_top_up(const world *game, player *captain) {
    const content *data = game->content;
    EACH(row, captain->kitchen.shelves) {
        if (row->stock < stock_for(data, row->level, 1)) {
            shelf_minute latest = minute_so_far(game, captain, row);
            inflow supply = inflow_of(data, row);
            supply.is_shared |= latest.used > 0;
            draw(game, captain, row, &supply, latest.arrived);
            start(data, &captain->kitchen, row, &supply);
        }
    }
}

bool shelves_are_at_rest(const world *game, const player *captain) {
    return !shelves_fill_themselves(game->content) ||
           !FIND(row, captain->kitchen.shelves,
                 row->level || row->claim || LENGTH(row->minutes) ||
                     row->gauge != gauge(game, captain, row) ||
                     (row->limit && (row->stock || stored_for(game, captain, row))));
}

static const shelf *shelf_fed_by(const content *data, const player *captain, good_at good) {
    return good.place == data->career.home ? shelf_find(&captain->kitchen, good.item) : NULL;
}

int64_t shelves_claim(const content *data, const player *captain, good_at good) {
    const shelf *self = shelf_fed_by(data, captain, good);
    return self ? self->claim : 0;
}

// Until floors have had some of a good, a claim would hide from the shelf that they want it.
int64_t shelves_claim_on_floors(const content *data, const player *captain, good_at good) {
    const shelf *self = shelf_fed_by(data, captain, good);
    return self && self->is_shared ? self->claim : 0;
}

shelf_obstacle shelf_held_by(const world *game, const player *captain, const shelf *self) {
    const content *data = game->content;
    if (self->level >= highest_allowed(data, self)) {
        return self->level == data->kitchen.shelf_levels ? HELD_BY_NOTHING : HELD_BY_LIMIT;
    }
    if (self->level >= highest_made(data, self)) {
        return HELD_BY_OUTPUT;
    }
    inflow supply = inflow_of(data, self);
    if (inflow_level(data, supply.share) > self->level) {
        return HELD_BY_STOCK;
    }
    if (inflow_level(data, supply.arriving) > self->level) {
        return HELD_BY_FLOORS;
    }
    const holding *stored = GOODS_FIND(captain->holdings, source_of(data, self));
    bool all_reserved = stored && stored->quantity && !stored_for(game, captain, self);
    return all_reserved && !supply.arriving.units ? HELD_BY_RESERVE : HELD_BY_SUPPLY;
}

const shelf *shelves_weakest(const content *data, const kitchen *room) {
    const shelf *weakest = NULL;
    EACH(row, room->shelves) {
        if (row->level < highest_allowed(data, row) && (!weakest || row->level < weakest->level)) {
            weakest = row;
        }
    }
    return weakest;
}

// Commands.

bool shelves_check_stock(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    const content *data = game->content;
    const shelf *pantry = shelf_of_recipe(data, &captain->kitchen);
    if (!pantry) {
        return REFUSE(why, "This recipe needs nothing from the pantry.");
    }
    int64_t room = room_on(data, &captain->kitchen, pantry);
    int64_t at_home = holdings_at_home(game, captain, pantry->item);
    int64_t at_hand = MAX(at_home - ladder_still_owed(data, captain, pantry->item), 0);
    int64_t most = MIN(room, at_hand);
    out->quantity = wanted->count == AS_MANY_AS_POSSIBLE ? most : wanted->count;
    if (shelves_fill_themselves(data) && pantry->stock) { // it may have got there first
        out->quantity = MIN(out->quantity, most);
        return true;
    }
    const char *title = data->items[pantry->item].title;
    if (room == 0) {
        return REFUSE(why, "The pantry is full.");
    }
    if (at_hand == 0) {
        return at_home ? REFUSE(why, "The next recipe's delivery is waiting for that %s.", title)
                       : REFUSE(why, "Bring %s to %s first, in the hold or the warehouse.", title,
                                data->places[data->career.home].name);
    }
    return out->quantity <= most ||
           REFUSE(why, "The most that you can put in the pantry is %" PRId64 ".", most);
}

static void run_within_limit(const content *data, kitchen *room, shelf *self) {
    set_level(data, room, self, MIN(MAX(self->level, 1), self->limit));
}

void shelves_apply_stock(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)wanted;
    const content *data = game->content;
    shelf *pantry = shelf_of_recipe(data, &captain->kitchen);
    put_on(data, captain, pantry, checked->quantity,
           holdings_take_at_home(game, captain, pantry->item, checked->quantity));
    run_within_limit(data, &captain->kitchen, pantry);
}

bool shelves_check_limit(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)out;
    const content *data = game->content;
    const char *title = data->items[wanted->kitchen.item].title;
    if (!shelf_find(&captain->kitchen, wanted->kitchen.item)) {
        return REFUSE(why, "The kitchen has no shelf for %s.", title);
    }
    return wanted->kitchen.count <= data->kitchen.shelf_levels ||
           REFUSE(why, "A shelf's level is from 0, for off, to %d.", data->kitchen.shelf_levels);
}

void shelves_apply_limit(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)checked;
    const content *data = game->content;
    shelf *self = shelf_find(&captain->kitchen, wanted->kitchen.item);
    int64_t level = wanted->kitchen.count;
    bool lifted = level == AS_MANY_AS_POSSIBLE || level == data->kitchen.shelf_levels;
    self->limit = lifted ? CONTENT_MAX_SHELF_LEVELS : (int32_t)level;
    self->claim = 0;
    run_within_limit(data, &captain->kitchen, self);
}
