// Defaults and checks that span fields: machines and recipes.
#include "content/loader.h"

enum {
    SHIFT_TICKS = 360,
    USUAL_TUNNEL = 4,
    MAX_TUNNEL = 32,
    USUAL_CAPACITY = 100,
    MAX_BUFFER = 4096
};

static void check_machine(loader *load, const machine_def *machine, const entry *from) {
    const machine_def *plainer = &load->data->machines[machine->runs];
    if (plainer->kind != machine->kind || plainer->runs != machine->runs) {
        REPORT(load, entry_blame(from, "runs"),
               "runs: Must name a machine of the same kind that has recipes of its own.");
    }
    const machine_def *better =
        machine->upgrade == NO_ID ? NULL : &load->data->machines[machine->upgrade];
    if (better && (better->kind != machine->kind || better->length != machine->length ||
                   better->width != machine->width)) {
        REPORT(load, entry_blame(from, "upgrade|kind|length|width"),
               "%s can't upgrade to %s, which differs in kind or size.", machine->name,
               better->name);
    }
    if (machine_area(machine) > 1 && !part_kinds[machine->kind].any_size) {
        REPORT(load, entry_blame(from, machine->length > 1 ? "length" : "width"),
               "Only a miner, crafter, generator or solar panel can be larger than one tile.");
    }
    if (machine->kind != PART_TRAIN &&
        (SHIFT_TICKS % machine->period_ticks || machine->period_ticks < 2 ||
         machine->period_ticks == SHIFT_TICKS)) {
        REPORT(load, entry_blame(from, "period_ticks"),
               "period_ticks: Must be from 2 to 180 and divide %d, as 15, 30 and 60 do.",
               SHIFT_TICKS);
    }
}

static void settle_capacity(loader *load, machine_def *machine, const entry *from) {
    bool tunnel = part_kinds[machine->kind].tunnel;
    int32_t low = machine->kind == PART_STATION ? SHIFT_TICKS / machine->period_ticks : !tunnel;
    int32_t high = tunnel                                          ? MAX_TUNNEL
                   : part_kinds[machine->kind].role == ROLE_BUFFER ? MAX_BUFFER
                                                                   : INT32_MAX;
    const yaml_node *given = entry_value(from, "capacity");
    if (!given) {
        machine->capacity = tunnel ? USUAL_TUNNEL : MAX(USUAL_CAPACITY, low);
    } else if (machine->capacity < low || machine->capacity > high) {
        REPORT(load, given, "capacity: For this kind of part it must be at %s %d.",
               machine->capacity < low ? "least" : "most", machine->capacity < low ? low : high);
    }
}

// These times let a line repeat itself soon, which is what makes catching up fast.
static bool is_craft_time(const recipe_def *recipe, const machine_def *machine) {
    static const int64_t allowed[] = {60, 120, 180, 240, 360, 720};
    for (int i = 0; i < COUNT_OF(allowed); i++) {
        if (allowed[i] * machine->speed_numerator ==
            (int64_t)recipe->ticks * machine->speed_denominator) {
            return true;
        }
    }
    return false;
}

static void check_craft_times(loader *load, const recipe_def *recipe, const entry *from) {
    for (machine_id id = 0; id < load->data->machine_count && recipe->ticks; id++) {
        const machine_def *machine = &load->data->machines[id];
        const entry *listed = &load->entries[SECTION_MACHINE][id];
        if (machine->runs == recipe->machine && !is_craft_time(recipe, machine)) {
            bool changed_later = listed->last_pack > from->last_pack;
            REPORT(
                load, changed_later ? entry_blame(listed, "speed") : entry_blame(from, "seconds"),
                "%s must take 1, 2, 3, 4, 6 or 12 seconds on %s, which has speed %d/%d.",
                recipe->name, machine->name, machine->speed_numerator, machine->speed_denominator);
            return;
        }
    }
}

static void check_recipe(loader *load, const recipe_def *recipe, const entry *from) {
    const machine_def *machine = &load->data->machines[recipe->machine];
    const yaml_node *named = entry_blame(from, "machine");
    if (!part_kind_has_recipe(machine->kind)) {
        REPORT(load, named, "%s runs no recipes: it is no miner, crafter or generator.",
               machine->name);
    } else if (machine->runs != recipe->machine) {
        REPORT(load, named, "%s runs the recipes of %s. Name that machine here.", machine->name,
               load->data->machines[machine->runs].name);
    } else if (machine->kind == PART_MINER && (recipe->input_count || recipe->output_count != 1)) {
        REPORT(load, from->name_node, "A miner's recipe has no inputs and one output.");
    } else if (machine->kind == PART_GENERATOR && (!recipe->input_count || recipe->output_count)) {
        REPORT(load, from->name_node, "A generator's recipe has inputs and no outputs.");
    } else if (machine->kind == PART_CRAFTER && !recipe->output_count) {
        REPORT(load, from->name_node, "This recipe needs 'outputs'.");
    }
    check_craft_times(load, recipe, from);
    // Anything else could be had for nothing, by building the machine and taking it down.
    bool half_made = false;
    for (int i = 0; i < recipe->input_count; i++) {
        item_id item = recipe->inputs[i].item;
        half_made |= item == NO_ID || load->data->items[item].half_made;
    }
    if (recipe->primed && (!half_made || machine->kind != PART_CRAFTER)) {
        REPORT(load, entry_blame(from, "primed"),
               "primed: Only a crafter's recipe with a half_made input can be primed.");
    }
}

void loader_settle_factory(loader *load) {
    const content *data = load->data;
    for (machine_id id = 0; id < data->machine_count; id++) {
        machine_def *machine = loader_record(load, SECTION_MACHINE, id);
        machine->title = *machine->title ? machine->title : loader_title(load, machine->name);
        machine->runs = machine->runs == NO_ID ? id : machine->runs;
        settle_capacity(load, machine, &load->entries[SECTION_MACHINE][id]);
    }
    for (machine_id id = 0; id < data->machine_count; id++) {
        check_machine(load, &data->machines[id], &load->entries[SECTION_MACHINE][id]);
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        if (data->recipes[id].machine != NO_ID) {
            check_recipe(load, &data->recipes[id], &load->entries[SECTION_RECIPE][id]);
        }
    }
}
