#include "world/industry/starter_line.h"

#include "factory/view.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"

enum { PLENTY = 200, PLENTY_OF_SCIENCE = 1000 };

typedef struct {
    const content *data;
    const player *captain;
    recipe_id recipe;
    part_condition runs_while;
    const plot_def *land;
    const factory_floor *floor; // NULL on a plot yet to be leased
    floor_edit *edits;
    int width, height;
} draft;

static machine_id cheapest(const draft *self, part_kind kind) {
    const machine_def *types = self->data->machines;
    machine_id found = NO_ID;
    for (machine_id id = 0; id < self->data->machine_count; id++) {
        if (types[id].kind == kind && (found == NO_ID || types[id].cost < types[found].cost) &&
            ladder_is_open(self->captain, types[id].tier) &&
            !milestone_for_part(self->data, self->captain, id)) {
            found = id;
        }
    }
    return found;
}

static void add(draft *self, factory_part part) {
    arrput(self->edits, ((floor_edit){EDIT_BUILD, part}));
    floor_tile last = part_tile(&part, self->data->machines[part.type].length - 1);
    self->width = MAX(self->width, last.x + 1);
    self->height = MAX(self->height, last.y + 1);
}

static void lay_out(draft *self) {
    const recipe_def *def = &self->data->recipes[self->recipe];
    floor_tile at = {def->input_count ? 2 : 0, def->input_count > 1 ? 2 : 0};
    const struct {
        floor_tile supply;
        part_dir dir;
    } feeds[CONTENT_MAX_RECIPE_ITEMS] = {
        {{0, at.y}, DIR_EAST}, {{2, 0}, DIR_SOUTH}, {{2, 4}, DIR_NORTH}, {{3, 0}, DIR_SOUTH}};
    machine_id belt = cheapest(self, PART_BELT);
    for (int i = 0; i < def->input_count; i++) {
        floor_tile from = feeds[i].supply, next = tile_toward(from, feeds[i].dir);
        factory_part supply = part_make(cheapest(self, PART_SUPPLY), from.x, from.y, feeds[i].dir);
        supply.item = def->inputs[i].item;
        supply.condition = self->runs_while;
        add(self, supply);
        add(self, part_make(belt, next.x, next.y, feeds[i].dir));
    }
    factory_part machine = part_make(def->machine, at.x, at.y, DIR_EAST);
    machine.recipe = self->recipe;
    add(self, machine);
    int end = at.x + self->data->machines[def->machine].length;
    add(self, part_make(belt, end, at.y, DIR_EAST));
    add(self, part_make(cheapest(self, PART_CHEST), end + 1, at.y, DIR_EAST));
}

// Only for this line's own draw: a shortage that was there before is the player's business.
static void add_panels(draft *self) {
    machine_id panel = cheapest(self, PART_SOLAR);
    power_view power = {.supplied = research_free_power(self->data, self->captain)};
    power = self->floor ? floor_view_power(self->floor) : power;
    int64_t lacking = MIN(power.wanted - power.supplied, 0);
    for (int i = 0; i < LENGTH(self->edits); i++) {
        lacking += part_power_draw(&self->data->machines[self->edits[i].part.type]);
    }
    const machine_def *type = panel == NO_ID ? NULL : &self->data->machines[panel];
    floor_tile at = {0, self->height};
    for (; type && type->power > 0 && lacking > 0 && at.y < self->land->height;
         lacking -= type->power) {
        add(self, part_make(panel, at.x, at.y, DIR_EAST));
        at.x += type->length;
        at = at.x < self->width ? at : (floor_tile){0, at.y + 1};
    }
}

static item_id deposit_at(const plot_def *land, int x, int y) {
    for (const deposit_def *ore = land->deposits; ore < land->deposits + land->deposit_count;
         ore++) {
        if (x >= ore->x && x < ore->x + ore->width && y >= ore->y && y < ore->y + ore->height) {
            return ore->item;
        }
    }
    return NO_ID;
}

// A tile is left clear all round, so that it joins no other line. Ore is left for miners.
static bool fits_at(const draft *self, floor_tile corner) {
    const recipe_def *def = &self->data->recipes[self->recipe];
    bool mines = self->data->machines[def->machine].kind == PART_MINER;
    if (mines && deposit_at(self->land, corner.x, corner.y) != def->outputs[0].item) {
        return false;
    }
    for (int y = -1; y <= self->height; y++) {
        for (int x = -1; x <= self->width; x++) {
            floor_tile tile = {corner.x + x, corner.y + y};
            if ((!mines && deposit_at(self->land, tile.x, tile.y) != NO_ID) ||
                (self->floor && floor_part_at(self->floor, tile.x, tile.y) != NO_ID)) {
                return false;
            }
        }
    }
    return true;
}

static bool move_to_free_ground(draft *self) {
    for (int y = 0; y + self->height <= self->land->height; y++) {
        for (int x = 0; x + self->width <= self->land->width; x++) {
            if (fits_at(self, (floor_tile){x, y})) {
                for (int i = 0; i < LENGTH(self->edits); i++) {
                    self->edits[i].part.x += x;
                    self->edits[i].part.y += y;
                }
                return true;
            }
        }
    }
    return false;
}

static bool price(const draft *self, money *cost) {
    edit_quote terms = {0};
    for (int i = 0; !self->floor && i < LENGTH(self->edits); i++) {
        terms.cost += self->data->machines[self->edits[i].part.type].cost;
    }
    bool sound = !self->floor ||
                 floor_check_edits(self->floor, self->edits, LENGTH(self->edits), &terms, NULL);
    *cost = terms.cost;
    return sound;
}

// Replaces `best` if this plot is cheaper.
static void try_plot(const world *game, draft line, place_id place, int32_t number,
                     starter_line *best) {
    const plot *leased = plots_find(game, line.captain, place, number, NULL);
    line.land = &line.data->places[place].plots[number - 1];
    line.floor = leased ? leased->floor : NULL;
    if (!leased && !ladder_is_open(line.captain, line.land->tier)) {
        return;
    }
    lay_out(&line);
    add_panels(&line);
    starter_line found = {place, number, leased ? 0 : line.land->price, leased, 0, line.edits};
    if (move_to_free_ground(&line) && price(&line, &found.cost) &&
        (!best->edits || money_add(found.cost, found.lease) < money_add(best->cost, best->lease))) {
        line.edits = best->edits;
        *best = found;
    }
    arrfree(line.edits);
}

place_id starter_line_works(const content *data, const player *captain, item_id product) {
    place_id works = plots_census(captain, content_recipe_for(data, product)).place;
    place_id other = NO_ID;
    for (int i = LENGTH(captain->plots) - 1; i >= 0 && other != data->career.home; i--) {
        other = captain->plots[i].place;
    }
    return works == NO_ID ? other : works;
}

bool starter_line_plan(const world *game, const player *captain, item_id item, item_id product,
                       starter_line *out, reason *why) {
    const content *data = game->content;
    const char *title = data->items[item].title;
    draft line = {data, captain, content_recipe_for(data, item), {NO_ID}};
    place_id works = starter_line_works(data, captain, product);
    *out = (starter_line){0};
    if (line.recipe == NO_ID) {
        return REFUSE(why, "No machine makes %s.", title);
    }
    if (!ladder_allows(data, captain, data->recipes[line.recipe].tier, title, why)) {
        return false;
    }
    if (works == NO_ID) {
        return REFUSE(why, "Lease a plot first, in the Factory.");
    }
    if (cheapest(&line, PART_BELT) == NO_ID || cheapest(&line, PART_SUPPLY) == NO_ID ||
        cheapest(&line, PART_CHEST) == NO_ID) {
        return REFUSE(why, "A line takes belts, supplies and a chest, and one is still locked.");
    }
    if (item != product || research_takes(data, item)) {
        line.runs_while = (part_condition){item, item == product ? PLENTY_OF_SCIENCE : PLENTY};
    }
    for (int32_t number = 1; number <= data->places[works].plot_count; number++) {
        try_plot(game, line, works, number, out);
    }
    bool mined = data->machines[data->recipes[line.recipe].machine].kind == PART_MINER;
    return out->edits || REFUSE(why, "No plot on %s has %s for a line of %s.",
                                data->places[works].name, mined ? "a free deposit" : "room", title);
}
