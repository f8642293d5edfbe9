#include "server/challenges/checking.h"

#include "challenge/judge.h"
#include "factory/share_code.h"
#include "server/budget.h"

#include <sodium/crypto_generichash.h>

// Each group costs a hundred times its text to parse, so they are counted first.
bool solution_read(const content *data, const char *text, blueprint *out, reason *why) {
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

bool solution_is_on_board(server *host, const puzzle_def *puzzle, const factory_design *design) {
    uint8_t digest[LAYOUT_DIGEST_BYTES];
    solution_digest(host->book->data, design, digest);
    return db_number(host->db,
                     "SELECT id FROM entries WHERE version = $1 AND challenge = $2 AND digest = $3"
                     " AND status = $4 LIMIT 1",
                     DB_INT(host->book->version), DB_TEXT(puzzle->id),
                     DB_BLOB(digest, sizeof digest), DB_INT(ENTRY_ACCEPTED)) > 0;
}

solution_result solution_judge(server *host, const puzzle_def *puzzle, const factory_design *design,
                               int64_t account_id, int64_t limit_ms, arena *pool) {
    challenges_state *state = server_state(host, &server_area_challenges);
    solution_result result = {ENTRY_WAITING, .reasons = ""};
    budget work;
    puzzle_verdict verdict;
    budget_begin(&work, host, account_id, limit_ms);
    analysis_options options = {.rates_only = true, .cancel = &work.spent};
    bool judged = limit_ms && judge_design(host->book->data, puzzle, design, options, &verdict);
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

void solution_settle(database *tx, int64_t entry_id, const solution_result *result) {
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
    if (rows.count) {
        board_touch(tx, db_int(&rows, 0, 0), db_text(&rows, 0, 1), db_int(&rows, 0, 2));
    }
    db_rows_free(&rows);
}

// Those that waited in the queue.

typedef struct {
    int64_t entry;
    solution_result result;
} settlement;

static bool store_result(database *tx, void *context) {
    const settlement *settled = context;
    solution_settle(tx, settled->entry, &settled->result);
    return true;
}

static solution_result judge_stored(const job *taken, const db_rows *row, arena *pool) {
    server *host = taken->host;
    const puzzle_def *puzzle = board_challenge(host, db_text(row, 0, 1));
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
        settlement settled = {taken->subject, judge_stored(taken, &row, &pool)};
        if (settled.result.status != ENTRY_WAITING) {
            job_finish(taken, store_result, &settled);
        }
    }
    arena_free(&pool);
    db_rows_free(&row);
}

void solution_job_give_up(job *taken, database *tx) {
    solution_result result = {
        ENTRY_REFUSED, .reasons = "The server failed each time that it tried to check this."};
    solution_settle(tx, taken->subject, &result);
}
