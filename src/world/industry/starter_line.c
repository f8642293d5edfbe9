#include "world/industry/starter_line.h"

#include "content/formulas.h"
#include "factory/view.h"
#include "world/contracts/rival.h"
#include "world/effects.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"

enum { PLENTY = 200, PLENTY_OF_PRODUCT = 1000, PANELS_IN_ROW = 8 };

// Which steps lead to a good.

static bool is_mined(const content *data, recipe_id recipe) {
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
                      starter_steps *steps) {
    recipe_id id = content_recipe_for(data, item);
    if (id == NO_ID || depth == STARTER_MOST_STEPS || data->recipes[id].rule != NO_ID) {
        return false;
    }
    bool fed = is_mined(data, id) && has_deposit(land, item);
    for (int i = 0; !fed && i < data->recipes[id].input_count; i++) {
        fed = add_steps(data, land, data->recipes[id].inputs[i].item, depth + 1, steps);
    }
    if (fed) {
        steps->recipes[steps->count++] = id;
    }
    return fed;
}

starter_steps starter_line_steps(const content *data, const plot_def *land, item_id item) {
    starter_steps steps = {0};
    if (!land->rules.count) {
        add_steps(data, land, item, 0, &steps);
    }
    return steps;
}

bool starter_line_is_whole(const content *data, item_id item) {
    item_id goods[CONTENT_MAX_SHELVES];
    int count = shelf_goods(data, goods);
    while (count && goods[count - 1] != item) {
        count--;
    }
    return count && content_recipe_for(data, item) != NO_ID;
}

item_id starter_line_first_good(const content *data) {
    const place_def *home = &data->places[data->career.home];
    item_id found = NO_ID;
    for (item_id item = 0; home->plot_count && item < data->item_count; item++) {
        starter_steps steps = starter_line_steps(data, home->plots, item);
        if (steps.count != 2 || data->recipes[steps.recipes[1]].input_count != 1 ||
            data->recipes[steps.recipes[1]].tier > 1) {
            continue;
        }
        if (starter_line_is_whole(data, item)) {
            return item;
        }
        found = found == NO_ID ? item : found;
    }
    return found;
}

// Choosing the parts.

typedef struct {
    const content *data;
    const player *captain;
    item_id item;
    bool whole;
    part_condition runs_while;
    const plot_def *land;
    const factory_floor *floor; // NULL on a plot yet to be leased
    starter_steps steps;
    int64_t rate;
    factory_part *parts; // facing east, from 0, 0
} draft;

static bool is_unlocked(const draft *self, machine_id type) {
    return ladder_is_open(self->captain, self->data->machines[type].tier) &&
           !milestone_for_part(self->data, self->captain, type) &&
           research_allows(self->data, self->captain, self->data->machines[type].opened_by, "",
                           NULL);
}

static machine_id cheapest(const draft *self, part_kind kind) {
    const machine_def *types = self->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < self->data->machine_count; id++) {
        if (types[id].kind == kind && (found == NO_ID || types[id].cost < types[found].cost) &&
            is_unlocked(self, id)) {
            found = id;
        }
    }
    return found;
}

static int32_t count_in(const item_count *goods, int count, item_id item) {
    for (int i = 0; i < count; i++) {
        if (goods[i].item == item) {
            return goods[i].count;
        }
    }
    return 0;
}

// What a step hands on.
static item_count yield_of(const draft *self, int step) {
    const recipe_def *def = &self->data->recipes[self->steps.recipes[step]];
    item_id item = self->item;
    for (int i = 0; step + 1 < self->steps.count && i < def->output_count; i++) {
        const recipe_def *next = &self->data->recipes[self->steps.recipes[step + 1]];
        item = count_in(next->inputs, next->input_count, def->outputs[i].item)
                   ? def->outputs[i].item
                   : item;
    }
    return (item_count){item, count_in(def->outputs, def->output_count, item)};
}

// The rate that the line could reach if only this part limited it: as the machine of that step, or
// as the belt after it. It is 0 for a part that can't be either.
static int64_t rate_with(const draft *self, int step, machine_id type, bool as_belt) {
    const machine_def *def = &self->data->machines[type];
    recipe_id recipe = self->steps.recipes[step];
    if ((as_belt ? def->kind != PART_BELT : !part_can_run(self->data, type, recipe)) ||
        !is_unlocked(self, type)) {
        return 0;
    }
    int64_t items = as_belt ? 1 : (int64_t)yield_of(self, step).count * def->batch;
    int64_t ticks = as_belt ? def->period_ticks : part_craft_ticks(self->data, type, recipe);
    money made = (money)items * TICKS_PER_MINUTE, per = ticks;
    for (int later = step + 1; later < self->steps.count; later++) {
        const recipe_def *next = &self->data->recipes[self->steps.recipes[later]];
        made *= yield_of(self, later).count;
        per *= count_in(next->inputs, next->input_count, yield_of(self, later - 1).item);
    }
    return (int64_t)CLAMP_TO(made / per, 1, CONTENT_MAX_QUANTITY);
}

// The cheapest that keeps up with the line.
static machine_id part_for(const draft *self, int step, bool as_belt) {
    const machine_def *types = self->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < self->data->machine_count; id++) {
        if ((found == NO_ID || types[id].cost < types[found].cost) &&
            rate_with(self, step, id, as_belt) >= self->rate) {
            found = id;
        }
    }
    return found == NO_ID ? self->data->recipes[self->steps.recipes[step]].machine : found;
}

// That of the slowest step, each with the best parts that the player has, or with its plainest.
static int64_t line_rate(const draft *self, bool with_best) {
    int64_t rate = CONTENT_MAX_QUANTITY;
    for (int step = 0; step < self->steps.count; step++) {
        machine_id plainest = self->data->recipes[self->steps.recipes[step]].machine;
        int64_t machine = MAX(rate_with(self, step, plainest, false), 1), belt = 0;
        for (machine_id id = 0; id < self->data->machine_count; id++) {
            machine = with_best ? MAX(machine, rate_with(self, step, id, false)) : machine;
            belt = MAX(belt, rate_with(self, step, id, true));
        }
        rate = MIN(rate, MIN(machine, belt));
    }
    return rate;
}

// Laying them out.

static void add_supply(draft *self, item_id item, floor_tile from, part_dir dir, machine_id belt) {
    factory_part supply = part_make(cheapest(self, PART_SUPPLY), from.x, from.y, dir);
    floor_tile next = tile_toward(from, dir);
    supply.item = item;
    supply.condition = self->runs_while;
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
    const recipe_def *def = &self->data->recipes[self->steps.recipes[step]];
    machine_id belt = part_for(self, step, true);
    factory_part machine = part_make(part_for(self, step, false), x, 0, DIR_EAST);
    const machine_def *type = &self->data->machines[machine.type];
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
    arrput(self->parts, part_make(cheapest(self, PART_CHEST), x, 0, DIR_EAST));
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

static factory_part placed_part(const draft *self, placement at, factory_part part) {
    floor_tile first = placed_tile(at, part_tile(&part, 0));
    floor_tile last = placed_tile(at, part_far_tile(self->data, &part));
    part.x = MIN(first.x, last.x);
    part.y = MIN(first.y, last.y);
    part.dir = part_dir_turned(part.dir, (int)at.heading);
    return part;
}

static bool is_free(const draft *self, floor_tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < self->land->width &&
           tile.y < self->land->height &&
           (!self->floor || floor_part_at(self->floor, tile.x, tile.y) == NO_ID);
}

// Ore is left for miners, and for the belts that leave them.
static bool has_ground(const draft *self, const factory_part *part) {
    const machine_def *type = &self->data->machines[part->type];
    bool mines = is_mined(self->data, self->steps.recipes[0]);
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        if (!is_free(self, tile)) {
            return false;
        }
        item_id ore = plot_deposit_at(self->land, tile.x, tile.y);
        if (type->kind == PART_MINER ? ore != self->data->recipes[part->recipe].outputs[0].item
                                     : ore != NO_ID && (!mines || self->whole)) {
            return false;
        }
    }
    return part_obeys_rules(self->data, &self->land->rules, part, NULL);
}

static bool joins_another_line(const draft *self, const factory_part *part) {
    const machine_def *types = self->data->machines;
    part_facing own = {types[part->type].kind, part->dir};
    for (int i = 0; self->floor && i < part_edge_count(&types[part->type]); i++) {
        part_edge edge = part_edge_at(&types[part->type], part, i);
        floor_tile beside = tile_toward(edge.tile, edge.outward);
        int index = floor_part_at(self->floor, beside.x, beside.y);
        if (index == NO_ID) {
            continue;
        }
        factory_part found = floor_view_part(self->floor, index).part;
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
            factory_part part = placed_part(self, at, *drawn);
            if (pass ? joins_another_line(self, &part) : !has_ground(self, &part)) {
                return false;
            }
        }
    }
    return true;
}

static bool find_ground_in(const draft *self, grid_rect area, placement *at) {
    for (at->origin.y = area.y; at->origin.y < area.y + area.height; at->origin.y++) {
        for (at->origin.x = area.x; at->origin.x < area.x + area.width; at->origin.x++) {
            if (is_free(self, at->origin) && fits_at(self, *at)) {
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
    const plot_def *land = self->land;
    const recipe_def *first = &self->data->recipes[self->steps.recipes[0]];
    if (!is_mined(self->data, self->steps.recipes[0])) {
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
static machine_id panel_for(const draft *self, int64_t lacking) {
    const machine_def *types = self->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < self->data->machine_count; id++) {
        if (types[id].kind != PART_SOLAR || types[id].power <= 0 || !is_unlocked(self, id)) {
            continue;
        }
        int64_t gives = MIN(types[id].power, lacking);
        int64_t best = found == NO_ID ? 0 : MIN(types[found].power, lacking);
        found = gives > best || (gives == best && types[id].cost < types[found].cost) ? id : found;
    }
    return found;
}

static int64_t power_lacking(const draft *self) {
    power_view power = {.supplied = effects_free_power(self->data, self->captain)};
    power = self->floor ? floor_view_power(self->floor) : power;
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
static int64_t add_panel(const draft *self, floor_tile at, int64_t lacking, floor_edit **edits) {
    machine_id type = is_free(self, at) ? panel_for(self, lacking) : NO_ID;
    if (type == NO_ID) {
        return 0;
    }
    factory_part panel = part_make(type, at.x, at.y, DIR_EAST);
    if (!part_obeys_rules(self->data, &self->land->rules, &panel, NULL)) {
        return 0;
    }
    for (int i = 0; i < machine_area(&self->data->machines[type]); i++) {
        floor_tile tile = part_covered_tile(&self->data->machines[type], &panel, i);
        if (!is_free(self, tile) ||
            plot_ground_at(&self->land->rules, tile.x, tile.y) == GROUND_PAD ||
            plot_deposit_at(self->land, tile.x, tile.y) != NO_ID ||
            is_built_on(self->data, *edits, tile)) {
            return 0;
        }
    }
    arrput(*edits, ((floor_edit){EDIT_BUILD, panel}));
    return self->data->machines[type].power;
}

// From the south-east, where lines come last. Gives the power that is still lacking.
static int64_t add_panels_anywhere(const draft *self, int64_t lacking, floor_edit **edits) {
    int width = self->land->width;
    for (int at = width * self->land->height - 1;
         at >= 0 && lacking > 0 && LENGTH(*edits) < EDITS_MAX_IN_MESSAGE; at--) {
        lacking -= add_panel(self, (floor_tile){at % width, at / width}, lacking, edits);
    }
    return lacking;
}

// Only for this line's own draw: a shortage that was there before has a cure of its own. The first
// few go on from the chest, where they take no other line's ground. False if there is no room.
static bool add_panels(const draft *self, placement at, floor_edit **edits) {
    int64_t lacking = MIN(power_lacking(self), 0);
    EACH(part, self->parts) {
        lacking += part_power_draw(&self->data->machines[part->type]);
    }
    for (int i = 1; i <= PANELS_IN_ROW && lacking > 0; i++) {
        floor_tile tile = placed_tile(at, (floor_tile){arrlast(self->parts).x + i, 0});
        lacking -= add_panel(self, tile, lacking, edits);
    }
    return add_panels_anywhere(self, lacking, edits) <= 0 || panel_for(self, 1) == NO_ID;
}

static floor_edit *place_on_plot(const draft *self) {
    floor_edit *edits = NULL;
    placement at;
    if (find_ground(self, &at)) {
        EACH(part, self->parts) {
            arrput(edits, ((floor_edit){EDIT_BUILD, placed_part(self, at, *part)}));
        }
        if (!add_panels(self, at, &edits)) {
            arrfree(edits);
        }
    }
    return edits;
}

// The ready-made line for this good on this plot, as an stb_ds array; NULL if there is no room.
// A whole line has the best machines that fit.
static floor_edit *line_on_plot(draft *self) {
    recipe_id last = content_recipe_for(self->data, self->item);
    self->steps = self->whole ? starter_line_steps(self->data, self->land, self->item)
                              : (starter_steps){{last}, self->data->recipes[last].rule == NO_ID};
    floor_edit *edits = NULL;
    for (int with_best = self->whole; self->steps.count && !edits && with_best >= 0; with_best--) {
        self->rate = line_rate(self, with_best);
        lay_out(self);
        edits = place_on_plot(self);
        arrfree(self->parts);
    }
    return edits;
}

// Choosing the plot.

static bool price(const draft *self, starter_line *line) {
    edit_quote terms = {0};
    for (int i = 0; !self->floor && i < LENGTH(line->edits); i++) {
        terms.cost += self->data->machines[line->edits[i].part.type].cost;
    }
    bool sound = !self->floor ||
                 floor_check_edits(self->floor, line->edits, LENGTH(line->edits), &terms, NULL);
    line->cost = terms.cost;
    return sound;
}

// A plot's own line.

static const plot_def *land_of(const world *game, place_id place, int32_t number) {
    return &game->content->places[place].plots[number - 1];
}

// NULL if it has none, or that makes something else.
static const plot_layout *own_line(const world *game, const plot_def *land, item_id item) {
    const plot_layout *layout = plot_layout_get(game->engine, land, 0);
    return layout && layout->product == item ? layout : NULL;
}

bool starter_line_allows(const content *data, const player *captain, const plot_layout *layout,
                         reason *why) {
    EACH(part, layout->parts) {
        const milestone_def *needed = milestone_for_part(data, captain, part->type);
        if (needed) {
            return REFUSE(why, "%s unlocks when your factories make %d items a minute.",
                          data->machines[part->type].title, needed->rate);
        }
    }
    return ladder_allows(data, captain, layout->tier, "That line", why);
}

bool starter_line_plan_plot(const world *game, const player *captain, place_id place,
                            int32_t number, starter_line *out, reason *why) {
    const content *data = game->content;
    const char *name = data->places[place].name;
    *out = (starter_line){place, number};
    const plot_def *land = plots_land(data, place, number, why);
    if (!land) {
        return false;
    }
    const plot *leased = plots_find(game, captain, place, number, NULL);
    const plot_layout *layout = out->layout = plot_layout_get(game->engine, land, 0);
    if (!layout) {
        return REFUSE(why, "%s %d has no ready-made line of its own.", name, number);
    }
    out->leased = leased;
    out->lease = leased ? 0 : rival_plot_price(game, captain, place, number);
    out->cost = layout->cost;
    out->rate = fraction_scaled(layout->rate, 1);
    if (leased && (floor_part_count(leased->floor) || LENGTH(leased->planned))) {
        return REFUSE(why, "The ready-made line takes all of %s %d, and you have built there.",
                      name, number);
    }
    if (!starter_line_allows(data, captain, layout, why)) {
        return false;
    }
    out->edits = plot_layout_edits(layout);
    return true;
}

int64_t starter_line_built_rate(const world *game, const player *captain, item_id item) {
    int64_t rate = 0;
    EACH(leased, captain->plots) {
        const plot_layout *layout =
            own_line(game, land_of(game, leased->place, leased->number), item);
        rate += layout && floor_part_count(leased->floor) ? fraction_scaled(layout->rate, 1) : 0;
    }
    return rate;
}

// Replaces `best` if this plot is cheaper. If it has a line of its own that won't do, says why.
static void try_plot(const world *game, draft line, place_id place, int32_t number,
                     starter_line *best, reason *why) {
    const plot *leased = plots_find(game, line.captain, place, number, NULL);
    line.land = land_of(game, place, number);
    line.floor = leased ? leased->floor : NULL;
    if (!leased && !ladder_plot_is_open(line.data, line.captain, place, line.land)) {
        return;
    }
    starter_line found = {0};
    bool planned = own_line(game, line.land, line.item) &&
                   starter_line_plan_plot(game, line.captain, place, number, &found, why);
    if (!planned && !line.land->rules.count) {
        floor_edit *edits = line_on_plot(&line);
        found = (starter_line){
            place,  number, leased ? 0 : rival_plot_price(game, line.captain, place, number),
            leased, 0,      line.steps.count ? line_rate(&line, false) : 0,
            edits};
        planned = edits && price(&line, &found);
    }
    floor_edit *spare = found.edits;
    if (planned &&
        (!best->edits || money_add(found.cost, found.lease) < money_add(best->cost, best->lease))) {
        spare = best->edits;
        *best = found;
    }
    arrfree(spare);
}

static bool could_make_whole(const world *game, const player *captain, good_at good) {
    const place_def *place = &game->content->places[good.place];
    for (const plot_def *land = place->plots; land < place->plots + place->plot_count; land++) {
        if (ladder_plot_is_open(game->content, captain, good.place, land) &&
            (own_line(game, land, good.item) ||
             starter_line_steps(game->content, land, good.item).count)) {
            return true;
        }
    }
    return false;
}

place_id starter_line_works(const world *game, const player *captain, item_id product) {
    const content *data = game->content;
    place_id home = data->career.home, other = NO_ID;
    recipe_id recipe = content_recipe_for(data, product);
    if (starter_line_is_whole(data, product) ||
        (recipe != NO_ID && data->recipes[recipe].rule != NO_ID)) {
        for (place_id place = data->place_count - 1; place >= 0 && other != home; place--) {
            other = could_make_whole(game, captain, (good_at){place, product}) ? place : other;
        }
        return other;
    }
    place_id works = plots_census(captain, recipe).place;
    for (int i = LENGTH(captain->plots) - 1; i >= 0 && other != home; i--) {
        const plot *leased = &captain->plots[i];
        other = land_of(game, leased->place, leased->number)->rules.count ? other : leased->place;
    }
    return works == NO_ID ? other : works;
}

static bool makes_on_the_way(const content *data, const plot_layout *layout, item_id item) {
    return FIND(part, layout->parts,
                part->recipe != NO_ID && count_in(data->recipes[part->recipe].outputs,
                                                  data->recipes[part->recipe].output_count, item));
}

// What only a rule lets be made has no line but a plot's own. Gives the product of that, or NO_ID.
static item_id ruled_product(const world *game, item_id item) {
    const content *data = game->content;
    recipe_id recipe = content_recipe_for(data, item);
    rule_id rule = recipe == NO_ID ? NO_ID : data->recipes[recipe].rule;
    for (place_id place = 0; rule != NO_ID && place < data->place_count; place++) {
        for (int32_t number = 1; number <= data->places[place].plot_count; number++) {
            const plot_def *land = land_of(game, place, number);
            const plot_layout *layout =
                plot_has_rule(&land->rules, rule) ? plot_layout_get(game->engine, land, 0) : NULL;
            if (layout && makes_on_the_way(data, layout, item)) {
                return layout->product;
            }
        }
    }
    return NO_ID;
}

static bool plan_at(const world *game, draft line, place_id works, starter_line *out, reason *why) {
    const content *data = line.data;
    if (cheapest(&line, PART_BELT) == NO_ID || cheapest(&line, PART_SUPPLY) == NO_ID ||
        cheapest(&line, PART_CHEST) == NO_ID) {
        return REFUSE(why, "A line takes belts, supplies and a chest, and one is still locked.");
    }
    bool mined = line.whole || is_mined(data, content_recipe_for(data, line.item));
    reason_set(why, "No plot on %s has %s for a line of %s.", data->places[works].name,
               mined ? "a free deposit" : "room", data->items[line.item].title);
    for (int32_t number = 1; number <= data->places[works].plot_count; number++) {
        try_plot(game, line, works, number, out, why);
    }
    return out->edits;
}

bool starter_line_plan(const world *game, const player *captain, item_id item, item_id product,
                       starter_line *out, reason *why) {
    const content *data = game->content;
    item_id ruled = ruled_product(game, item);
    if (ruled != NO_ID) {
        item = product = ruled;
    }
    place_id works = starter_line_works(game, captain, product);
    const char *title = data->items[item].title;
    recipe_id recipe = content_recipe_for(data, item);
    *out = (starter_line){0};
    if (recipe == NO_ID) {
        return REFUSE(why, "No machine makes %s.", title);
    }
    if (!ladder_allows(data, captain, data->recipes[recipe].tier, title, why) ||
        !research_allows(data, captain, data->recipes[recipe].opened_by, title, why) ||
        !ladder_allows_good(data, captain, item, why)) {
        return false;
    }
    if (works == NO_ID) {
        return REFUSE(why, "Lease a plot first, in the Factory.");
    }
    draft line = {data,
                  captain,
                  item,
                  starter_line_is_whole(data, item) &&
                      could_make_whole(game, captain, (good_at){works, item}),
                  {NO_ID}};
    if (!line.whole &&
        (item != product || research_takes(data, item) || !data->items[item].sells_as_scrap)) {
        line.runs_while = (part_condition){item, item == product ? PLENTY_OF_PRODUCT : PLENTY};
    }
    return plan_at(game, line, works, out, why);
}

bool starter_line_plan_first(const world *game, const player *captain, starter_line *out) {
    const content *data = game->content;
    draft line = {data, captain, starter_line_first_good(data), true, {NO_ID}};
    *out = (starter_line){0};
    return line.item != NO_ID && plan_at(game, line, data->career.home, out, NULL);
}

bool starter_line_plan_power(const world *game, const player *captain, const plot *leased,
                             starter_line *out) {
    const plot_def *land = land_of(game, leased->place, leased->number);
    draft line = {game->content, captain, .land = land, .floor = leased->floor};
    *out = (starter_line){leased->place, leased->number, .leased = true};
    add_panels_anywhere(&line, power_lacking(&line), &out->edits);
    if (out->edits && !price(&line, out)) {
        arrfree(out->edits);
    }
    return out->edits;
}
