// The event engine's working memory, its form of a line, and its tallies.
#include "base/memory.h"
#include "factory/line/belt_run.h"
#include "factory/line/event.h"

void event_reserve(event_wheel *wheel, int node_count) {
    if (node_count <= wheel->node_capacity) {
        return;
    }
    int capacity = MAX(node_count, 2 * wheel->node_capacity);
    event_free(wheel);
    wheel->node_capacity = capacity;
    wheel->wake_at = NEW_ARRAY(int16_t, capacity);
    wheel->contenders = NEW_ARRAY(int32_t, capacity);
    wheel->contested = NEW_ARRAY(int32_t, capacity);
    wheel->starters = NEW_ARRAY(int32_t, 2 * capacity); // once on waking, and once on taking
    wheel->offers = NEW_ARRAY(best_offer, capacity);
    for (int i = 0; i < capacity; i++) {
        wheel->offers[i].giver = NO_ID;
    }
}

void event_free(event_wheel *wheel) {
    free(wheel->entries);
    free(wheel->wake_at);
    free(wheel->contenders);
    free(wheel->contested);
    free(wheel->starters);
    free(wheel->offers);
    *wheel = (event_wheel){0};
}

void event_load(const line_layout *layout, uint8_t *memory) {
    for (int i = 0; i < layout->size.node_count; i++) {
        if (layout->nodes[i].kind == NODE_RUN) {
            belt_run_load(memory, &layout->nodes[i]);
        }
    }
}

void event_unload(const line_layout *layout, uint8_t *memory, int now) {
    for (int i = 0; i < layout->size.node_count; i++) {
        if (layout->nodes[i].kind == NODE_RUN) {
            belt_run_unload(memory, &layout->nodes[i], now);
        }
    }
    state_rebase_holders(layout, memory, now);
}

void event_grow_entries(event_wheel *wheel) {
    wheel->entry_capacity = MAX(256, 2 * wheel->entry_capacity);
    wheel->entries =
        memory_resize(wheel->entries, (size_t)wheel->entry_capacity * sizeof(wheel_entry));
}

void event_tally_item(item_tally **counts, int item) {
    for (int i = 0; i < LENGTH(*counts); i++) {
        if ((*counts)[i].item == item) {
            (*counts)[i].count++;
            return;
        }
    }
    arrput(*counts, ((item_tally){item, 1}));
}

void event_tally_start(node_tally *tally, const line_craft *craft, const part_holder *holder,
                       bool started) {
    if (started) {
        tally->crafts++;
    } else if (holder->done_at == NEVER) {
        *(machine_has_room(craft, holder) ? &tally->starved : &tally->blocked) += 1;
    }
}
