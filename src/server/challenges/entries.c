// Entries: taking and judging them, reading them, and their votes, removal and bans.
#include "challenge/judge.h"
#include "factory/blueprint.h"
#include "factory/share_code.h"
#include "server/budget.h"
#include "server/challenges/internal.h"
#include "server/gallery/gallery.h"

#include <sodium/crypto_generichash.h>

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

static json_t *reasons_to_json(const char *lines) {
    json_t *list = json_array();
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        json_array_append_new(list, json_stringn(lines, length));
        lines += length + (lines[length] != '\0');
    }
    return list;
}

// It points into `kept`.
static api_entry entry_describe(arena *pool, const board_entry *kept) {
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

const char *entry_share_code(server *host, const board_entry *kept, arena *pool) {
    json_t *root = board_challenge(host, kept->challenge, pool)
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
    const char *challenge = asked_challenge_id(asked);
    if (!challenge) {
        return;
    }
    db_rows rows = db_query(asked->host->db,
                            "SELECT " ENTRY_COLUMNS ENTRY_TABLES
                            " WHERE e.account = $1 AND e.version = $2 AND e.challenge = $3"
                            " ORDER BY e.id DESC LIMIT $4",
                            DB_INT(asked->who.id), DB_INT(asked->host->book->version),
                            DB_TEXT(challenge), DB_INT(SOLUTION_MAX_KEPT));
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

// A solution is judged within a budget of processor time: a quick check in the request itself, and
// a job for any that needs longer.
typedef struct {
    entry_status status; // still waiting if the time ran out
    score_card scores;
    const char *reasons; // a line each, in the pool
} solution_result;

// Each group costs a hundred times its text to parse, so they are counted first.
static bool solution_read(const content *data, const char *text, blueprint *out, reason *why) {
    char *json = share_code_unwrap(text, SOLUTION_MAX_JSON, why);
    int groups = 0;
    for (const char *at = json; at && *at; at++) {
        groups += *at == '{' || *at == '[';
    }
    bool read =
        json &&
        (groups <= SOLUTION_MAX_PARTS ||
         REFUSE(why, "The design is too large: the limit is %d parts.", SOLUTION_MAX_PARTS)) &&
        blueprint_from_text(data, json, SOLUTION_MAX_JSON, out, why);
    free(json);
    if (read && out->design.helped) {
        design_free(&out->design);
        return REFUSE(
            why, "This design was built with the advice's fixes, so it can't go on the boards.");
    }
    return read;
}

static int compare_parts(const void *first, const void *second) {
    const factory_part *a = first, *b = second;
    return a->y != b->y   ? (a->y > b->y) - (a->y < b->y)
           : a->x != b->x ? (a->x > b->x) - (a->x < b->x)
                          : (a->type > b->type) - (a->type < b->type);
}

void solution_digest(const content *data, const factory_design *design,
                     uint8_t digest[LAYOUT_DIGEST_BYTES]) {
    factory_design layout = {0};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        arrput(layout.parts, design->parts[i]);
    }
    if (layout.parts) {
        qsort(layout.parts, arrlenu(layout.parts), sizeof *layout.parts, compare_parts);
    }
    json_t *root = design_to_json(data, &layout);
    char *text = json_dumps(root, JSON_COMPACT);
    crypto_generichash(digest, LAYOUT_DIGEST_BYTES, (const uint8_t *)text, strlen(text), NULL, 0);
    free(text);
    json_decref(root);
    design_free(&layout);
}

bool solution_is_on_board(server *host, const puzzle_def *puzzle, const uint8_t *digest) {
    return db_number(host->db,
                     "SELECT id FROM entries WHERE version = $1 AND challenge = $2 AND digest = $3"
                     " AND status = $4 LIMIT 1",
                     DB_INT(host->book->version), DB_TEXT(puzzle->id),
                     DB_BLOB(digest, LAYOUT_DIGEST_BYTES), DB_INT(ENTRY_ACCEPTED)) > 0;
}

static solution_result solution_judge(server *host, const puzzle_def *puzzle,
                                      const factory_design *design, int64_t account_id,
                                      int64_t limit_ms, arena *pool) {
    challenges_state *state = server_state(host, &server_area_challenges);
    solution_result result = {ENTRY_WAITING, .reasons = ""};
    budget work;
    puzzle_verdict verdict;
    budget_begin(&work, host, account_id, limit_ms);
    bool judged =
        limit_ms && budget_measure(&work, (design_rules){host->book->data, puzzle}, design,
                                   (analysis_options){.rates_only = true}, &verdict);
    state->checking_ms += budget_end(&work);
    if (!judged) {
        return result;
    }
    result.status = verdict.valid ? ENTRY_ACCEPTED : ENTRY_REFUSED;
    result.scores = verdict.scores;
    for (int i = 0; i < LENGTH(verdict.faults); i++) {
        result.reasons = arena_format(pool, "%s%s\n", result.reasons, verdict.faults[i].text);
    }
    (*(verdict.valid ? &state->accepted : &state->refused))++;
    verdict_free(&verdict);
    return result;
}

// Gives a waiting entry its result, and puts it on its board if it was accepted.
static void record_result(database *tx, int64_t entry_id, const solution_result *result) {
    if (result->status == ENTRY_REFUSED) {
        db_run(tx, "UPDATE entries SET status = $3, reasons = $4 WHERE id = $1 AND status = $2",
               DB_INT(entry_id), DB_INT(ENTRY_WAITING), DB_INT(ENTRY_REFUSED),
               DB_TEXT(result->reasons));
        return;
    }
    const fraction *of = result->scores.of;
    db_rows rows = db_query(
        tx,
        "UPDATE entries SET (status, " SCORE_COLUMNS ") = ($3, $4, $5, $6, $7, $8, $9, $10)"
        " WHERE id = $1 AND status = $2 RETURNING version, challenge, account",
        DB_INT(entry_id), DB_INT(ENTRY_WAITING), DB_INT(ENTRY_ACCEPTED),
        DB_INT(of[SCORE_THROUGHPUT].numerator), DB_INT(of[SCORE_THROUGHPUT].denominator),
        DB_INT(of[SCORE_COST].numerator), DB_INT(of[SCORE_FOOTPRINT].numerator),
        DB_INT(of[SCORE_POWER].numerator), DB_INT(of[SCORE_BALANCED].numerator),
        DB_INT(of[SCORE_BALANCED].denominator));
    gallery_follow_entry(tx, entry_id);
    boards_touch(tx, rows);
}

typedef struct {
    int64_t entry;
    solution_result result;
} judged_entry;

static bool store_result(database *tx, void *context) {
    const judged_entry *judged = context;
    record_result(tx, judged->entry, &judged->result);
    return true;
}

static solution_result judge_stored(const job *taken, const db_rows *row, arena *pool) {
    server *host = taken->host;
    const puzzle_def *puzzle = board_challenge(host, db_text(row, 0, 1), pool);
    if (!puzzle || db_int(row, 0, 0) != host->book->version) {
        return (solution_result){ENTRY_REFUSED,
                                 .reasons = "The workshop changed while it waited. Send it again."};
    }
    blueprint plan;
    reason why;
    if (!blueprint_from_text(host->book->data, db_text(row, 0, 2), BLUEPRINT_MAX_BYTES, &plan,
                             &why)) {
        return (solution_result){ENTRY_REFUSED, .reasons = arena_format(pool, "%s", why.text)};
    }
    int64_t limit_ms = flag_number(host->flags, "longest-check");
    solution_result result =
        solution_judge(host, puzzle, &plan.design, taken->account, limit_ms, pool);
    design_free(&plan.design);
    if (result.status == ENTRY_WAITING && !host->stopping) {
        result.status = ENTRY_REFUSED;
        result.reasons = arena_format(pool,
                                      "It did not settle within the limit of %" PRId64
                                      " ms of checking. Priority splitters in place of even ones "
                                      "make a line repeat itself sooner.",
                                      limit_ms);
    }
    return result;
}

void solution_job_run(job *taken) {
    db_rows row =
        db_query(taken->host->db, "SELECT version, challenge, code FROM entries WHERE id = $1",
                 DB_INT(taken->subject));
    arena pool = {0};
    if (row.ok) {
        judged_entry judged = {taken->subject, judge_stored(taken, &row, &pool)};
        if (judged.result.status != ENTRY_WAITING) {
            job_finish(taken, store_result, &judged);
        }
    }
    arena_free(&pool);
    db_rows_free(&row);
}

void solution_job_give_up(job *taken, database *tx) {
    solution_result result = {
        ENTRY_REFUSED, .reasons = "The server failed each time that it tried to check this."};
    record_result(tx, taken->subject, &result);
}

typedef struct {
    request *asked;
    const puzzle_def *puzzle;
    blueprint plan;
    char *code;
    uint8_t digest[LAYOUT_DIGEST_BYTES];
    solution_result result;
    bool new_best;
    // What storing it came to.
    int64_t entry;
    bool made;
    reason refusal;
} submission;

static void reply_refused(request *asked, const char *reasons) {
    reason summary;
    reason_set(&summary, "The design is not a valid solution. %.*s", (int)strcspn(reasons, "\n"),
               reasons);
    reply_json(asked, 422,
               json_pack("{ss so}", "error", summary.text, "reasons", reasons_to_json(reasons)));
}

static void reply_entry(const submission *sent) {
    request *asked = sent->asked;
    board_entry kept;
    board_spread spread;
    if (entry_read(asked->host, sent->entry, asked->who.id, &asked->pool, &kept) <= 0 ||
        !board_spread_of(asked->host, board_open_for(asked->host, sent->puzzle), asked->who.id,
                         &spread)) {
        reply_unavailable(asked);
        return;
    }
    if (kept.status != ENTRY_WAITING && kept.status != ENTRY_ACCEPTED) {
        reply_refused(asked, kept.reasons);
        return;
    }
    api_entry answer = entry_describe(&asked->pool, &kept);
    answer.has_placing = spread.placed;
    answer.placing.players = spread.players;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        *ADD_ENTRY(&asked->pool, answer.placing.ranks, score_name(kind)) = spread.ranks[kind];
    }
    reply_header(asked, "Location", answer.url);
    REPLY(asked, kept.status == ENTRY_WAITING ? 202 : sent->made ? 201 : 200, api_entry, answer);
}

#define OWN_ENTRIES "FROM entries WHERE account = $1 AND version = $2 AND challenge = $3"
#define OWN_KEY(sent)                                                          \
    DB_INT((sent)->asked->who.id), DB_INT((sent)->asked->host->book->version), \
        DB_TEXT((sent)->puzzle->id)

static int64_t find_same(database *db, const submission *sent) {
    return db_number(db, "SELECT id " OWN_ENTRIES " AND digest = $4", OWN_KEY(sent),
                     DB_BLOB(sent->digest, sizeof sent->digest));
}

static bool has_room(database *tx, submission *sent) {
    if (sent->result.status == ENTRY_WAITING) {
        return db_number(tx, "SELECT count(*) FROM jobs WHERE account = $1",
                         DB_INT(sent->asked->who.id)) < SOLUTION_MAX_WAITING ||
               REFUSE(&sent->refusal, "You already have %d checks waiting.", SOLUTION_MAX_WAITING);
    }
    return sent->new_best ||
           db_number(tx, "SELECT count(*) " OWN_ENTRIES, OWN_KEY(sent)) < SOLUTION_MAX_KEPT ||
           REFUSE(
               &sent->refusal,
               "You have %d entries for this challenge, so only one that betters a best of yours "
               "is taken.",
               SOLUTION_MAX_KEPT);
}

// With the account locked, neither its other submissions nor a ban can come between these steps.
static bool store(database *tx, void *context) {
    submission *sent = context;
    int64_t account_id = sent->asked->who.id;
    db_number(tx, "SELECT id FROM accounts WHERE id = $1 {for_update}", DB_INT(account_id));
    sent->entry = find_same(tx, sent);
    sent->made = !sent->entry;
    if (!sent->made || !has_room(tx, sent)) {
        return !sent->made;
    }
    sent->entry = db_number(
        tx,
        "INSERT INTO entries (account, version, challenge, digest, name, code, created_at)"
        " VALUES ($1, $2, $3, $4, $5, $6, {now}) RETURNING id",
        OWN_KEY(sent), DB_BLOB(sent->digest, sizeof sent->digest), DB_TEXT(sent->plan.design.name),
        DB_TEXT(sent->code));
    if (sent->result.status == ENTRY_WAITING) {
        jobs_add(tx, SOLUTION_JOB, sent->entry, account_id);
    } else {
        record_result(tx, sent->entry, &sent->result);
    }
    return true;
}

static bool is_new_best(const submission *sent) {
    board_spread spread;
    bool better = false;
    board_spread_of(sent->asked->host, board_open_for(sent->asked->host, sent->puzzle),
                    sent->asked->who.id, &spread);
    for (score_kind kind = 0; spread.placed && kind < SCORE_COUNT; kind++) {
        better |= score_compare(kind, sent->result.scores.of[kind], spread.best.of[kind]) > 0;
    }
    return better;
}

static void check_and_store(submission *sent) {
    request *asked = sent->asked;
    server *host = asked->host;
    sent->result = solution_judge(host, sent->puzzle, &sent->plan.design, asked->who.id,
                                  flag_number(host->flags, "quick-check"), &asked->pool);
    if (sent->result.status == ENTRY_REFUSED) {
        reply_refused(asked, sent->result.reasons);
        return;
    }
    bool waits = sent->result.status == ENTRY_WAITING;
    sent->new_best = !waits && is_new_best(sent);
    db_outcome outcome = db_transaction_locking(host->db, store, sent);
    if (outcome == DB_FAILED) {
        reply_unavailable(asked);
    } else if (outcome == DB_DECLINED && waits) {
        reply_too_many(asked, 5000, "%s", sent->refusal.text);
    } else if (outcome == DB_DECLINED) {
        reply_error(asked, 409, "%s", sent->refusal.text);
    } else {
        if (waits && sent->made) {
            ((challenges_state *)asked->state)->queued++;
        }
        jobs_wake(host);
        reply_entry(sent);
    }
}

static bool is_allowed(request *asked) {
    const json_t *version = json_object_get(asked->json, "version");
    int own = asked->host->book->version;
    if (json_is_integer(version) && json_integer_value(version) != own) {
        reply_error(asked, 409,
                    "This server's boards are for version %d of the workshop, and yours is %lld.",
                    own, json_integer_value(version));
        return false;
    }
    const challenges_state *state = asked->state;
    return request_within_rate(asked, state->submissions, (uint64_t)asked->who.id,
                               "An account may send", "solutions a minute") &&
           budget_admit(asked);
}

void handle_solution(request *asked) {
    server *host = asked->host;
    submission sent = {asked, asked_challenge(asked)};
    const char *text = sent.puzzle ? request_text(asked, "blueprint") : NULL;
    if (!text || !is_allowed(asked)) {
        return;
    }
    // Reading is bounded by size and not by time, but is charged all the same.
    budget reading;
    reason why;
    budget_begin(&reading, host, asked->who.id, INT32_MAX);
    bool read = solution_read(host->book->data, text, &sent.plan, &why);
    if (read) {
        solution_digest(host->book->data, &sent.plan.design, sent.digest);
        sent.code = blueprint_to_code(host->book->data, &sent.plan);
    }
    budget_end(&reading);
    if (!read) {
        reply_refused(asked, why.text);
        return;
    }
    sent.entry = find_same(host->db, &sent);
    if (sent.entry < 0) {
        reply_unavailable(asked);
    } else if (sent.entry) {
        reply_entry(&sent);
    } else {
        check_and_store(&sent);
    }
    free(sent.code);
    design_free(&sent.plan.design);
}
