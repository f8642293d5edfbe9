// The challenges' tables and routes, with those that read the boards: leaderboards, histograms and
// fronts.
#include "challenge/daily/daily.h"
#include "server/accounts/accounts.h"
#include "server/challenges/internal.h"
#include "server/gallery/gallery.h"

const char *asked_challenge_id(request *asked) {
    const char *id = request_part(asked, "id");
    const puzzle_def *puzzle =
        day_is_meant(id) ? NULL : board_challenge(asked->host, id, &asked->pool);
    int day;
    reason why;
    if (puzzle) {
        return puzzle->id;
    }
    if (custom_is_id(id)) {
        reason_set(&why, GALLERY_NO_CHALLENGE);
    } else if (!day_is_meant(id)) {
        reason_set(&why, "No challenge is called %.100s.", id);
    } else if (board_day_named(id, &day, &why)) {
        return arena_format(&asked->pool, "%s", day_id(day).text);
    }
    reply_error(asked, 404, "%s", why.text);
    return NULL;
}

const puzzle_def *asked_challenge(request *asked) {
    const char *id = asked_challenge_id(asked);
    reason why;
    int64_t wait_ms = id ? board_wait_to_make(asked, id, &why) : 0;
    if (wait_ms) {
        reply_too_many(asked, wait_ms, "%s", why.text);
    }
    if (!id || wait_ms) {
        return NULL;
    }
    const puzzle_def *puzzle = puzzle_book_find(board_book(asked->host, &asked->pool), id, &why);
    if (!puzzle) {
        reply_error(asked, 404, "%s", why.text);
    }
    return puzzle;
}

// That of the challenge in the path and the version in the query. Otherwise it answers.
static bool asked_board(request *asked, board_key *out) {
    const char *id = asked_challenge_id(asked);
    int64_t version = asked->host->book->version;
    if (!id || !request_query_int(asked, "version", 1, version, &version)) {
        return false;
    }
    *out = (board_key){id, (int)version};
    return true;
}

static void handle_challenges(request *asked) {
    const puzzle_book *book = asked->host->book;
    api_challenge_list list = {0};
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        const puzzle_def *puzzle = &book->challenges[i];
        cached_board *board = board_lock(asked->host, board_open_for(asked->host, puzzle));
        if (!board) {
            reply_unavailable(asked);
            return;
        }
        *ADD_ROW(&asked->pool, list) =
            (api_challenge){puzzle->id, puzzle->title, puzzle_difficulty_name(puzzle),
                            .players = LENGTH(board->standings.order[SCORE_BALANCED]),
                            .entries = board->standings.entry_count};
        board_unlock(board);
    }
    reply_json(asked, 200, ENCODE(api_challenges, book->version, list));
}

typedef struct {
    const char *challenge;
    int version, metric, offset, limit;
    ranked_player *const *order; // an stb_ds array
    const ranked_player *viewer; // may be NULL
} board_excerpt;

enum { PIECE_SHARED = METRIC_COUNT, PIECE_COUNT };

// A page of a board is the most asked for of all answers, so it is pieced together from text that
// is written once for each entry.
//
// Piece i runs from starts[i] to starts[i + 1]. A row is its rank, its metric's piece and the
// shared one.
struct written_entry {
    int starts[PIECE_COUNT + 1];
    char text[];
};

static api_board_row describe_row(const board_row *row) {
    return (api_board_row){.player = {row->username, row->display_name},
                           .entry = row->entry,
                           .scores = scores_to_json(&row->scores),
                           .votes = row->votes};
}

static json_t *piece_to_json(const board_row *row, int piece) {
    if (piece == PIECE_SHARED) {
        api_board_row shared = describe_row(row);
        return record_encode(&api_board_row_type, &shared);
    }
    json_t *score = piece == METRIC_VOTES ? json_integer(row->votes)
                                          : score_to_json((score_kind)piece, row->scores.of[piece]);
    formatted text = board_score_text(row, piece);
    return ENCODE(api_score, score, text.text);
}

// Each piece is an object's members, after a comma in place of its braces.
static struct written_entry *write_entry(const ranked_player *player, const ranked_entry *kept) {
    board_row row = ranked_row(player, kept, 0);
    union {
        struct written_entry draft;
        char room[4 * NAME_SIZE + 2048];
    } out = {.room = {0}};
    size_t size = 0, room = sizeof out - sizeof out.draft;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        json_t *object = piece_to_json(&row, piece);
        size_t length = json_dumpb(object, out.draft.text + size, room - size,
                                   JSON_COMPACT | JSON_REAL_PRECISION(15));
        json_decref(object);
        if (length &&
            length <= room - size) { // unless the database was given a name that is no name
            out.draft.text[size] = ',';
            size += length - 1;
        }
        out.draft.starts[piece + 1] = (int)size;
    }
    return memory_copy(&out, sizeof out.draft + size);
}

static void add(char **text, const char *bytes, size_t size) {
    *text = mempcpy(*text, bytes, size);
}

static void add_words(char **text, const char *words) {
    add(text, words, strlen(words));
}

static void add_piece(char **text, const struct written_entry *written, int piece) {
    add(text, written->text + written->starts[piece],
        (size_t)(written->starts[piece + 1] - written->starts[piece]));
}

static void add_row(char **text, const struct written_entry *written, int metric, int rank) {
    char digits[16], *end = digits + sizeof digits, *first = end;
    for (; rank; rank /= 10) {
        *--first = (char)('0' + rank % 10);
    }
    add_words(text, "{\"rank\":");
    add(text, first, (size_t)(end - first));
    add_piece(text, written, metric);
    add_piece(text, written, PIECE_SHARED);
    add_words(text, "}");
}

static const struct written_entry *written_best(const ranked_player *player, int metric) {
    ranked_entry *best = &player->entries[player->best[metric] - player->entries];
    if (!best->written) {
        best->written = write_entry(player, best);
    }
    return best->written;
}

// The board must be locked. The caller frees the text, which has no NUL.
static char *board_text(const board_excerpt *page, size_t *size) {
    enum { HEADING_ROOM = 512, ROW_ROOM = 32 };
    int metric = page->metric;
    int count = MIN(LENGTH(page->order) - page->offset, page->limit);
    count = MAX(count, 0);
    ranked_player *const *players = count ? page->order + page->offset : NULL;
    const struct written_entry *own =
        page->viewer && page->viewer->best[metric] ? written_best(page->viewer, metric) : NULL;

    // In a loop of their own, the rows' waits for memory overlap.
    const struct written_entry *rows[BOARD_MAX_PAGE];
    size_t room = HEADING_ROOM + (own ? ROW_ROOM + (size_t)own->starts[PIECE_COUNT] : 0);
    for (int i = 0; i < count; i++) {
        rows[i] = written_best(players[i], metric);
        room += ROW_ROOM + (size_t)rows[i]->starts[PIECE_COUNT];
    }

    char *start = memory_resize(NULL, room), *text = start;
    text_format(text, HEADING_ROOM / 2,
                "{\"challenge\":\"%s\",\"version\":%d,\"metric\":\"%s\",\"offset\":%d,"
                "\"total\":%d,\"entries\":[",
                page->challenge, page->version, metric_name(metric), page->offset,
                LENGTH(page->order));
    text += strlen(text);
    for (int i = 0, rank = 0; i < count; i++) {
        if (!i) {
            rank = standings_place(page->order, metric, players[0]);
        } else {
            rank = standings_tied(players[i - 1], players[i], metric) ? rank : page->offset + i + 1;
            add_words(&text, ",");
        }
        add_row(&text, rows[i], metric, rank);
    }
    add_words(&text, "]");
    if (own) {
        add_words(&text, ",\"you\":");
        add_row(&text, own, metric, standings_place(page->order, metric, page->viewer));
    }
    add_words(&text, "}");
    *size = (size_t)(text - start);
    return start;
}

typedef struct {
    int metric;
    int64_t offset, limit, viewer;
    int64_t *circle; // an stb_ds array of accounts, or NULL for everyone
} page_query;

static char *write_page(board_key key, board_standings *standings, const page_query *page,
                        size_t *size) {
    int metric = page->metric;
    ranked_player **friends = NULL;
    for (int i = 0; i < LENGTH(page->circle); i++) {
        ranked_player *player = standings_find(standings, page->circle[i]);
        if (player && player->best[metric]) {
            arrput(friends, player);
        }
    }
    standings_sort(friends, LENGTH(friends), metric);
    board_excerpt excerpt = {.challenge = key.challenge,
                             .version = key.version,
                             .metric = metric,
                             .offset = (int)page->offset,
                             .limit = (int)page->limit,
                             .order = page->circle ? friends : standings->order[metric],
                             .viewer = standings_find(standings, page->viewer)};
    char *text = board_text(&excerpt, size);
    arrfree(friends);
    return text;
}

static bool read_page_query(request *asked, page_query *page) {
    const char *metric = request_query(asked, "metric"), *friends = request_query(asked, "friends");
    *page = (page_query){metric ? metric_named(metric) : SCORE_BALANCED, 0, BOARD_USUAL_PAGE,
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

static void handle_leaderboard(request *asked) {
    board_key key;
    page_query page;
    if (!asked_board(asked, &key) || !read_page_query(asked, &page)) {
        return;
    }
    cached_board *board = board_lock(asked->host, key);
    if (!board) {
        arrfree(page.circle);
        reply_unavailable(asked);
        return;
    }
    size_t size = 0;
    char *text = write_page(key, &board->standings, &page, &size);
    board_unlock(board);
    arrfree(page.circle);
    reply_json_text(asked, 200, text, size);
}

static api_histogram describe_histogram(arena *pool, const board_spread *spread, score_kind kind) {
    const score_histogram *bins = &spread->histograms[kind];
    api_histogram out = {arena_format(pool, "%s", fraction_exact(bins->low).text),
                         arena_format(pool, "%s", fraction_exact(bins->width).text),
                         .has_you = spread->placed};
    for (int i = 0; i < bins->bin_count; i++) {
        *ADD_ROW(pool, out.counts) = bins->counts[i];
    }
    if (spread->placed) {
        fraction best = spread->best.of[kind];
        out.you = (api_own_score){
            {score_to_json(kind, best), arena_format(pool, "%s", score_format(kind, best).text)},
            .bin = score_bin(bins, best),
            .rank = spread->ranks[kind],
            .percentile = spread->percentiles[kind]};
    }
    return out;
}

static void handle_histograms(request *asked) {
    board_key key;
    board_spread spread;
    if (!asked_board(asked, &key)) {
        return;
    }
    if (!board_spread_of(asked->host, key, asked->who.id, &spread)) {
        reply_unavailable(asked);
        return;
    }
    api_histogram_list all = {0};
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        *ADD_ENTRY(&asked->pool, all, score_name(kind)) =
            describe_histogram(&asked->pool, &spread, kind);
    }
    reply_json(asked, 200, ENCODE(api_histograms, spread.players, all));
}

static void handle_front(request *asked) {
    board_key key;
    board_page page;
    if (!asked_board(asked, &key)) {
        return;
    }
    if (!board_front(asked, key, &page)) {
        reply_unavailable(asked);
        return;
    }
    api_board_row_list list = {0};
    EACH_ROW(row, page.entries) {
        *ADD_ROW(&asked->pool, list) = describe_row(row);
    }
    reply_json(asked, 200, ENCODE(api_board, page.total, list));
}

static void handle_versions(request *asked) {
    const char *id = asked_challenge_id(asked);
    board_versions earlier;
    if (!id) {
        return;
    }
    if (!board_earlier_versions(asked, id, &earlier)) {
        reply_unavailable(asked);
        return;
    }
    api_board_versions answer = {asked->host->book->version};
    EACH_ROW(version, earlier) {
        *ADD_ROW(&asked->pool, answer.earlier) = *version;
    }
    REPLY(asked, 200, api_board_versions, answer);
}

enum { MINUTE_MS = 60000 };

// `version` is the workshop's, and `status` an entry_status. A rate is exact: x over x_per.
static const char *const migrations[] = {
    "CREATE TABLE entries (id {id}, account BIGINT NOT NULL REFERENCES accounts (id),"
    "  version BIGINT NOT NULL, challenge TEXT NOT NULL, digest {blob} NOT NULL,"
    "  status BIGINT NOT NULL DEFAULT 0, votes BIGINT NOT NULL DEFAULT 0,"
    "  throughput BIGINT NOT NULL DEFAULT 0, throughput_per BIGINT NOT NULL DEFAULT 1,"
    "  cost BIGINT NOT NULL DEFAULT 0, footprint BIGINT NOT NULL DEFAULT 0,"
    "  power BIGINT NOT NULL DEFAULT 0,"
    "  balanced BIGINT NOT NULL DEFAULT 0, balanced_per BIGINT NOT NULL DEFAULT 1,"
    "  created_at BIGINT NOT NULL, name TEXT NOT NULL, reasons TEXT NOT NULL DEFAULT '',"
    "  code TEXT NOT NULL, UNIQUE (account, version, challenge, digest));"
    "CREATE TABLE entry_votes (entry BIGINT NOT NULL REFERENCES entries (id),"
    "  account BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (entry, account));"
    "CREATE INDEX entry_votes_by_account ON entry_votes (account);"
    "CREATE TABLE boards (version BIGINT NOT NULL, challenge TEXT NOT NULL,"
    "  changed BIGINT NOT NULL, PRIMARY KEY (version, challenge));"
    "CREATE TABLE board_players (version BIGINT NOT NULL, challenge TEXT NOT NULL,"
    "  account BIGINT NOT NULL, changed BIGINT NOT NULL, PRIMARY KEY (version, challenge, "
    "account));"
    "CREATE INDEX board_players_by_change ON board_players (version, challenge, changed, account)",
    NULL};

static const route routes[] = {
    {"GET", "/api/v1/challenges", handle_challenges},
    {"GET", "/api/v1/challenges/{id}/leaderboard", handle_leaderboard, AUTH_OPTIONAL},
    {"GET", "/api/v1/challenges/{id}/histograms", handle_histograms, AUTH_OPTIONAL},
    {"GET", "/api/v1/challenges/{id}/front", handle_front},
    {"GET", "/api/v1/challenges/{id}/versions", handle_versions},
    {"GET", "/api/v1/challenges/{id}/solutions", handle_own_entries, AUTH_REQUIRED},
    {"POST", "/api/v1/challenges/{id}/solutions", handle_solution, AUTH_REQUIRED, LANE_SLOW,
     SOLUTION_MAX_BODY},
    {"GET", "/api/v1/entries/{id}", handle_entry, AUTH_OPTIONAL},
    {"PUT", "/api/v1/entries/{id}/vote", handle_vote, AUTH_REQUIRED},
    {"DELETE", "/api/v1/entries/{id}/vote", handle_unvote, AUTH_REQUIRED},
    {0}};

static const server_flag flags[] = {
    {"solution-rate", "N", "Solutions a minute from one account; 0 for any", 240, 0, 1000000},
    {"day-rate", "N", "Earlier days' puzzles made a minute for one address; 0 for any", 20, 0,
     1000000},
    {"quick-check", "MS", "Processor time for a solution before it is queued", 500, 0, 10000},
    {"longest-check", "MS", "Processor time for a queued solution", 20000, 1, 3600000},
    {0}};

static const job_kind jobs[] = {{SOLUTION_JOB, solution_job_run, solution_job_give_up}, {0}};
static const removable removables[] = {{"entry", entry_remove}, {0}};

typedef struct {
    puzzle_book book;
    server *host;
    arena *pool;
} lent_book;

static const puzzle_def *fetch_day(const puzzle_book *book, const char *id, reason *why) {
    challenges_state *state = book->fetch_context;
    return days_fetch(&state->days, book, id, why);
}

static const puzzle_def *fetch_puzzle(const puzzle_book *book, const char *id, reason *why) {
    const lent_book *lent = book->fetch_context;
    challenges_state *state = server_state(lent->host, &server_area_challenges);
    return custom_is_id(id)
               ? recent_challenges_fetch(&state->recent, lent->host, id, lent->pool, why)
               : fetch_day(lent->host->book, id, why);
}

const puzzle_book *board_book(server *host, arena *pool) {
    lent_book *lent = ARENA_ARRAY(pool, lent_book, 1);
    *lent = (lent_book){*host->book, host, pool};
    lent->book.fetch = fetch_puzzle;
    lent->book.fetch_context = lent;
    return &lent->book;
}

static bool start(server *host, void **own, reason *why) {
    (void)why;
    challenges_state *state = *own = NEW(challenges_state);
    state->submissions = limiter_new(flag_number(host->flags, "solution-rate"), MINUTE_MS);
    days_start(host, &state->days);
    recent_challenges_start(&state->recent);
    host->book->fetch = fetch_day;
    host->book->fetch_context = state;
    sh_new_strdup(state->boards);
    pthread_mutex_init(&state->boards_lock, NULL);
    mirror_init(&state->empty.guard);
    for (int i = 0; i < LENGTH(host->book->challenges); i++) {
        // So that the first reader doesn't wait for all of it.
        cached_board *board = board_lock(host, board_open_for(host, &host->book->challenges[i]));
        if (board) {
            standings_front(&board->standings);
            board_unlock(board);
        }
    }
    return true;
}

static void stop(server *host, void *own) {
    challenges_state *state = own;
    host->book->fetch = daily_fetch;
    recent_challenges_stop(&state->recent);
    days_stop(&state->days);
    for (int i = 0; i < (int)shlen(state->boards); i++) {
        standings_clear(&state->boards[i].value->standings);
        free(state->boards[i].value);
    }
    shfree(state->boards);
    standings_clear(&state->empty.standings);
    pthread_mutex_destroy(&state->boards_lock);
    limiter_free(state->submissions);
    free(state);
}

static void write_metrics(server *host, void *own, FILE *out) {
    (void)host;
    challenges_state *state = own;
    metric_counter(out, "solutions_valid_total", "Solutions judged valid.", state->accepted);
    metric_counter(out, "solutions_invalid_total", "Solutions judged not valid.", state->refused);
    metric_counter(out, "solutions_queued_total", "Solutions too slow for a quick check.",
                   state->queued);
    metric_counter(out, "daily_puzzles_made_total", "Daily puzzles made.", state->days.made);
    metric_heading(out, "solutions_cpu_seconds_total", "counter", "Processor time spent judging.");
    fprintf(out, "starjar_solutions_cpu_seconds_total %.3f\n", (double)state->checking_ms / 1e3);
}

const server_area server_area_challenges = {.name = "challenges",
                                            .routes = routes,
                                            .migrations = migrations,
                                            .flags = flags,
                                            .jobs = jobs,
                                            .removables = removables,
                                            .start = start,
                                            .stop = stop,
                                            .metrics = write_metrics,
                                            .account_changed = entries_follow_account};
