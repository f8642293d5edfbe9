// Changing a floor, running or not. A batch is checked in order, and done whole or not at all.
#pragma once

#include "factory/floor.h"
#include "factory/world_rules.h"

typedef enum {
    EDIT_BUILD,    // `part`; a miner with no recipe takes the deposit under it
    EDIT_REMOVE,   // whatever covers (part.x, part.y)
    EDIT_CHANGE,   // whatever covers (part.x, part.y) gets the dir and settings of `part`
    EDIT_PRIORITY, // the line through (part.x, part.y) gets part.priority
    EDIT_MOVE, // whatever covers `from` gets the x, y and dir of `part`; DIR_COUNT keeps its dir
} edit_kind;

// For EDIT_CHANGE, start from the part as view.h gives it: its type must match. A part that is
// given another recipe or item returns what it held to the warehouse.
// A move is free, and the part keeps its settings, its contents and its refund. Moves that follow
// one another are made at once, so each may take the place that another leaves.
typedef struct {
    edit_kind kind;
    factory_part part;
    floor_tile from;
} floor_edit;

typedef struct {
    money cost, refund;
    int64_t power_wanted, power_supplied; // afterwards, with every line running
    bool overloads;                       // it adds to a shortage of power, or makes one
} edit_quote;

// Money is the caller's business: charge quote.cost and pay quote.refund.
bool floor_check_edits(const factory_floor *floor, const floor_edit *edits, int count,
                       edit_quote *quote, reason *why);
// The batch must have passed the check.
void floor_apply_edits(factory_floor *floor, const floor_edit *edits, int count,
                       factory_warehouse *store);

// The effect that each ghost would have, were they all built in place of whatever is under them.
// They must have passed part_check. It takes about as long as checking an edit.
void floor_preview(const factory_floor *floor, const factory_part *ghosts, int count,
                   part_effect *effects);

// What one more part of this type would cost here.
money floor_price(const factory_floor *floor, machine_id type);

// Edits as they travel in messages: `{"build": entity}`, `{"change": entity}`,
// `{"remove": {"x", "y"}}`, `{"priority": {"x", "y", "priority"}}` and
// `{"move": {"x", "y", "to": {"x", "y", "dir"}}}`.
enum { EDITS_MAX_IN_MESSAGE = 5000 };

json_t *edit_to_json(const content *data, const floor_edit *edit);
json_t *edits_to_json(const content *data, const floor_edit *edits); // from an stb_ds array

// Gives an stb_ds array of at least one edit, or NULL.
floor_edit *edits_from_json(const content *data, const json_t *list, reason *why);

// Calling off some of the parts that wait for the construction bots. The world and a screen's copy
// of it both do this. All lists are stb_ds arrays.

// Drops the parts whose north-west tiles the removals name.
void plan_drop(factory_part **plan, const floor_edit *removals);
// Those of the removals that name a standing part, which the bots have built already.
floor_edit *plan_already_built(const factory_floor *floor, const floor_edit *removals);
