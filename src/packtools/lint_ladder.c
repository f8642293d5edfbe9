#include "packtools/lint_ladder.h"

#include "packtools/reach.h"

static bool is_craved(const content *data, item_id item) {
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        for (int i = 0; i < place->consumption_count; i++) {
            if (content_filter_matches(data, place->consumption[i].goods, item)) {
                return true;
            }
        }
    }
    return false;
}

static void check_own_goods(loader *load, int32_t number, tier_reach reach) {
    const content *data = load->data;
    const tier_def *tier = &data->tiers[number - 1];
    const entry *from = &load->entries[SECTION_TIER][number - 1];
    if (tier->ingredient != NO_ID && !reach.sold[tier->ingredient] &&
        !reach.made[tier->ingredient]) {
        REPORT(load, entry_blame(from, "ingredient"), "The ingredient %s can't be had at tier %d.",
               data->items[tier->ingredient].name, number);
    }
    if (tier->crate != NO_ID && !reach.made[tier->crate]) {
        REPORT(load, entry_blame(from, "crate"), "The crate %s can't be made at tier %d.",
               data->items[tier->crate].name, number);
    }
    if (tier->crate != NO_ID && !is_craved(data, tier->crate)) {
        REPORT(load, entry_blame(from, "crate"), "No location lists %s under its consumption.",
               data->items[tier->crate].name);
    }
}

// A player may have no factory, so a delivery must be on sale too.
static void check_next_delivery(loader *load, int32_t number, tier_reach reach) {
    const content *data = load->data;
    const tier_def *next = &data->tiers[number];
    const yaml_node *blamed = entry_blame(&load->entries[SECTION_TIER][number], "delivery");
    for (int i = 0; i < next->delivery_count; i++) {
        item_id item = next->delivery[i].item;
        bool unmade = content_recipe_for(data, item) != NO_ID && !reach.made[item];
        if (unmade || !reach.sold[item]) {
            REPORT(load, blamed, "%s needs a delivery of %s, which can't be %s at tier %d.",
                   next->name, data->items[item].name, unmade ? "made" : "bought", number);
        }
    }
}

static void check_research(loader *load, int32_t number, tier_reach reach) {
    const content *data = load->data;
    for (research_id id = 0; id < data->research_count; id++) {
        const research_def *def = &data->research[id];
        for (int i = 0; i < def->cost_count && def->tier == number; i++) {
            item_id item = def->cost[i].item;
            if (!reach.made[item] && !reach.sold[item]) {
                REPORT(load, entry_blame(&load->entries[SECTION_RESEARCH][id], "cost"),
                       "%s takes %s, which can't be had at tier %d.", def->name,
                       data->items[item].name, number);
            }
        }
    }
}

void lint_ladder(loader *load) {
    for (int32_t number = 1; number <= load->data->tier_count; number++) {
        tier_reach reach = reach_at_tier(load, number);
        check_own_goods(load, number, reach);
        check_research(load, number, reach);
        if (number < load->data->tier_count) {
            check_next_delivery(load, number, reach);
        }
    }
}
