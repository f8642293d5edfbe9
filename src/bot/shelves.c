#include "bot/shelves.h"

#include "bot/industry/plots.h"
#include "content/formulas.h"

#include <math.h>

static const double SPARE = 1.04; // over a level's rate, or one slow minute would lose it

void bot_review_shelves(bot *self) {
    const kitchen_info *kitchen = ASK(self, query_kitchen_info);
    known_shelf *open = NULL;
    EACH_ROW(row, kitchen->shelves) {
        item_id item = item_of(self, row->item);
        const known_shelf *known = bot_shelf_of(self, item);
        if (kitchen->shelf_rules.automatic) {
            arrput(open, known ? *known : (known_shelf){item});
            arrlast(open).level = (int32_t)row->level;
        }
    }
    arrfree(self->shelves);
    self->shelves = open;
}

known_shelf *bot_shelf_of(const bot *self, item_id item) {
    return FIND(shelf, self->shelves, shelf->item == item);
}

static double rate_of(const bot *self, int32_t level) {
    return 60.0 * (double)shelf_draw(self->rules, level) / self->rules->kitchen.pantry_seconds;
}

static int32_t level_of(const bot *self, double supply) {
    return shelf_level_for(self->rules, llround(60 * supply), 60);
}

static double multiplier_of(const bot *self, int32_t level) {
    return (double)shelf_multiply(self->rules, &self->effects, MULTIPLIER_ONE, level);
}

double bot_shelf_bought_rate(const bot *self) {
    int level = self->rules->kitchen.shelf_bought_levels + self->effects.of[EFFECT_BOUGHT_LEVELS];
    return rate_of(self,
                   MAX(level, 1)); // even where that is no use, since its lines wait for a fleet
}

double bot_shelf_next_rate(const bot *self, double supply) {
    return rate_of(self, level_of(self, supply) + 1);
}

double bot_shelf_to_make(const known_shelf *shelf, double supply) {
    return SPARE * supply / (1 - shelf->lost);
}

double bot_shelf_supply(const bot *self, const known_shelf *shelf) {
    double at_home = bot_output(self, shelf->item, self->rules->career.home);
    if (!*shelf->fleet) {
        return at_home;
    }
    double landed = (1 - shelf->lost) * bot_output(self, shelf->item, shelf->source);
    return at_home + MIN(shelf->carried, MAX(landed, bot_shelf_bought_rate(self)));
}

// The kitchen's income is for the level that the shelf has reached, which lags behind its supply.
double bot_shelf_gain(const bot *self, const known_shelf *shelf, double supply) {
    double planned = multiplier_of(self, level_of(self, bot_shelf_supply(self, shelf)));
    return self->kitchen_income * (multiplier_of(self, level_of(self, supply)) - planned) /
           multiplier_of(self, shelf->level);
}
