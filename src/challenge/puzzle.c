#include "challenge/puzzle.h"

#include "base/memory.h"
#include "base/text.h"

const char *puzzle_difficulty_name(const puzzle_def *puzzle) {
    static const char *const names[] = {"gentle", "fair", "tricky", "hard", "devilish"};
    return names[puzzle->difficulty - 1];
}

reason puzzle_describe_targets(const content *data, const puzzle_def *puzzle) {
    reason words = {""};
    for (int i = 0; i < puzzle->target_count; i++) {
        text_append(words.text, sizeof words.text, "%s%s %s", i ? ", " : "",
                    format_count(puzzle->targets[i].count).text,
                    data->items[puzzle->targets[i].item].title);
    }
    return words;
}

static bool is_listed(const int32_t *ids, int count, int32_t id) {
    for (int i = 0; i < count; i++) {
        if (ids[i] == id) {
            return true;
        }
    }
    return false;
}

bool puzzle_offers_part(const puzzle_def *puzzle, machine_id type) {
    return is_listed(puzzle->parts, puzzle->part_count, type);
}

bool puzzle_offers_recipe(const puzzle_def *puzzle, recipe_id recipe) {
    return !puzzle->recipe_count || is_listed(puzzle->recipes, puzzle->recipe_count, recipe);
}

bool puzzle_can_run(const content *data, const puzzle_def *puzzle, recipe_id recipe) {
    const recipe_def *made = &data->recipes[recipe];
    bool mining = data->machines[made->machine].kind == PART_MINER;
    bool offered = !mining && puzzle_offers_recipe(puzzle, recipe), runs = false;
    for (int i = 0; mining && i < puzzle->map.deposit_count; i++) {
        offered |= puzzle->map.deposits[i].item == made->outputs[0].item;
    }
    offered &= made->rule == NO_ID || plot_has_rule(&puzzle->map.rules, made->rule);
    for (int i = 0; offered && i < puzzle->part_count; i++) {
        runs |= part_can_run(data, puzzle->parts[i], recipe);
    }
    for (int i = 0; i < puzzle->fixed_count; i++) {
        runs |= puzzle->fixed[i].recipe == recipe;
    }
    return runs;
}

const factory_part *puzzle_fixed_at(const content *data, const puzzle_def *puzzle,
                                    floor_tile tile) {
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *part = &puzzle->fixed[i];
        if (part_covers(data, part, tile)) {
            return part;
        }
    }
    return NULL;
}

factory_design puzzle_start(const puzzle_def *puzzle) {
    factory_design design = {.caps = puzzle->caps};
    text_copy(design.name, sizeof design.name, puzzle->title);
    for (int i = 0; i < puzzle->fixed_count; i++) {
        arrput(design.parts, puzzle->fixed[i]);
    }
    for (int i = 0; i < puzzle->start_count; i++) {
        arrput(design.parts, puzzle->start[i]);
    }
    return design;
}

int64_t puzzle_total_target(const puzzle_def *puzzle) {
    int64_t total = 0;
    for (int i = 0; i < puzzle->target_count; i++) {
        total += puzzle->targets[i].count;
    }
    return total;
}

// The exact sum of the four terms can outgrow a fraction, so they are added at a finer scale
// than the result is kept in.
void puzzle_balance(const puzzle_def *puzzle, score_card *scores) {
    const int64_t kept = 1000000000, finer = 1000000;
    const money fifth = (money)kept * finer / 5;
    fraction rate = scores->of[SCORE_THROUGHPUT];
    money sum = 2 * fifth * rate.numerator / rate.denominator / MAX(puzzle_total_target(puzzle), 1);
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        // Using none of something scores as using one.
        sum += fifth * puzzle->limits[kind] / MAX(scores->of[kind].numerator, 1);
    }
    scores->of[SCORE_BALANCED] = fraction_of((int64_t)((sum + finer / 2) / finer), kept);
}

fraction puzzle_par_score(const puzzle_def *puzzle, score_kind kind) {
    assert(puzzle->par_count);
    fraction best = puzzle->pars[0].scores.of[kind];
    for (int i = 1; i < puzzle->par_count; i++) {
        fraction score = puzzle->pars[i].scores.of[kind];
        best = score_compare(kind, score, best) > 0 ? score : best;
    }
    return best;
}

void puzzle_take_standards(puzzle_def *puzzle, const puzzle_def *from) {
    puzzle->pars = from->pars;
    puzzle->par_count = from->par_count;
    puzzle->has_medals = from->has_medals;
    memcpy(puzzle->medals, from->medals, sizeof puzzle->medals);
    memcpy(puzzle->spreads, from->spreads, sizeof puzzle->spreads);
}

static void *keep(arena *pool, const void *block, size_t size) {
    return block && size ? memcpy(arena_zeroed(pool, size, 1), block, size) : NULL;
}

#define KEEP_ARRAY(pool, array, count) keep(pool, array, (size_t)(count) * sizeof *(array))

static const char *keep_text(arena *pool, const char *text) {
    return text ? keep(pool, text, strlen(text) + 1) : NULL;
}

const puzzle_def *puzzle_copy(arena *pool, const puzzle_def *from) {
    puzzle_def *copy = keep(pool, from, sizeof *from);
    copy->id = keep_text(pool, from->id);
    copy->title = keep_text(pool, from->title);
    copy->brief = keep_text(pool, from->brief);
    copy->lesson = keep_text(pool, from->lesson);
    copy->source.path = keep_text(pool, from->source.path);
    copy->hints = KEEP_ARRAY(pool, from->hints, from->hint_count);
    for (int i = 0; i < from->hint_count; i++) {
        copy->hints[i] = keep_text(pool, from->hints[i]);
    }
    const plot_rules *rules = &from->map.rules;
    copy->map.rules.ground = KEEP_ARRAY(pool, rules->ground, rules->width * rules->height);
    copy->caps.rules = copy->map.rules;
    copy->map.deposits = KEEP_ARRAY(pool, from->map.deposits, from->map.deposit_count);
    copy->fixed = KEEP_ARRAY(pool, from->fixed, from->fixed_count);
    copy->start = KEEP_ARRAY(pool, from->start, from->start_count);
    copy->parts = KEEP_ARRAY(pool, from->parts, from->part_count);
    copy->recipes = KEEP_ARRAY(pool, from->recipes, from->recipe_count);
    puzzle_par *pars = KEEP_ARRAY(pool, from->pars, from->par_count);
    for (int i = 0; i < from->par_count; i++) {
        pars[i].name = keep_text(pool, pars[i].name);
        pars[i].code = keep_text(pool, pars[i].code);
    }
    copy->pars = pars;
    return copy;
}
