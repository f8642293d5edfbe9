#include "scenes/part_looks.h"

#include "base/array.h"
#include "base/text.h"

ui_icon item_icon(const content *data, item_id item) {
    return item == NO_ID ? (ui_icon){0}
                         : (ui_icon){data->items[item].color, data->items[item].shape};
}

item_id part_product(const content *data, const factory_part *part) {
    if (part->recipe == NO_ID) {
        return part->item != NO_ID ? part->item : part->filter;
    }
    const recipe_def *recipe = &data->recipes[part->recipe];
    return (recipe->output_count ? recipe->outputs : recipe->inputs)[0].item;
}

// How many upgrades lead up to it, as far as the pictures go.
static int grade_of(const content *data, machine_id type) {
    int grade = 0;
    for (machine_id plainer = 0; plainer < data->machine_count && grade < 2; plainer++) {
        if (data->machines[plainer].upgrade == type) {
            grade++;
            type = plainer;
            plainer = -1;
        }
    }
    return grade;
}

// Whether it has recipes, and all of them need a rule.
static bool is_worlds_own(const content *data, const machine_def *type) {
    bool ruled = false;
    EACH_OF(recipe, data->recipes, data->recipe_count) {
        if (recipe->machine == type->runs) {
            if (recipe->rule == NO_ID) {
                return false;
            }
            ruled = true;
        }
    }
    return ruled;
}

// The first machine of each picture goes by the picture's name, and the others by their own. A
// title that only adds to an earlier one is known by what it adds. A world's machines share a first
// word, as "Sugar press" and "Sugar cutter" do, so they go by their last.
static const char *own_name(const content *data, machine_id id) {
    const machine_def *type = &data->machines[id];
    const char *name = strrchr(type->title, ' ');
    if (part_kind_has_recipe(type->kind) && is_worlds_own(data, type)) {
        return name ? name + 1 : type->title;
    }
    name = NULL;
    for (machine_id i = 0; i < id && (type->kind == PART_CRAFTER || type->kind == PART_MINER);
         i++) {
        const machine_def *earlier = &data->machines[i];
        size_t length = strlen(earlier->title);
        if (text_starts_with(type->title, earlier->title) && type->title[length] == ' ') {
            return type->title + length + 1;
        }
        if (earlier->kind == type->kind && (earlier->length > 1) == (type->length > 1)) {
            name = type->title;
        }
    }
    return name;
}

// A machine that content gives no colour gets one of its own, if another has its picture.
static uint32_t trim_of(const content *data, machine_id id) {
    const machine_def *type = &data->machines[id];
    for (machine_id i = 0; i < id && !type->color; i++) {
        const machine_def *earlier = &data->machines[i];
        if (earlier->kind == type->kind && earlier->upgrade != id &&
            (*type->look ? text_equal(earlier->look, type->look) : !grade_of(data, id))) {
            return ui_color_by_name(type->name);
        }
    }
    return type->color;
}

scene_part scene_part_of(const content *data, const factory_part *part) {
    const machine_def *type = &data->machines[part->type];
    return (scene_part){.kind = type->kind,
                        .tile = {part->x, part->y},
                        .direction = part->dir,
                        .length = type->length,
                        .width = type->width,
                        .grade = grade_of(data, part->type),
                        .smelts =
                            type->kind == PART_CRAFTER && data->machines[type->runs].length == 1,
                        .name = own_name(data, part->type),
                        .look = type->look,
                        .trim = trim_of(data, part->type),
                        .product = item_icon(data, part_product(data, part))};
}

scene_part scene_live_part_of(const content *data, const part_view *live) {
    scene_part part = scene_part_of(data, &live->part);
    part.kind = part.kind == PART_TRAIN ? PART_TRACK : part.kind;
    part.effect = live->effect;
    part.resting = live->resting || (part.kind == PART_BED && !live->effect.serves);
    if (part.kind == PART_BUFFER) { // rounded up, so that only an empty one looks it
        int capacity = data->machines[live->part.type].capacity;
        part.filled = (100 * live->stored + capacity - 1) / capacity;
    }
    return part;
}

scene_part scene_train_of(const content *data, const train_view *train) {
    return (scene_part){PART_TRAIN, train->at, train->heading,
                        .product = item_icon(data, train->cargo.count ? train->cargo.item : NO_ID),
                        .onward = train->progress / 1000.0};
}

bool scene_item_of(const content *data, const part_view *live, scene_item *out) {
    part_kind kind = data->machines[live->part.type].kind;
    bool underground = kind == PART_TUNNEL_OUT && live->progress < 500;
    *out = (scene_item){{live->part.x, live->part.y},
                        live->progress / 1000.0,
                        item_icon(data, live->item),
                        true,
                        live->from};
    return part_kind_shows_one(kind) && live->item != NO_ID && !underground;
}

void scene_show_report(scene_part *part, const part_report *report) {
    part->has_status = part->has_percent = part_kind_has_recipe(part->kind);
    part->status = report->status;
    part->effect = report->effect;
    part->percent = part->has_percent ? percent_of(report->use) : 0;
}

scene_season scene_season_of(const content *data, const factory_floor *floor) {
    const rule_def *rule = plot_rule_of_kind(data, floor_rules(floor), RULE_SEASONS);
    if (!rule || rule->season_seconds == rule->season_cycle_seconds) {
        return (scene_season){0};
    }
    int into = (int)(floor_tick(floor) / TICKS_PER_SECOND % rule->season_cycle_seconds);
    return rule_in_season(rule, floor_tick(floor))
               ? (scene_season){true, rule->season_seconds - into, rule->season_seconds}
               : (scene_season){false, rule->season_cycle_seconds - into,
                                rule->season_cycle_seconds - rule->season_seconds};
}

// Drawn ground comes as many small deposits, and a field of them needs only one name.
static bool adjoins_earlier(const plot_def *plot, const scene_deposit *placed, int index) {
    for (int i = 0; i < index && plot->rules.ground; i++) {
        if (plot->deposits[i].item == plot->deposits[index].item &&
            ui_intersect(ui_inset(placed[i].tiles, -1, -1), placed[index].tiles)) {
            return true;
        }
    }
    return false;
}

void scene_deposits_of(const content *data, const plot_def *plot, scene_deposit *out) {
    for (int i = 0; i < plot->deposit_count; i++) {
        const deposit_def *ore = &plot->deposits[i];
        out[i] = (scene_deposit){{ore->x, ore->y, ore->width, ore->height},
                                 item_icon(data, ore->item),
                                 data->items[ore->item].title};
        out[i].label = adjoins_earlier(plot, out, i) ? NULL : out[i].label;
    }
}

double rate_value(fraction rate) {
    return (double)rate.numerator / (double)rate.denominator;
}

int percent_of(fraction share) {
    return (int)fraction_scaled(share, 100);
}

const char *rate_text(ui_context *ui, fraction rate) {
    int64_t tenths = fraction_scaled(rate, 10);
    return tenths % 10 && tenths < 10000
               ? ui_format(ui, "%.1f", (double)tenths / 10)
               : ui_format(ui, "%s", format_count(fraction_scaled(rate, 1)).text);
}

static const char *items_text(ui_context *ui, const content *data, const item_count *items,
                              int count) {
    const char *text = "";
    for (int i = 0; i < count; i++) {
        text = ui_format(ui, "%s%s%s%s", text, i ? " + " : "",
                         items[i].count > 1 ? ui_format(ui, "%d ", items[i].count) : "",
                         data->items[items[i].item].title);
    }
    return text;
}

const char *recipe_text(ui_context *ui, const content *data, recipe_id id) {
    const recipe_def *recipe = &data->recipes[id];
    const char *inputs = items_text(ui, data, recipe->inputs, recipe->input_count);
    const char *outputs = items_text(ui, data, recipe->outputs, recipe->output_count);
    return *inputs ? ui_format(ui, "%s → %s", inputs, *outputs ? outputs : "power") : outputs;
}
