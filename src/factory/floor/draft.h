// A floor laid out flat, part by part, with no lines. Designs, saves and edits all become a floor
// by way of one, so there is a single place where parts are joined up.
#pragma once

#include "factory/bench.h"
#include "factory/floor/inside.h"
#include "factory/floor/tile_map.h"

// Make-believe, for finding what a fix would gain.
typedef struct {
    uint8_t speed_up;    // it works this many times as fast, or is this many trains; or 0
    uint8_t free_inputs; // a bit for each ingredient that it does without
    uint8_t node_flags;
    bool keeps_foam;     // foam that crosses it comes no farther
    uint16_t belt_ticks; // if not 0, a chest stands for a belt of this period that leads to one
} part_pretence;

typedef struct {
    factory_part part;
    part_pretence pretence;
    part_effect effect; // once the draft is wired
    bool removed, just_built, just_changed;
    int priority_edit; // if not 0, its priority is for its whole line; the latest edit wins
    money paid;
    int64_t built;
    const void *state;      // a tile_cell or a part_holder; NULL when cold
    line_standing standing; // of the line that it was in
    int32_t stock;          // station
    train_state train;
} draft_part;

typedef struct {
    const content *data;
    draft_part *parts; // an stb_ds array
    tile_map tiles;
    design_census census;
    plot_rules rules;
    bool infers_rules; // it is a bench's that was given none
    bool settled;      // its parts have their effects, which may be owed to parts left out of it
} floor_draft;

draft_part draft_part_new(factory_part part, money paid, int64_t built);
// The floor's part as it is now. Its state is borrowed, until the floor changes.
draft_part draft_part_of(const factory_floor *floor, int stored);
// Appends all that it holds to an stb_ds array. A craft under way counts as its ingredients.
void draft_part_contents(const content *data, const draft_part *entry, item_count **contents);

floor_draft draft_of(const factory_floor *floor);
// For the test bench. The design must have passed design_check.
floor_draft draft_of_design(const content *data, const factory_design *design);
// If it infers its rules, makes them those that its recipes need.
void draft_infer_rules(floor_draft *draft);
void draft_free(floor_draft *draft);

int draft_at(const floor_draft *draft, floor_tile tile); // or NO_ID
// Refuses an overlap, a place off the plot if there is one, or too many parts.
bool draft_add(floor_draft *draft, const plot_def *plot, const draft_part *entry, reason *why);
// For a part that is known to fit.
void draft_add_sound(floor_draft *draft, draft_part entry);
void draft_remove(floor_draft *draft, int index);
// Drops what was removed, and orders the rest by y and then x.
void draft_sort(floor_draft *draft);

// Replaces all the floor's parts with the draft's, and frees the draft.
void floor_assemble(factory_floor *floor, floor_draft *draft);
// A test bench for it, where its parts may pretend to be better than they are. Frees the draft.
test_bench *bench_of_draft(factory_engine *engine, floor_draft *draft, const design_caps *caps);

static inline const machine_def *draft_type(const floor_draft *draft, int index) {
    return &draft->data->machines[draft->parts[index].part.type];
}
