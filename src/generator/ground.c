// New ground for each plot. It is changed only where none of the plot's layouts stands, and then
// turned over together with them, so they all still run.
#include "factory/blueprint.h"
#include "factory/plot_layout.h"
#include "factory/scores.h"
#include "generator/maker.h"

enum {
    MARGIN = 2,         // by which a plot may grow on each side
    TALLEST = 16,       // a plot is not stood on end if that would make it taller
    TUNNEL_REACH = 4,   // a barrier farther than this from open ground stops nothing
    LEAST_BARRIERS = 4, // on each plot, for a second rule to be worth having
    LONGEST_SPOIL = 12, // likewise, in tiles
    LEGEND_LETTERS = 26,
};

typedef struct {
    int width, height;
    char *tiles; // as a pack draws them
    bool *taken; // some layout stands on it, or tunnels under it
    item_id legend[LEGEND_LETTERS];
    int legend_count;
    factory_design layouts[CONTENT_MAX_LAYOUTS];
    int layout_count;
} sketch;

static bool is_open(const sketch *plot, int x, int y) {
    if (MIN(x, y) < 0 || x >= plot->width || y >= plot->height) {
        return false;
    }
    char tile = plot->tiles[y * plot->width + x];
    return tile != GROUND_ROCK && ground_rule_kind((ground_kind)tile) == RULE_KIND_COUNT;
}

// What fills the ground between the open parts.
static char filling_of(const content *data, const plot_def *land) {
    static const char own[] = {GROUND_VACUUM, GROUND_GAP, GROUND_HEDGE};
    for (int i = 0; i < COUNT_OF(own); i++) {
        if (plot_rule_of_kind(data, &land->rules, ground_rule_kind((ground_kind)own[i]))) {
            return own[i];
        }
    }
    return GROUND_ROCK;
}

// The caller frees them.
static part_effect *effects_on(const content *data, const plot_def *land,
                               const factory_part *parts) {
    part_effect *effects = NEW_ARRAY(part_effect, LENGTH(parts));
    factory_engine *engine = engine_new(data, ENGINE_REFERENCE, 0);
    factory_floor *empty = floor_new(engine, land, 0, 0);
    floor_preview(empty, parts, LENGTH(parts), effects);
    floor_free(empty);
    engine_free(engine);
    return effects;
}

static void add_layout(const content *data, const plot_def *land, int index, sketch *plot) {
    factory_design design = {.parts = plot_layout_parts(data, land, index, NULL)};
    if (!design.parts) {
        return;
    }
    part_effect *effects = effects_on(data, land, design.parts);
    design_move(&design, MARGIN, MARGIN);
    EACH(part, design.parts) {
        const machine_def *type = &data->machines[part->type];
        floor_tile tile = {0};
        for (int i = 0; i < machine_area(type); i++) {
            tile = part_covered_tile(type, part, i);
            plot->taken[tile.y * plot->width + tile.x] = true;
        }
        int run = type->kind == PART_TUNNEL_IN ? effects[part - design.parts].tunnel_tiles : 0;
        for (int i = 0; i < run; i++) {
            tile = tile_toward(tile, part->dir);
            plot->taken[tile.y * plot->width + tile.x] = true;
        }
    }
    free(effects);
    plot->layouts[plot->layout_count++] = design;
}

static char letter_for(sketch *plot, item_id deposit) {
    int i = 0;
    while (i < plot->legend_count && plot->legend[i] != deposit) {
        i++;
    }
    if (i == LEGEND_LETTERS) {
        return GROUND_OPEN;
    }
    plot->legend[i] = deposit;
    plot->legend_count = MAX(plot->legend_count, i + 1);
    return (char)('a' + i);
}

// The plot as it was, with a margin round it.
static sketch sketch_of(maker *make, const plot_def *land) {
    sketch plot = {land->width + 2 * MARGIN, land->height + 2 * MARGIN};
    int area = plot.width * plot.height;
    plot.tiles =
        memset(ARENA_ARRAY(&make->pool, char, area), filling_of(make->data, land), (size_t)area);
    plot.taken = ARENA_ARRAY(&make->pool, bool, area);
    for (int y = 0; y < land->height; y++) {
        for (int x = 0; x < land->width; x++) {
            item_id deposit = plot_deposit_at(land, x, y);
            char tile = (char)plot_ground_at(&land->rules, x, y);
            plot.tiles[(y + MARGIN) * plot.width + x + MARGIN] =
                (char)(deposit == NO_ID ? tile : letter_for(&plot, deposit));
        }
    }
    for (int i = 0; i < land->layout_count; i++) {
        add_layout(make->data, land, i, &plot);
    }
    return plot;
}

static void sketch_free(sketch *plot) {
    for (int i = 0; i < plot->layout_count; i++) {
        design_free(&plot->layouts[i]);
    }
}

// Shores.

// How many of a tile's eight neighbors are open, or NO_ID unless those lie in one unbroken arc.
// Changing only tiles that have such an arc never joins two domes, or cuts through a hedge.
static int open_arc(const sketch *plot, int x, int y) {
    static const floor_tile ring[] = {{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                                      {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
    int open = 0, arcs = 0;
    for (int i = 0; i < COUNT_OF(ring) - 1; i++) {
        bool here = is_open(plot, x + ring[i].x, y + ring[i].y);
        open += here;
        arcs += here && !is_open(plot, x + ring[i + 1].x, y + ring[i + 1].y);
    }
    return arcs == 1 ? open : NO_ID;
}

// Within a tile of `middle`, opens what has at least `opens` open neighbors, and fills what has at
// most `fills`.
static void move_shore(sketch *plot, floor_tile middle, int opens, int fills, char filling) {
    for (int y = MAX(middle.y - 1, 0); y <= MIN(middle.y + 1, plot->height - 1); y++) {
        for (int x = MAX(middle.x - 1, 0); x <= MIN(middle.x + 1, plot->width - 1); x++) {
            int at = y * plot->width + x, open = plot->taken[at] ? NO_ID : open_arc(plot, x, y);
            if (plot->tiles[at] == filling && open >= opens) {
                plot->tiles[at] = GROUND_OPEN;
            } else if (plot->tiles[at] == GROUND_OPEN && open != NO_ID && open <= fills) {
                plot->tiles[at] = filling;
            }
        }
    }
}

// Pushes the shore out here and back there, and then smooths it.
static void reshape(maker *make, sketch *plot, char filling) {
    int area = plot->width * plot->height;
    for (int i = 0; i < area / 5; i++) {
        int at = maker_roll(make, area);
        bool grows = maker_roll(make, 3);
        move_shore(plot, (floor_tile){at % plot->width, at / plot->width}, grows ? 3 : 9,
                   grows ? 0 : 5, filling);
    }
    for (int at = 0; at < area; at++) {
        move_shore(plot, (floor_tile){at % plot->width, at / plot->width}, 6, 2, filling);
    }
}

// Second rules.

static bool open_within_reach(const sketch *plot, floor_tile from, part_dir dir) {
    bool open = false;
    for (int i = 0; i < TUNNEL_REACH && !open; i++) {
        from = tile_toward(from, dir);
        open = is_open(plot, from.x, from.y);
    }
    return open;
}

// Whether a barrier may go here, and would stop a tunnel that a player could have dug.
static bool would_bar(const sketch *plot, int at) {
    floor_tile tile = {at % plot->width, at / plot->width};
    char ground = plot->tiles[at];
    return !plot->taken[at] &&
           (ground == GROUND_OPEN || ground == GROUND_ROCK || ground == GROUND_VACUUM) &&
           ((open_within_reach(plot, tile, DIR_EAST) && open_within_reach(plot, tile, DIR_WEST)) ||
            (open_within_reach(plot, tile, DIR_NORTH) && open_within_reach(plot, tile, DIR_SOUTH)));
}

// All such rock and vacuum becomes a barrier, and one such open tile in three.
static int raise_barriers(maker *make, sketch *plot, rule_kind kind) {
    int raised = 0;
    for (int at = 0; at < plot->width * plot->height; at++) {
        if (would_bar(plot, at) && (plot->tiles[at] != GROUND_OPEN || !maker_roll(make, 3))) {
            plot->tiles[at] = kind == RULE_HEDGES ? GROUND_HEDGE : GROUND_GAP;
            raised++;
        }
    }
    return raised;
}

static bool has_room_for_barriers(maker *make, const place_def *world) {
    bool room = true;
    for (int i = 0; i < world->plot_count; i++) {
        sketch plot = sketch_of(make, &world->plots[i]);
        int places = 0;
        for (int at = 0; at < plot.width * plot.height; at++) {
            places += would_bar(&plot, at);
        }
        room &= places >= 3 * LEAST_BARRIERS;
        sketch_free(&plot);
    }
    return room;
}

// The longest way that the rule's good could go in any of a world's layouts. It is past any limit
// if the good goes by train or round a loop.
static int longest_way(const content *data, const place_def *world, rule_id rule) {
    int longest = 0;
    for (int i = 0; i < world->plot_count; i++) {
        plot_def land = world->plots[i];
        (void)plot_add_rule(data, &land.rules, rule);
        for (int layout = 0; layout < land.layout_count; layout++) {
            factory_part *parts = plot_layout_parts(data, &land, layout, NULL);
            part_effect *effects = parts ? effects_on(data, &land, parts) : NULL;
            longest = parts ? longest : INT32_MAX;
            for (int part = 0; part < LENGTH(parts); part++) {
                longest =
                    MAX(longest, effects[part].collapses ? INT32_MAX : effects[part].foam_tile);
            }
            free(effects);
            arrfree(parts);
        }
    }
    return longest;
}

// What all of a world's layouts make under the rule, in hundredths a minute.
static int64_t output_under(const content *data, const place_def *world, rule_id rule) {
    int64_t output = 0;
    for (int i = 0; i < world->plot_count; i++) {
        plot_def land = world->plots[i];
        (void)plot_add_rule(data, &land.rules, rule);
        for (int index = 0; index < land.layout_count; index++) {
            plot_layout layout;
            if (plot_layout_read(data, &land, index, &layout, NULL)) {
                output += (int64_t)fraction_scaled(layout.rate, 100);
                plot_layout_free(&layout);
            }
        }
    }
    return output;
}

// The tiles for which a good must keep if the layouts are to work, with not one to spare. 0 if
// there is no such number, or it is too large to matter.
static int tiles_needed(maker *make, const place_def *world, rule_id rule, item_id good) {
    content trial = *make->data;
    rule_def *rules = ARENA_ARRAY(&make->pool, rule_def, trial.rule_count);
    trial.rules = memcpy(rules, trial.rules, (size_t)trial.rule_count * sizeof *rules);
    rules[rule].item = good;
    rules[rule].tiles = CONTENT_MAX_FOAM_TILES;
    int tiles = longest_way(&trial, world, rule);
    if (tiles < 2 || tiles > LONGEST_SPOIL) {
        return 0;
    }
    int64_t whole = output_under(&trial, world, rule);
    rules[rule].tiles = tiles - 1;
    return output_under(&trial, world, rule) < whole ? tiles : 0;
}

// One of the world's half-made goods spoils just beyond where the layouts take it.
static bool write_spoiling(maker *make, const place_def *world, rule_id rule) {
    const content *data = make->data;
    const int *order = maker_roll_order(make, data->item_count);
    for (int i = 0; i < data->item_count; i++) {
        const item_def *good = &data->items[order[i]];
        recipe_id recipe = good->half_made ? content_recipe_for(data, order[i]) : NO_ID;
        bool own = recipe != NO_ID && data->recipes[recipe].rule == world->plots[0].rules.ids[0];
        int tiles = own ? tiles_needed(make, world, rule, order[i]) : 0;
        if (tiles) {
            const rule_def *old = &data->rules[rule];
            word_swap *swaps = NULL;
            arrput(swaps, ((word_swap){data->items[old->item].title, good->title}));
            arrput(swaps, ((word_swap){arena_format(&make->pool, "%d", old->tiles),
                                       arena_format(&make->pool, "%d", tiles)}));
            yaml_node *out = maker_add_entry(make, make->pack, "rule", old->name);
            maker_put_text(make, out, "item", good->name);
            maker_put_number(make, out, "tiles", tiles);
            maker_put_text(make, out, "about", maker_reword(make, old->about, swaps));
            arrfree(swaps);
            return true;
        }
    }
    return false;
}

static const place_def *source_world(const maker *make, int at) {
    return &make->data->places[make->data->tiers[make->rungs[at].source].world];
}

static bool lists(const yaml_node *list, const char *name) {
    bool found = false;
    for (int i = 0; i < loader_list_length(list); i++) {
        found |= text_same_name(loader_list_item(list, i)->text, name);
    }
    return found;
}

static bool try_pair(maker *make, int at, rule_id rule) {
    const rule_def *second = &make->data->rules[rule];
    if (make->rungs[at].second_rule != NO_ID ||
        !lists(yaml_get(make->rungs[at].chain, "pairs"), second->name) ||
        plot_rule_of_kind(make->data, &source_world(make, at)->plots[0].rules, second->kind)) {
        return false;
    }
    return second->kind == RULE_FOAM
               ? write_spoiling(make, source_world(make, at), rule)
               : (second->kind == RULE_HEDGES || second->kind == RULE_ISLANDS) &&
                     has_room_for_barriers(make, source_world(make, at));
}

// Each second rule goes to one world, but never to the first.
void ground_pair_rules(maker *make) {
    int later = make->data->tier_count - 1;
    for (rule_id rule = 0; rule < make->data->rule_count; rule++) {
        const int *order = maker_roll_order(make, later);
        for (int i = 0; i < later; i++) {
            if (try_pair(make, order[i] + 1, rule)) {
                make->rungs[order[i] + 1].second_rule = rule;
                break;
            }
        }
    }
}

// Writing.

typedef struct {
    bool mirrored;
    int quarters; // clockwise, after that
} turning;

// As design_flip and design_turn move a part.
static floor_tile turned(floor_tile tile, turning turn) {
    tile.x = turn.mirrored ? -tile.x : tile.x;
    for (int i = 0; i < turn.quarters; i++) {
        tile = (floor_tile){-tile.y, tile.x};
    }
    return tile;
}

static void turn_design(const content *data, factory_design *design, turning turn) {
    if (turn.mirrored) {
        design_flip(data, design);
    }
    for (int i = 0; i < turn.quarters; i++) {
        design_turn(data, design);
    }
}

// All that a layout delivers in a minute, in hundredths, once it is turned.
static int64_t output_of(const content *data, const plot_def *land, const factory_design *layout,
                         turning turn) {
    factory_design design = design_copy(layout);
    turn_design(data, &design, turn);
    design.caps = (design_caps){true, data->factory.free_power, .rules = land->rules};
    design.caps.rules.ground = NULL;
    factory_analysis *analysis =
        analysis_run(data, &design, (analysis_options){ENGINE_FAST, .rates_only = true});
    int64_t output = 0;
    EACH(item, analysis->items) {
        output += (int64_t)fraction_scaled(scores_item_rate(item), 100);
    }
    analysis_free(analysis);
    design_free(&design);
    return output;
}

// A machine serves its belts in a fixed order, so a few layouts make less when they are turned.
static turning choose_turning(maker *make, const plot_def *land, const sketch *plot) {
    const content *data = make->data;
    bool may_stand =
        land->width <= TALLEST && !plot_rule_of_kind(data, &land->rules, RULE_SIDEWAYS);
    const int *order = maker_roll_order(make, 2 * DIR_COUNT);
    int64_t *usual = ARENA_ARRAY(&make->pool, int64_t, plot->layout_count); // 0 until measured
    for (const int *next = order; *next; next++) {
        turning turn = {*next / DIR_COUNT, *next % DIR_COUNT};
        bool suits = may_stand || turn.quarters % 2 == 0;
        for (int i = 0; i < plot->layout_count && suits; i++) {
            usual[i] = usual[i] ?: output_of(data, land, &plot->layouts[i], (turning){0});
            suits = output_of(data, land, &plot->layouts[i], turn) == usual[i];
        }
        if (suits) {
            return turn;
        }
    }
    return (turning){0};
}

// Where the part of the sketch that is in use lies, once it is turned.
static grid_rect turned_bounds(const sketch *plot, turning turn) {
    floor_tile low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    for (int at = 0; at < plot->width * plot->height; at++) {
        floor_tile tile = {at % plot->width, at / plot->width};
        if (plot->taken[at] || is_open(plot, tile.x, tile.y)) {
            tile = turned(tile, turn);
            low = (floor_tile){MIN(low.x, tile.x), MIN(low.y, tile.y)};
            high = (floor_tile){MAX(high.x, tile.x), MAX(high.y, tile.y)};
        }
    }
    return (grid_rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void write_drawing(maker *make, const sketch *plot, turning turn, yaml_node *out) {
    grid_rect box = turned_bounds(plot, turn);
    int pitch = box.width + 1;
    char *rows = ARENA_ARRAY(&make->pool, char, pitch *box.height + 1);
    memset(rows, '\n', (size_t)pitch * (size_t)box.height);
    for (int at = 0; at < plot->width * plot->height; at++) {
        floor_tile tile = turned((floor_tile){at % plot->width, at / plot->width}, turn);
        int x = tile.x - box.x, y = tile.y - box.y;
        if (MIN(x, y) >= 0 && x < box.width && y < box.height) {
            rows[y * pitch + x] = plot->tiles[at];
        }
    }
    for (int i = 0; i < plot->legend_count; i++) {
        maker_put_text(make, draft_child(&make->pool, out, "legend", YAML_MAP),
                       (char[]){(char)('a' + i), '\0'}, make->data->items[plot->legend[i]].name);
    }
    maker_put_text(make, out, "ground", rows);
}

static void write_layouts(maker *make, sketch *plot, turning turn, int at, yaml_node *out) {
    grid_rect box = turned_bounds(plot, turn);
    EACH_OF(design, plot->layouts, plot->layout_count) {
        turn_design(make->data, design, turn);
        design_move(design, -box.x, -box.y);
        EACH(part, design->parts) {
            part->item = ladder_shipped(make, at, part->item);
            part->filter = ladder_shipped(make, at, part->filter);
            part->condition.item = ladder_shipped(make, at, part->condition.item);
        }
        char *code = blueprint_to_code(make->data, &(blueprint){*design});
        maker_add_to(make, out, "layouts", maker_text_node(make, code));
        free(code);
    }
}

static void write_ruled_ground(maker *make, const plot_def *land, int at, yaml_node *out) {
    const content *data = make->data;
    rule_id second = make->rungs[at].second_rule;
    for (int i = 0; i < land->rules.count; i++) {
        maker_add_to(make, out, "rule",
                     maker_text_node(make, data->rules[land->rules.ids[i]].name));
    }
    maker_put_text(make, out, "look", land->look);
    sketch plot = sketch_of(make, land);
    reshape(make, &plot, filling_of(data, land));
    if (second != NO_ID) {
        maker_add_to(make, out, "rule", maker_text_node(make, data->rules[second].name));
        rule_kind kind = data->rules[second].kind;
        int wanted = kind == RULE_FOAM ? 0 : LEAST_BARRIERS;
        for (int tries = 0; wanted > 0 && tries < LEAST_BARRIERS; tries++) {
            wanted -= raise_barriers(make, &plot, kind);
        }
    }
    for (int i = 0; plot.layout_count && i < LENGTH(plot.layouts[0].parts); i++) {
        ladder_need_machine(make, plot.layouts[0].parts[i].type,
                            ladder_moved_tier(make, at, land->tier));
    }
    turning turn = choose_turning(make, land, &plot);
    write_drawing(make, &plot, turn, out);
    write_layouts(make, &plot, turn, at, out);
    sketch_free(&plot);
}

// A plain plot's deposits are turned north to south, half of the time.
static const yaml_node *plain_plot(maker *make, const plot_def *land, const yaml_node *old) {
    if (land->rules.ground || land->layout_count || !land->deposit_count || maker_roll(make, 2)) {
        return old;
    }
    yaml_node *out = maker_new_map(make);
    maker_put(make, out, "price", yaml_get(old, "price"));
    maker_put_number(make, out, "tier", land->tier);
    maker_put_text(make, out, "look", land->look);
    maker_put_number(make, out, "width", land->width);
    maker_put_number(make, out, "height", land->height);
    EACH_OF(ore, land->deposits, land->deposit_count) {
        yaml_node *row = maker_new_map(make);
        maker_put_text(make, row, "item", make->data->items[ore->item].name);
        maker_put_number(make, row, "x", ore->x);
        maker_put_number(make, row, "y", land->height - ore->y - ore->height);
        maker_put_number(make, row, "width", ore->width);
        maker_put_number(make, row, "height", ore->height);
        maker_add_to(make, out, "deposit", row);
    }
    return out;
}

static const yaml_node *old_plot(const maker *make, const place_def *place, int index) {
    place_id id = (place_id)(place - make->data->places);
    return loader_list_item(maker_old_value(make, SECTION_PLACE, id, "plot|plots"), index);
}

yaml_node *ground_write(maker *make, place_id place) {
    int at = ladder_rung_at(make, place);
    const place_def *site = &make->data->places[place];
    const place_def *world = at == NO_ID ? site : source_world(make, at);
    yaml_node *plots = draft_new(&make->pool, YAML_LIST, (file_place){0});
    for (int i = 0; i < world->plot_count; i++) {
        const plot_def *land = &world->plots[i];
        if (at == NO_ID || !land->rules.count) {
            draft_append(&make->pool, plots, plain_plot(make, land, old_plot(make, world, i)));
            continue;
        }
        // A first plot has the price that its new tier was tuned to.
        yaml_node *out = maker_new_map(make);
        maker_put(make, out, "price", yaml_get(old_plot(make, i ? world : site, i), "price"));
        maker_put_number(make, out, "tier", ladder_moved_tier(make, at, land->tier));
        write_ruled_ground(make, land, at, out);
        draft_append(&make->pool, plots, out);
    }
    return plots->count ? plots : NULL;
}
