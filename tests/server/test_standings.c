// Boards that are kept up change by change, against ones worked out afresh.
#include "server/challenges/standings.h"
#include "support/support.h"

enum { PLAYERS = 12, MOST_ENTRIES = 4 };

typedef struct {
    ranked_entry entries[MOST_ENTRIES];
    int count;
} model_player;

// Few values, so that ties are common.
static ranked_entry random_entry(dice *source, int64_t id) {
    ranked_entry made = {id, roll(source, 0, 2)};
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        made.scores.of[kind] = fraction_of(roll(source, 1, 4), 1);
    }
    return made;
}

static ranked_player *player_of(const model_player *model, int64_t account_id) {
    ranked_player *player = ranked_player_new(account_id, "name", "name", model->count);
    for (int i = 0; i < model->count; i++) {
        player->entries[i] = model->entries[i];
    }
    return player;
}

// Higher is better, and INT64_MIN is off the board.
static int64_t best_merit(const model_player *model, int metric) {
    int64_t best = INT64_MIN;
    for (int i = 0; i < model->count; i++) {
        const ranked_entry *kept = &model->entries[i];
        int64_t value = metric == METRIC_VOTES ? kept->votes : kept->scores.of[metric].numerator;
        bool lower_wins = metric >= SCORE_COST && metric <= SCORE_POWER;
        best = value ? MAX(best, lower_wins ? -value : value) : best;
    }
    return best;
}

static void check_order(board_standings *board, const model_player *models, int metric) {
    ranked_player **order = board->order[metric];
    int placed = 0;
    for (int i = 0; i < PLAYERS; i++) {
        int64_t own = best_merit(&models[i], metric);
        if (own == INT64_MIN) {
            continue;
        }
        int rank = 1;
        for (int other = 0; other < PLAYERS; other++) {
            rank += best_merit(&models[other], metric) > own;
        }
        assert_int_equal(standings_place(order, metric, standings_find(board, i + 1)), rank);
        assert_int_equal(best_merit(&models[order[rank - 1]->account - 1], metric), own);
        placed++;
    }
    assert_int_equal(LENGTH(order), placed);
}

static void check_histogram(const board_standings *board, score_kind kind) {
    score_card bests[PLAYERS];
    int count = LENGTH(board->order[kind]);
    for (int i = 0; i < count; i++) {
        bests[i] = board->order[kind][i]->best[kind]->scores;
    }
    score_histogram wanted = score_histogram_of(bests, count, kind, SCORE_MAX_BINS);
    assert_memory_equal(standings_histogram(board, kind).counts, wanted.counts,
                        sizeof wanted.counts);
}

static bool is_hidden(const model_player *models, const ranked_entry *kept) {
    bool hidden = false;
    for (int i = 0; i < PLAYERS; i++) {
        for (int j = 0; j < models[i].count; j++) {
            const ranked_entry *other = &models[i].entries[j];
            bool equal = !memcmp(&other->scores, &kept->scores, SCORE_BALANCED * sizeof(fraction));
            hidden |= equal ? other->id < kept->id : score_dominates(&other->scores, &kept->scores);
        }
    }
    return hidden;
}

static void check_front(board_standings *board, const model_player *models) {
    const front_place *front = standings_front(board);
    int wanted = 0;
    for (int i = 0; i < PLAYERS; i++) {
        for (int j = 0; j < models[i].count; j++) {
            wanted += !is_hidden(models, &models[i].entries[j]);
        }
    }
    assert_int_equal(LENGTH(front), wanted);
    for (int i = 0; i < wanted; i++) {
        assert_false(is_hidden(models, front[i].entry));
    }
}

TEST(any_changes_leave_the_right_boards) {
    dice source = {11};
    model_player models[PLAYERS] = {0};
    board_standings board = {0};
    for (int step = 1; step <= 1500; step++) {
        int index = (int)roll(&source, 0, PLAYERS - 1);
        model_player *model = &models[index];
        if (model->count < MOST_ENTRIES && roll(&source, 0, 1)) {
            model->entries[model->count++] = random_entry(&source, step);
        } else if (model->count) {
            int gone = (int)roll(&source, 0, --model->count);
            model->entries[gone] = model->entries[model->count];
        }
        // Now and then, so many at once that it sorts afresh.
        ranked_player **changed = NULL;
        for (int i = 0; i < (step % 100 ? 1 : 1001); i++) {
            arrput(changed, player_of(model, index + 1));
        }
        standings_update(&board, changed, LENGTH(changed));
        arrfree(changed);
        check_order(&board, models, step % METRIC_COUNT);
        check_histogram(&board, (score_kind)(step % SCORE_COUNT));
        if (roll(&source, 0, 1)) {
            check_front(&board, models);
        }
    }
    standings_clear(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_changes_leave_the_right_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
