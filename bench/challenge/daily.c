// A year of daily puzzles: all different, each with three solutions of which none dominates
// another, and how long they take to make. Arguments: the first day's id, and how many days.
#include "challenge/daily/daily.h"
#include "base/hash.h"
#include "base/text.h"
#include "challenge/judge.h"
#include "factory/blueprint.h"
#include "platform/clock.h"

#define RELEASED_YEAR "94fe1c480d6334e7" // 2027

typedef struct {
    double total_ms, worst_ms, worst_step_ms;
    int worst_day, proven, traded;
    uint64_t hash; // of every day's ground and targets
    int by_difficulty[6], by_rules[3];
    struct {
        uint64_t key;
        int value;
    } *grounds;
} tally;

static double cpu_ms(void) {
    return (double)clock_cpu_ns() / 1e6;
}

// From each par's code, as a player's design would be.
static int count_front(const content *data, const puzzle_def *puzzle) {
    score_card *cards = NEW_ARRAY(score_card, puzzle->par_count);
    bool *on_front = NEW_ARRAY(bool, puzzle->par_count);
    int valid = 0, count = 0;
    for (int i = 0; i < puzzle->par_count; i++) {
        blueprint plan;
        puzzle_verdict verdict;
        if (blueprint_from_text(data, puzzle->pars[i].code, BLUEPRINT_MAX_BYTES, &plan, NULL)) {
            judge_design(data, puzzle, &plan.design, (analysis_options){.rates_only = true},
                         &verdict);
            cards[valid] = verdict.scores;
            valid += verdict.valid;
            verdict_free(&verdict);
            design_free(&plan.design);
        }
    }
    score_front(cards, valid, on_front);
    for (int i = 0; i < valid; i++) {
        count += on_front[i];
    }
    free(on_front);
    free(cards);
    return count;
}

static void make_day(const puzzle_book *book, int day, tally *sum) {
    double start = cpu_ms(), before = start;
    daily_maker *maker = daily_start(book, day);
    for (bool more = true; more;) {
        more = daily_step(maker);
        double now = cpu_ms();
        sum->worst_step_ms = MAX(sum->worst_step_ms, now - before);
        before = now;
    }
    sum->total_ms += before - start;
    if (before - start > sum->worst_ms) {
        sum->worst_ms = before - start;
        sum->worst_day = day;
    }
    reason why;
    const puzzle_def *puzzle = daily_puzzle(maker, &why);
    if (puzzle) {
        const plot_rules *rules = &puzzle->map.rules;
        uint64_t ground =
            hash_bytes(0, rules->ground, (size_t)rules->width * (size_t)rules->height);
        int front = count_front(book->data, puzzle);
        hmput(sum->grounds, ground, day);
        sum->hash = hash_int(hash_int(sum->hash, (int64_t)ground), puzzle_total_target(puzzle));
        sum->proven++;
        sum->traded += front >= 3;
        sum->by_difficulty[puzzle->difficulty]++;
        sum->by_rules[MIN(rules->count, 2)]++;
        if (front < 3) {
            printf("  %s has a front of only %d\n", puzzle->id, front);
        }
    } else {
        printf("  %s\n", why.text);
    }
    daily_free(maker);
}

int main(int argc, char **argv) {
    reason why = {"The count of days must be a number."};
    int first;
    int64_t count = 365;
    puzzle_book *book = NULL;
    if (!day_from_id(argc > 1 ? argv[1] : "daily-2027-01-01", &first, &why) ||
        (argc > 2 && !text_to_int(argv[2], &count)) || !(book = puzzle_book_load(NULL, &why))) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    tally sum = {.worst_day = first};
    for (int day = first; day < first + count; day++) {
        make_day(book, day, &sum);
    }
    int different = (int)hmlen(sum.grounds);
    printf("%d days from %s: %d proven, %d different grounds, %d with a front of three\n",
           (int)count, day_text(first).text, sum.proven, different, sum.traded);
    printf("  gentle to devilish: %d, %d, %d, %d, %d; with no rule, one and two: %d, %d, %d\n",
           sum.by_difficulty[1], sum.by_difficulty[2], sum.by_difficulty[3], sum.by_difficulty[4],
           sum.by_difficulty[5], sum.by_rules[0], sum.by_rules[1], sum.by_rules[2]);
    printf("  %.0f ms on average, %.0f ms at worst (%s), longest step %.1f ms. Target: 1,000 ms, "
           "half of the browser's 2 s\n",
           sum.total_ms / (double)count, sum.worst_ms, day_text(sum.worst_day).text,
           sum.worst_step_ms);
    bool changed = argc == 1 && !text_equal(hash_format(sum.hash).text, RELEASED_YEAR);
    printf("  Hash %s%s\n", hash_format(sum.hash).text, changed ? ": a day has changed" : "");
    hmfree(sum.grounds);
    puzzle_book_free(book);
    return changed || different != count || sum.traded != count;
}
