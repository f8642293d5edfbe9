// An analysis as `starjar measure --json` prints it.
#include "base/memory.h"
#include "factory/analysis.h"
#include "factory/fields.h"

static json_t *exact(fraction value) {
    return json_string(fraction_exact(value).text);
}

static json_t *place(floor_tile at) {
    return json_pack("{si si}", "x", at.x, "y", at.y);
}

static json_t *rates_json(const content *data, const item_rate *rates) {
    json_t *json = json_object();
    for (int i = 0; i < LENGTH(rates); i++) {
        json_object_set_new(json, data->items[rates[i].item].name, exact(rates[i].rate));
    }
    return json;
}

// "rates" holds only what is proven. Averages from a line that never settles go under "estimates".
static void put_rates(const content *data, const factory_analysis *analysis, json_t *json, int part,
                      const item_rate *rates) {
    int line = analysis->parts[part].line;
    bool proven = line == NO_ID || analysis->lines[line].settled;
    json_object_set_new(json, "rates", rates_json(data, proven ? rates : NULL));
    field_put_group(json, "estimates", rates_json(data, proven ? NULL : rates));
}

static void put_nonzero(json_t *json, const char *key, fraction value) {
    if (value.numerator) {
        json_object_set_new(json, key, exact(value));
    }
}

static void put_items(const content *data, const factory_analysis *analysis, json_t *json) {
    json_t *rates = json_object(), *estimates = json_object(), *ceiling = json_object(),
           *items = json_object();
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        const item_report *item = &analysis->items[i];
        const char *name = data->items[item->item].name;
        put_nonzero(rates, name, item->delivered);
        put_nonzero(estimates, name, item->estimated);
        put_nonzero(ceiling, name, item->ceiling);
        json_object_set_new(items, name,
                            json_pack("{so so so so so}", "made", exact(item->made), "used",
                                      exact(item->used), "can_make", exact(item->can_make),
                                      "can_use", exact(item->can_use), "surplus",
                                      exact(item->surplus)));
    }
    json_object_set_new(json, "rates", rates);
    field_put_group(json, "estimates", estimates);
    json_object_set_new(json, "ceiling", ceiling);
    json_object_set_new(json, "items", items);
}

static void put_parts(const content *data, const factory_analysis *analysis, json_t *json) {
    json_t *chests = json_array(), *machines = json_array();
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        const machine_def *type = &data->machines[part->type];
        if (type->kind != PART_CHEST && !part_kind_has_recipe(type->kind)) {
            continue;
        }
        json_t *entry = place(part->at);
        if (type->kind != PART_CHEST) {
            const char *recipe = part->recipe == NO_ID ? NULL : data->recipes[part->recipe].name;
            json_object_update_new(
                entry, json_pack("{ss ss* ss so}", "type", type->name, "recipe", recipe, "status",
                                 machine_status_name(part->status), "use", exact(part->use)));
        }
        if (part->effect.wants_beds || part->effect.runs_hot) {
            json_object_set_new(entry, "yield",
                                exact(fraction_of(effect_yield(&part->effect), FULL_YIELD)));
        }
        put_rates(data, analysis, entry, i, part->rates);
        json_array_append_new(type->kind == PART_CHEST ? chests : machines, entry);
    }
    json_object_set_new(json, "chests", chests);
    json_object_set_new(json, "machines", machines);
}

json_t *analysis_flow_to_json(const content *data, const factory_analysis *analysis, int flow) {
    const flow_report *step = &analysis->flows[flow];
    json_t *json = json_pack("{so so}", "from", place(analysis->parts[step->from].at), "to",
                             place(analysis->parts[step->to].at));
    put_rates(data, analysis, json, step->from, step->rates);
    return json;
}

bool analysis_flow_is_plain(const content *data, const factory_analysis *analysis, int flow) {
    const part_report *from = &analysis->parts[analysis->flows[flow].from];
    const part_report *to = &analysis->parts[analysis->flows[flow].to];
    return data->machines[from->type].kind == PART_BELT && from->type == to->type &&
           !fraction_compare(from->use, to->use);
}

static json_t *bottleneck_json(const content *data, const bottleneck *entry) {
    json_t *json = place(entry->at), *ties = json_array();
    json_object_update_new(json,
                           json_pack("{ss so ss ss}", "kind", bottleneck_kind_name(entry->kind),
                                     "gain", exact(entry->gain), "title", entry->title, "fix",
                                     bottleneck_priced_fix(entry).text));
    if (entry->estimated) {
        json_object_set_new(json, "estimated", json_true());
    }
    if (entry->edits) {
        json_object_set_new(json, "edits", edits_to_json(data, entry->edits));
        json_object_set_new(json, "price", json_string(format_digits(entry->price).text));
    }
    field_put_item(data, json, "item", entry->item);
    json_object_set_new(json, "changes", rates_json(data, entry->changes));
    if (entry->upgrade != NO_ID) {
        json_object_set_new(json, "upgrade", json_string(data->machines[entry->upgrade].name));
    }
    for (int i = 0; i < LENGTH(entry->ties); i++) {
        json_array_append_new(ties, place(entry->ties[i]));
    }
    field_put_group(json, "ties", ties);
    return json;
}

static json_t *line_json(const line_report *line) {
    json_t *json = place(line->anchor);
    json_object_update_new(json, json_pack("{si sb so}", "parts", line->part_count, "settled",
                                           line->settled, "running", exact(line->running)));
    if (line->settled) {
        json_object_update_new(json,
                               json_pack("{sI sI}", "warm_up_shifts", (json_int_t)line->warm_up,
                                         "cycle_shifts", (json_int_t)line->cycle));
    }
    return json;
}

json_t *analysis_to_json(const content *data, const factory_analysis *analysis) {
    json_t *bottlenecks = json_array(), *lines = json_array(), *flows = json_array();
    for (int i = 0; i < LENGTH(analysis->bottlenecks); i++) {
        json_array_append_new(bottlenecks, bottleneck_json(data, &analysis->bottlenecks[i]));
    }
    for (int i = 0; i < LENGTH(analysis->lines); i++) {
        json_array_append_new(lines, line_json(&analysis->lines[i]));
    }
    for (int i = 0; i < LENGTH(analysis->flows); i++) {
        if (!analysis_flow_is_plain(data, analysis, i)) {
            json_array_append_new(flows, analysis_flow_to_json(data, analysis, i));
        }
    }
    json_t *json = json_pack("{sb}", "settled", analysis->settled);
    put_items(data, analysis, json);
    json_object_update_new(
        json,
        json_pack("{ss sI sI so so so sb}", "cost", format_digits(analysis->cost).text, "footprint",
                  (json_int_t)analysis->footprint, "power", (json_int_t)analysis->power,
                  "efficiency", exact(analysis->efficiency), "use", exact(analysis->use),
                  "bottlenecks", bottlenecks, "searched", analysis->searched));
    if (analysis->power_supplied != NO_ID) {
        json_object_set_new(json, "power_supplied", json_integer(analysis->power_supplied));
    }
    if (*analysis->impasse) {
        json_object_set_new(json, "impasse", json_string(analysis->impasse));
    }
    put_parts(data, analysis, json);
    json_object_set_new(json, "lines", lines);
    json_object_set_new(json, "flows", flows);
    return json;
}
