// How a player's solutions stand against each other and against par.
#include "challenge/records.h"

int records_best(const puzzle_records *records, score_kind kind) {
    const kept_solution *solutions = records->solutions;
    int best = NO_ID;
    for (int i = 0; i < LENGTH(solutions); i++) {
        if (solutions[i].valid &&
            (best == NO_ID || score_compare(kind, solutions[i].scores.of[kind],
                                            solutions[best].scores.of[kind]) > 0)) {
            best = i;
        }
    }
    return best;
}

bool records_solved(const puzzle_records *records) {
    return records_best(records, SCORE_BALANCED) != NO_ID;
}

static void add_standing(record_standings *standings, const char *name, score_card scores,
                         int solution) {
    arrput(standings->cards, scores);
    arrput(standings->names, name);
    arrput(standings->solutions, solution);
    arrput(standings->on_front, false);
}

record_standings records_standings(const puzzle_records *records) {
    record_standings standings = {0};
    for (int i = 0; i < LENGTH(records->solutions); i++) {
        if (records->solutions[i].valid) {
            add_standing(&standings, records->solutions[i].name, records->solutions[i].scores, i);
        }
    }
    for (int i = 0; i < records->puzzle->par_count; i++) {
        const puzzle_par *par = &records->puzzle->pars[i];
        add_standing(&standings, par->name, par->scores, NO_ID);
    }
    score_front(standings.cards, LENGTH(standings.cards), standings.on_front);
    return standings;
}

void standings_free(record_standings *standings) {
    arrfree(standings->cards);
    arrfree(standings->names);
    arrfree(standings->solutions);
    arrfree(standings->on_front);
}
