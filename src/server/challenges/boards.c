// Each change to a board takes the next number of that board's counter, and marks its player with
// it. The counter's row stays locked until the commit, so numbers become visible in order, and a
// server that has seen number n needs only the players marked above n.
#include "server/challenges/internal.h"
#include "server/gallery/gallery.h"

enum {
    COLUMN_ACCOUNT,
    COLUMN_CHANGED,
    COLUMN_NAME,
    COLUMN_DISPLAY,
    COLUMN_ENTRY,
    COLUMN_VOTES,
    COLUMN_SCORES
};

const char *metric_name(int metric) {
    return metric == METRIC_VOTES ? "votes" : score_name((score_kind)metric);
}

int metric_named(const char *name) {
    for (int metric = 0; metric < METRIC_COUNT; metric++) {
        if (text_same_name(name, metric_name(metric))) {
            return metric;
        }
    }
    return NO_ID;
}

const puzzle_def *board_challenge(server *host, const char *id, arena *pool) {
    const puzzle_def *puzzle = puzzle_book_find(board_book(host, pool), id, NULL);
    return puzzle && puzzle->challenge ? puzzle : NULL;
}

board_key board_open_for(const server *host, const puzzle_def *puzzle) {
    return (board_key){puzzle->id, host->book->version};
}

bool board_earlier_versions(request *asked, const char *challenge, board_versions *out) {
    *out = (board_versions){0};
    db_rows rows = db_query(asked->host->db,
                            "SELECT version FROM boards WHERE version < $1 AND challenge = $2"
                            " ORDER BY version DESC",
                            DB_INT(asked->host->book->version), DB_TEXT(challenge));
    for (int i = 0; i < rows.count; i++) {
        *ADD_ROW(&asked->pool, *out) = (int)db_int(&rows, i, 0);
    }
    db_rows_free(&rows);
    return rows.ok;
}

formatted board_score_text(const board_row *row, int metric) {
    return metric == METRIC_VOTES ? format_digits(row->votes)
                                  : score_format((score_kind)metric, row->scores.of[metric]);
}

static void touch(database *tx, int64_t version, const char *challenge, int64_t account_id) {
    int64_t changed =
        db_number(tx,
                  "INSERT INTO boards (version, challenge, changed) VALUES ($1, $2, 1)"
                  " ON CONFLICT (version, challenge)"
                  " DO UPDATE SET changed = boards.changed + 1 RETURNING changed",
                  DB_INT(version), DB_TEXT(challenge));
    db_run(
        tx,
        "INSERT INTO board_players (version, challenge, account, changed) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (version, challenge, account) DO UPDATE SET changed = $4",
        DB_INT(version), DB_TEXT(challenge), DB_INT(account_id), DB_INT(changed));
}

int boards_touch(database *tx, db_rows rows) {
    int count = rows.count;
    for (int i = 0; i < count; i++) {
        touch(tx, db_int(&rows, i, 0), db_text(&rows, i, 1), db_int(&rows, i, 2));
    }
    db_rows_free(&rows);
    return count;
}

static ranked_player *player_from_rows(const db_rows *rows, int first, int count) {
    ranked_player *player = ranked_player_new(
        db_int(rows, first, COLUMN_ACCOUNT), db_text(rows, first, COLUMN_NAME),
        db_text(rows, first, COLUMN_DISPLAY), db_int(rows, first, COLUMN_ENTRY) ? count : 0);
    for (int i = 0; i < player->entry_count; i++) {
        player->entries[i] = (ranked_entry){db_int(rows, first + i, COLUMN_ENTRY),
                                            db_int(rows, first + i, COLUMN_VOTES),
                                            scores_from_row(rows, first + i, COLUMN_SCORES)};
    }
    return player;
}

// Negative if the database failed.
static int64_t count_changes(server *host, board_key key) {
    return db_number(host->db, "SELECT changed FROM boards WHERE version = $1 AND challenge = $2",
                     DB_INT(key.version), DB_TEXT(key.challenge));
}

static bool take_in_changes(server *host, board_key key, cached_board *board) {
    int64_t changed = count_changes(host, key);
    if (changed < 0 || changed == board->changed) {
        return changed >= 0;
    }
    if (changed < board->changed) { // the database was put back from a backup
        standings_clear(&board->standings);
        board->changed = 0;
    }
    db_rows rows = db_query(
        host->db,
        "SELECT p.account, p.changed, a.username, a.display_name, e.id, e.votes, " SCORE_COLUMNS
        " FROM board_players p JOIN accounts a ON a.id = p.account"
        " LEFT JOIN entries e ON e.account = p.account AND e.version = $1 AND e.challenge = $2"
        "  AND e.status = $4 AND a.banned = 0"
        " WHERE p.version = $1 AND p.challenge = $2 AND p.changed > $3 ORDER BY p.changed, "
        "p.account",
        DB_INT(key.version), DB_TEXT(key.challenge), DB_INT(board->changed),
        DB_INT(ENTRY_ACCEPTED));
    ranked_player **players = NULL;
    for (int first = 0, end = 0; first < rows.count; first = end) {
        while (db_int(&rows, end, COLUMN_ACCOUNT) == db_int(&rows, first, COLUMN_ACCOUNT)) {
            end++;
        }
        arrput(players, player_from_rows(&rows, first, end - first));
        board->changed = db_int(&rows, first, COLUMN_CHANGED);
    }
    db_rows_free(&rows);
    standings_update(&board->standings, players, LENGTH(players));
    arrfree(players);
    return rows.ok;
}

static cached_board *kept_board(challenges_state *state, board_key key, bool wanted) {
    char name[128];
    text_format(name, sizeof name, "%d/%s", key.version, key.challenge);
    pthread_mutex_lock(&state->boards_lock);
    cached_board *board = shget(state->boards, name);
    if (!board && wanted) {
        board = NEW(cached_board);
        mirror_init(&board->guard);
        shput(state->boards, name, board);
    }
    pthread_mutex_unlock(&state->boards_lock);
    return board;
}

cached_board *board_lock(server *host, board_key key) {
    challenges_state *state = server_state(host, &server_area_challenges);
    cached_board *board = kept_board(state, key, false);
    int64_t changes = board ? 0 : count_changes(host, key);
    if (changes < 0) {
        return NULL;
    }
    if (!board && !changes) {
        (void)mirror_lock(&state->empty.guard);
        return &state->empty;
    }
    board = board ? board : kept_board(state, key, true);
    if (mirror_lock(&board->guard)) {
        board->guard.current = take_in_changes(host, key, board);
    }
    if (!board->guard.current) {
        board_unlock(board);
        return NULL;
    }
    return board;
}

void board_unlock(cached_board *board) {
    mirror_unlock(&board->guard);
}

bool board_read(request *asked, board_key key, int metric, int offset, int limit, board_page *out) {
    *out = (board_page){0};
    cached_board *board = board_lock(asked->host, key);
    if (!board) {
        return false;
    }
    ranked_player **order = board->standings.order[metric];
    out->total = LENGTH(order);
    for (int i = MAX(offset, 0); i < out->total && out->entries.count < limit; i++) {
        int rank = standings_place(order, metric, order[i]);
        *ADD_ROW(&asked->pool, out->entries) = ranked_row(order[i], order[i]->best[metric], rank);
    }
    board_unlock(board);
    return true;
}

bool board_front(request *asked, board_key key, board_page *out) {
    *out = (board_page){0};
    cached_board *board = board_lock(asked->host, key);
    if (!board) {
        return false;
    }
    const front_place *front = standings_front(&board->standings);
    out->total = LENGTH(front);
    // Of a larger front, an even sample that keeps both ends.
    int64_t count = MIN(out->total, BOARD_MAX_FRONT);
    for (int64_t i = 0; i < count; i++) {
        front_place place = front[i * (out->total - 1) / MAX(count - 1, 1)];
        *ADD_ROW(&asked->pool, out->entries) = ranked_row(place.player, place.entry, 0);
    }
    board_unlock(board);
    return true;
}

static board_row row_of(board_standings *standings, const ranked_player *player, int metric) {
    return player->best[metric]
               ? ranked_row(player, player->best[metric],
                            standings_place(standings->order[metric], metric, player))
               : ranked_row(player, player->best[SCORE_BALANCED], 0);
}

bool board_find(request *asked, board_key key, int metric, int64_t owner, const char *wanted,
                board_page *out) {
    *out = (board_page){0};
    cached_board *board = board_lock(asked->host, key);
    if (!board) {
        return false;
    }
    board_standings *standings = &board->standings;
    out->total = LENGTH(standings->order[metric]);
    const ranked_player *first = standings_find(standings, owner);
    if (first) {
        *ADD_ROW(&asked->pool, out->entries) = row_of(standings, first, metric);
    }
    ranked_player **everyone = standings->order[SCORE_BALANCED];
    for (int i = 0; i < LENGTH(everyone) && out->entries.count < BOARD_MAX_NAMESAKES; i++) {
        if (text_equal(everyone[i]->search_name, wanted) && everyone[i] != first) {
            *ADD_ROW(&asked->pool, out->entries) = row_of(standings, everyone[i], metric);
        }
    }
    int most = out->entries.count || !*wanted ? 0 : BOARD_MAX_NAMESAKES;
    for (int i = 0; i < LENGTH(everyone) && out->entries.count < most; i++) {
        if (strstr(everyone[i]->search_name, wanted)) {
            *ADD_ROW(&asked->pool, out->entries) = row_of(standings, everyone[i], metric);
        }
    }
    board_unlock(board);
    return true;
}

bool board_spread_of(server *host, board_key key, int64_t viewer, board_spread *out) {
    *out = (board_spread){0};
    cached_board *board = board_lock(host, key);
    if (!board) {
        return false;
    }
    board_standings *standings = &board->standings;
    const ranked_player *player = standings_find(standings, viewer);
    out->players = LENGTH(standings->order[SCORE_BALANCED]);
    out->entries = standings->entry_count;
    out->placed = player && out->players;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        out->histograms[kind] = standings_histogram(standings, kind);
        if (out->placed) {
            out->best.of[kind] = player->best[kind]->scores.of[kind];
            out->ranks[kind] = standings_place(standings->order[kind], (int)kind, player);
            out->percentiles[kind] =
                (int)((int64_t)100 * (out->players - out->ranks[kind] + 1) / out->players);
        }
    }
    board_unlock(board);
    return true;
}
