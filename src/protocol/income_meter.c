#include "protocol/income_meter.h"

#include "world/fleet/fleet.h"
#include "world/income.h"
#include "world/trade/trade.h"

enum { MINUTES = 30, SECONDS = 60 * MINUTES };

// A load that was bought is no loss, so only its margin counts, when it is sold.
static money earned(const player *captain) {
    money total = income_takings(captain);
    EACH(group, captain->fleets) {
        EACH(load, group->cargo) {
            total = money_add(total, trade_has_made(captain, load->item) ? 0 : load->cost);
        }
    }
    holding_range hold = holdings_at(captain, IN_HOLD);
    EACH_OF(load, hold.rows, hold.count) {
        total = money_add(total, trade_has_made(captain, load->key.item) ? 0 : load->cost);
    }
    return total;
}

// Measured over whole laps, so it is steady, and a new route counts in full after its first.
static money fleets_income(const world *game, const player *captain) {
    money sum = 0;
    EACH(group, captain->fleets) {
        money hourly;
        if (LENGTH(group->orders) && fleet_profit_per_hour(game, group, &hourly)) {
            sum = money_add(sum, hourly);
        }
    }
    return MAX(sum, 0) / 3600;
}

income_meter income_meter_start(const world *game, const player *captain) {
    money guess = fleets_income(game, captain) ?: income_elsewhere(captain);
    return (income_meter){game->tick / TICKS_PER_MINUTE, earned(captain),
                          money_multiply(guess, SECONDS)};
}

void income_meter_update(income_meter *self, const world *game, const player *captain) {
    int64_t passed = game->tick / TICKS_PER_MINUTE - self->minute;
    if (passed <= 0) {
        return;
    }
    money total = earned(captain);
    money gain = total - self->total;
    self->recent = passed < MINUTES
                       ? money_add(self->recent - self->recent / MINUTES * passed, gain)
                       : gain / passed * MINUTES;
    self->minute += passed;
    self->total = total;
}

money income_meter_read(const income_meter *self, const world *game, const player *captain) {
    return MAX(self->recent / SECONDS, fleets_income(game, captain));
}
