// A newcomer's first line, talked through one part at a time.
#include "protocol/guide/guide.h"
#include "world/industry/plots.h"
#include "world/industry/row.h"

typedef struct {
    bool built, fed, feeds;
} part_progress;

// Of the parts of that kind, and unless it is NO_ID, that recipe.
static part_progress progress_of(const advice_search *self, part_kind kind, recipe_id recipe) {
    part_progress found = {0};
    for (int i = 0; i < LENGTH(self->captain->plots); i++) {
        const factory_floor *floor = self->captain->plots[i].floor;
        for (int index = 0; index < floor_part_count(floor); index++) {
            part_view seen = floor_view_part(floor, index);
            if (self->data->machines[seen.part.type].kind == kind &&
                (recipe == NO_ID || seen.part.recipe == recipe)) {
                found =
                    (part_progress){true, found.fed || seen.fed_from, found.feeds || seen.feeds};
            }
        }
    }
    return found;
}

static money least_cost(const content *data, part_kind kind) {
    money least = 0;
    for (machine_id id = 0; id < data->machine_count; id++) {
        if (data->machines[id].kind == kind && (!least || data->machines[id].cost < least)) {
            least = data->machines[id].cost;
        }
    }
    return least;
}

// A line that stands still has nothing to watch.
static bool advise_restart(advice_search *self) {
    static const char *const cures[] = {
        [STOP_NO_POWER] = "has no power. Build some ({floor_power}).",
        [STOP_NO_STOCK] = "waits for its supply's stock.",
        [STOP_RAN_OUT] = "has an empty supply.",
        [STOP_CONDITION] = "is shut by a condition ({floor_edit})."};
    bool found = false;
    for (int i = 0; !found && i < LENGTH(self->captain->plots); i++) {
        floor_stop *stops = plots_stops(self->game, self->captain, &self->captain->plots[i]);
        found = stops && advise(self, "restart_line", SCREEN_FACTORY,
                                "Point at any part of the line to see what it lacks.",
                                "your line %s", cures[stops->cause]);
        starter_line panels;
        if (found && stops->cause == STOP_NO_POWER &&
            starter_line_plan_power(self->game, self->captain, &self->captain->plots[i], &panels)) {
            if (panels.cost <= self->captain->cash) {
                advice_builds(self, &panels);
            }
            arrfree(panels.edits);
        }
        arrfree(stops);
    }
    return found;
}

typedef struct {
    bool done;
    money cost;
    char text[256];
} lesson;

// The hotbar has a key for the machines that a newcomer needs. Any other is beside the smelter.
static const char *key_for(const machine_def *machine) {
    char name[2 * NAME_SIZE];
    text_format(name, sizeof name, "floor_%s", machine->name);
    return action_get(action_named(name) ?: ACTION_FLOOR_SMELTER)->name;
}

// A machine that is fed but has found no recipe, and couldn't run this one; or NULL.
static const machine_def *wrong_machine(const advice_search *self, recipe_id recipe) {
    EACH(leased, self->captain->plots) {
        for (int index = 0; index < floor_part_count(leased->floor); index++) {
            part_view seen = floor_view_part(leased->floor, index);
            const machine_def *type = &self->data->machines[seen.part.type];
            if (type->kind == PART_CRAFTER && seen.fed_from && seen.part.recipe == NO_ID &&
                !part_can_run(self->data, seen.part.type, recipe)) {
                return type;
            }
        }
    }
    return NULL;
}

// The first part that is missing, at the cost of all that are. It is done if none is.
static lesson next_lesson(const advice_search *self, row_steps steps) {
    const recipe_def *recipes = self->data->recipes;
    const machine_def *machine = &self->data->machines[recipes[steps.recipes[1]].machine];
    part_progress miner = progress_of(self, PART_MINER, steps.recipes[0]);
    part_progress maker = progress_of(self, PART_CRAFTER, NO_ID);
    part_progress chest = progress_of(self, PART_CHEST, NO_ID);
    const machine_def *wrong = wrong_machine(self, steps.recipes[1]);
    const char *ore = title_of(self, recipes[steps.recipes[0]].outputs[0].item);
    money belt = least_cost(self->data, PART_BELT);
    lesson lessons[] = {
        {miner.built, least_cost(self->data, PART_MINER)},
        {miner.feeds, belt, "lay a belt ({floor_belt}) that points away from the miner."},
        {maker.fed && !wrong, machine->cost},
        {maker.feeds, belt},
        {chest.fed, least_cost(self->data, PART_CHEST),
         "build a chest ({floor_chest}) where that belt points."}};
    text_format(lessons[0].text, sizeof lessons->text,
                "pick the miner ({floor_miner}), and build it on %s ({floor_build}).", ore);
    text_format(lessons[2].text, sizeof lessons->text,
                "build the %s ({%s}) where that belt points.", machine->title, key_for(machine));
    if (wrong) {
        text_format(lessons[2].text, sizeof lessons->text,
                    "the %s can't use %s. Swap in the %s ({%s}).", wrong->title, ore,
                    machine->title, key_for(machine));
    }
    text_format(lessons[3].text, sizeof lessons->text,
                "lay a belt ({floor_belt}) that points away from the %s.", machine->title);
    lesson next = {.done = true};
    for (int i = COUNT_OF(lessons) - 1; i >= 0; i--) {
        if (!lessons[i].done) {
            lessons[i].cost += next.cost;
            next = lessons[i];
        }
    }
    return next;
}

bool advise_first_line(advice_search *self) {
    item_id good = starter_line_first_good(self->data);
    if (LENGTH(self->captain->plots) == 0 || good == NO_ID) {
        return false;
    }
    row_steps steps =
        row_steps_to(self->data, self->data->places[self->data->career.home].plots, good);
    lesson next = next_lesson(self, steps);
    if (progress_of(self, PART_CHEST, NO_ID).fed && advise_restart(self)) {
        return true;
    }
    if (next.done) {
        return advise(self, "wait_for_goods", SCREEN_FACTORY,
                      "It takes a few seconds. If none comes, look for a gap in the belts.",
                      "watch the first %s travel to the chest.", title_of(self, good));
    }
    starter_line line; // a program builds it all at once
    bool planned = starter_line_plan_first(self->game, self->captain, &line) && line.leased;
    money cost = planned ? MAX(next.cost, line.cost) : next.cost;
    if (self->funds < cost) {
        advise_saving(self, cost, "the first parts");
    } else if (self->captain->cash < cost) {
        advise_selling(self, "Parts are paid for as you build them.", "pay for the first parts");
    } else {
        advise(self, "build_first_line", SCREEN_FACTORY,
               "Or click the part, then a tile. {floor_rotate} turns it, and {floor_remove} "
               "takes one down.",
               "%s", next.text);
        advice_is_about(self, NULL,
                        name_of(self, self->data->recipes[steps.recipes[0]].outputs[0].item));
        self->given.product = good;
        if (planned) {
            advice_builds(self, &line);
        }
    }
    arrfree(line.edits);
    return true;
}
