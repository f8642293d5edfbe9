#include "content/formulas.h"

#include "base/array.h"

bool shipyard_builds(const content *data, place_id place, ship_type_id type) {
    return data->ship_types[type].supply &&
           data->places[place].ratings[RATING_INDUSTRY] >= data->ship_types[type].industry;
}

int64_t hold_share_left(const content *data, item_id item, int64_t ticks) {
    const int64_t one = INT64_C(1) << 30;
    const int64_t log_of_two = 744261118; // in units of 2^-30
    int64_t half_life = (int64_t)data->items[item].hold_seconds * TICKS_PER_SECOND;
    if (!half_life || ticks <= 0) {
        return WHOLE_SHARE;
    }
    // Taylor's series for what is beyond the last whole halving, innermost term first.
    int64_t x = ticks % half_life * log_of_two / half_life;
    int64_t series = one;
#pragma GCC unroll 9 // so that each division is by a constant
    for (int64_t power = 9; power > 0; power--) {
        series = one - x * series / one / power;
    }
    return ((series >> MIN(ticks / half_life, 31)) * WHOLE_SHARE + one / 2) / one;
}

bool pirate_haunts(const pirate_def *kind, int32_t danger) {
    return !kind->is_fort && kind->least_rating <= danger && danger <= kind->most_rating;
}

const pirate_def *pirates_fort(const content *data, place_id place) {
    int32_t danger = data->combat.cleared_seconds ? pirates_danger(data, place, place) : 0;
    EACH_OF(kind, data->pirates, data->pirate_count) {
        if (kind->is_fort && kind->least_rating <= danger && danger <= kind->most_rating) {
            return kind;
        }
    }
    return NULL;
}

place_id pirates_home(const content *data, place_id from, place_id to) {
    int32_t lead = data->places[from].pirates - data->places[to].pirates;
    return lead > 0 ? from : lead < 0 ? to : MIN(from, to);
}

int pirates_count_kinds(const content *data, int32_t danger) {
    int count = 0;
    for (pirate_id id = 0; id < data->pirate_count; id++) {
        count += pirate_haunts(&data->pirates[id], danger);
    }
    return count;
}

int32_t pirates_danger(const content *data, place_id from, place_id to) {
    int32_t danger = MAX(data->places[from].pirates, data->places[to].pirates);
    return danger && pirates_count_kinds(data, danger) ? danger : 0;
}

int32_t pirates_ambush_percent(const content *data, int32_t danger) {
    return MIN(danger * data->combat.ambush_percent, 100);
}

static int32_t count_among(const item_count *goods, int count, item_id item) {
    for (int i = 0; i < count; i++) {
        if (goods[i].item == item) {
            return goods[i].count;
        }
    }
    return 0;
}

int32_t recipe_takes(const recipe_def *recipe, item_id item) {
    return count_among(recipe->inputs, recipe->input_count, item);
}

int32_t recipe_makes(const recipe_def *recipe, item_id item) {
    return count_among(recipe->outputs, recipe->output_count, item);
}

const milestone_def *milestone_needed(const content *data, machine_id type, int64_t rate_reached) {
    for (int i = 0; i < data->milestone_count; i++) {
        const milestone_def *milestone = &data->milestones[i];
        for (int j = 0; j < milestone->unlock_count; j++) {
            if (milestone->unlocks[j] == type && milestone->rate > rate_reached) {
                return milestone;
            }
        }
    }
    return NULL;
}

int shelf_goods(const content *data, item_id goods[CONTENT_MAX_SHELVES]) {
    int staples = data->kitchen.shelf_good_count;
    int count = 0;
    for (int i = 0; i < staples + data->tier_count; i++) {
        item_id item =
            i < staples ? data->kitchen.shelf_goods[i] : data->tiers[i - staples].ingredient;
        bool is_new = item != NO_ID;
        for (int earlier = 0; earlier < count; earlier++) {
            is_new &= goods[earlier] != item;
        }
        if (is_new) {
            goods[count++] = item;
        }
    }
    return count;
}

int32_t shelf_level_for(const content *data, int64_t units, int64_t minutes) {
    money draws = money_scale_down(MAX(units, 0), data->kitchen.pantry_seconds, minutes * 60);
    return BISECT(level, data->kitchen.shelf_levels, draws >= shelf_draw(data, level + 1));
}

money shelf_multiply(const content *data, const effect_set *effects, money multiplier,
                     int32_t level) {
    const money most = MONEY_MAX / MULTIPLIER_ONE; // so that a fraction of a jar times it fits
    int32_t empty = 100 + effects->of[EFFECT_EMPTY_SHELF];
    int32_t first = MAX(data->kitchen.pantry_percent + effects->of[EFFECT_FIRST_SHELF], empty);
    int32_t further = MAX(data->kitchen.shelf_percent + effects->of[EFFECT_SHELF_BONUS], 100);
    for (int32_t i = 0; i < MAX(level, 1); i++) {
        int32_t percent = i ? further : level ? first : empty;
        multiplier = MIN(money_scale_down(multiplier, percent, 100), most);
    }
    return multiplier;
}

bool automation_is_open(const content *data, automation which, int32_t tier) {
    return data->kitchen.automation_tiers[which] && data->kitchen.automation_tiers[which] <= tier;
}
