#include "solver/findings.h"

#include "base/array.h"
#include "base/text.h"
#include "factory/blueprint.h"

enum { SPREAD_BINS = 12 };

static void raise_best(score_card *best, const score_card *scores) {
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        if (score_compare(kind, scores->of[kind], best->of[kind]) > 0) {
            best->of[kind] = scores->of[kind];
        }
    }
}

void findings_add(solver_findings *found, const factory_design *design, const score_card *scores,
                  bool offered) {
    if (!offered && !FIND(card, found->cards, !memcmp(card, scores, sizeof *scores))) {
        found->best = LENGTH(found->cards) ? found->best : *scores;
        raise_best(&found->best, scores);
        arrput(found->cards, *scores);
    }
    EACH(other, found->front) {
        bool equal = !memcmp(&other->scores, scores, sizeof *scores);
        if (score_dominates(&other->scores, scores) || (equal && (offered || !other->offered))) {
            return;
        }
    }
    int kept = 0, at = 0;
    EACH(other, found->front) {
        if (score_dominates(scores, &other->scores) ||
            !memcmp(&other->scores, scores, sizeof *scores)) {
            design_free(&other->design);
        } else {
            at += other->scores.of[SCORE_COST].numerator <= scores->of[SCORE_COST].numerator;
            found->front[kept++] = *other;
        }
    }
    arrsetlen(found->front, (size_t)kept);
    solver_solution added = {design_copy(design), *scores, offered};
    INSERT(found->front, at, added);
}

void findings_free(solver_findings *found) {
    EACH(solution, found->front) {
        design_free(&solution->design);
    }
    arrfree(found->front);
    arrfree(found->cards);
}

// Standards.

// Of those that tie on the score, the best all round.
static const solver_solution *best_at(const solver_findings *found, score_kind kind) {
    const solver_solution *best = found->front;
    EACH(other, found->front) {
        int order = score_compare(kind, other->scores.of[kind], best->scores.of[kind]);
        order = order ? order
                      : fraction_compare(other->scores.of[SCORE_BALANCED],
                                         best->scores.of[SCORE_BALANCED]);
        best = order > 0 ? other : best;
    }
    return best;
}

static const char *code_of(const content *data, const puzzle_def *puzzle, const char *name,
                           const factory_design *design, arena *pool) {
    blueprint plan = {*design};
    text_copy(plan.design.name, sizeof plan.design.name, name);
    text_copy(plan.challenge, sizeof plan.challenge, puzzle->id);
    char *code = blueprint_to_code(data, &plan);
    const char *kept = arena_text(pool, code, strlen(code));
    free(code);
    return kept;
}

// One for each score, unless an earlier par is already as good at it.
static void set_pars(const solver_findings *found, const content *data, arena *pool,
                     puzzle_def *puzzle) {
    static const struct {
        score_kind kind;
        const char *name;
    } titles[] = {{SCORE_COST, "Thrifty"},
                  {SCORE_FOOTPRINT, "Compact"},
                  {SCORE_THROUGHPUT, "Brisk"},
                  {SCORE_POWER, "Frugal"},
                  {SCORE_BALANCED, "All-round"}};
    puzzle_par *pars = ARENA_ARRAY(pool, puzzle_par, COUNT_OF(titles));
    puzzle->pars = pars;
    puzzle->par_count = 0;
    for (int i = 0; i < COUNT_OF(titles); i++) {
        score_kind kind = titles[i].kind;
        const solver_solution *best = best_at(found, kind);
        if (!i || score_compare(kind, best->scores.of[kind], puzzle_par_score(puzzle, kind)) > 0) {
            pars[puzzle->par_count++] =
                (puzzle_par){titles[i].name, best->scores,
                             code_of(data, puzzle, titles[i].name, &best->design, pool)};
        }
    }
}

// What a solution scores if it only just passes. Where there is no limit, twice the par stands in.
static fraction bare_pass(const puzzle_def *puzzle, score_kind kind) {
    score_card bare;
    bare.of[SCORE_THROUGHPUT] = fraction_of(puzzle_total_target(puzzle), 1);
    for (score_kind limited = SCORE_COST; limited < SCORE_BALANCED; limited++) {
        int64_t limit = puzzle->limits[limited];
        bare.of[limited] =
            fraction_of(limit ? limit : 2 * puzzle_par_score(puzzle, limited).numerator, 1);
    }
    puzzle_balance(puzzle, &bare);
    return bare.of[kind];
}

// Each mark falls short of the par by a share of the way to a bare pass, or by a share of the par
// itself if that is less. It is in round figures.
static void set_medals(puzzle_def *puzzle) {
    static const struct {
        int of_way, of_par; // percent
    } slack[MEDAL_COUNT] = {{100, 100}, {65, 60}, {30, 20}, {5, 5}};
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        int64_t scale = kind == SCORE_BALANCED ? 100 : 1;
        fraction par = puzzle_par_score(puzzle, kind);
        int64_t best = fraction_scaled(par, 100 * scale);
        int64_t way = fraction_scaled(bare_pass(puzzle, kind), 100 * scale) - best;
        for (medal_kind medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
            int64_t most = best * slack[medal].of_par;
            int64_t off = CLAMP_TO(way * slack[medal].of_way, -most, most) / 100;
            fraction mark = fraction_of((best + off + 50) / 100, scale);
            puzzle->medals[medal].of[kind] = score_compare(kind, mark, par) > 0 ? par : mark;
        }
    }
    puzzle->has_medals = true;
}

void findings_set_standards(const solver_findings *found, const content *data, arena *pool,
                            puzzle_def *puzzle) {
    assert(LENGTH(found->front));
    set_pars(found, data, pool, puzzle);
    set_medals(puzzle);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        puzzle->spreads[kind] =
            score_histogram_of(found->cards, LENGTH(found->cards), kind, SPREAD_BINS);
    }
}
