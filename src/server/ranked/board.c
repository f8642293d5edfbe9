#include "server/ranked/board.h"

#include "protocol/wire.h"
#include "server/area.h"
#include "server/ranked/careers.h"

extern const server_area server_area_ranked;

#define ON_THE_BOARD " s.board = $1 AND s.goal = $2 AND s.best = 1"
#define SELECT_LINES(scores)                                                          \
    "SELECT s.score, a.username, a.display_name, c.wealth, c.tier, s.tick, c.id FROM" \
    " (SELECT * FROM ranked_scores s WHERE" ON_THE_BOARD scores ") s"                 \
    " JOIN accounts a ON a.id = s.account JOIN ranked_careers c ON c.id = s.career"   \
    " ORDER BY s.score, s.career"

static json_t *describe_line(const db_rows *rows, int row, int64_t ahead) {
    json_t *line = json_object();
    wire_put_int(line, "rank", ahead + 1);
    wire_put_text(line, "username", db_text(rows, row, 1));
    wire_put_text(line, "display_name", db_text(rows, row, 2));
    wire_put_text(line, "wealth", db_text(rows, row, 3));
    wire_put_int(line, "tier", db_int(rows, row, 4));
    wire_put_int(line, "seconds", db_int(rows, row, 5) / TICKS_PER_SECOND);
    wire_put_text(line, "career", format_digits(db_int(rows, row, 6)).text);
    return line;
}

static int64_t count_ahead(database *db, const char *board, int64_t tier, const char *score) {
    return db_number(db,
                     "SELECT count(*) FROM ranked_scores s WHERE" ON_THE_BOARD " AND s.score < $3",
                     DB_TEXT(board), DB_INT(tier), DB_TEXT(score));
}

static bool put_entries(database *db, json_t *page, int64_t tier, int64_t offset, int64_t limit) {
    const char *board = wire_text(page, "board");
    db_rows rows = db_query(db, SELECT_LINES(" ORDER BY s.score, s.career LIMIT $3 OFFSET $4"),
                            DB_TEXT(board), DB_INT(tier), DB_INT(limit), DB_INT(offset));
    // The page may begin in the middle of a tie.
    int64_t ahead = offset ? count_ahead(db, board, tier, db_text(&rows, 0, 0)) : 0;
    bool read = rows.ok && ahead >= 0;
    json_t *entries = wire_put_list(page, "entries");
    for (int row = 0; row < rows.count; row++) {
        if (row && !text_equal(db_text(&rows, row, 0), db_text(&rows, row - 1, 0))) {
            ahead = offset + row;
        }
        json_array_append_new(entries, describe_line(&rows, row, ahead));
    }
    db_rows_free(&rows);
    return read;
}

static bool put_boards(database *db, json_t *page) {
    db_rows rows = db_query(db, "SELECT board FROM ranked_boards ORDER BY opened DESC");
    json_t *boards = wire_put_list(page, "boards");
    for (int row = 0; row < rows.count; row++) {
        json_array_append_new(boards, json_string(db_text(&rows, row, 0)));
    }
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

json_t *wealth_board_read(server *host, int64_t tier, const char *board, int64_t offset,
                          int64_t limit) {
    const ranked_rules *rules = server_state(host, &server_area_ranked);
    board = board ?: rules->board.text;
    json_t *page = json_object();
    wire_put_text(page, "board", board);
    json_t *tiers = wire_put_list(page, "tiers");
    for (int i = 0; i < rules->base->tier_count; i++) {
        json_array_append_new(tiers, json_string(rules->base->tiers[i].name));
    }
    int64_t total =
        db_number(host->db, "SELECT players FROM ranked_totals WHERE board = $1 AND goal = $2",
                  DB_TEXT(board), DB_INT(tier));
    wire_put_int(page, "total", total);
    if (total < 0 || !put_boards(host->db, page) ||
        !put_entries(host->db, page, tier, offset, limit)) {
        json_decref(page);
        return NULL;
    }
    return page;
}

json_t *wealth_board_entry(server *host, int64_t tier, const char *board, int64_t account_id) {
    const ranked_rules *rules = server_state(host, &server_area_ranked);
    board = board ?: rules->board.text;
    db_rows rows = db_query(host->db, SELECT_LINES(" AND s.account = $3"), DB_TEXT(board),
                            DB_INT(tier), DB_INT(account_id));
    int64_t ahead = rows.count ? count_ahead(host->db, board, tier, db_text(&rows, 0, 0)) : -1;
    json_t *line = ahead >= 0 ? describe_line(&rows, 0, ahead) : NULL;
    db_rows_free(&rows);
    return line;
}
