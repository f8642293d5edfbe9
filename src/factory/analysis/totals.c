// Figures for the whole design: what it costs, and how each item's making and using balance.
#include "factory/analysis/study.h"
#include "factory/floor/compile.h"

void totals_of_design(design_study *study) {
    factory_analysis *result = study->result;
    for (int part = 0; part < LENGTH(study->draft.parts); part++) {
        const machine_def *type = draft_type(&study->draft, part);
        result->cost = money_add(result->cost, type->cost);
        result->footprint += type->length;
        result->power += MAX(0, part_power_draw(type));
    }
}

static void add_to(fraction *total, fraction amount) {
    *total = fraction_add(*total, amount);
}

static void count_machine(const content *data, const part_report *part, item_report *items) {
    const recipe_def *recipe = &data->recipes[part->recipe];
    int ticks = part_craft_ticks(data, part->type, part->recipe);
    int64_t crafts = (int64_t)TICKS_PER_MINUTE * data->machines[part->type].batch;
    for (int i = 0; i < recipe->input_count; i++) {
        fraction most = fraction_of(crafts * recipe->inputs[i].count, ticks);
        add_to(&items[recipe->inputs[i].item].can_use, most);
        add_to(&items[recipe->inputs[i].item].used, fraction_multiply(most, part->use));
    }
    for (int i = 0; i < recipe->output_count; i++) {
        fraction most = fraction_of(crafts * recipe->outputs[i].count, ticks);
        add_to(&items[recipe->outputs[i].item].can_make, most);
        add_to(&items[recipe->outputs[i].item].made, fraction_multiply(most, part->use));
    }
}

static void count_part(const design_study *study, int index, item_report *items) {
    const part_report *part = &study->result->parts[index];
    part_kind kind = study->data->machines[part->type].kind;
    item_id supplied = kind == PART_SUPPLY ? study->draft.parts[index].part.item : NO_ID;
    if (part->recipe != NO_ID) {
        count_machine(study->data, part, items);
    } else if (supplied != NO_ID) {
        int tray = compile_tray_size(&study->draft, &study->wiring, index);
        add_to(&items[supplied].can_make, fraction_of((int64_t)tray * SHIFTS_PER_MINUTE, 1));
        add_to(&items[supplied].made, analysis_total(part->rates));
    }
    for (int i = 0; kind == PART_CHEST && i < LENGTH(part->rates); i++) {
        item_report *item = &items[part->rates[i].item];
        add_to(study->result->lines[part->line].settled ? &item->delivered : &item->estimated,
               part->rates[i].rate);
    }
}

static fraction mean_use(const factory_analysis *result) {
    fraction sum = FRACTION_ZERO;
    int machines = 0;
    for (int i = 0; i < LENGTH(result->parts); i++) {
        if (result->parts[i].recipe != NO_ID) {
            add_to(&sum, result->parts[i].use);
            machines++;
        }
    }
    return fraction_divide(sum, fraction_of(MAX(1, machines), 1));
}

void totals_of_items(design_study *study) {
    factory_analysis *result = study->result;
    item_report *items = NEW_ARRAY(item_report, study->data->item_count);
    const fraction zero = FRACTION_ZERO;
    for (item_id item = 0; item < study->data->item_count; item++) {
        items[item] = (item_report){item, zero, zero, zero, zero, zero, zero, zero, zero};
    }
    for (int part = 0; part < LENGTH(result->parts); part++) {
        count_part(study, part, items);
    }
    fraction reached = zero, possible = zero;
    for (item_report *item = items; item < items + study->data->item_count; item++) {
        fraction arrives = fraction_add(item->delivered, item->estimated);
        if (item->can_use.numerator) {
            item->surplus = fraction_subtract(item->can_make, item->can_use);
        }
        if (arrives.numerator || !item->can_use.numerator) {
            item->ceiling = fraction_subtract(item->can_make, item->used);
            // An average can take in what was made before it began.
            item->ceiling = fraction_compare(item->ceiling, arrives) < 0 ? arrives : item->ceiling;
            add_to(&reached, arrives);
            add_to(&possible, item->ceiling);
        }
        if (item->can_make.numerator || item->can_use.numerator) {
            arrput(result->items, *item);
        }
    }
    result->efficiency = possible.numerator ? fraction_divide(reached, possible) : zero;
    result->use = mean_use(result);
    free(items);
}
