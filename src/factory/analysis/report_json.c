// An analysis as `starjar measure --json` prints it.
#include "base/array.h"
#include "base/long_text.h"
#include "base/text.h"
#include "factory/analysis.h"
#include "factory/fields.h"

bool analysis_flow_is_plain(const content *data, const factory_analysis *analysis, int flow) {
    const part_report *from = &analysis->parts[analysis->flows[flow].from];
    const part_report *to = &analysis->parts[analysis->flows[flow].to];
    return data->machines[from->type].kind == PART_BELT && from->type == to->type &&
           !fraction_compare(from->use, to->use);
}

static json_t *exact(fraction value) {
    return json_string(fraction_exact(value).text);
}

// The summary.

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

// Each list has a null here, to keep its place.
static json_t *summary_json(const content *data, const factory_analysis *analysis) {
    json_t *json = json_pack("{sb}", "settled", analysis->settled);
    put_items(data, analysis, json);
    json_object_update_new(json, json_pack("{ss sI sI so so sn sb}", "cost",
                                           format_digits(analysis->cost).text, "footprint",
                                           (json_int_t)analysis->footprint, "power",
                                           (json_int_t)analysis->power, "efficiency",
                                           exact(analysis->efficiency), "use", exact(analysis->use),
                                           "bottlenecks", "searched", analysis->searched));
    if (analysis->power_supplied != NO_ID) {
        json_object_set_new(json, "power_supplied", json_integer(analysis->power_supplied));
    }
    if (*analysis->impasse) {
        json_object_set_new(json, "impasse", json_string(analysis->impasse));
    }
    json_object_update_new(json,
                           json_pack("{sn sn sn sn}", "chests", "machines", "lines", "flows"));
    return json;
}

// The lists may have a million entries, so they are written as text, with no tree between.

enum { PIECE_BYTES = 64 << 10 };

typedef struct {
    const content *data;
    const factory_analysis *analysis;
    json_dump_callback_t write;
    void *to;
    long_text piece;
    bool is_first; // in the object or list that is open
} report_writer;

static int add_bytes(const char *bytes, size_t count, void *writer) {
    long_text_add(&((report_writer *)writer)->piece, bytes, count);
    return 0;
}

static void add(report_writer *out, const char *text) {
    add_bytes(text, strlen(text), out);
}

static void add_json(report_writer *out, json_t *json) { // and releases it
    json_dump_callback(json, add_bytes, out, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(json);
}

static void add_quoted(report_writer *out, const char *text) {
    const char *plain = text;
    while (*plain >= ' ' && *plain != '"' && *plain != '\\') {
        plain++;
    }
    if (*plain) {
        add_json(out, json_string(text));
    } else {
        add(out, "\"");
        add(out, text);
        add(out, "\"");
    }
}

static void flush(report_writer *out) {
    out->write(out->piece.text, out->piece.length, out->to);
    out->piece.length = 0;
}

// Starts a field, or with no key an entry in a list.
static void add_key(report_writer *out, const char *key) {
    add(out, out->is_first ? "" : ",");
    out->is_first = false;
    if (key) {
        add_quoted(out, key);
        add(out, ":");
    }
    if (out->piece.length >= PIECE_BYTES) {
        flush(out);
    }
}

static void open_group(report_writer *out, const char *key, const char *bracket) {
    add_key(out, key);
    add(out, bracket);
    out->is_first = true;
}

static void close_group(report_writer *out, const char *bracket) {
    add(out, bracket);
    out->is_first = false;
}

static void put_text(report_writer *out, const char *key, const char *text) {
    add_key(out, key);
    add_quoted(out, text);
}

static void put_exact(report_writer *out, const char *key, fraction value) {
    put_text(out, key, fraction_exact(value).text);
}

static void put_number(report_writer *out, const char *key, int64_t number) {
    add_key(out, key);
    add(out, format_digits(number).text);
}

static void put_json(report_writer *out, const char *key, json_t *json) {
    add_key(out, key);
    add_json(out, json);
}

// Leaves the object open.
static void open_place(report_writer *out, const char *key, floor_tile at) {
    open_group(out, key, "{");
    put_number(out, "x", at.x);
    put_number(out, "y", at.y);
}

static void put_place(report_writer *out, const char *key, floor_tile at) {
    open_place(out, key, at);
    close_group(out, "}");
}

static void put_rates(report_writer *out, const char *key, const item_rate *rates) {
    open_group(out, key, "{");
    for (int i = 0; i < LENGTH(rates); i++) {
        put_exact(out, out->data->items[rates[i].item].name, rates[i].rate);
    }
    close_group(out, "}");
}

// "rates" holds only what is proven. Averages from a line that never settles go under "estimates".
static void put_rates_of(report_writer *out, const part_report *part, const item_rate *rates) {
    bool proven = part->line == NO_ID || out->analysis->lines[part->line].settled;
    put_rates(out, "rates", proven ? rates : NULL);
    if (!proven && LENGTH(rates)) {
        put_rates(out, "estimates", rates);
    }
}

static void put_part(report_writer *out, const part_report *part) {
    const machine_def *type = &out->data->machines[part->type];
    open_place(out, NULL, part->at);
    if (type->kind != PART_CHEST) {
        put_text(out, "type", type->name);
        if (part->recipe != NO_ID) {
            put_text(out, "recipe", out->data->recipes[part->recipe].name);
        }
        put_text(out, "status", machine_status_name(part->status));
        put_exact(out, "use", part->use);
    }
    if (part->effect.wants_beds || part->effect.runs_hot) {
        put_exact(out, "yield", fraction_of(effect_yield(&part->effect), FULL_YIELD));
    }
    put_rates_of(out, part, part->rates);
    close_group(out, "}");
}

static void put_flow(report_writer *out, int index) {
    const flow_report *flow = &out->analysis->flows[index];
    open_group(out, NULL, "{");
    put_place(out, "from", out->analysis->parts[flow->from].at);
    put_place(out, "to", out->analysis->parts[flow->to].at);
    put_rates_of(out, &out->analysis->parts[flow->from], flow->rates);
    close_group(out, "}");
}

static void put_bottleneck(report_writer *out, const bottleneck *entry) {
    open_place(out, NULL, entry->at);
    put_text(out, "kind", bottleneck_kind_name(entry->kind));
    put_exact(out, "gain", entry->gain);
    put_text(out, "title", entry->title);
    put_text(out, "fix", bottleneck_priced_fix(entry).text);
    if (entry->estimated) {
        put_json(out, "estimated", json_true());
    }
    if (entry->edits) {
        put_json(out, "edits", edits_to_json(out->data, entry->edits));
        put_text(out, "price", format_digits(entry->price).text);
    }
    if (entry->item != NO_ID) {
        put_text(out, "item", out->data->items[entry->item].name);
    }
    put_rates(out, "changes", entry->changes);
    if (entry->upgrade != NO_ID) {
        put_text(out, "upgrade", out->data->machines[entry->upgrade].name);
    }
    if (LENGTH(entry->ties)) {
        open_group(out, "ties", "[");
        for (int i = 0; i < LENGTH(entry->ties); i++) {
            put_place(out, NULL, entry->ties[i]);
        }
        close_group(out, "]");
    }
    close_group(out, "}");
}

static void put_line(report_writer *out, const line_report *line) {
    open_place(out, NULL, line->anchor);
    put_number(out, "parts", line->part_count);
    put_json(out, "settled", json_boolean(line->settled));
    put_exact(out, "running", line->running);
    if (line->settled) {
        put_number(out, "warm_up_shifts", line->warm_up);
        put_number(out, "cycle_shifts", line->cycle);
    }
    close_group(out, "}");
}

static void put_entries(report_writer *out, const char *list, const int *trace) {
    const factory_analysis *analysis = out->analysis;
    if (text_equal(list, "bottlenecks")) {
        EACH(entry, analysis->bottlenecks) {
            put_bottleneck(out, entry);
        }
    } else if (text_equal(list, "lines")) {
        EACH(line, analysis->lines) {
            put_line(out, line);
        }
    } else if (text_equal(list, "trace")) {
        EACH(step, trace) {
            put_flow(out, *step);
        }
    } else if (text_equal(list, "flows")) {
        for (int i = 0; i < LENGTH(analysis->flows); i++) {
            if (!analysis_flow_is_plain(out->data, analysis, i)) {
                put_flow(out, i);
            }
        }
    } else {
        bool chests = text_equal(list, "chests");
        EACH(part, analysis->parts) {
            part_kind kind = out->data->machines[part->type].kind;
            if (chests ? kind == PART_CHEST : part_kind_has_recipe(kind)) {
                put_part(out, part);
            }
        }
    }
}

void analysis_write_json(const content *data, const factory_analysis *analysis, const int *trace,
                         json_t *more, json_dump_callback_t write, void *to) {
    json_t *summary = summary_json(data, analysis), *value;
    if (trace) {
        json_object_set_new(summary, "trace", json_null());
    }
    if (more) {
        json_object_update(summary, more);
    }
    report_writer out = {data, analysis, write, to, .is_first = true};
    const char *key;
    open_group(&out, NULL, "{");
    json_object_foreach(summary, key, value) {
        if (json_is_null(value) && !json_object_get(more, key)) {
            open_group(&out, key, "[");
            put_entries(&out, key, trace);
            close_group(&out, "]");
        } else {
            put_json(&out, key, json_incref(value));
        }
    }
    close_group(&out, "}");
    flush(&out);
    free(out.piece.text);
    json_decref(summary);
}
