// Checks that span fields: tiers and rules.
#include "content/loader.h"

static void require(loader *load, section_id section) {
    if (!load->entries[section] && !load->incomplete) {
        problem_add(load->problems, (file_place){load->data->sources[0].path},
                    "A game with locations needs a %s.", schema_sections[section].noun);
    }
}

void loader_settle_career(loader *load) {
    const content *data = load->data;
    // Without locations it is only machines and recipes, for a test bench.
    if (!data->place_count) {
        return;
    }
    require(load, SECTION_CATEGORY);
    require(load, SECTION_TIER);
    for (section_id id = SECTION_CAREER; id < SECTION_COUNT; id++) {
        require(load, id);
    }
    if (data->tier_count && data->tiers[0].price) {
        REPORT(load, entry_blame(&load->entries[SECTION_TIER][0], "price"),
               "price: A career starts on the first tier, so its price must be 0.");
    }
    for (pirate_id id = 0; id < data->pirate_count; id++) {
        if (data->pirates[id].most_rating &&
            data->pirates[id].least_rating > data->pirates[id].most_rating) {
            REPORT(load, entry_blame(&load->entries[SECTION_PIRATE][id], "least_rating"),
                   "least_rating can't be more than most_rating, %d.",
                   data->pirates[id].most_rating);
        }
    }
    const kitchen_rules *kitchen = &data->kitchen;
    if (kitchen->max_batch_rate &&
        kitchen->first_values[UPGRADE_BATCH_RATE] > kitchen->max_batch_rate) {
        REPORT(load, entry_blame(&load->entries[SECTION_KITCHEN][0], "batch_rate|max_batch_rate"),
               "batch_rate can't be more than max_batch_rate, %d.", kitchen->max_batch_rate);
    }
}
