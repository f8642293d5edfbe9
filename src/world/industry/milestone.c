#include "world/industry/milestone.h"

#include "content/formulas.h"
#include "factory/view.h"
#include "world/industry/output.h"
#include "world/player.h"

const achievement *milestone_reached(const player *captain, const milestone_def *milestone) {
    for (int i = 0; i < LENGTH(captain->achievements); i++) {
        if (captain->achievements[i].rate >= milestone->rate) {
            return &captain->achievements[i];
        }
    }
    return NULL;
}

const milestone_def *milestone_next(const content *data, const player *captain) {
    const milestone_def *next = NULL;
    for (int i = 0; i < data->milestone_count; i++) {
        const milestone_def *milestone = &data->milestones[i];
        if (!milestone_reached(captain, milestone) && (!next || milestone->rate < next->rate)) {
            next = milestone;
        }
    }
    return next;
}

const milestone_def *milestone_for_part(const content *data, const player *captain,
                                        machine_id type) {
    int64_t reached = 0;
    for (int i = 0; i < LENGTH(captain->achievements); i++) {
        reached = MAX(reached, captain->achievements[i].rate);
    }
    return milestone_needed(data, type, reached);
}

const milestone_def *milestone_for_bots(const content *data, const player *captain) {
    for (int i = 0; i < data->milestone_count; i++) {
        if (data->milestones[i].unlocks_bots && !milestone_reached(captain, &data->milestones[i])) {
            return &data->milestones[i];
        }
    }
    return NULL;
}

bool milestone_allows(const world *game, const player *captain, const floor_edit *edits,
                      reason *why) {
    const content *data = game->content;
    for (int i = 0; i < LENGTH(edits); i++) {
        const milestone_def *needed = edits[i].kind == EDIT_BUILD
                                          ? milestone_for_part(data, captain, edits[i].part.type)
                                          : NULL;
        if (needed) {
            return REFUSE(why, "%s unlocks when your factories make %d items a minute.",
                          data->machines[edits[i].part.type].title, needed->rate);
        }
    }
    return true;
}

static int64_t most_a_minute(const content *data, const factory_part *part, item_id item) {
    int64_t each_craft = 0;
    for (int i = 0; part->recipe != NO_ID && i < data->recipes[part->recipe].output_count; i++) {
        const item_count *output = &data->recipes[part->recipe].outputs[i];
        each_craft += output->item == item ? output->count * data->machines[part->type].batch : 0;
    }
    return each_craft
               ? each_craft * TICKS_PER_MINUTE / part_craft_ticks(data, part->type, part->recipe)
               : 0;
}

// Bought goods let out of a buffer look like output for a minute. No more counts than the machines
// on that world could have made.
static int64_t provably_made(const world *game, const player *captain) {
    int64_t total = 0;
    for (int i = 0; i < LENGTH(captain->outputs); i++) {
        const output_history *history = &captain->outputs[i];
        int64_t capacity = 0;
        for (int p = 0; output_net(history) && p < LENGTH(captain->plots); p++) {
            const plot *leased = &captain->plots[p];
            int parts = leased->place == history->key.place ? floor_part_count(leased->floor) : 0;
            for (int index = 0; index < parts; index++) {
                factory_part part = floor_view_part(leased->floor, index).part;
                capacity += most_a_minute(game->content, &part, history->key.item);
            }
        }
        total += MIN(output_net(history), capacity);
    }
    return total;
}

void milestone_check(const world *game, player *captain, int64_t made) {
    const milestone_def *next = milestone_next(game->content, captain);
    made = next && made >= next->rate ? provably_made(game, captain) : 0;
    for (; next && made >= next->rate; next = milestone_next(game->content, captain)) {
        arrput(captain->achievements, ((achievement){next->rate, game->tick}));
        player_give_bonus_energy(game, captain, next->energy);
    }
}
