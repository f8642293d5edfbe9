// Taking a solution: a quick check in the request itself, and the queue for any that needs longer.
#include "server/challenges/checking.h"

#include "platform/clock.h"
#include "server/budget.h"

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
        !board_spread_of(asked->host, sent->puzzle, asked->who.id, &spread)) {
        reply_unavailable(asked);
        return;
    }
    if (kept.status != ENTRY_WAITING && kept.status != ENTRY_ACCEPTED) {
        reply_refused(asked, kept.reasons);
        return;
    }
    kept.code = NULL;
    json_t *answer = entry_to_json(&kept);
    if (spread.placed) {
        json_t *ranks = json_object();
        for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
            json_object_set_new(ranks, score_name(kind), json_integer(spread.ranks[kind]));
        }
        json_object_set_new(answer, "ranks", ranks);
        json_object_set_new(answer, "players", json_integer(spread.players));
    }
    reply_header(asked, "Location", json_string_value(json_object_get(answer, "url")));
    reply_json(asked, kept.status == ENTRY_WAITING ? 202 : sent->made ? 201 : 200, answer);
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
        solution_settle(tx, sent->entry, &sent->result);
    }
    return true;
}

static bool is_new_best(const submission *sent) {
    board_spread spread;
    bool better = false;
    board_spread_of(sent->asked->host, sent->puzzle, sent->asked->who.id, &spread);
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
            jobs_wake(host);
        }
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
    int64_t wait_ms = limiter_take(((challenges_state *)asked->state)->submissions,
                                   (uint64_t)asked->who.id, 1, clock_steady_ms());
    if (wait_ms) {
        reply_too_many(asked, wait_ms, "An account may send %" PRId64 " solutions a minute.",
                       flag_number(asked->host->flags, "solution-rate"));
    }
    return !wait_ms && budget_admit(asked);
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
