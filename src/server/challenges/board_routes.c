#include "server/challenges/internal.h"

#include "server/accounts/accounts.h"
#include "server/challenges/board_text.h"

const puzzle_def *asked_challenge(request *asked) {
    const char *id = request_part(asked, "id");
    const puzzle_def *puzzle = board_challenge(asked->host, id);
    if (!puzzle) {
        reply_error(asked, 404, "No challenge is called %.100s.", id);
    }
    return puzzle;
}

void handle_challenges(request *asked) {
    const puzzle_book *book = asked->host->book;
    json_t *list = json_array();
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        const puzzle_def *puzzle = &book->challenges[i];
        cached_board *board = board_lock(asked->host, puzzle);
        if (!board) {
            json_decref(list);
            reply_unavailable(asked);
            return;
        }
        json_array_append_new(list,
                              json_pack("{ss ss ss si si}", "id", puzzle->id, "title",
                                        puzzle->title, "difficulty", puzzle_difficulty_name(puzzle),
                                        "players", LENGTH(board->standings.order[SCORE_BALANCED]),
                                        "entries", board->standings.entry_count));
        board_unlock(board);
    }
    reply_json(asked, 200, json_pack("{si so}", "version", book->version, "challenges", list));
}

typedef struct {
    int metric;
    int64_t offset, limit, viewer;
    int64_t *circle; // an stb_ds array of accounts, or NULL for everyone
} page_order;

static char *write_page(const server *host, const puzzle_def *puzzle, board_standings *standings,
                        const page_order *page, size_t *size) {
    int metric = page->metric;
    ranked_player **friends = NULL;
    for (int i = 0; i < LENGTH(page->circle); i++) {
        ranked_player *player = standings_find(standings, page->circle[i]);
        if (player && player->best[metric]) {
            arrput(friends, player);
        }
    }
    standings_sort(friends, LENGTH(friends), metric);
    board_excerpt excerpt = {.challenge = puzzle->id,
                             .version = host->book->version,
                             .metric = metric,
                             .offset = (int)page->offset,
                             .limit = (int)page->limit,
                             .order = page->circle ? friends : standings->order[metric],
                             .viewer = standings_find(standings, page->viewer)};
    char *text = board_text(&excerpt, size);
    arrfree(friends);
    return text;
}

static bool read_page_order(request *asked, page_order *page) {
    const char *metric = request_query(asked, "metric"), *friends = request_query(asked, "friends");
    *page = (page_order){metric ? metric_named(metric) : SCORE_BALANCED, 0, BOARD_USUAL_PAGE,
                         asked->who.id};
    if (page->metric == NO_ID) {
        reply_error(
            asked, 400,
            "metric must be throughput, cost, footprint, power, balanced or votes, not %.40s.",
            metric);
        return false;
    }
    if (!request_query_int(asked, "offset", 0, INT32_MAX, &page->offset) ||
        !request_query_int(asked, "limit", 1, BOARD_MAX_PAGE, &page->limit)) {
        return false;
    }
    if (!friends || text_equal(friends, "false") || text_equal(friends, "0")) {
        return true;
    }
    if (!text_equal(friends, "true") && !text_equal(friends, "1")) {
        reply_error(asked, 400, "friends must be true or false, not %.40s.", friends);
        return false;
    }
    if (!page->viewer) {
        reply_error(asked, 401, "Log in to see your friends' board.");
        return false;
    }
    if (!account_circle(asked->host->db, page->viewer, &page->circle)) {
        arrfree(page->circle);
        reply_unavailable(asked);
        return false;
    }
    return true;
}

void handle_leaderboard(request *asked) {
    const puzzle_def *puzzle = asked_challenge(asked);
    page_order page;
    if (!puzzle || !read_page_order(asked, &page)) {
        return;
    }
    cached_board *board = board_lock(asked->host, puzzle);
    if (!board) {
        arrfree(page.circle);
        reply_unavailable(asked);
        return;
    }
    size_t size = 0;
    char *text = write_page(asked->host, puzzle, &board->standings, &page, &size);
    board_unlock(board);
    arrfree(page.circle);
    reply_json_text(asked, 200, text, size);
}

static json_t *histogram_to_json(const board_spread *spread, score_kind kind) {
    const score_histogram *histogram = &spread->histograms[kind];
    json_t *counts = json_array();
    for (int i = 0; i < histogram->bin_count; i++) {
        json_array_append_new(counts, json_integer(histogram->counts[i]));
    }
    fraction best = spread->best.of[kind];
    json_t *you =
        !spread->placed
            ? NULL
            : json_pack("{so ss si si si}", "score", score_to_json(kind, best), "text",
                        score_format(kind, best).text, "bin", score_bin(histogram, best), "rank",
                        spread->ranks[kind], "percentile", spread->percentiles[kind]);
    return json_pack("{ss ss so so*}", "low", fraction_exact(histogram->low).text, "width",
                     fraction_exact(histogram->width).text, "counts", counts, "you", you);
}

void handle_histograms(request *asked) {
    const puzzle_def *puzzle = asked_challenge(asked);
    board_spread spread;
    if (!puzzle) {
        return;
    }
    if (!board_spread_of(asked->host, puzzle, asked->who.id, &spread)) {
        reply_unavailable(asked);
        return;
    }
    json_t *all = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        json_object_set_new(all, score_name(kind), histogram_to_json(&spread, kind));
    }
    reply_json(asked, 200, json_pack("{si so}", "players", spread.players, "histograms", all));
}

void handle_front(request *asked) {
    const puzzle_def *puzzle = asked_challenge(asked);
    board_page page;
    if (!puzzle) {
        return;
    }
    if (!board_front(asked->host, puzzle, &page)) {
        reply_unavailable(asked);
        return;
    }
    json_t *list = json_array();
    for (int i = 0; i < LENGTH(page.rows); i++) {
        json_array_append_new(list, board_row_to_json(&page.rows[i]));
    }
    arrfree(page.rows);
    reply_json(asked, 200, json_pack("{si so}", "total", page.total, "entries", list));
}
