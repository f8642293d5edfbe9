// Checks that each achievement's conditions make sense, and works out when it is judged.
#include "base/text.h"
#include "content/loader.h"

// As far as the content alone shows.
static int64_t highest_possible(const content *data, const condition_def *wanted) {
    switch (wanted->measure) {
    case MEASURE_TIER:
    case MEASURE_TASKS:
        return data->tier_count;
    case MEASURE_PERKS:
    case MEASURE_PERKS_ALIKE:
    case MEASURE_TIERS_IN_DEBT:
        return data->tier_count - 1;
    case MEASURE_PERK_WAYS:
        return WAY_COUNT;
    case MEASURE_CLICK_RECORD:
        return data->kitchen.clicks_per_second;
    case MEASURE_SHELF_LEVEL:
        return data->kitchen.shelf_levels;
    case MEASURE_SHELVES_RUNNING:
    case MEASURE_SHELVES_HOME_MADE:
        return data->kitchen.shelf_good_count + data->tier_count;
    case MEASURE_PORTS:
    case MEASURE_WORLDS:
    case MEASURE_BASES:
        return data->place_count;
    case MEASURE_KINDS_SOLD:
    case MEASURE_KINDS_MADE:
        return data->item_count;
    case MEASURE_SHIP_KINDS:
        return data->ship_type_count;
    case MEASURE_LARGEST_FLEET:
        return GRID_CELLS;
    case MEASURE_RESEARCH:
        return data->research_count;
    case MEASURE_BANKS_SAVED_WITH:
    case MEASURE_BANKS_OWED:
        return data->bank_count;
    case MEASURE_HEIRLOOMS:
        return data->heirloom_count;
    case MEASURE_HANDICAPS:
        return wanted->handicap == NO_ID ? data->handicap_count : 1;
    default:
        return CONDITION_MAX;
    }
}

// A pack that shrinks the game is not at fault for an earlier pack's achievements.
static bool is_in_last_pack(const content *data, const entry *from) {
    int last = 0;
    for (int i = 1; i < data->source_count; i++) {
        last += !text_equal(data->sources[i].pack, data->sources[i - 1].pack);
    }
    return from->last_pack >= last &&
           !text_equal(data->sources[data->source_count - 1].pack, CONTENT_RUN_PACK);
}

static void settle_condition(loader *load, const entry *from, const yaml_node *node,
                             condition_def *wanted) {
    static const char *const subjects[OF_COUNT] = {NULL, "good", "part", "handicap"};
    const char *name = measure_names[wanted->measure];
    for (measure_subject subject = OF_GOOD; subject < OF_COUNT; subject++) {
        if (loader_value(node, subjects[subject]) &&
            subject != measure_table[wanted->measure].subject) {
            REPORT(load, node, "when: The measure %s takes no '%s'.", name, subjects[subject]);
        }
    }
    wanted->part = loader_value(node, "part") ? wanted->part : NO_ID;
    wanted->at_most = loader_value(node, "at_most") ? wanted->at_most : CONDITION_MAX;
    int64_t highest = highest_possible(load->data, wanted);
    if (!loader_value(node, "at_least") && !loader_value(node, "at_most")) {
        REPORT(load, node, "when: A condition needs 'at_least' or 'at_most'.");
    } else if (wanted->at_least > wanted->at_most) {
        REPORT(load, node, "when: at_least can't be more than at_most, %" PRId64 ".",
               wanted->at_most);
    } else if (wanted->at_least > highest && is_in_last_pack(load->data, from)) {
        REPORT(load, node, "when: Nobody can earn this, since %s never passes %" PRId64 ".", name,
               highest);
    }
}

static void settle_achievement(loader *load, achievement_id id) {
    const entry *from = &load->entries[SECTION_ACHIEVEMENT][id];
    achievement_def *def = loader_record(load, SECTION_ACHIEVEMENT, id);
    const yaml_node *list = entry_value(from, "when");
    bool has_goal = false, rises = false, may_lapse = false;
    for (int i = 0; i < def->condition_count; i++) {
        condition_def *wanted = (condition_def *)&def->conditions[i];
        settle_condition(load, from, loader_list_item(list, i), wanted);
        unsigned changes = measure_table[wanted->measure].changes;
        has_goal |= wanted->at_least > 0;
        rises |= changes & MEASURE_RISES;
        may_lapse |= changes & MEASURE_DRIFTS ||
                     (changes & MEASURE_RISES && wanted->at_most < CONDITION_MAX);
    }
    def->comes_with_time = rises && !may_lapse;
    if (!has_goal) {
        REPORT(load, entry_blame(from, "when"),
               "when: An achievement needs a condition with an 'at_least' of 1 or more.");
    }
}

void loader_settle_achievements(loader *load) {
    for (achievement_id id = 0; id < load->data->achievement_count; id++) {
        settle_achievement(load, id);
    }
}
