#include "server/challenges/standings.h"

#include "base/array.h"
#include "base/names.h"
#include "server/gallery/wording.h"

// Past this many changes at once, sorting afresh is quicker than moving each into place.
enum { MANY_CHANGES = 1000 };

ranked_player *ranked_player_new(int64_t account_id, const char *username, const char *display_name,
                                 int entry_count) {
    ranked_player *player = NEW(ranked_player);
    arena pool = {0};
    const char *folded = wording_folded(&pool, player_shown_name(display_name).text);
    *player = (ranked_player){account_id,
                              memory_copy_text(username),
                              memory_copy_text(display_name),
                              memory_copy_text(folded),
                              entry_count ? NEW_ARRAY(ranked_entry, entry_count) : NULL,
                              entry_count};
    arena_free(&pool);
    return player;
}

static void player_free(ranked_player *player) {
    for (int i = 0; i < player->entry_count; i++) {
        free(player->entries[i].written);
    }
    free(player->username);
    free(player->display_name);
    free(player->search_name);
    free(player->entries);
    free(player);
}

board_row ranked_row(const ranked_player *player, const ranked_entry *kept, int rank) {
    board_row row = {rank, kept->id, player->account, kept->votes, .scores = kept->scores};
    text_copy(row.username, sizeof row.username, player->username);
    text_copy(row.display_name, sizeof row.display_name, player->display_name);
    return row;
}

// These are negative if `a` comes first.
static int compare_scores(int metric, const ranked_entry *a, const ranked_entry *b) {
    return metric == METRIC_VOTES
               ? compare_numbers(b->votes, a->votes)
               : score_compare((score_kind)metric, b->scores.of[metric], a->scores.of[metric]);
}

static int compare_entries(int metric, const ranked_entry *a, const ranked_entry *b) {
    int order = compare_scores(metric, a, b);
    return order ? order : compare_numbers(a->id, b->id);
}

static int compare_players(const void *a, const void *b, void *context) {
    int metric = *(int *)context;
    return compare_entries(metric, (*(ranked_player *const *)a)->best[metric],
                           (*(ranked_player *const *)b)->best[metric]);
}

void standings_sort(ranked_player **players, int count, int metric) {
    if (count) {
        qsort_r(players, (size_t)count, sizeof *players, compare_players, &metric);
    }
}

static int count_ahead(ranked_player *const *order, int metric, const ranked_player *player,
                       int (*compare)(int, const ranked_entry *, const ranked_entry *)) {
    return BISECT(i, LENGTH(order),
                  compare(metric, order[i]->best[metric], player->best[metric]) < 0);
}

int standings_place(ranked_player *const *order, int metric, const ranked_player *player) {
    return 1 + count_ahead(order, metric, player, compare_scores);
}

bool standings_tied(const ranked_player *a, const ranked_player *b, int metric) {
    return compare_scores(metric, a->best[metric], b->best[metric]) == 0;
}

ranked_player *standings_find(board_standings *board, int64_t account_id) {
    return hmget(board->players, account_id);
}

// The front.

static bool displaces(const ranked_entry *a, const ranked_entry *b) {
    bool beats = a->id < b->id;
    for (score_kind kind = 0; kind < SCORE_BALANCED; kind++) {
        int order = score_compare(kind, a->scores.of[kind], b->scores.of[kind]);
        if (order < 0) {
            return false;
        }
        beats |= order > 0;
    }
    return beats;
}

static void offer_to_front(board_standings *board, front_place offered) {
    for (int i = LENGTH(board->front) - 1; i >= 0; i--) {
        const ranked_entry *held = board->front[i].entry;
        if (held->id == offered.entry->id || displaces(held, offered.entry)) {
            return;
        }
        if (displaces(offered.entry, held)) {
            arrdelswap(board->front, i);
        }
    }
    arrput(board->front, offered);
}

static void offer_entries(board_standings *board, const ranked_player *player) {
    for (int i = 0; board->front_known && i < player->entry_count; i++) {
        offer_to_front(board, (front_place){player, &player->entries[i]});
    }
}

// Only when an entry leaves the front may those that it hid come back.
static void hand_over_front(board_standings *board, const ranked_player *heir) {
    for (int i = 0; board->front_known && i < LENGTH(board->front); i++) {
        if (board->front[i].player->account != heir->account) {
            continue;
        }
        int same = 0;
        while (same < heir->entry_count && heir->entries[same].id != board->front[i].entry->id) {
            same++;
        }
        board->front_known = same < heir->entry_count;
        if (board->front_known) {
            board->front[i] = (front_place){heir, &heir->entries[same]};
        }
    }
}

static int compare_places(const void *a, const void *b) {
    return compare_entries(SCORE_COST, ((const front_place *)a)->entry,
                           ((const front_place *)b)->entry);
}

const front_place *standings_front(board_standings *board) {
    if (!board->front_known) {
        arrfree(board->front);
        board->front_known = true;
        // Good entries come early in this order, and hide most of the rest.
        for (int i = 0; i < LENGTH(board->order[SCORE_BALANCED]); i++) {
            offer_entries(board, board->order[SCORE_BALANCED][i]);
        }
    }
    if (board->front) {
        qsort(board->front, arrlenu(board->front), sizeof *board->front, compare_places);
    }
    return board->front;
}

// Changes.

static void find_bests(ranked_player *player) {
    for (int metric = 0; metric < METRIC_COUNT; metric++) {
        const ranked_entry *best = NULL;
        for (int i = 0; i < player->entry_count; i++) {
            const ranked_entry *kept = &player->entries[i];
            if ((metric != METRIC_VOTES || kept->votes) &&
                (!best || compare_entries(metric, kept, best) < 0)) {
                best = kept;
            }
        }
        player->best[metric] = best;
    }
}

static void move_into_place(board_standings *board, const ranked_player *old,
                            ranked_player *fresh) {
    for (int metric = 0; metric < METRIC_COUNT; metric++) {
        if (old && old->best[metric]) {
            size_t at = (size_t)count_ahead(board->order[metric], metric, old, compare_entries);
            arrdel(board->order[metric], at);
        }
        if (fresh->best[metric]) {
            size_t at = (size_t)count_ahead(board->order[metric], metric, fresh, compare_entries);
            INSERT(board->order[metric], at, fresh);
        }
    }
}

static void sort_afresh(board_standings *board) {
    for (int metric = 0; metric < METRIC_COUNT; metric++) {
        arrfree(board->order[metric]);
        for (int i = 0; i < (int)hmlen(board->players); i++) {
            if (board->players[i].value->best[metric]) {
                arrput(board->order[metric], board->players[i].value);
            }
        }
        standings_sort(board->order[metric], LENGTH(board->order[metric]), metric);
    }
}

void standings_update(board_standings *board, ranked_player **players, int count) {
    bool many = count > MANY_CHANGES;
    board->front_known &= !many;
    for (int i = 0; i < count; i++) {
        ranked_player *fresh = players[i], *old = standings_find(board, fresh->account);
        int64_t key = fresh->account;
        find_bests(fresh);
        if (!many) {
            move_into_place(board, old, fresh);
        }
        hand_over_front(board, fresh);
        offer_entries(board, fresh);
        board->entry_count += fresh->entry_count - (old ? old->entry_count : 0);
        if (old) {
            player_free(old);
        }
        if (fresh->entry_count) {
            hmput(board->players, key, fresh);
        } else {
            (void)hmdel(board->players, key);
            player_free(fresh);
        }
    }
    if (many) {
        sort_afresh(board);
    }
}

void standings_clear(board_standings *board) {
    for (int i = 0; i < (int)hmlen(board->players); i++) {
        player_free(board->players[i].value);
    }
    hmfree(board->players);
    for (int metric = 0; metric < METRIC_COUNT; metric++) {
        arrfree(board->order[metric]);
    }
    arrfree(board->front);
    *board = (board_standings){0};
}

// The two ends settle the bins, and since the list is in order each bin is one run of it.
score_histogram standings_histogram(const board_standings *board, score_kind kind) {
    ranked_player *const *order = board->order[kind];
    int count = LENGTH(order);
    if (!count) {
        return score_histogram_of(NULL, 0, kind, SCORE_MAX_BINS);
    }
    score_card ends[] = {order[0]->best[kind]->scores, order[count - 1]->best[kind]->scores};
    score_histogram histogram = score_histogram_of(ends, 2, kind, SCORE_MAX_BINS);
    for (int start = 0; start < count;) {
        ranked_player *const *rest = order + start;
        int bin = score_bin(&histogram, rest[0]->best[kind]->scores.of[kind]);
        histogram.counts[bin] = BISECT(
            i, count - start, score_bin(&histogram, rest[i]->best[kind]->scores.of[kind]) == bin);
        start += histogram.counts[bin];
    }
    return histogram;
}
