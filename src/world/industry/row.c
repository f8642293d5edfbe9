#include "world/industry/row.h"

#include "content/formulas.h"
#include "factory/view.h"
#include "world/effects.h"
#include "world/industry/output.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"

enum { PANELS_IN_ROW = 8 };

// Which steps lead to a good.

bool row_is_mined(const content *data, recipe_id recipe) {
    return data->machines[data->recipes[recipe].machine].kind == PART_MINER;
}

static bool has_deposit(const plot_def *land, item_id item) {
    for (int i = 0; i < land->deposit_count; i++) {
        if (land->deposits[i].item == item) {
            return true;
        }
    }
    return false;
}

static bool add_steps(const content *data, const plot_def *land, item_id item, int depth,
                      row_steps *steps) {
    recipe_id id = content_recipe_for(data, item);
    if (id == NO_ID || depth == ROW_MOST_STEPS || data->recipes[id].rule != NO_ID) {
        return false;
    }
    bool fed = row_is_mined(data, id) && has_deposit(land, item);
    for (int i = 0; !fed && i < data->recipes[id].input_count; i++) {
        fed = add_steps(data, land, data->recipes[id].inputs[i].item, depth + 1, steps);
    }
    if (fed) {
        steps->recipes[steps->count++] = id;
    }
    return fed;
}

row_steps row_steps_to(const content *data, const plot_def *land, item_id item) {
    row_steps steps = {0};
    if (!land->rules.count) {
        add_steps(data, land, item, 0, &steps);
    }
    return steps;
}

// Choosing the parts.

typedef struct {
    const row_request *wanted;
    row_steps steps;
    int64_t rate;
    factory_part *parts; // facing east, from 0, 0
} draft;

static bool is_unlocked(const row_request *wanted, machine_id type) {
    return ladder_is_open(wanted->captain, wanted->data->machines[type].tier) &&
           !milestone_for_part(wanted->data, wanted->captain, type) &&
           research_allows(wanted->data, wanted->captain, wanted->data->machines[type].opened_by,
                           "", NULL);
}

static machine_id cheapest(const row_request *wanted, part_kind kind) {
    const machine_def *types = wanted->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < wanted->data->machine_count; id++) {
        if (types[id].kind == kind && (found == NO_ID || types[id].cost < types[found].cost) &&
            is_unlocked(wanted, id)) {
            found = id;
        }
    }
    return found;
}

// What a step hands on.
static item_count yield_of(const draft *self, int step) {
    const recipe_def *def = &self->wanted->data->recipes[self->steps.recipes[step]];
    item_id item = self->wanted->item;
    for (int i = 0; step + 1 < self->steps.count && i < def->output_count; i++) {
        const recipe_def *next = &self->wanted->data->recipes[self->steps.recipes[step + 1]];
        item = recipe_takes(next, def->outputs[i].item) ? def->outputs[i].item : item;
    }
    return (item_count){item, recipe_makes(def, item)};
}

// The rate that the line could reach if only this part limited it: as the machine of that step, or
// as the belt after it. It is 0 for a part that can't be either.
static int64_t rate_with(const draft *self, int step, machine_id type, bool as_belt) {
    const machine_def *def = &self->wanted->data->machines[type];
    recipe_id recipe = self->steps.recipes[step];
    if ((as_belt ? def->kind != PART_BELT : !part_can_run(self->wanted->data, type, recipe)) ||
        !is_unlocked(self->wanted, type)) {
        return 0;
    }
    int64_t items = as_belt ? 1 : (int64_t)yield_of(self, step).count * def->batch;
    int64_t ticks =
        as_belt ? def->period_ticks : part_craft_ticks(self->wanted->data, type, recipe);
    money made = (money)items * TICKS_PER_MINUTE, per = ticks;
    for (int later = step + 1; later < self->steps.count; later++) {
        const recipe_def *next = &self->wanted->data->recipes[self->steps.recipes[later]];
        made *= yield_of(self, later).count;
        per *= recipe_takes(next, yield_of(self, later - 1).item);
    }
    return (int64_t)CLAMP_TO(made / per, 1, CONTENT_MAX_QUANTITY);
}

// The cheapest that keeps up with the line.
static machine_id part_for(const draft *self, int step, bool as_belt) {
    const machine_def *types = self->wanted->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < self->wanted->data->machine_count; id++) {
        if ((found == NO_ID || types[id].cost < types[found].cost) &&
            rate_with(self, step, id, as_belt) >= self->rate) {
            found = id;
        }
    }
    return found == NO_ID ? self->wanted->data->recipes[self->steps.recipes[step]].machine : found;
}

// That of the slowest step, each with the best parts that the player has, or with its plainest.
static int64_t line_rate(const draft *self, bool with_best) {
    int64_t rate = CONTENT_MAX_QUANTITY;
    for (int step = 0; step < self->steps.count; step++) {
        machine_id plainest = self->wanted->data->recipes[self->steps.recipes[step]].machine;
        int64_t machine = MAX(rate_with(self, step, plainest, false), 1), belt = 0;
        for (machine_id id = 0; id < self->wanted->data->machine_count; id++) {
            machine = with_best ? MAX(machine, rate_with(self, step, id, false)) : machine;
            belt = MAX(belt, rate_with(self, step, id, true));
        }
        rate = MIN(rate, MIN(machine, belt));
    }
    return rate;
}

// Laying them out.

static void add_supply(draft *self, item_id item, floor_tile from, part_dir dir, machine_id belt) {
    factory_part supply = part_make(cheapest(self->wanted, PART_SUPPLY), from.x, from.y, dir);
    floor_tile next = tile_toward(from, dir);
    supply.item = item;
    supply.condition = self->wanted->runs_while;
    arrput(self->parts, supply);
    arrput(self->parts, part_make(belt, next.x, next.y, dir));
}

// Gives the column after its belt.
static int add_step(draft *self, int step, int x) {
    static const struct {
        floor_tile offset;
        part_dir dir;
    } feeds[CONTENT_MAX_RECIPE_ITEMS] = {
        {{-2, 0}, DIR_EAST}, {{0, -2}, DIR_SOUTH}, {{0, 2}, DIR_NORTH}, {{1, -2}, DIR_SOUTH}};
    const recipe_def *def = &self->wanted->data->recipes[self->steps.recipes[step]];
    machine_id belt = part_for(self, step, true);
    factory_part machine = part_make(part_for(self, step, false), x, 0, DIR_EAST);
    const machine_def *type = &self->wanted->data->machines[machine.type];
    for (int i = 0, feed = step > 0; i < def->input_count; i++) {
        if (step == 0 || def->inputs[i].item != yield_of(self, step - 1).item) {
            floor_tile from = {x + feeds[feed].offset.x, feeds[feed].offset.y};
            from.y += from.y > 0 ? type->width - 1 : 0;
            add_supply(self, def->inputs[i].item, from, feeds[feed++].dir, belt);
        }
    }
    machine.recipe = self->steps.recipes[step];
    x += type->length;
    arrput(self->parts, machine);
    arrput(self->parts, part_make(belt, x, 0, DIR_EAST));
    return x + 1;
}

static void lay_out(draft *self) {
    int x = 0;
    for (int step = 0; step < self->steps.count; step++) {
        x = add_step(self, step, x);
    }
    arrput(self->parts, part_make(cheapest(self->wanted, PART_CHEST), x, 0, DIR_EAST));
}

// Finding ground for them.

typedef struct {
    floor_tile origin;
    part_dir heading;
} placement;

static floor_tile placed_tile(placement at, floor_tile tile) {
    floor_tile ahead = part_dir_step(at.heading);
    return (floor_tile){at.origin.x + ahead.x * tile.x - ahead.y * tile.y,
                        at.origin.y + ahead.y * tile.x + ahead.x * tile.y};
}

static factory_part placed_part(const row_request *wanted, placement at, factory_part part) {
    floor_tile first = placed_tile(at, part_tile(&part, 0));
    floor_tile last = placed_tile(at, part_far_tile(wanted->data, &part));
    part.x = MIN(first.x, last.x);
    part.y = MIN(first.y, last.y);
    part.dir = part_dir_turned(part.dir, (int)at.heading);
    return part;
}

static bool is_free(const row_request *wanted, floor_tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < wanted->land->width &&
           tile.y < wanted->land->height &&
           (!wanted->floor || floor_part_at(wanted->floor, tile.x, tile.y) == NO_ID);
}

// Ore is left for miners, and for the belts that leave them.
static bool has_ground(const draft *self, const factory_part *part) {
    const machine_def *type = &self->wanted->data->machines[part->type];
    bool mines = row_is_mined(self->wanted->data, self->steps.recipes[0]);
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        if (!is_free(self->wanted, tile)) {
            return false;
        }
        item_id ore = plot_deposit_at(self->wanted->land, tile.x, tile.y);
        if (type->kind == PART_MINER
                ? ore != self->wanted->data->recipes[part->recipe].outputs[0].item
                : ore != NO_ID && (!mines || self->wanted->whole)) {
            return false;
        }
    }
    return part_obeys_rules(self->wanted->data, &self->wanted->land->rules, part, NULL);
}

static bool joins_another_line(const row_request *wanted, const factory_part *part) {
    const machine_def *types = wanted->data->machines;
    part_facing own = {types[part->type].kind, part->dir};
    for (int i = 0; wanted->floor && i < part_edge_count(&types[part->type]); i++) {
        part_edge edge = part_edge_at(&types[part->type], part, i);
        floor_tile beside = tile_toward(edge.tile, edge.outward);
        int index = floor_part_at(wanted->floor, beside.x, beside.y);
        if (index == NO_ID) {
            continue;
        }
        factory_part found = floor_view_part(wanted->floor, index).part;
        part_facing other = {types[found.type].kind, found.dir};
        if (part_gives_to(own, other, edge.outward) ||
            part_gives_to(other, own, part_dir_turned(edge.outward, 2))) {
            return true;
        }
    }
    return false;
}

static bool fits_at(const draft *self, placement at) {
    for (int pass = 0; pass < 2; pass++) { // the quicker test first
        EACH(drawn, self->parts) {
            factory_part part = placed_part(self->wanted, at, *drawn);
            if (pass ? joins_another_line(self->wanted, &part) : !has_ground(self, &part)) {
                return false;
            }
        }
    }
    return true;
}

static bool find_ground_in(const draft *self, grid_rect area, placement *at) {
    for (at->origin.y = area.y; at->origin.y < area.y + area.height; at->origin.y++) {
        for (at->origin.x = area.x; at->origin.x < area.x + area.width; at->origin.x++) {
            if (is_free(self->wanted, at->origin) && fits_at(self, *at)) {
                return true;
            }
        }
    }
    return false;
}

// A line from a miner runs whichever way there is room. Any other runs east, and as far from the
// edges as it can, since that is where the ore is.
static bool find_ground(const draft *self, placement *at) {
    static const part_dir headings[] = {DIR_EAST, DIR_WEST, DIR_SOUTH, DIR_NORTH};
    const plot_def *land = self->wanted->land;
    const recipe_def *first = &self->wanted->data->recipes[self->steps.recipes[0]];
    if (!row_is_mined(self->wanted->data, self->steps.recipes[0])) {
        int middle = land->width / 3;
        at->heading = DIR_EAST;
        return find_ground_in(self, (grid_rect){middle, 0, middle, land->height}, at) ||
               find_ground_in(self, (grid_rect){0, 0, land->width, land->height}, at);
    }
    for (int way = 0; way < COUNT_OF(headings); way++) {
        at->heading = headings[way];
        for (int i = 0; i < land->deposit_count; i++) {
            deposit_def ore = land->deposits[i];
            if (ore.item == first->outputs[0].item &&
                find_ground_in(self, (grid_rect){ore.x, ore.y, ore.width, ore.height}, at)) {
                return true;
            }
        }
    }
    return false;
}

// Powering them.

// The cheapest that gives all of it, or else the strongest.
static machine_id panel_for(const row_request *wanted, int64_t lacking) {
    const machine_def *types = wanted->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < wanted->data->machine_count; id++) {
        if (types[id].kind != PART_SOLAR || types[id].power <= 0 || !is_unlocked(wanted, id)) {
            continue;
        }
        int64_t gives = MIN(types[id].power, lacking);
        int64_t best = found == NO_ID ? 0 : MIN(types[found].power, lacking);
        found = gives > best || (gives == best && types[id].cost < types[found].cost) ? id : found;
    }
    return found;
}

static int64_t power_lacking(const row_request *wanted) {
    power_view power = {.supplied = effects_free_power(wanted->data, wanted->captain)};
    power = wanted->floor ? floor_view_power(wanted->floor) : power;
    return power.wanted - power.supplied;
}

static bool is_built_on(const content *data, const floor_edit *edits, floor_tile tile) {
    EACH(edit, edits) {
        grid_rect taken = part_bounds(data, &edit->part);
        if (tile.x >= taken.x && tile.x < taken.x + taken.width && tile.y >= taken.y &&
            tile.y < taken.y + taken.height) {
            return true;
        }
    }
    return false;
}

// Gives the power that it adds, which is none if the ground won't do.
static int64_t add_panel(const row_request *wanted, floor_tile at, int64_t lacking,
                         floor_edit **edits) {
    machine_id type = is_free(wanted, at) ? panel_for(wanted, lacking) : NO_ID;
    if (type == NO_ID) {
        return 0;
    }
    factory_part panel = part_make(type, at.x, at.y, DIR_EAST);
    if (!part_obeys_rules(wanted->data, &wanted->land->rules, &panel, NULL)) {
        return 0;
    }
    for (int i = 0; i < machine_area(&wanted->data->machines[type]); i++) {
        floor_tile tile = part_covered_tile(&wanted->data->machines[type], &panel, i);
        if (!is_free(wanted, tile) ||
            plot_ground_at(&wanted->land->rules, tile.x, tile.y) == GROUND_PAD ||
            plot_deposit_at(wanted->land, tile.x, tile.y) != NO_ID ||
            is_built_on(wanted->data, *edits, tile)) {
            return 0;
        }
    }
    arrput(*edits, ((floor_edit){EDIT_BUILD, panel}));
    return wanted->data->machines[type].power;
}

// From the south-east, where lines come last. Gives the power that is still lacking.
static int64_t add_panels_anywhere(const row_request *wanted, int64_t lacking, floor_edit **edits) {
    int width = wanted->land->width;
    for (int at = width * wanted->land->height - 1;
         at >= 0 && lacking > 0 && LENGTH(*edits) < EDITS_MAX_IN_MESSAGE; at--) {
        lacking -= add_panel(wanted, (floor_tile){at % width, at / width}, lacking, edits);
    }
    return lacking;
}

// Only for this line's own draw: a shortage that was there before has a cure of its own. The first
// few go on from the chest, where they take no other line's ground. False if there is no room.
static bool add_panels(const draft *self, placement at, floor_edit **edits) {
    int64_t lacking = MIN(power_lacking(self->wanted), 0);
    EACH(part, self->parts) {
        lacking += part_power_draw(&self->wanted->data->machines[part->type]);
    }
    for (int i = 1; i <= PANELS_IN_ROW && lacking > 0; i++) {
        floor_tile tile = placed_tile(at, (floor_tile){arrlast(self->parts).x + i, 0});
        lacking -= add_panel(self->wanted, tile, lacking, edits);
    }
    return add_panels_anywhere(self->wanted, lacking, edits) <= 0 ||
           panel_for(self->wanted, 1) == NO_ID;
}

static floor_edit *place_on_plot(const draft *self) {
    floor_edit *edits = NULL;
    placement at;
    if (find_ground(self, &at)) {
        EACH(part, self->parts) {
            arrput(edits, ((floor_edit){EDIT_BUILD, placed_part(self->wanted, at, *part)}));
        }
        if (!add_panels(self, at, &edits)) {
            arrfree(edits);
        }
    }
    return edits;
}

bool row_has_its_parts(const row_request *wanted) {
    return cheapest(wanted, PART_BELT) != NO_ID && cheapest(wanted, PART_SUPPLY) != NO_ID &&
           cheapest(wanted, PART_CHEST) != NO_ID;
}

floor_edit *row_plan(const row_request *wanted, int64_t *rate, int64_t *plainest_rate) {
    draft self = {wanted};
    recipe_id last = content_recipe_for(wanted->data, wanted->item);
    self.steps = wanted->whole ? row_steps_to(wanted->data, wanted->land, wanted->item)
                               : (row_steps){{last}, wanted->data->recipes[last].rule == NO_ID};
    floor_edit *edits = NULL;
    for (int with_best = wanted->whole; self.steps.count && !edits && with_best >= 0; with_best--) {
        self.rate = line_rate(&self, with_best);
        lay_out(&self);
        edits = place_on_plot(&self);
        arrfree(self.parts);
    }
    *rate = self.rate;
    *plainest_rate = self.steps.count ? line_rate(&self, false) : 0;
    return edits;
}

floor_edit *row_plan_panels(const row_request *wanted) {
    floor_edit *edits = NULL;
    add_panels_anywhere(wanted, power_lacking(wanted), &edits);
    return edits;
}
