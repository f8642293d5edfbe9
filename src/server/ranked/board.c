// Changes reach each server as they do for the challenges: see challenges/boards.c.
#include "server/ranked/board.h"

#include "server/db/mirror.h"
#include "server/memory_stream.h"
#include "server/ranked/careers.h"
#include "server/ranked/placings.h"

extern const server_area server_area_ranked;

enum { MANY_CHANGES = 1000 };
enum {
    COLUMN_ACCOUNT,
    COLUMN_CHANGED,
    COLUMN_BOARD,
    COLUMN_GOAL,
    COLUMN_SCORE,
    COLUMN_CAREER,
    COLUMN_TICK,
    COLUMN_NAME,
    COLUMN_DISPLAY,
    COLUMN_WEALTH,
    COLUMN_TIER,
    COLUMN_RUN,
    COLUMN_HANDICAP,
};

struct ranked_boards {
    mirror guard;
    int64_t changed;
    placing_table placings;
    db_rows versions; // the newest first
};

ranked_boards *ranked_boards_new(void) {
    ranked_boards *self = NEW(ranked_boards);
    mirror_init(&self->guard);
    return self;
}

void ranked_boards_free(ranked_boards *self) {
    placings_clear(&self->placings);
    db_rows_free(&self->versions);
    free(self);
}

static placing placing_from_row(const db_rows *rows, int row) {
    api_wealth_row shown = {
        .player = {db_text(rows, row, COLUMN_NAME), db_text(rows, row, COLUMN_DISPLAY)},
        .tier = db_int(rows, row, COLUMN_TIER),
        .seconds = db_int(rows, row, COLUMN_TICK) / TICKS_PER_SECOND};
    formatted career = format_digits(db_int(rows, row, COLUMN_CAREER));
    shown.career = career.text;
    money_parse(db_text(rows, row, COLUMN_WEALTH), &shown.wealth);
    if (db_int(rows, row, COLUMN_GOAL) == RANKED_GOAL_RUN) {
        shown.has_run = true;
        shown.run = db_int(rows, row, COLUMN_RUN);
        shown.handicap = db_text(rows, row, COLUMN_HANDICAP);
    }
    json_t *line = record_encode(&api_wealth_row_type, &shown);
    placing made = {.goal = db_int(rows, row, COLUMN_GOAL),
                    .career = db_int(rows, row, COLUMN_CAREER),
                    .text = json_dumps(line, JSON_COMPACT)};
    json_decref(line);
    text_copy(made.board.text, sizeof made.board.text, db_text(rows, row, COLUMN_BOARD));
    text_copy(made.score.text, sizeof made.score.text, db_text(rows, row, COLUMN_SCORE));
    return made;
}

// An account's rows are together, with its best on each board first. Gives where they end.
static int take_in_account(placing_table *placings, const db_rows *rows, int row) {
    int64_t account_id = db_int(rows, row, COLUMN_ACCOUNT);
    placing *bests = NULL;
    for (; db_int(rows, row, COLUMN_ACCOUNT) == account_id; row++) {
        bool beaten = bests && arrlast(bests).goal == db_int(rows, row, COLUMN_GOAL) &&
                      text_equal(arrlast(bests).board.text, db_text(rows, row, COLUMN_BOARD));
        if (db_int(rows, row, COLUMN_CAREER) && !beaten) {
            arrput(bests, placing_from_row(rows, row));
        }
    }
    placings_replace(placings, account_id, bests);
    return row;
}

static bool take_in_versions(ranked_boards *self, database *db) {
    db_rows_free(&self->versions);
    self->versions = db_query(db, "SELECT board FROM ranked_boards ORDER BY opened DESC");
    return self->versions.ok;
}

static bool take_in_changes(ranked_boards *self, database *db) {
    int64_t changed = db_number(db, "SELECT changed FROM ranked_counter");
    if (changed < 0 || (changed == self->changed && self->guard.current)) {
        return changed >= 0;
    }
    if (changed < self->changed) { // the database was put back from a backup
        placings_clear(&self->placings);
        self->changed = 0;
    }
    db_rows rows = db_query(
        db,
        "SELECT p.account, p.changed, s.board, s.goal, s.score, s.career, s.tick, a.username,"
        " a.display_name, c.wealth, c.tier, r.run, r.handicap"
        " FROM ranked_players p JOIN accounts a ON a.id = p.account"
        " LEFT JOIN ranked_scores s ON s.account = p.account AND a.banned = 0"
        " LEFT JOIN ranked_careers c ON c.id = s.career"
        " LEFT JOIN ranked_runs r ON r.career = s.career"
        " WHERE p.changed > $1 ORDER BY p.changed, s.board, s.goal, s.score, s.career",
        DB_INT(self->changed));
    if (rows.count > MANY_CHANGES) {
        placings_suspend(&self->placings);
    }
    for (int row = 0; row < rows.count; row = take_in_account(&self->placings, &rows, row)) {
        self->changed = db_int(&rows, row, COLUMN_CHANGED);
    }
    if (rows.count > MANY_CHANGES) {
        placings_resume(&self->placings);
    }
    db_rows_free(&rows);
    return rows.ok && take_in_versions(self, db);
}

static void write_row(FILE *out, const placing *row, int rank) {
    fprintf(out, "{\"rank\":%d,", rank);
    fputs(row->text + 1, out);
}

// All of it but the closing brace.
static void write_heading(FILE *out, const ranked_rules *rules, const char *board, int total) {
    arena pool = {0};
    api_wealth_heading shown = {total, .board = board};
    for (int i = 0; i < rules->boards->versions.count; i++) {
        *ADD_ROW(&pool, shown.boards) = db_text(&rules->boards->versions, i, 0);
    }
    for (int i = 0; i < rules->base->tier_count; i++) {
        *ADD_ROW(&pool, shown.tiers) = rules->base->tiers[i].name;
    }
    json_t *heading = record_encode(&api_wealth_heading_type, &shown);
    arena_free(&pool);
    char *text = json_dumps(heading, JSON_COMPACT);
    fwrite(text, 1, strlen(text) - 1, out);
    free(text);
    json_decref(heading);
}

static char *write_page(const ranked_rules *rules, ranked_excerpt wanted, size_t *size) {
    const char *name = wanted.board ?: rules->board.text;
    placing_span board = placings_on(&rules->boards->placings, name, wanted.tier);
    char *text = NULL;
    FILE *out = memory_stream(&text, size);
    write_heading(out, rules, name, board.count);
    fputs(",\"entries\":[", out);
    int end = (int)MIN(wanted.offset + wanted.limit, board.count);
    for (int i = (int)MIN(wanted.offset, end), rank = 0; i < end; i++) {
        if (!rank) { // the page may begin in the middle of a tie
            rank = placings_rank(board, board.rows[i]);
        } else {
            rank =
                text_equal(board.rows[i - 1]->score.text, board.rows[i]->score.text) ? rank : i + 1;
            fputc(',', out);
        }
        write_row(out, board.rows[i], rank);
    }
    fputc(']', out);
    const placing *own = placings_find(&rules->boards->placings, wanted.viewer, name, wanted.tier);
    if (own) {
        fputs(",\"you\":", out);
        write_row(out, own, placings_rank(board, own));
    }
    fputc('}', out);
    fclose(out);
    return text;
}

char *ranked_board_text(server *host, ranked_excerpt wanted, size_t *size) {
    const ranked_rules *rules = server_state(host, &server_area_ranked);
    ranked_boards *self = rules->boards;
    if (mirror_lock(&self->guard)) {
        self->guard.current = take_in_changes(self, host->db);
    }
    char *text = self->guard.current ? write_page(rules, wanted, size) : NULL;
    mirror_unlock(&self->guard);
    return text;
}

const api_wealth *ranked_board_read(request *asked, ranked_excerpt wanted) {
    size_t size = 0;
    char *text = ranked_board_text(asked->host, wanted, &size);
    const api_wealth *page = text ? request_decode(asked, &api_wealth_type, text, size) : NULL;
    free(text);
    return page;
}
