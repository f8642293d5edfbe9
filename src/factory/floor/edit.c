#include "factory/edit.h"
#include "base/memory.h"
#include "factory/floor/effects.h"
#include "factory/floor/tile_map.h"
#include "factory/view.h"

typedef struct {
    const factory_floor *floor;
    floor_draft draft;
    edit_quote quote;
    int terminals;        // supplies and chests
    item_count *returned; // an stb_ds array
} edit_batch;

static int count_terminals(const factory_floor *floor) {
    int count = 0;
    for (int stored = 0; stored < floor->part_count; stored++) {
        count += part_is_terminal(floor_type(floor, stored));
    }
    return count;
}

// A refund is a share of what that very part cost, so no order of building and removing pays.
static money price_of(const factory_floor *floor, const machine_def *type, int terminals) {
    money price = type->cost;
    for (int i = 0; floor->plot && part_is_terminal(type) && i < terminals && price < MONEY_MAX;
         i++) {
        price = money_scale_up(price, floor->data->factory.terminal_percent, 100);
    }
    return price;
}

money floor_price(const factory_floor *floor, machine_id type) {
    return price_of(floor, &floor->data->machines[type], count_terminals(floor));
}

static void count_part(edit_batch *batch, const machine_def *type, int change) {
    int draw = part_power_draw(type);
    batch->terminals += part_is_terminal(type) ? change : 0;
    if (draw > 0) {
        batch->quote.power_wanted += change * draw;
    } else if (type->kind == PART_SOLAR) {
        batch->quote.power_supplied -= change * draw;
    }
}

// A generator gives nothing until it is fed.
static void put_out(edit_batch *batch, const draft_part *entry) {
    const machine_def *type = &batch->floor->data->machines[entry->part.type];
    const part_holder *holder = entry->state;
    if (type->kind == PART_GENERATOR && holder && holder->burning &&
        entry->standing.status == LINE_RUNNING) {
        batch->quote.power_supplied -= type->power;
    }
}

static bool build(edit_batch *batch, factory_part part, reason *why) {
    const factory_floor *floor = batch->floor;
    if (!part_check(floor->data, &part, why)) {
        return false;
    }
    part_fill_defaults(floor->data, &part);
    const machine_def *type = &floor->data->machines[part.type];
    draft_part entry = draft_part_new(part, price_of(floor, type, batch->terminals), floor->tick);
    entry.just_built = true;
    if (!draft_add(&batch->draft, floor->plot, &entry, why) ||
        !part_fit_miner(floor->data, floor->plot, &arrlast(batch->draft.parts).part, why)) {
        return false;
    }
    batch->quote.cost = money_add(batch->quote.cost, entry.paid);
    count_part(batch, type, 1);
    return true;
}

static void take_down(edit_batch *batch, int index) {
    const draft_part *entry = &batch->draft.parts[index];
    money refund = floor_refund(batch->floor, entry->paid, entry->built);
    batch->quote.refund = money_add(batch->quote.refund, refund);
    draft_part_contents(batch->floor->data, entry, &batch->returned);
    put_out(batch, entry);
    count_part(batch, draft_type(&batch->draft, index), -1);
    draft_remove(&batch->draft, index);
}

static void empty_out(edit_batch *batch, draft_part *entry) {
    draft_part_contents(batch->floor->data, entry, &batch->returned);
    put_out(batch, entry);
    entry->state = NULL;
    entry->stock = 0;
}

static void send_home(draft_part *train) {
    train->train = (train_state){.travelled = NO_ID, .cargo = train->train.cargo};
}

static bool change(edit_batch *batch, int index, factory_part part, reason *why) {
    const factory_floor *floor = batch->floor;
    draft_part entry = batch->draft.parts[index];
    if (part.type != entry.part.type) {
        return REFUSE(why, "A part can't change its type. Take it down and build the other.");
    }
    part.x = entry.part.x;
    part.y = entry.part.y;
    part.priority = entry.part.priority;
    if (!part_check(floor->data, &part, why) ||
        !part_fit_miner(floor->data, floor->plot, &part, why)) {
        return false;
    }
    part_fill_defaults(floor->data, &part);
    if (part.recipe != entry.part.recipe || part.item != entry.part.item) {
        empty_out(batch, &entry);
    }
    if (!part_same_schedule(&part, &entry.part)) {
        send_home(&entry);
    }
    entry.part = part;
    entry.just_changed = true;
    draft_remove(&batch->draft, index);
    return draft_add(&batch->draft, floor->plot, &entry, why);
}

static bool set_priority(edit_batch *batch, int index, int8_t priority, int serial, reason *why) {
    draft_part *entry = &batch->draft.parts[index];
    const machine_def *type = draft_type(&batch->draft, index);
    if (!part_kind_joins_lines(type->kind)) {
        return REFUSE(why, "%s is in no line, so it has no priority.", type->title);
    }
    entry->part.priority = priority;
    entry->priority_edit = serial;
    return part_check(batch->floor->data, &entry->part, why);
}

static bool find_part(const edit_batch *batch, floor_tile tile, int *index, reason *why) {
    *index = tile_within_limits(tile) ? draft_at(&batch->draft, tile) : NO_ID;
    return *index != NO_ID || REFUSE(why, "Nothing stands at %d,%d.", tile.x, tile.y);
}

// On a plot, a miner digs what lies under its new place.
static bool set_down(edit_batch *batch, draft_part entry, const factory_part *to, reason *why) {
    const factory_floor *floor = batch->floor;
    factory_part part = entry.part;
    part.x = to->x;
    part.y = to->y;
    part.dir = to->dir == DIR_COUNT ? part.dir : to->dir;
    if (floor->plot && part_kinds[floor->data->machines[part.type].kind].ground == ON_DEPOSIT) {
        part.recipe = NO_ID;
    }
    if (!part_check(floor->data, &part, why) ||
        !part_fit_miner(floor->data, floor->plot, &part, why)) {
        return false;
    }
    if (part.recipe != entry.part.recipe) {
        empty_out(batch, &entry);
    }
    send_home(&entry);
    entry.part = part;
    entry.removed = false;
    entry.just_changed = true;
    return draft_add(&batch->draft, floor->plot, &entry, why);
}

// All are lifted before any is set down.
static bool move_together(edit_batch *batch, const floor_edit *moves, int count, reason *why) {
    int *lifted = NEW_ARRAY(int, count);
    bool fits = true;
    for (int i = 0; fits && i < count; i++) {
        fits = find_part(batch, moves[i].from, &lifted[i], why);
        if (fits) {
            draft_remove(&batch->draft, lifted[i]);
        }
    }
    for (int i = 0; fits && i < count; i++) {
        fits = set_down(batch, batch->draft.parts[lifted[i]], &moves[i].part, why);
    }
    free(lifted);
    return fits;
}

static bool make_edit(edit_batch *batch, const floor_edit *edit, int serial, reason *why) {
    const factory_part *part = &edit->part;
    if (edit->kind == EDIT_BUILD) {
        return build(batch, *part, why);
    }
    int index;
    if (!find_part(batch, (floor_tile){part->x, part->y}, &index, why)) {
        return false;
    }
    if (edit->kind == EDIT_REMOVE) {
        take_down(batch, index);
        return true;
    }
    return edit->kind == EDIT_CHANGE ? change(batch, index, *part, why)
                                     : set_priority(batch, index, part->priority, serial, why);
}

static bool is_edited(const floor_draft *draft, int index) {
    return index != NO_ID && (draft->parts[index].just_built || draft->parts[index].just_changed);
}

// Comes last, since either end of a tunnel may be the one that takes it under a hedge.
static bool check_rules(const floor_draft *draft, reason *why) {
    for (int i = 0; i < LENGTH(draft->parts); i++) {
        bool tunnels = draft->rules.ground && draft_type(draft, i)->kind == PART_TUNNEL_IN;
        bool edited =
            is_edited(draft, i) || (tunnels && is_edited(draft, draft_tunnel_exit(draft, i)));
        if (edited && !draft->parts[i].removed && !draft_part_allowed(draft, i, why)) {
            return false;
        }
    }
    return true;
}

static bool make_edits(edit_batch *batch, const factory_floor *floor, const floor_edit *edits,
                       int count, reason *why) {
    power_view power = floor_view_power(floor);
    *batch = (edit_batch){.floor = floor,
                          .draft = draft_of(floor),
                          .quote = {.power_wanted = power.wanted, .power_supplied = power.supplied},
                          .terminals = count_terminals(floor)};
    for (int done = 0; done < count;) {
        int moves = 0;
        while (done + moves < count && edits[done + moves].kind == EDIT_MOVE) {
            moves++;
        }
        if (moves ? !move_together(batch, &edits[done], moves, why)
                  : !make_edit(batch, &edits[done], done + 1, why)) {
            return false;
        }
        done += MAX(moves, 1);
    }
    int64_t shortage = batch->quote.power_wanted - batch->quote.power_supplied;
    batch->quote.overloads = shortage > MAX(0, power.wanted - power.supplied);
    draft_infer_rules(&batch->draft);
    return check_rules(&batch->draft, why);
}

bool floor_check_edits(const factory_floor *floor, const floor_edit *edits, int count,
                       edit_quote *quote, reason *why) {
    edit_batch batch;
    bool allowed = make_edits(&batch, floor, edits, count, why);
    *quote = allowed ? batch.quote : (edit_quote){0};
    draft_free(&batch.draft);
    arrfree(batch.returned);
    return allowed;
}

static bool stop_for_power(factory_floor *floor, floor_line *line) {
    if (line->standing.status != LINE_RUNNING || !line->layout->size.power) {
        return false;
    }
    line->standing.status = LINE_UNPOWERED;
    line->standing.since = floor->tick;
    return true;
}

// Until the next shift shares the power out afresh: the lines just built on stop first.
static void shed_load(factory_floor *floor, const floor_tile *built) {
    power_view power = floor_view_power(floor);
    int candidates = LENGTH(built) + floor->line_count;
    for (int i = 0; i < candidates && power.used > power.supplied; i++) {
        int line = candidates - 1 - i;
        if (i < LENGTH(built)) {
            line = floor_line_of(floor,
                                 floor->by_position[floor_part_at(floor, built[i].x, built[i].y)]);
        }
        if (line != NO_ID && stop_for_power(floor, &floor->lines[line])) {
            power.used -= floor->lines[line].layout->size.power;
            power.supplied -= line_power_given(&floor->lines[line]);
        }
    }
}

void floor_apply_edits(factory_floor *floor, const floor_edit *edits, int count,
                       factory_warehouse *store) {
    edit_batch batch;
    bool allowed = make_edits(&batch, floor, edits, count, NULL);
    assert(allowed);
    (void)allowed;
    for (int i = 0; i < LENGTH(batch.returned); i++) {
        item_count held = batch.returned[i];
        if (floor->data->items[held.item].half_made) {
            store->lost[held.item] += held.count;
        } else {
            store->returned[held.item] += held.count;
            warehouse_store(store, floor->data, held.item, held.count);
        }
    }
    floor_tile *built = NULL;
    for (int i = 0; i < LENGTH(batch.draft.parts); i++) {
        const draft_part *entry = &batch.draft.parts[i];
        if (entry->just_built && !entry->removed) {
            arrput(built, part_tile(&entry->part, 0));
        }
    }
    floor_assemble(floor, &batch.draft);
    shed_load(floor, built);
    arrfree(built);
    arrfree(batch.returned);
}

// Parts that wait for the construction bots.

void plan_drop(factory_part **plan, const floor_edit *removals) {
    tile_map named = {0};
    for (int i = 0; i < LENGTH(removals); i++) {
        tile_map_set(&named, part_tile(&removals[i].part, 0), i);
    }
    factory_part *kept = NULL;
    for (int i = 0; i < LENGTH(*plan); i++) {
        if (tile_map_get(&named, part_tile(&(*plan)[i], 0)) == NO_ID) {
            arrput(kept, (*plan)[i]);
        }
    }
    tile_map_free(&named);
    arrfree(*plan);
    *plan = kept;
}

floor_edit *plan_already_built(const factory_floor *floor, const floor_edit *removals) {
    floor_edit *built = NULL;
    for (int i = 0; i < LENGTH(removals); i++) {
        if (floor_part_at(floor, removals[i].part.x, removals[i].part.y) != NO_ID) {
            arrput(built, removals[i]);
        }
    }
    return built;
}
