#include "challenge/judge.h"

#include "base/memory.h"
#include "base/text.h"
#include "factory/floor/tile_map.h"

struct puzzle_trial {
    const content *data;
    const puzzle_def *puzzle;
    puzzle_verdict *verdict;
    int placed[FAULT_KIND_COUNT];
    design_study *study; // NULL if the design is too large to run
};

static void add_fault(puzzle_trial *judged, fault_kind kind, const floor_tile *at,
                      const reason *why) {
    if (at && ++judged->placed[kind] > JUDGE_MAX_PLACED_FAULTS) {
        return;
    }
    puzzle_fault fault = {kind, at != NULL, at ? *at : (floor_tile){0}};
    text_copy(fault.text, sizeof fault.text, why->text);
    arrput(judged->verdict->faults, fault);
}

static void count_unlisted_faults(puzzle_trial *judged) {
    static const char *const words[FAULT_KIND_COUNT] = {
        [FAULT_FIXED_PART] = "fixed parts missing or changed",
        [FAULT_OWN_SUPPLY] = "supplies of its own",
        [FAULT_NOT_OFFERED] = "parts or recipes that are not offered",
        [FAULT_OFF_MAP] = "parts off the map",
        [FAULT_OFF_DEPOSIT] = "miners off their deposits",
        [FAULT_WORLD_RULE] = "parts that break the rule",
        [FAULT_UNSETTLED] = "lines that never settle",
        [FAULT_NOT_BUSY] = "machines that are not always working"};
    for (fault_kind kind = 0; kind < FAULT_KIND_COUNT; kind++) {
        if (judged->placed[kind] > JUDGE_MAX_PLACED_FAULTS) {
            reason why;
            reason_set(&why, "In all it has %d %s.", judged->placed[kind], words[kind]);
            add_fault(judged, kind, NULL, &why);
        }
    }
}

// The rules for a part that the player placed.

static bool is_no_supply(const puzzle_trial *judged, const factory_part *part, reason *why) {
    return judged->data->machines[part->type].kind != PART_SUPPLY ||
           REFUSE(why, "The supply at %d,%d is not one of the map's. A design can't add its own.",
                  part->x, part->y);
}

static bool is_offered(const puzzle_trial *judged, const factory_part *part, reason *why) {
    const machine_def *type = &judged->data->machines[part->type];
    if (type->kind != PART_SUPPLY && !puzzle_offers_part(judged->puzzle, part->type)) {
        return REFUSE(why, "The %s at %d,%d is not a part that is offered here.", type->name,
                      part->x, part->y);
    }
    // What a miner may dig is settled by the map.
    return part->recipe == NO_ID || type->kind == PART_MINER ||
           puzzle_offers_recipe(judged->puzzle, part->recipe) ||
           REFUSE(why, "The recipe %s, at %d,%d, is not offered here.",
                  judged->data->recipes[part->recipe].name, part->x, part->y);
}

static bool is_on_map(const puzzle_trial *judged, const factory_part *part, reason *why) {
    const machine_def *type = &judged->data->machines[part->type];
    const plot_def *map = &judged->puzzle->map;
    floor_tile far = part_far_tile(judged->data, part);
    return (MIN(part->x, part->y) >= 0 && far.x < map->width && far.y < map->height) ||
           REFUSE(why, "The %s at %d,%d is off the map, which runs from 0,0 to %d,%d.", type->name,
                  part->x, part->y, map->width - 1, map->height - 1);
}

static bool is_on_deposit(const puzzle_trial *judged, const factory_part *part, reason *why) {
    factory_part fitted = *part;
    return part_fit_miner(judged->data, &judged->puzzle->map, &fitted, why);
}

static bool obeys_rules(const puzzle_trial *judged, const factory_part *part, reason *why) {
    return part_obeys_rules(judged->data, &judged->puzzle->map.rules, part, why);
}

static const struct {
    fault_kind fault;
    bool (*holds)(const puzzle_trial *, const factory_part *, reason *);
} part_rules[] = {{FAULT_OWN_SUPPLY, is_no_supply},
                  {FAULT_NOT_OFFERED, is_offered},
                  {FAULT_OFF_MAP, is_on_map},
                  {FAULT_OFF_DEPOSIT, is_on_deposit},
                  {FAULT_WORLD_RULE, obeys_rules}};

// A line's priority is the player's to set, and a supply or chest works whichever way it faces.
static bool is_unchanged(const content *data, const factory_part *fixed, factory_part part) {
    part_kind kind = data->machines[fixed->type].kind;
    bool faces_any_way = kind == PART_SUPPLY || kind == PART_CHEST || kind == PART_TRACK;
    part.priority = fixed->priority;
    return part.x == fixed->x && part.y == fixed->y && (faces_any_way || part.dir == fixed->dir) &&
           part_same_settings(fixed, &part);
}

bool judge_part(const content *data, const puzzle_def *puzzle, const factory_part *part,
                reason *why) {
    const machine_def *type = &data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        const factory_part *fixed = puzzle_fixed_at(data, puzzle, part_covered_tile(type, part, i));
        if (fixed) {
            return is_unchanged(data, fixed, *part) ||
                   REFUSE(why, "The %s at %d,%d is fixed.", data->machines[fixed->type].name,
                          fixed->x, fixed->y);
        }
    }
    for (int i = 0; i < COUNT_OF(part_rules); i++) {
        if (!part_rules[i].holds(&(puzzle_trial){data, puzzle}, part, why)) {
            return false;
        }
    }
    return true;
}

static void check_parts(puzzle_trial *judged, const factory_design *design) {
    const puzzle_def *puzzle = judged->puzzle;
    const factory_part **found = NEW_ARRAY(const factory_part *, puzzle->fixed_count + 1);
    tile_map fixed_at = {0};
    reason why;
    for (int i = 0; i < puzzle->fixed_count; i++) {
        tile_map_set(&fixed_at, part_tile(&puzzle->fixed[i], 0), i);
    }
    for (int i = 0; i < LENGTH(design->parts); i++) {
        const factory_part *part = &design->parts[i];
        floor_tile at = part_tile(part, 0);
        int fixed = tile_map_get(&fixed_at, at);
        if (fixed != NO_ID && puzzle->fixed[fixed].type == part->type) {
            found[fixed] = part;
            continue;
        }
        for (int rule = 0; rule < COUNT_OF(part_rules); rule++) {
            if (!part_rules[rule].holds(judged, part, &why)) {
                add_fault(judged, part_rules[rule].fault, &at, &why);
            }
        }
    }
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *fixed = &puzzle->fixed[i];
        if (!found[i] || !is_unchanged(judged->data, fixed, *found[i])) {
            reason_set(&why, "The fixed %s at %d,%d %s.", judged->data->machines[fixed->type].name,
                       fixed->x, fixed->y,
                       found[i] ? "has been turned or set differently" : "is missing or moved");
            add_fault(judged, FAULT_FIXED_PART, &(floor_tile){fixed->x, fixed->y}, &why);
        }
    }
    tile_map_free(&fixed_at);
    free(found);
}

score_card judge_usage(const content *data, const factory_design *design) {
    int64_t used[SCORE_COUNT] = {0};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        const machine_def *type = &data->machines[design->parts[i].type];
        used[SCORE_COST] = (int64_t)MIN(used[SCORE_COST] + type->cost, CONTENT_MAX_PRICE);
        used[SCORE_FOOTPRINT] += machine_area(type);
        used[SCORE_POWER] += MAX(0, part_power_draw(type));
    }
    score_card scores;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        scores.of[kind] = fraction_of(used[kind], 1);
    }
    return scores;
}

static void check_limits(puzzle_trial *judged, const factory_design *design) {
    judged->verdict->scores = judge_usage(judged->data, design);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        int64_t limit = judged->puzzle->limits[kind];
        fraction used = judged->verdict->scores.of[kind];
        if (limit && used.numerator > limit) {
            reason why;
            reason_set(&why, "Its %s is %s, over the limit of %s.", score_name(kind),
                       score_format(kind, used).text,
                       score_format(kind, fraction_of(limit, 1)).text);
            add_fault(judged, FAULT_LIMIT, NULL, &why);
        }
    }
}

// What settled lines give to chests, or take from supplies.
static fraction rate_at(const content *data, const factory_analysis *analysis, part_kind kind,
                        item_id item) {
    fraction total = FRACTION_ZERO;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        if (data->machines[part->type].kind != kind || !analysis->lines[part->line].settled) {
            continue;
        }
        for (int n = 0; n < LENGTH(part->rates); n++) {
            total = part->rates[n].item == item ? fraction_add(total, part->rates[n].rate) : total;
        }
    }
    return total;
}

fraction judge_net_rate(const content *data, const factory_analysis *analysis, item_id item) {
    fraction rate = fraction_subtract(rate_at(data, analysis, PART_CHEST, item),
                                      rate_at(data, analysis, PART_SUPPLY, item));
    return rate.numerator < 0 ? FRACTION_ZERO : rate;
}

// Throughput counts whole sets, so a glut of the easiest good earns nothing.
static void check_targets(puzzle_trial *judged) {
    const puzzle_def *puzzle = judged->puzzle;
    fraction *throughput = &judged->verdict->scores.of[SCORE_THROUGHPUT];
    for (int i = 0; i < puzzle->target_count; i++) {
        item_count target = puzzle->targets[i];
        fraction rate = judge_net_rate(judged->data, judged->verdict->analysis, target.item);
        judged->verdict->rates[i] = rate;
        fraction sets =
            fraction_multiply(rate, fraction_of(puzzle_total_target(puzzle), target.count));
        *throughput = i == 0 || fraction_compare(sets, *throughput) < 0 ? sets : *throughput;
        if (fraction_compare(rate, fraction_of(target.count, 1)) < 0) {
            reason why;
            fraction supplied =
                rate_at(judged->data, judged->verdict->analysis, PART_SUPPLY, target.item);
            bool rounds_up = fraction_scaled(rate, 100) == 100 * (int64_t)target.count;
            reason_set(&why, "It delivers %s %s a minute, short of the target of %d.%s",
                       (rounds_up ? fraction_exact : fraction_decimal)(rate).text,
                       judged->data->items[target.item].name, target.count,
                       supplied.numerator ? " What comes from a supply does not count." : "");
            add_fault(judged, FAULT_TARGET, NULL, &why);
        }
    }
}

static void check_running(puzzle_trial *judged) {
    const factory_analysis *analysis = judged->verdict->analysis;
    reason why;
    for (int i = 0; i < LENGTH(analysis->lines); i++) {
        const line_report *line = &analysis->lines[i];
        if (!line->settled) {
            reason_set(&why,
                       "The line at %d,%d is unsettled: it never repeats itself, so its rates "
                       "can't be proved. Priority splitters in place of even ones usually cure it.",
                       line->anchor.x, line->anchor.y);
            add_fault(judged, FAULT_UNSETTLED, &line->anchor, &why);
        }
    }
    if (!analysis->settled && !judged->placed[FAULT_UNSETTLED]) {
        reason_set(&why, "It is unsettled: its trains never repeat themselves.");
        add_fault(judged, FAULT_UNSETTLED, NULL, &why);
    }
    for (int i = 0; judged->puzzle->busy && i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        const machine_def *type = &judged->data->machines[part->type];
        if ((type->kind == PART_MINER || type->kind == PART_CRAFTER) &&
            part->use.numerator != part->use.denominator) {
            reason_set(&why, "The %s at %d,%d works %d%% of the time, and must never stop.",
                       type->name, part->at.x, part->at.y,
                       (int)MIN(fraction_scaled(part->use, 100), 99));
            add_fault(judged, FAULT_NOT_BUSY, &part->at, &why);
        }
    }
}

factory_design judge_prepare(const content *data, const puzzle_def *puzzle,
                             const factory_design *design) {
    factory_design run = design_copy(design);
    run.caps = puzzle->caps;
    for (int i = 0; i < LENGTH(run.parts); i++) {
        (void)part_fit_miner(data, &puzzle->map, &run.parts[i], NULL);
    }
    return run;
}

advice_terms judge_terms(const puzzle_def *puzzle) {
    static_assert((int)PUZZLE_MAX_TARGETS == (int)ANALYSIS_MAX_TARGETS, "they are copied whole");
    advice_terms terms = {.lists_parts = true,
                          .parts = puzzle->parts,
                          .part_count = puzzle->part_count,
                          .fixed = puzzle->fixed,
                          .fixed_count = puzzle->fixed_count,
                          .target_count = puzzle->target_count,
                          .most_cost = puzzle->limits[SCORE_COST],
                          .most_footprint = puzzle->limits[SCORE_FOOTPRINT],
                          .most_power = puzzle->limits[SCORE_POWER],
                          .busy = puzzle->busy};
    memcpy(terms.targets, puzzle->targets, sizeof terms.targets);
    return terms;
}

puzzle_trial *judge_start(const content *data, const puzzle_def *puzzle,
                          const factory_design *design, analysis_options options,
                          puzzle_verdict *out) {
    *out = (puzzle_verdict){0};
    for (int i = 0; i < PUZZLE_MAX_TARGETS; i++) {
        out->rates[i] = FRACTION_ZERO;
    }
    puzzle_trial *judged = NEW(puzzle_trial);
    *judged = (puzzle_trial){data, puzzle, out};
    factory_design run = judge_prepare(data, puzzle, design);
    check_parts(judged, &run);
    check_limits(judged, &run);
    // No map is larger than this, so a design that is can't be valid and is not worth running.
    bool runs = LENGTH(run.parts) <= CONTENT_MAX_PLOT_SIDE * CONTENT_MAX_PLOT_SIDE;
    options.effort = 0;
    options.plot = &puzzle->map;
    options.terms = judge_terms(puzzle);
    judged->study = runs ? analysis_start(data, &run, options) : NULL;
    design_free(&run);
    return judged;
}

bool judge_step(puzzle_trial *judged) {
    return judged->study && analysis_step(judged->study);
}

bool judge_finish(puzzle_trial *judged) {
    puzzle_verdict *out = judged->verdict;
    out->analysis = judged->study ? analysis_finish(judged->study) : NULL;
    if (out->analysis) {
        check_running(judged);
        check_targets(judged);
    }
    bool cancelled = judged->study && !out->analysis;
    if (cancelled) {
        verdict_free(out);
    } else {
        count_unlisted_faults(judged);
        puzzle_balance(judged->puzzle, &out->scores);
        out->valid = !LENGTH(out->faults);
    }
    free(judged);
    return !cancelled;
}

bool judge_design(const content *data, const puzzle_def *puzzle, const factory_design *design,
                  analysis_options options, puzzle_verdict *out) {
    puzzle_trial *judged = judge_start(data, puzzle, design, options, out);
    while (judge_step(judged)) {
    }
    return judge_finish(judged);
}

void verdict_free(puzzle_verdict *verdict) {
    arrfree(verdict->faults);
    analysis_free(verdict->analysis);
    verdict->analysis = NULL;
}
