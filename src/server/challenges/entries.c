// Reading entries, and what happens to them once they are in: votes, removal and bans.
#include "server/challenges/internal.h"

#include "factory/blueprint.h"
#include "factory/share_code.h"

#define ENTRY_COLUMNS                                                                       \
    "e.id, e.account, e.votes, a.username, a.display_name, e.status, e.challenge, e.name, " \
    "e.reasons, e.version, e.created_at, " SCORE_COLUMNS
#define ENTRY_TABLES " FROM entries e JOIN accounts a ON a.id = e.account AND a.banned = 0"
#define COUNT_VOTES                                                                   \
    "(SELECT count(*) FROM entry_votes v JOIN accounts voter ON voter.id = v.account" \
    " WHERE v.entry = entries.id AND voter.banned = 0)"

score_card scores_from_row(const db_rows *rows, int row, int first_column) {
    int64_t values[7];
    for (int i = 0; i < COUNT_OF(values); i++) {
        values[i] = db_int(rows, row, first_column + i);
    }
    return (score_card){{[SCORE_THROUGHPUT] = {values[0], values[1]},
                         [SCORE_COST] = {values[2], 1},
                         [SCORE_FOOTPRINT] = {values[3], 1},
                         [SCORE_POWER] = {values[4], 1},
                         [SCORE_BALANCED] = {values[5], values[6]}}};
}

json_t *reasons_to_json(const char *lines) {
    json_t *list = json_array();
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        json_array_append_new(list, json_stringn(lines, length));
        lines += length + (lines[length] != '\0');
    }
    return list;
}

api_entry entry_describe(arena *pool, const board_entry *kept) {
    static const char *const statuses[] = {"waiting", "accepted", "refused", "refused"};
    const board_row *row = &kept->row;
    return (api_entry){.id = row->entry,
                       .url = arena_format(pool, "/api/v1/entries/%" PRId64, row->entry),
                       .status = statuses[kept->status],
                       .challenge = kept->challenge,
                       .version = kept->version,
                       .name = kept->name,
                       .player = {row->username, row->display_name},
                       .created_at = kept->created_at,
                       .votes = row->votes,
                       .scores =
                           kept->status == ENTRY_ACCEPTED ? scores_to_json(&row->scores) : NULL,
                       .reasons = *kept->reasons ? reasons_to_json(kept->reasons) : NULL};
}

static const char *keep_text(arena *pool, const db_rows *rows, int row, int column) {
    const char *text = db_text(rows, row, column);
    return arena_text(pool, text, strlen(text));
}

static board_entry entry_from_row(const db_rows *rows, int row, arena *pool) {
    board_entry kept = {.row = {.entry = db_int(rows, row, 0),
                                .account = db_int(rows, row, 1),
                                .votes = db_int(rows, row, 2),
                                .scores = scores_from_row(rows, row, 11)},
                        .status = (entry_status)db_int(rows, row, 5),
                        .challenge = keep_text(pool, rows, row, 6),
                        .name = keep_text(pool, rows, row, 7),
                        .reasons = keep_text(pool, rows, row, 8),
                        .version = (int)db_int(rows, row, 9),
                        .created_at = db_int(rows, row, 10)};
    text_copy(kept.row.username, sizeof kept.row.username, db_text(rows, row, 3));
    text_copy(kept.row.display_name, sizeof kept.row.display_name, db_text(rows, row, 4));
    return kept;
}

int entry_read(server *host, int64_t id, int64_t viewer, arena *pool, board_entry *out) {
    db_rows rows = db_query(host->db,
                            "SELECT " ENTRY_COLUMNS ", e.code" ENTRY_TABLES
                            " WHERE e.id = $1 AND (e.status = $2 OR e.account = $3)",
                            DB_INT(id), DB_INT(ENTRY_ACCEPTED), DB_INT(viewer));
    int found = rows.ok ? rows.count : -1;
    *out = entry_from_row(&rows, 0, pool);
    out->code = keep_text(pool, &rows, 0, rows.columns - 1);
    db_rows_free(&rows);
    return found;
}

const char *entry_share_code(const server *host, const board_entry *kept, arena *pool) {
    json_t *root = board_challenge(host, kept->challenge)
                       ? blueprint_parse(kept->code, BLUEPRINT_MAX_BYTES, NULL)
                       : NULL;
    if (!root) {
        return kept->code;
    }
    json_object_set_new(root, "challenge", json_string(kept->challenge));
    char *json = json_dumps(root, JSON_COMPACT), *code = share_code_encode(json);
    const char *named = arena_format(pool, "%s", code);
    free(code);
    free(json);
    json_decref(root);
    return named;
}

static bool asked_entry(request *asked, board_entry *out) {
    int64_t id = 0;
    if (!request_part_id(asked, "id", &id)) {
        return false;
    }
    int found = entry_read(asked->host, id, asked->who.id, &asked->pool, out);
    if (found < 0) {
        reply_unavailable(asked);
    } else if (!found) {
        reply_error(asked, 404, "There is no entry %" PRId64 ".", id);
    }
    return found > 0;
}

void handle_entry(request *asked) {
    board_entry kept;
    if (!asked_entry(asked, &kept)) {
        return;
    }
    int64_t voted = db_number(asked->host->db,
                              "SELECT count(*) FROM entry_votes WHERE entry = $1 AND account = $2",
                              DB_INT(kept.row.entry), DB_INT(asked->who.id));
    if (voted < 0) {
        reply_unavailable(asked);
        return;
    }
    api_entry answer = entry_describe(&asked->pool, &kept);
    answer.blueprint = entry_share_code(asked->host, &kept, &asked->pool);
    answer.voted = voted;
    answer.has_voted = true;
    REPLY(asked, 200, api_entry, answer);
}

void handle_own_entries(request *asked) {
    const puzzle_def *puzzle = asked_challenge(asked);
    if (!puzzle) {
        return;
    }
    db_rows rows = db_query(asked->host->db,
                            "SELECT " ENTRY_COLUMNS ENTRY_TABLES
                            " WHERE e.account = $1 AND e.version = $2 AND e.challenge = $3"
                            " ORDER BY e.id DESC LIMIT $4",
                            DB_INT(asked->who.id), DB_INT(asked->host->book->version),
                            DB_TEXT(puzzle->id), DB_INT(SOLUTION_MAX_KEPT));
    board_entry *kept = ARENA_ARRAY(&asked->pool, board_entry, rows.count);
    api_entry_list entries = {0};
    for (int i = 0; i < rows.count; i++) {
        kept[i] = entry_from_row(&rows, i, &asked->pool);
        *ADD_ROW(&asked->pool, entries) = entry_describe(&asked->pool, &kept[i]);
    }
    reply_rows(asked, rows, ENCODE(api_entries, entries));
}

typedef struct {
    int64_t entry, voter, votes;
    bool in_favour;
} ballot;

static bool store_vote(database *tx, void *context) {
    ballot *vote = context;
    db_value kept = DB_INT(vote->entry), voter = DB_INT(vote->voter);
    db_number(tx, "SELECT id FROM entries WHERE id = $1 {for_update}", kept);
    db_run(tx,
           vote->in_favour
               ? "INSERT INTO entry_votes (entry, account) VALUES ($1, $2) ON CONFLICT DO NOTHING"
               : "DELETE FROM entry_votes WHERE entry = $1 AND account = $2",
           kept, voter);
    boards_touch(tx, db_query(tx,
                              "UPDATE entries SET votes = " COUNT_VOTES " WHERE id = $1"
                              " AND votes <> " COUNT_VOTES " RETURNING version, challenge, account",
                              kept));
    vote->votes = db_number(tx, "SELECT votes FROM entries WHERE id = $1", kept);
    return true;
}

static void cast_vote(request *asked, bool in_favour) {
    board_entry kept;
    if (!asked_entry(asked, &kept)) {
        return;
    }
    ballot vote = {kept.row.entry, asked->who.id, 0, in_favour};
    if (kept.row.account == vote.voter) {
        reply_error(asked, 403, "You can't vote for your own entry.");
    } else if (db_transaction_locking(asked->host->db, store_vote, &vote) != DB_COMMITTED) {
        reply_unavailable(asked);
    } else {
        reply_json(asked, 200, ENCODE(api_vote, vote.votes, in_favour));
    }
}

void handle_vote(request *asked) {
    cast_vote(asked, true);
}

void handle_unvote(request *asked) {
    cast_vote(asked, false);
}

// The row stays, so that the same design can't be sent again.
bool entry_remove(server *host, database *tx, const char *id, reason *why) {
    (void)host;
    int64_t number = 0;
    bool found =
        text_to_int(id, &number) &&
        boards_touch(tx, db_query(tx,
                                  "UPDATE entries SET status = $2, reasons = $3 WHERE id = $1"
                                  " RETURNING version, challenge, account",
                                  DB_INT(number), DB_INT(ENTRY_REMOVED),
                                  DB_TEXT("The server's operator has removed this entry.")));
    return found || REFUSE(why, "There is no entry %s.", id);
}

void entries_follow_account(server *host, database *tx, int64_t account_id) {
    (void)host;
    boards_touch(tx, db_query(tx,
                              "UPDATE entries SET votes = " COUNT_VOTES
                              " WHERE id IN (SELECT entry FROM entry_votes WHERE account = $1)"
                              " AND votes <> " COUNT_VOTES " RETURNING version, challenge, account",
                              DB_INT(account_id)));
    boards_touch(tx, db_query(tx,
                              "SELECT DISTINCT version, challenge, account FROM entries"
                              " WHERE account = $1 ORDER BY version, challenge",
                              DB_INT(account_id)));
}
