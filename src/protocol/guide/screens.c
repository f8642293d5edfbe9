// When each screen is first of use.
#include "protocol/guide/guide.h"

#include "world/player.h"
#include "world/wealth.h"

static const struct {
    const char *name, *note;
} screens[SCREEN_COUNT] = {
    {"Kitchen", "Make jars, sell them and buy upgrades."},
    {"Market", "Buy goods here, and sell them where they are dear."},
    {"Map", "Fly to other worlds."},
    {"Factory", "Lease a plot, and build lines that earn by themselves."},
    {"Fleet", "Buy ships, and give them routes to trade."},
    {"Bank", "Borrow to grow sooner, or earn interest."},
    {"Career", "See the tiers ahead, crates, research and your income."},
};

const char *guide_screen_name(game_screen screen) {
    return screens[screen].name;
}

const char *guide_screen_note(game_screen screen) {
    return screens[screen].note;
}

// A screen comes with the step that leads to it, or else with enough money to do without that step.
// Money is measured in hundredths of the first plot's price, whether or not it has been spent.
bool guide_screen_is_useful(const world *game, const player *captain, game_screen screen) {
    static const struct {
        goal_kind after;
        int percent;
    } needs[SCREEN_COUNT] = {
        [SCREEN_MARKET] = {GOAL_BUY_UPGRADE, 50},  [SCREEN_MAP] = {GOAL_BUY_GOODS, 50},
        [SCREEN_FACTORY] = {GOAL_LEASE_PLOT, 100}, [SCREEN_FLEET] = {GOAL_SELL_MADE_GOODS, 750},
        [SCREEN_BANK] = {GOAL_LEASE_PLOT, 250},    [SCREEN_CAREER] = {GOAL_ORDER_FLEET, 1250},
    };
    const content *data = game->content;
    const place_def *home = &data->places[data->career.home];
    money means = data->career.cash;
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        means += MAX(wealth_earned(captain, trade), 0);
    }
    return screen == SCREEN_KITCHEN || captain->kitchen.tier > 0 || home->plot_count == 0 ||
           player_has_met(captain, needs[screen].after) ||
           means >= (money)home->plots[0].price * needs[screen].percent / 100 ||
           (screen == SCREEN_MAP && captain->voyages) ||
           (screen == SCREEN_FLEET && captain->ships_bought > 1) ||
           (screen == SCREEN_BANK && LENGTH(captain->bank_accounts));
}
