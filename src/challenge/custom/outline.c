#include "challenge/custom/outline.h"

#include "base/array.h"
#include "base/text.h"
#include "challenge/rules.h"
#include "factory/editing/offers.h"

static int rank_of(const machine_def *type) {
    return part_is_terminal(type) ? 0 : part_kinds[type->kind].flat ? 2 : 1;
}

// Those that are likeliest to be fixed come first.
static void sort_parts(const content *data, factory_design *design) {
    factory_part *sorted = NULL;
    for (int rank = 0; rank <= 2; rank++) {
        EACH(part, design->parts) {
            if (rank_of(&data->machines[part->type]) == rank) {
                arrput(sorted, *part);
            }
        }
    }
    arrfree(design->parts);
    design->parts = sorted;
}

// A bench with no rule takes those that its recipes need, but a map must name them.
static void name_needed_rules(const content *data, factory_design *design) {
    bool has_own = design->caps.rules.count > 0;
    EACH(part, design->parts) {
        rule_id rule = part->recipe == NO_ID ? NO_ID : data->recipes[part->recipe].rule;
        if (!has_own && rule != NO_ID && !plot_has_rule(&design->caps.rules, rule)) {
            (void)plot_add_rule(data, &design->caps.rules, rule);
        }
    }
}

// Whatever carries goods, and whatever can do the work of a part in the design.
static bool suits(const content *data, const factory_design *design, machine_id type) {
    part_kind kind = data->machines[type].kind;
    if (part_is_terminal(&data->machines[type]) ||
        !machine_is_of_use(data, (recipe_limits){.rules = design->caps.rules}, type, NULL)) {
        return false;
    }
    return part_kind_carries(kind) ||
           FIND(part, design->parts,
                data->machines[part->type].kind == kind &&
                    (part->recipe == NO_ID ? part->type == type
                                           : part_can_run(data, type, part->recipe)));
}

static bool check_size(const content *data, const factory_design *design, reason *why) {
    grid_rect bounds = design_bounds(data, design);
    if (!LENGTH(design->parts)) {
        return REFUSE(why, "Build a factory on the bench first. It will be the proof.");
    }
    return (LENGTH(design->parts) <= CUSTOM_MAX_PARTS &&
            MAX(bounds.width, bounds.height) <= CUSTOM_MAX_SIDE) ||
           REFUSE(why,
                  "A challenge may have up to %d parts on %d by %d tiles, and this has %d on %d by "
                  "%d.",
                  CUSTOM_MAX_PARTS, CUSTOM_MAX_SIDE, CUSTOM_MAX_SIDE, LENGTH(design->parts),
                  bounds.width, bounds.height);
}

static void make_lists(const content *data, challenge_outline *outline) {
    design_move_to_origin(data, &outline->design);
    outline->fixed = NEW_ARRAY(bool, LENGTH(outline->design.parts));
    outline->offered = NEW_ARRAY(bool, data->machine_count);
}

bool outline_open(const content *data, const content *bench_data, const factory_design *bench,
                  challenge_outline *out, reason *why) {
    *out = (challenge_outline){.margin = OUTLINE_USUAL_MARGIN};
    reason cause;
    if (!check_size(bench_data, bench, why)) {
        return false;
    }
    if (!rules_convert(bench_data, bench, data, &out->design, &cause)) {
        return REFUSE(why, "A challenge has only the workshop's parts and recipes. %s", cause.text);
    }
    sort_parts(data, &out->design);
    name_needed_rules(data, &out->design);
    make_lists(data, out);
    for (int i = 0; i < LENGTH(out->design.parts); i++) {
        out->fixed[i] = part_is_terminal(&data->machines[out->design.parts[i].type]);
    }
    for (machine_id type = 0; type < data->machine_count; type++) {
        out->offered[type] = suits(data, &out->design, type);
    }
    return true;
}

challenge_outline outline_of(const content *data, const custom_challenge *challenge) {
    const puzzle_def *puzzle = &challenge->puzzle;
    grid_rect bounds = design_bounds(data, &challenge->proof);
    challenge_outline outline = {.design = design_copy(&challenge->proof),
                                 .margin = MIN(MAX(bounds.x, bounds.y), OUTLINE_MAX_MARGIN),
                                 .target_count = puzzle->target_count};
    text_copy(outline.title, sizeof outline.title, puzzle->title);
    text_format(outline.brief, sizeof outline.brief, "%.*s", (int)strcspn(puzzle->brief, "\n"),
                puzzle->brief);
    make_lists(data, &outline);
    for (int i = 0; i < puzzle->fixed_count; i++) {
        outline.fixed[i] = true;
    }
    for (int i = 0; i < puzzle->part_count; i++) {
        outline.offered[puzzle->parts[i]] = true;
    }
    for (int i = 0; i < puzzle->target_count; i++) {
        outline.targets[i] =
            (outline_target){puzzle->targets[i].item, .wanted = puzzle->targets[i].count};
    }
    memcpy(outline.limits, puzzle->limits, sizeof outline.limits);
    return outline;
}

void outline_free(challenge_outline *outline) {
    design_free(&outline->design);
    free(outline->fixed);
    free(outline->offered);
    *outline = (challenge_outline){0};
}

bool outline_suggest_goals(const content *data, challenge_outline *outline,
                           const factory_analysis *analysis, reason *why) {
    if (!analysis->settled) {
        return REFUSE(why, "The design never repeats itself, so its rates can't be proved. "
                           "Priority splitters in place of even ones usually cure that.");
    }
    // Content lists goods from the plainest up, and the most advanced matter most.
    for (item_id item = data->item_count - 1;
         item >= 0 && outline->target_count < PUZZLE_MAX_TARGETS; item--) {
        fraction rate = judge_net_rate(data, analysis, item);
        int64_t whole = MIN(rate.numerator / rate.denominator, CUSTOM_MAX_RATE);
        if (whole > 0) {
            outline->targets[outline->target_count++] = (outline_target){item, whole, whole};
        }
    }
    score_card usage = judge_usage(data, &outline->design);
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        outline->used[kind] = usage.of[kind].numerator;
        outline->limits[kind] = CLAMP_TO((5 * outline->used[kind] + 3) / 4, 1, CUSTOM_MAX_LIMIT);
    }
    if (!outline->target_count) {
        return REFUSE(why, "With the workshop's recipes, the design delivers nothing of its own "
                           "making to a chest, or under one a minute.");
    }
    text_copy(outline->title, sizeof outline->title, data->items[outline->targets[0].item].title);
    text_append(outline->title, sizeof outline->title, " Works");
    return true;
}

static void recall_targets(challenge_outline *outline, const challenge_outline *earlier) {
    int64_t wanted[PUZZLE_MAX_TARGETS] = {0}, total = 0;
    for (int i = 0; i < outline->target_count; i++) {
        for (int n = 0; n < earlier->target_count; n++) {
            if (earlier->targets[n].item == outline->targets[i].item) {
                total += wanted[i] = MIN(earlier->targets[n].wanted, outline->targets[i].made);
            }
        }
    }
    for (int i = 0; total && i < outline->target_count; i++) {
        outline->targets[i].wanted = wanted[i];
    }
}

void outline_recall(const content *data, challenge_outline *outline,
                    const challenge_outline *earlier) {
    if (!earlier->design.parts) {
        return;
    }
    memcpy(outline->title, earlier->title, sizeof outline->title);
    memcpy(outline->brief, earlier->brief, sizeof outline->brief);
    memcpy(outline->offered, earlier->offered, (size_t)data->machine_count * sizeof(bool));
    outline->margin = earlier->margin;
    for (int i = 0; i < LENGTH(outline->design.parts); i++) {
        const factory_part *part = &outline->design.parts[i];
        const factory_part *same =
            FIND(old, earlier->design.parts,
                 old->type == part->type && old->x == part->x && old->y == part->y);
        outline->fixed[i] = same ? earlier->fixed[same - earlier->design.parts] : outline->fixed[i];
    }
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        if (earlier->limits[kind] >= MAX(outline->used[kind], 1)) {
            outline->limits[kind] = earlier->limits[kind];
        }
    }
    recall_targets(outline, earlier);
}

bool outline_needs(const challenge_outline *outline, machine_id type) {
    return FIND(part, outline->design.parts,
                part->type == type && !outline->fixed[part - outline->design.parts]) != NULL;
}

// Where the design's corner lies on the map. The margin gives way to the largest size.
static floor_tile corner_of(const content *data, const challenge_outline *outline) {
    grid_rect bounds = design_bounds(data, &outline->design);
    return (floor_tile){MIN((int)outline->margin, (CUSTOM_MAX_SIDE - bounds.width) / 2),
                        MIN((int)outline->margin, (CUSTOM_MAX_SIDE - bounds.height) / 2)};
}

// Those that are fixed, or those that are not, where they stand on the map.
static factory_part *placed_parts(const content *data, const challenge_outline *outline, bool fixed,
                                  arena *pool, int *count) {
    factory_part *parts = ARENA_ARRAY(pool, factory_part, LENGTH(outline->design.parts));
    floor_tile corner = corner_of(data, outline);
    *count = 0;
    for (int i = 0; i < LENGTH(outline->design.parts); i++) {
        if (outline->fixed[i] == fixed) {
            factory_part *part = &parts[(*count)++];
            *part = outline->design.parts[i];
            part->x += corner.x;
            part->y += corner.y;
        }
    }
    return parts;
}

// Or NO_ID.
static item_id ore_of(const content *data, factory_part part) {
    return data->machines[part.type].kind == PART_MINER &&
                   part_fit_miner(data, NULL, &part, NULL) && part.recipe != NO_ID
               ? data->recipes[part.recipe].outputs[0].item
               : NO_ID;
}

static bool are_near(const deposit_def *a, const deposit_def *b) {
    enum { BOTH_BORDERS = 2 };
    return a->x < b->x + b->width + BOTH_BORDERS && b->x < a->x + a->width + BOTH_BORDERS &&
           a->y < b->y + b->height + BOTH_BORDERS && b->y < a->y + a->height + BOTH_BORDERS;
}

// A deposit reaches a tile past its miner, so that there is a choice, unless other ore is near.
static void lay_deposits(const content *data, const challenge_outline *outline, arena *pool,
                         plot_def *map) {
    floor_tile corner = corner_of(data, outline);
    deposit_def *dug = NULL;
    EACH(part, outline->design.parts) {
        grid_rect box = part_bounds(data, part);
        deposit_def ore = {ore_of(data, *part), box.x + corner.x, box.y + corner.y, box.width,
                           box.height};
        if (ore.item != NO_ID) {
            arrput(dug, ore);
        }
    }
    deposit_def *deposits = ARENA_ARRAY(pool, deposit_def, LENGTH(dug));
    EACH(ore, dug) {
        int border = FIND(other, dug, other->item != ore->item && are_near(ore, other)) ? 0 : 1;
        int x = MAX(ore->x - border, 0), y = MAX(ore->y - border, 0);
        deposits[map->deposit_count++] =
            (deposit_def){ore->item, x, y, MIN(ore->x + ore->width + border, map->width) - x,
                          MIN(ore->y + ore->height + border, map->height) - y};
    }
    map->deposits = deposits;
    arrfree(dug);
}

puzzle_def outline_puzzle(const content *data, const challenge_outline *outline, arena *pool) {
    grid_rect bounds = design_bounds(data, &outline->design);
    floor_tile corner = corner_of(data, outline);
    puzzle_def puzzle = {.title = outline->title,
                         .brief = outline->brief,
                         .map = {.width = bounds.width + 2 * corner.x,
                                 .height = bounds.height + 2 * corner.y,
                                 .rules = outline->design.caps.rules},
                         .caps = outline->design.caps};
    lay_deposits(data, outline, pool, &puzzle.map);
    puzzle.fixed = placed_parts(data, outline, true, pool, &puzzle.fixed_count);
    machine_id *parts = ARENA_ARRAY(pool, machine_id, data->machine_count);
    for (machine_id type = 0; type < data->machine_count; type++) {
        if (outline->offered[type] || outline_needs(outline, type)) {
            parts[puzzle.part_count++] = type;
        }
    }
    puzzle.parts = parts;
    for (int i = 0; i < outline->target_count; i++) {
        const outline_target *target = &outline->targets[i];
        if (target->wanted) {
            puzzle.targets[puzzle.target_count++] =
                (item_count){target->item, (int32_t)target->wanted};
        }
    }
    memcpy(puzzle.limits, outline->limits, sizeof puzzle.limits);
    return puzzle;
}

char *outline_code(const content *data, const challenge_outline *outline) {
    arena pool = {0};
    puzzle_def puzzle = outline_puzzle(data, outline, &pool);
    int count;
    const factory_part *proof = placed_parts(data, outline, false, &pool, &count);
    char *code = custom_write(data, &puzzle, proof, count);
    arena_free(&pool);
    return code;
}
