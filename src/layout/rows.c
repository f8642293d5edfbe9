#include "layout/rows.h"

enum { SHORT_ROW = 6 };

static double carried(const machine_def *type) {
    return (double)TICKS_PER_MINUTE / type->period_ticks;
}

static machine_id cheapest(const part_catalog *self, part_kind kind, double rate) {
    const machine_def *types = self->rules->machines;
    machine_id best = NO_ID;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (self->unlocked[id] && types[id].kind == kind &&
            (kind != PART_BELT || carried(&types[id]) >= rate - 1e-6) &&
            (best == NO_ID || types[id].cost < types[best].cost)) {
            best = id;
        }
    }
    return best;
}

machine_id catalog_cheapest(const part_catalog *self, part_kind kind) {
    return cheapest(self, kind, 0);
}

machine_id catalog_splitter(const part_catalog *self) {
    machine_id best = catalog_cheapest(self, PART_PRIORITY_SPLITTER);
    return best != NO_ID ? best : catalog_cheapest(self, PART_SPLITTER);
}

machine_id catalog_belt(const part_catalog *self, double rate) {
    return cheapest(self, PART_BELT, rate);
}

double catalog_best_belt_rate(const part_catalog *self) {
    double best = 0;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (self->unlocked[id] && self->rules->machines[id].kind == PART_BELT) {
            best = MAX(best, carried(&self->rules->machines[id]));
        }
    }
    return best;
}

double catalog_crafts(const part_catalog *self, machine_id type, recipe_id recipe) {
    return (double)TICKS_PER_MINUTE * self->rules->machines[type].batch /
           part_craft_ticks(self->rules, type, recipe);
}

machine_id catalog_machine(const part_catalog *self, recipe_id recipe, double crafts) {
    machine_id best = NO_ID;
    double best_pace = 0;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (!self->unlocked[id] || self->rules->machines[id].width > 1 ||
            !part_can_run(self->rules, id, recipe)) {
            continue;
        }
        double pace = catalog_crafts(self, id, recipe);
        bool best_will_do = best_pace * SHORT_ROW >= crafts && best != NO_ID;
        if (best_will_do ? pace < best_pace && pace * SHORT_ROW >= crafts : pace > best_pace) {
            best = id;
            best_pace = pace;
        }
    }
    return best;
}

typedef struct {
    const part_catalog *parts;
    const row_spec *spec;
    const recipe_def *recipe;
    int length, pitch; // of a machine; from one to the next
    row_drawing drawing;
    bool lacks_part;
} row_draft;

double row_input_rate(const content *rules, const row_spec *spec, int input) {
    return spec->crafts * rules->recipes[spec->recipe].inputs[input].count;
}

double row_output_rate(const content *rules, const row_spec *spec) {
    const recipe_def *recipe = &rules->recipes[spec->recipe];
    double each = 0;
    for (int i = 0; i < recipe->output_count; i++) {
        each += recipe->outputs[i].count;
    }
    return spec->crafts * each;
}

static factory_part *put(row_draft *self, machine_id type, int x, int y, part_dir dir) {
    self->lacks_part |= type == NO_ID;
    arrput(self->drawing.parts, part_make(MAX(type, 0), x, y, dir));
    return &arrlast(self->drawing.parts);
}

static void put_splitter(row_draft *self, int x, int y, part_dir dir, part_side first) {
    machine_id type = catalog_splitter(self->parts);
    bool can_favour = type == catalog_cheapest(self->parts, PART_PRIORITY_SPLITTER);
    put(self, type, x, y, dir)->first = can_favour ? first : SIDE_FRONT;
}

// The first ingredient drops straight in. The others come up between the machines, in turns.
static bool is_tap(const row_draft *self, int input, int x) {
    return input == 0 ? x >= 0 && x % self->pitch == 0 : (x + 4) % 4 == (input == 1 ? 1 : 3);
}

static int last_tap(const row_draft *self, int input) {
    int x = (self->spec->count - 1) * self->pitch + (input > 0);
    while (!is_tap(self, input, x)) {
        x--;
    }
    return x;
}

static void draw_riser(row_draft *self, int x, int lane_y) {
    put(self, catalog_cheapest(self->parts, PART_TUNNEL_IN), x, lane_y - 1, DIR_NORTH);
    put(self, catalog_cheapest(self->parts, PART_TUNNEL_OUT), x, self->length, DIR_NORTH);
    put_splitter(self, x, self->length - 1, DIR_NORTH, SIDE_FRONT);
}

static void draw_lane(row_draft *self, int input) {
    int y = input == 0 ? -1 : self->length + 1 + 2 * input;
    int start = self->recipe->input_count == ROW_MAX_INPUTS ? -2 : -1;
    int end = last_tap(self, input);
    machine_id belt =
        catalog_belt(self->parts, row_input_rate(self->parts->rules, self->spec, input));
    if (self->spec->feeders[input] == NO_ID) {
        put(self, catalog_cheapest(self->parts, PART_SUPPLY), start - 1, y, DIR_EAST)->item =
            self->recipe->inputs[input].item;
    }
    self->drawing.entries[input] = (floor_tile){start, y};
    // Over short machines the risers' splitters touch the lane, and would load a belt from the
    // side.
    bool touches_risers = input == 0 && self->length == 1 && self->pitch > 1;
    for (int x = start; x <= end; x++) {
        bool tap = x > start && is_tap(self, input, x);
        if (x == end) {
            put(self, belt, x, y, input == 0 ? DIR_SOUTH : DIR_NORTH);
        } else if (tap || (touches_risers && x > start)) {
            put_splitter(self, x, y, DIR_EAST, input == 0 ? SIDE_RIGHT : SIDE_LEFT);
        } else {
            put(self, belt, x, y, DIR_EAST);
        }
        if (tap && input > 0) {
            draw_riser(self, x, y);
        }
    }
}

static void draw_outlet(row_draft *self) {
    const row_spec *spec = self->spec;
    double rate = row_output_rate(self->parts->rules, spec);
    double each = rate / spec->crafts * catalog_crafts(self->parts, spec->machine, spec->recipe);
    machine_id belt = catalog_belt(self->parts, rate);
    machine_id merger = catalog_cheapest(self->parts, PART_MERGER);
    int y = self->length + 1;
    int end = (spec->count - 1) * self->pitch;
    for (int x = 0; x <= end; x++) {
        bool joins = x % self->pitch == 0;
        if (joins) {
            put(self, catalog_belt(self->parts, MIN(each, rate)), x, self->length, DIR_SOUTH);
        }
        put(self, joins && x > 0 && merger != NO_ID ? merger : belt, x, y, DIR_EAST);
    }
    put(self, spec->to_chest ? catalog_cheapest(self->parts, PART_CHEST) : belt, end + 1, y,
        DIR_EAST);
    self->drawing.exit = (floor_tile){end + 2, y};
}

bool row_draw(const part_catalog *parts, const row_spec *spec, row_drawing *out) {
    const recipe_def *recipe = &parts->rules->recipes[spec->recipe];
    assert(recipe->input_count <= ROW_MAX_INPUTS);
    row_draft self = {parts, spec, recipe, parts->rules->machines[spec->machine].length,
                      recipe->input_count > 1 ? 2 : 1};
    for (int i = 0; i < spec->count; i++) {
        put(&self, spec->machine, i * self.pitch, 0, DIR_SOUTH)->recipe = spec->recipe;
    }
    if (recipe->output_count) {
        draw_outlet(&self);
    }
    for (int input = 0; input < recipe->input_count; input++) {
        draw_lane(&self, input);
    }
    if (self.lacks_part) {
        arrfree(self.drawing.parts);
    }
    *out = self.drawing;
    return !self.lacks_part;
}
