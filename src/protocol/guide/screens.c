// The table of screens, and when each is first of use.
#include "protocol/guide/guide.h"

#include "world/player.h"
#include "world/wealth.h"

#define SCREEN_DEF(id, tab, ...) {__VA_ARGS__},
const screen_def screens[SCREEN_COUNT] = {SCREENS(SCREEN_DEF)};

bool guide_screen_is_useful(const world *game, const player *captain, game_screen screen) {
    const content *data = game->content;
    const place_def *home = &data->places[data->career.home];
    money means = data->career.cash;
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        means += MAX(wealth_earned(captain, trade), 0);
    }
    return screen == SCREEN_KITCHEN || captain->kitchen.tier > 0 || home->plot_count == 0 ||
           player_has_met(captain, screens[screen].useful_after) ||
           means >= (money)home->plots[0].price * screens[screen].useful_percent / 100 ||
           (screen == SCREEN_MAP && captain->voyages) ||
           (screen == SCREEN_FLEET && captain->ships_bought > 1) ||
           (screen == SCREEN_BANK && LENGTH(captain->bank_accounts));
}
