#include "challenge/medals.h"

const char *medal_title(medal_kind medal) {
    static const char *const titles[MEDAL_COUNT] = {"No medal", "Bronze", "Silver", "Gold"};
    return titles[medal];
}

bool medals_are_offered(const puzzle_def *puzzle) {
    return puzzle->challenge && (puzzle->has_medals || puzzle->par_count);
}

static fraction mark_near_par(const puzzle_def *puzzle, score_kind kind, int slack_percent) {
    fraction par = puzzle_par_score(puzzle, kind);
    if (kind == SCORE_BALANCED) {
        return fraction_of(fraction_scaled(par, 1000) * (100 - slack_percent) / 100, 1000);
    }
    if (kind == SCORE_THROUGHPUT) {
        int64_t mark = par.numerator * (100 - slack_percent) / 100 / par.denominator;
        return fraction_of(MAX(mark, puzzle_total_target(puzzle)), 1);
    }
    int64_t mark = par.numerator * (100 + slack_percent) / 100;
    return fraction_of(puzzle->limits[kind] ? MIN(mark, puzzle->limits[kind]) : mark, 1);
}

fraction medal_mark(const puzzle_def *puzzle, score_kind kind, medal_kind medal) {
    assert(medal != MEDAL_NONE && medals_are_offered(puzzle));
    if (puzzle->has_medals) {
        return puzzle->medals[medal].of[kind];
    }
    return medal == MEDAL_GOLD ? puzzle_par_score(puzzle, kind)
                               : mark_near_par(puzzle, kind, medal == MEDAL_SILVER ? 10 : 25);
}

medal_kind medal_for(const puzzle_def *puzzle, score_kind kind, fraction score) {
    medal_kind won = MEDAL_NONE;
    for (medal_kind medal = MEDAL_BRONZE; medal < MEDAL_COUNT && medals_are_offered(puzzle);
         medal++) {
        won = score_compare(kind, score, medal_mark(puzzle, kind, medal)) >= 0 ? medal : won;
    }
    return won;
}

medal_kind medal_after(const puzzle_def *puzzle, score_kind kind, fraction score) {
    medal_kind held = medal_for(puzzle, kind, score);
    if (held == MEDAL_GOLD || !medals_are_offered(puzzle)) {
        return MEDAL_NONE;
    }
    // Two medals may share a mark.
    return medal_for(puzzle, kind, medal_mark(puzzle, kind, (medal_kind)(held + 1)));
}

int spread_percent_beaten(const score_histogram *spread, score_kind kind, fraction score) {
    bool more_is_better = score_compare(kind, fraction_of(1, 1), FRACTION_ZERO) > 0;
    int64_t all = 0, beaten = 0;
    fraction from = spread->low;
    for (int bin = 0; bin < spread->bin_count; bin++) {
        fraction to = fraction_add(from, spread->width); // which the bin stops short of
        bool worse =
            more_is_better ? fraction_compare(to, score) <= 0 : fraction_compare(from, score) > 0;
        all += spread->counts[bin];
        beaten += worse ? spread->counts[bin] : 0;
        from = to;
    }
    return all ? (int)(100 * beaten / all) : 0;
}
