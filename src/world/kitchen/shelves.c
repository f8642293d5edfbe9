#include "world/kitchen/shelves.h"

#include "base/fixed.h"
#include "content/formulas.h"
#include "world/contracts/contracts.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/trade/holdings.h"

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

int64_t shelf_unit_stock(const content *data) {
    return (int64_t)data->kitchen.pantry_seconds * TICKS_PER_SECOND;
}

int64_t shelf_units(const content *data, const shelf *self) {
    return divide_up(self->stock, shelf_unit_stock(data));
}

int64_t shelf_capacity(const content *data, const kitchen *room, const shelf *self) {
    int64_t units = (int64_t)data->kitchen.pantry_capacity + room->effects.of[EFFECT_PANTRY];
    return MIN(units * shelf_draw(data, MAX(self->level, 1)), CONTENT_MAX_QUANTITY);
}

int64_t shelf_room(const content *data, const kitchen *room, const shelf *self) {
    return MAX(shelf_capacity(data, room, self) - shelf_units(data, self), 0);
}

int64_t shelf_ticks_left(const content *data, const shelf *self) {
    return self->stock / shelf_draw(data, MAX(self->level, 1));
}

void shelves_multiply(const content *data, kitchen *room) {
    room->multiplier = MULTIPLIER_ONE;
    EACH(row, room->shelves) {
        room->multiplier = shelf_multiply(data, &room->effects, room->multiplier, row->level);
    }
}

// A running shelf always has stock for one tick more.
void shelf_set_level(const content *data, kitchen *room, shelf *self, int32_t level) {
    level = self->stock >= shelf_draw(data, level) ? level : 0;
    if (level != self->level) {
        self->level = level;
        shelves_multiply(data, room);
    }
}

good_at shelf_source(const content *data, const shelf *self) {
    return (good_at){data->career.home, self->item};
}

static void remove_shelf(const world *game, player *captain, int index) {
    shelf *self = &captain->kitchen.shelves[index];
    lot unopened = {self->stock / shelf_unit_stock(game->content), 0, game->tick};
    holdings_add(game, captain, shelf_source(game->content, self), unopened);
    arrfree(self->minutes);
    arrdel(captain->kitchen.shelves, (size_t)index);
}

int32_t shelf_highest_allowed(const content *data, const shelf *self) {
    return MIN(self->limit, data->kitchen.shelf_levels);
}

int32_t shelves_bought_levels(const content *data, const kitchen *room) {
    return CLAMP_TO(data->kitchen.shelf_bought_levels + room->effects.of[EFFECT_BOUGHT_LEVELS], 0,
                    data->kitchen.shelf_levels);
}

static void send_from_larder(const world *game, player *captain, item_id item) {
    good_at store = {game->content->career.home, item};
    int64_t units = captain->effects.of[EFFECT_LARDER];
    if (units) {
        units = MIN(units, holdings_room_for(game, captain, store));
        holdings_add(game, captain, store, (lot){units, 0, game->tick});
    }
}

void shelves_open(const world *game, player *captain) {
    const content *data = game->content;
    kitchen *room = &captain->kitchen;
    for (int i = LENGTH(room->shelves) - 1; i >= 0; i--) {
        shelf *self = &room->shelves[i];
        shelf_set_level(data, room, self, MIN(self->level, shelf_highest_allowed(data, self)));
        if (!shelf_is_open(data, captain, self->item)) {
            remove_shelf(game, captain, i);
        }
    }
    item_id goods[CONTENT_MAX_SHELVES];
    int count = shelf_goods(data, goods);
    for (int i = 0; i < count; i++) {
        if (shelf_is_open(data, captain, goods[i]) && !shelf_find(room, goods[i])) {
            arrput(room->shelves, ((shelf){goods[i], .limit = CONTENT_MAX_SHELF_LEVELS}));
            send_from_larder(game, captain, goods[i]);
        }
    }
    shelves_multiply(data, room);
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
            shelf_set_level(data, room, row, 0);
        }
    }
}

void shelf_put_on(const content *data, player *captain, shelf *self, int64_t units, money cost) {
    player_book(captain, ACCOUNT_PANTRY, -cost);
    player_meet_goal(captain, GOAL_STOCK_PANTRY);
    self->stock += units * shelf_unit_stock(data);
    self->drawn += units;
}

const shelf *shelves_weakest(const content *data, const kitchen *room) {
    const shelf *weakest = NULL;
    EACH(row, room->shelves) {
        if (row->level < shelf_highest_allowed(data, row) &&
            (!weakest || row->level < weakest->level)) {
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
    int64_t room = shelf_room(data, &captain->kitchen, pantry);
    int64_t at_home = holdings_at_home(game, captain, pantry->item);
    int64_t at_hand = MAX(at_home - ladder_still_owed(data, captain, pantry->item) -
                              contracts_still_owed(captain, shelf_source(data, pantry)),
                          0);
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
    shelf_set_level(data, room, self,
                    MIN(MAX(self->level, shelves_bought_levels(data, room) > 0), self->limit));
}

void shelves_apply_stock(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)wanted;
    const content *data = game->content;
    shelf *pantry = shelf_of_recipe(data, &captain->kitchen);
    shelf_put_on(data, captain, pantry, checked->quantity,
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
