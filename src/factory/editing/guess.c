#include "factory/editing/guess.h"

#include "base/array.h"
#include "base/memory.h"
#include "factory/view.h"

typedef struct {
    const content *data;
    recipe_limits limits;
    const factory_floor *floor;
    const factory_part *guessed;
    part_view *parts;
    int *visited_for; // by part: 1 + the machine whose feed was last traced through it
    int machine;
    item_id *fed; // what reaches that machine
} survey;

static const machine_def *type_of(const survey *self, int index) {
    return &self->data->machines[self->parts[index].part.type];
}

static bool is_fed(const survey *self, item_id item) {
    for (int i = 0; i < LENGTH(self->fed); i++) {
        if (self->fed[i] == item) {
            return true;
        }
    }
    return false;
}

static void note_fed(survey *self, item_id item, item_id sorted_out) {
    if (item != NO_ID && item != sorted_out && !is_fed(self, item)) {
        arrput(self->fed, item);
    }
}

// The part that gives to `tile` of `taker` across its `edge`, or NO_ID.
static int giver_at(const survey *self, int taker, floor_tile tile, part_dir edge) {
    const part_view *view = &self->parts[taker];
    bool underground =
        type_of(self, taker)->kind == PART_TUNNEL_OUT && edge == part_dir_turned(view->part.dir, 2);
    int reach = underground ? type_of(self, taker)->capacity : 0;
    for (int gap = 0; gap <= reach && view->fed_from >> edge & 1; gap++) {
        tile = tile_toward(tile, edge);
        int giver = floor_part_at(self->floor, tile.x, tile.y);
        if (giver != NO_ID && giver != taker &&
            self->parts[giver].feeds >> part_dir_turned(edge, 2) & 1 &&
            (type_of(self, giver)->kind == PART_TUNNEL_IN) == underground) {
            return giver;
        }
    }
    return NO_ID;
}

typedef struct {
    int part;
    item_id sorted_out; // by a filter between it and the machine
} upstream;

static void visit_giver(survey *self, upstream giver, part_dir heading, upstream **to_visit) {
    const factory_part *part = &self->parts[giver.part].part;
    part_kind kind = type_of(self, giver.part)->kind;
    if (part->filter != NO_ID && heading == part_side_dir(part->dir, part->first)) {
        note_fed(self, part->filter, giver.sorted_out);
    } else if (part_kind_carries(kind)) {
        giver.sorted_out = part->filter != NO_ID ? part->filter : giver.sorted_out;
        if (self->visited_for[giver.part] != self->machine + 1) {
            self->visited_for[giver.part] = self->machine + 1;
            arrput(*to_visit, giver);
        }
    } else if (part->recipe != NO_ID) {
        const recipe_def *recipe = &self->data->recipes[part->recipe];
        for (int i = 0; i < recipe->output_count; i++) {
            note_fed(self, recipe->outputs[i].item, giver.sorted_out);
        }
    } else {
        note_fed(self, part->item, giver.sorted_out);
    }
}

static void trace_feed(survey *self, int machine) {
    self->machine = machine;
    arrsetlen(self->fed, 0U);
    upstream *to_visit = NULL;
    arrput(to_visit, ((upstream){machine, NO_ID}));
    while (LENGTH(to_visit)) {
        upstream taker = arrpop(to_visit);
        const machine_def *type = type_of(self, taker.part);
        for (int i = 0; i < DIR_COUNT * machine_area(type); i++) {
            part_dir edge = (part_dir)(i % DIR_COUNT);
            floor_tile tile = part_covered_tile(type, &self->parts[taker.part].part, i / DIR_COUNT);
            int giver = giver_at(self, taker.part, tile, edge);
            if (giver != NO_ID) {
                visit_giver(self, (upstream){giver, taker.sorted_out}, part_dir_turned(edge, 2),
                            &to_visit);
            }
        }
    }
    arrfree(to_visit);
}

static int inputs_fed(const survey *self, recipe_id id) {
    const recipe_def *recipe = &self->data->recipes[id];
    int count = 0;
    for (int i = 0; i < recipe->input_count; i++) {
        count += is_fed(self, recipe->inputs[i].item);
    }
    return count;
}

static int inputs_missing(const survey *self, recipe_id id) {
    return self->data->recipes[id].input_count - inputs_fed(self, id);
}

// The one that uses most of the feed and lacks least. A recipe already set gives way only to one
// that lacks nothing and uses more of the feed: plates and then cable mean circuits.
static recipe_id best_recipe(const survey *self, const factory_part *part) {
    recipe_id best = part->recipe;
    int used = best == NO_ID ? 0 : inputs_fed(self, best);
    for (recipe_id id = 0; id < self->data->recipe_count; id++) {
        int fed = recipe_is_offered(self->data, self->limits, *part, id) ? inputs_fed(self, id) : 0;
        if (fed <= used || (part->recipe != NO_ID && inputs_missing(self, id))) {
            continue;
        }
        int lead = best == NO_ID ? 1 : fed - inputs_fed(self, best);
        if (lead > 0 || (lead == 0 && inputs_missing(self, id) < inputs_missing(self, best))) {
            best = id;
        }
    }
    return best;
}

bool guess_is_among(const factory_part *guessed, const factory_part *part) {
    EACH(set, guessed) {
        if (set->x == part->x && set->y == part->y && set->recipe == part->recipe) {
            return true;
        }
    }
    return false;
}

// A guess, or a copy just put down, starts afresh if it gets none of its ingredients.
static recipe_id recipe_for(survey *self, int index, bool just_built) {
    factory_part part = self->parts[index].part;
    recipe_id present = part.recipe;
    bool open = present == NO_ID || guess_is_among(self->guessed, &part);
    if (!open && !just_built) {
        return present;
    }
    trace_feed(self, index);
    bool fed = present != NO_ID && inputs_fed(self, present);
    if (!open && fed) {
        return present;
    }
    part.recipe = fed ? present : NO_ID;
    recipe_id best = best_recipe(self, &part);
    return best == NO_ID ? present : best;
}

// A station that nothing feeds is for unloading what the last one to be fed loads.
static item_id station_item(survey *self, int station) {
    trace_feed(self, station);
    item_id item = LENGTH(self->fed) ? self->fed[0] : NO_ID;
    const part_view *view = &self->parts[station];
    for (int i = 0; !view->fed_from && view->feeds && i < floor_part_count(self->floor); i++) {
        if (self->parts[i].part.station && self->parts[i].fed_from) {
            item = self->parts[i].part.item;
        }
    }
    return item;
}

// From the first station that belts lead into, to the first that they lead out of.
static void plan_schedule(const survey *self, factory_part *train) {
    uint8_t stations[2] = {0};
    for (int i = 0; i < floor_part_count(self->floor); i++) {
        const part_view *view = &self->parts[i];
        bool unload = !view->fed_from;
        if (!stations[unload] && (view->fed_from || view->feeds)) {
            stations[unload] = view->part.station;
        }
    }
    if (stations[0] && stations[1]) {
        train->stop_count = 2;
        train->schedule[0] = (train_stop){stations[0]};
        train->schedule[1] = (train_stop){stations[1], .unload = true};
    }
}

static survey survey_new(const content *data, const factory_floor *floor, recipe_limits limits,
                         const factory_part *guessed) {
    int count = floor_part_count(floor);
    survey self = {
        data, limits, floor, guessed, NEW_ARRAY(part_view, count), NEW_ARRAY(int, count)};
    for (int i = 0; i < count; i++) {
        self.parts[i] = floor_view_part(floor, i);
    }
    return self;
}

static void survey_free(survey *self) {
    free(self->parts);
    free(self->visited_for);
    arrfree(self->fed);
}

static bool follows_its_feed(part_kind kind) {
    return part_kind_has_recipe(kind) && part_kinds[kind].takes;
}

factory_part *guess_recognise(const content *data, const factory_floor *floor,
                              recipe_limits limits) {
    survey self = survey_new(data, floor, limits, NULL);
    factory_part *guessed = NULL;
    for (int i = 0; i < floor_part_count(floor); i++) {
        factory_part unset = self.parts[i].part;
        unset.recipe = NO_ID;
        if (self.parts[i].part.recipe != NO_ID && follows_its_feed(type_of(&self, i)->kind)) {
            trace_feed(&self, i);
            if (best_recipe(&self, &unset) == self.parts[i].part.recipe) {
                arrput(guessed, self.parts[i].part);
            }
        }
    }
    survey_free(&self);
    return guessed;
}

floor_edit *guess_settings(const content *data, const factory_floor *floor, recipe_limits limits,
                           const floor_edit *made, const factory_part *guessed) {
    int count = floor_part_count(floor);
    survey self = survey_new(data, floor, limits, guessed);
    unsigned *edited = NEW_ARRAY(unsigned, count); // a bit for each edit_kind
    for (int i = 0; i < LENGTH(made); i++) {
        int index = floor_part_at(floor, made[i].part.x, made[i].part.y);
        if (index != NO_ID) {
            edited[index] |= 1U << made[i].kind;
        }
    }
    floor_edit *edits = NULL;
    for (int i = 0; i < count; i++) {
        factory_part part = self.parts[i].part;
        part_kind kind = type_of(&self, i)->kind;
        bool crafts = follows_its_feed(kind);
        if (edited[i] >> EDIT_CHANGE & 1 && !crafts) {
            continue; // the player's own choice
        }
        if (crafts) {
            part.recipe = recipe_for(&self, i, edited[i] >> EDIT_BUILD & 1);
        } else if (kind == PART_STATION && part.item == NO_ID) {
            part.item = station_item(&self, i);
        } else if (kind == PART_TRAIN && part.stop_count == 0) {
            plan_schedule(&self, &part);
        }
        if (!part_equal(&part, &self.parts[i].part)) {
            arrput(edits, ((floor_edit){EDIT_CHANGE, part}));
        }
    }
    free(edited);
    survey_free(&self);
    return edits;
}
