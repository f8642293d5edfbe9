#include "world/fleet/collapse.h"

#include "base/fixed.h"
#include "content/formulas.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"
#include "world/player.h"
#include "world/trade/trade.h"

void collapse_start(const world *game, player *captain) {
    EACH(group, captain->fleets) {
        group->collapsed_until = game->tick;
    }
}

// Its cargo is on the quay, and no ship is slower at that than another.
static bool is_turning_round(const fleet *self) {
    return self->voyage.destination == NO_ID && self->due && !self->halt;
}

static void lose(const world *game, player *captain, fleet *self, item_id item, int64_t quantity) {
    money cost = cargo_take(game, captain, self, item, quantity).cost;
    player_book(captain, ACCOUNT_COLLAPSE, -cost);
    self->profit = money_add(self->profit, -cost);
    self->collapsed += quantity;
    good_at booked = {game->content->career.home, item};
    trade_totals(game, captain, booked)->collapsed += quantity;
}

// The share of a good that a second takes, kept since it is slow to work out.
typedef struct {
    item_id item;
    int64_t share;
} second_loss;

// False if nothing aboard can collapse.
static bool pass_second(const world *game, player *captain, fleet *self, second_loss *loss) {
    bool any = false;
    for (int i = cargo_kinds(captain, self) - 1; i >= 0; i--) {
        fleet_cargo row = cargo_row(captain, self, i);
        if (!game->content->items[row.item].hold_seconds) {
            continue;
        }
        if (loss->item != row.item) {
            *loss = (second_loss){
                row.item, WHOLE_SHARE - hold_share_left(game->content, row.item, TICKS_PER_SECOND)};
        }
        money due = self->collapse_fraction + (money)row.quantity * loss->share;
        int64_t units = (int64_t)money_scale_down(due, 1, WHOLE_SHARE);
        self->collapse_fraction = (int64_t)(due - (money)units * WHOLE_SHARE);
        if (units) {
            lose(game, captain, self, row.item, units);
        }
        any = true;
    }
    return any;
}

void collapse_run(const world *game, player *captain, fleet *self) {
    int64_t seconds = game->tick / TICKS_PER_SECOND - self->collapsed_until / TICKS_PER_SECOND;
    self->collapsed_until = game->tick;
    seconds = is_turning_round(self) ? 0 : seconds;
    second_loss loss = {NO_ID};
    while (seconds > 0 && pass_second(game, captain, self, &loss)) {
        seconds--;
    }
}

void collapse_run_all(const world *game, player *captain) {
    EACH(group, captain->fleets) {
        collapse_run(game, captain, group);
    }
}

int64_t collapse_left_of(const content *data, item_id item, int64_t quantity, int64_t ticks) {
    money left = (money)quantity * hold_share_left(data, item, ticks);
    return (int64_t)((left + WHOLE_SHARE / 2) / WHOLE_SHARE);
}

int64_t collapse_left_aboard(const content *data, const fleet *self, item_id item, int64_t quantity,
                             int64_t ticks) {
    money exact = MAX((money)quantity * WHOLE_SHARE - self->collapse_fraction, 0);
    return divide_up(
        (int64_t)(MIN(exact, INT64_MAX) * hold_share_left(data, item, ticks) / WHOLE_SHARE),
        WHOLE_SHARE);
}

int64_t collapse_load_for(const content *data, item_id item, int64_t quantity, int64_t ticks) {
    return divide_up(MIN(quantity, CONTENT_MAX_QUANTITY) * WHOLE_SHARE,
                     MAX(hold_share_left(data, item, ticks), 1));
}

int collapse_percent(int64_t share_left) {
    return (int)(((WHOLE_SHARE - share_left) * 100 + WHOLE_SHARE / 2) / WHOLE_SHARE);
}
