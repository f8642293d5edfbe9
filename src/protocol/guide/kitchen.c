// The kitchen's own chores, for as long as they are the player's: selling, upgrades and the boost.
#include "world/kitchen/kitchen.h"
#include "base/amount.h"
#include "protocol/guide/guide.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"

static bool sends_sale(advice_search *self) {
    return !advice_is_allowed(self, (command){COMMAND_SELL_JARS}) ||
           ADVICE_SENDS(self, action_kitchen_sell);
}

bool advise_selling(advice_search *self, const char *detail, const char *purpose, ...) {
    char words[sizeof self->given.text];
    va_list arguments;
    va_start(arguments, purpose);
    vsnprintf(words, sizeof words, purpose, arguments);
    va_end(arguments);
    if (ladder_has(self->data, self->captain, AUTOMATION_TILL)) {
        return advise(self, "save", SCREEN_KITCHEN, detail, "wait for the till, to %s.", words);
    }
    return advise(self, "sell_jars", SCREEN_KITCHEN, detail, "sell jars ({kitchen_sell}), to %s.",
                  words) &&
           sends_sale(self);
}

static const char *const upgrade_titles[] = {"Price each", "Batch size", "Batch rate"};

static bool has_buyer(const advice_search *self, upgrade which) {
    return ladder_has(self->data, self->captain, AUTOMATION_BUYERS) &&
           !self->captain->kitchen.buyer_off[which];
}

// The one that pays for itself soonest, counting the wait to afford it. UPGRADE_COUNT if the next
// tier would clear them all before they did.
static upgrade best_upgrade(const advice_search *self, money budget) {
    const kitchen *room = &self->captain->kitchen;
    money income = MAX(kitchen_income(self->data, room), 1);
    money least = self->next ? (self->next->price - self->funds) / income : MONEY_MAX;
    upgrade chosen = UPGRADE_COUNT;
    for (upgrade which = 0; which < UPGRADE_COUNT; which++) {
        upgrade_offer offer = kitchen_offer(self->data, room, which);
        money seconds =
            money_add(offer.payback_seconds, MAX(offer.price - self->funds, 0) / income);
        if (offer.available && !has_buyer(self, which) && offer.price <= budget &&
            seconds < least) {
            least = seconds;
            chosen = which;
        }
    }
    return chosen;
}

static money upgrade_price(const advice_search *self, upgrade which) {
    return kitchen_offer(self->data, &self->captain->kitchen, which).price;
}

bool advise_upgrade(advice_search *self) {
    upgrade chosen = best_upgrade(self, self->funds);
    if (chosen == UPGRADE_COUNT) {
        return false;
    }
    bool sells = upgrade_price(self, chosen) > self->captain->cash;
    return advise(self, "buy_upgrade", SCREEN_KITCHEN,
                  "Of the upgrades that you can afford, this one pays for itself soonest.",
                  "%supgrade %s ({%s}).", sells ? "sell ({kitchen_sell}), then " : "",
                  upgrade_titles[chosen],
                  action_get(ACTION_KITCHEN_UPGRADE_1 + (int)chosen)->name) &&
           advice_is_about(self, NULL, upgrade_names[chosen]) && (!sells || sends_sale(self)) &&
           ADVICE_SENDS(self, action_kitchen_upgrade, .upgrade = upgrade_names[chosen]);
}

// A nearer goal than the tier, while there is one.
bool advise_next_upgrade(advice_search *self) {
    upgrade chosen = best_upgrade(self, self->next ? self->next->price / 4 : 0);
    return chosen != UPGRADE_COUNT &&
           advise_saving(self, upgrade_price(self, chosen), upgrade_titles[chosen]);
}

// Toward a goal, a far cheaper upgrade is a step on the way, and says so.
static bool advise_on_the_way(advice_search *self, money price, const char *what) {
    upgrade chosen = self->is_asked_for ? best_upgrade(self, price / 4) : UPGRADE_COUNT;
    if (chosen == UPGRADE_COUNT) {
        return false;
    }
    if (!advise_upgrade(self)) {
        advise(self, "save", SCREEN_KITCHEN, "", "save %s for %s.",
               format_price(upgrade_price(self, chosen)).text, upgrade_titles[chosen]);
    }
    text_format(self->given.detail, sizeof self->given.detail, "Then you save %s for %s sooner.",
                format_price(price).text, what);
    return true;
}

bool advise_saving(advice_search *self, money price, const char *what) {
    const char *detail = ladder_has(self->data, self->captain, AUTOMATION_HANDS)
                             ? "A boost ({kitchen_boost}) makes larger batches. Everything keeps "
                               "running while the game is closed."
                             : "Clicks make jars, and a boost ({kitchen_boost}) makes larger "
                               "batches. Everything keeps running while the game is closed.";
    return advise_on_the_way(self, price, what) || advise_upgrade(self) ||
           advise(self, "save", SCREEN_KITCHEN, detail, "save %s for %s.%s",
                  format_price(price).text, what,
                  self->captain->kitchen.tier ? "" : " {kitchen_click} makes jars.");
}

// The first tier is about as long as a full gauge lasts, and the second refills it. After that,
// only energy that would otherwise go to waste.
bool advise_boost(advice_search *self) {
    energy_reading gauge = player_energy(self->game, self->captain);
    bool first_tier = self->captain->kitchen.tier == 0;
    return self->captain->kitchen.boost_ticks == 0 &&
           gauge.current >= self->data->kitchen.boost_energy &&
           (first_tier || gauge.recover_fully_in == 0) &&
           advise(self, "boost", SCREEN_KITCHEN,
                  "Energy comes back with time, and a new tier refills it. Boosts add up.",
                  first_tier
                      ? "spend energy on a boost ({kitchen_boost}), for larger batches."
                      : "your energy is full, so spend some on a boost ({kitchen_boost}).") &&
           ADVICE_SENDS(self, action_kitchen_boost);
}
