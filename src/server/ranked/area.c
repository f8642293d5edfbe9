// The routes of ranked careers. A journal is checked at once if that is quick, and otherwise as a
// job that any server may take. docs/ranked.md says what that proves.
#include "server/area.h"
#include "base/hash.h"
#include "protocol/wire.h"
#include "server/budget.h"
#include "server/limiter.h"
#include "server/log.h"
#include "server/ranked/board.h"
#include "server/ranked/careers.h"

#define RANKED_JOB "journal"

// Of processor time. A job that needs more keeps what it has checked, and the game sends again.
enum { JOB_MS = 10000 };

typedef struct {
    ranked_career career;
    const char *body;
    replay_result result;
    checked_career reached;
    reason why;
} attempt;

static formatted hash_of(const char *body) {
    return hash_format(hash_text(0, body));
}

// False if the stored state could not be read.
static bool replay(server *host, const ranked_rules *rules, const journal_upload *upload,
                   int64_t limit_ms, attempt *self) {
    char *state = careers_read_state(host->db, &self->career);
    if (!state) {
        return false;
    }
    budget work;
    budget_begin(&work, host, self->career.account, limit_ms);
    self->result = replay_upload(rules->base, state, self->career.checked, upload, &work.spent,
                                 &self->reached, &self->why);
    budget_end(&work);
    free(state);
    if (self->result == REPLAY_UNREADABLE) {
        server_log("Ranked career %" PRId64 " can't be read: %s", self->career.id, self->why.text);
    }
    return self->result != REPLAY_UNREADABLE;
}

static bool store_reached(database *tx, void *context) {
    attempt *self = context;
    return careers_move_on(tx, &self->career, &self->reached);
}

static bool queue_upload(database *tx, void *context) {
    attempt *self = context;
    if (db_run(tx, "INSERT INTO ranked_uploads VALUES ($1, $2) ON CONFLICT DO NOTHING",
               DB_INT(self->career.id), DB_TEXT(self->body)) == 1) {
        jobs_add(tx, RANKED_JOB, self->career.id, self->career.account);
    }
    return true;
}

static void reply_career(request *asked, int status, int64_t id) {
    ranked_career now;
    if (careers_read(asked->host->db, id, &now) && now.id) {
        REPLY(asked, status, api_career, careers_describe(asked, &now));
    } else {
        reply_unavailable(asked);
    }
}

static void check_at_once(request *asked, const ranked_career *career,
                          const journal_upload *upload) {
    const ranked_rules *rules = asked->state;
    attempt self = {*career, asked->body, REPLAY_OUT_OF_TIME};
    if (rules->at_once_ms && !replay(asked->host, rules, upload, rules->at_once_ms, &self)) {
        reply_unavailable(asked);
        return;
    }
    if (self.result == REPLAY_REFUSED) {
        reply_error(asked, 422, "%s", self.why.text);
        return;
    }
    bool whole = self.result == REPLAY_WHOLE;
    db_outcome stored =
        db_transaction_locking(asked->host->db, whole ? store_reached : queue_upload, &self);
    checked_career_free(&self.reached);
    if (!whole) {
        jobs_wake(asked->host);
    }
    if (stored == DB_FAILED) {
        reply_unavailable(asked);
    } else { // declined if another upload got there first, which sending again sorts out
        reply_career(asked, whole && stored == DB_COMMITTED ? 200 : 202, career->id);
    }
}

// After a restore from a backup the mark is behind the game's, which can then send more.
static void reply_conflict(request *asked, const ranked_career *career, const reason *why) {
    reply_json(asked, 409, ENCODE(api_conflict, why->text, careers_describe(asked, career)));
}

static void place_and_check(request *asked, const ranked_career *career,
                            const journal_upload *upload) {
    reason why;
    upload_place place = upload_place_against(upload, career->checked, &why);
    int64_t known = place == UPLOAD_EARLIER
                        ? careers_passed_through(asked->host->db, career->id, upload->end)
                        : place == UPLOAD_KNOWN;
    if (known < 0) {
        reply_unavailable(asked);
    } else if (known) {
        REPLY(asked, 200, api_career, careers_describe(asked, career));
    } else if (place != UPLOAD_GOES_ON) {
        reply_conflict(asked, career, &why);
    } else if (career->has_upload_waiting) {
        REPLY(asked, 202, api_career, careers_describe(asked, career));
    } else if (text_equal(career->refused_upload.text, hash_of(asked->body).text)) {
        reply_error(asked, 422, "%s", career->refusal.text);
    } else if (budget_admit(asked)) {
        check_at_once(asked, career, upload);
    }
}

// Answers the request. The career is the asker's.
static void checking_receive(request *asked, const ranked_career *career) {
    const ranked_rules *rules = asked->state;
    reason why;
    journal_upload upload;
    if (!text_equal(career->board.text, rules->board.text)) {
        reply_error(asked, 410,
                    "Its board has closed: the server has another version of the game.");
    } else if (!upload_read(asked->json, &upload, &why)) {
        reply_error(asked, 400, "%s", why.text);
    } else if (!upload_keeps_time(&upload, career->age_ms, &why)) {
        reply_error(asked, 422, "%s", why.text);
    } else {
        place_and_check(asked, career, &upload);
    }
}

static void note_refusal(database *tx, int64_t id, const char *body, const char *words) {
    db_run(tx, "UPDATE ranked_careers SET refused_upload = $2, refusal = $3 WHERE id = $1",
           DB_INT(id), DB_TEXT(hash_of(body).text), DB_TEXT(words));
}

static bool store_verdict(database *tx, void *context) {
    attempt *self = context;
    db_run(tx, "DELETE FROM ranked_uploads WHERE career = $1", DB_INT(self->career.id));
    if (self->reached.state) {
        careers_move_on(tx, &self->career, &self->reached);
    } else if (self->result == REPLAY_REFUSED) {
        note_refusal(tx, self->career.id, self->body, self->why.text);
    }
    return true;
}

static db_rows read_upload(database *db, int64_t id) {
    return db_query(db, "SELECT body FROM ranked_uploads WHERE career = $1", DB_INT(id));
}

static void checking_run_job(job *taken) {
    const ranked_rules *rules = taken->state;
    db_rows rows = read_upload(taken->host->db, taken->subject);
    attempt self = {.body = db_text(&rows, 0, 0)};
    json_t *body = json_loads(self.body, 0, NULL);
    journal_upload upload;
    if (rows.ok && careers_read(taken->host->db, taken->subject, &self.career)) {
        // One that no longer fits is dropped, and is told why when it is sent again.
        bool fits = text_equal(self.career.board.text, rules->board.text) &&
                    upload_read(body, &upload, NULL) &&
                    upload_place_against(&upload, self.career.checked, NULL) == UPLOAD_GOES_ON;
        if (!fits || replay(taken->host, rules, &upload, JOB_MS, &self)) {
            job_finish(taken, store_verdict, &self);
        }
    }
    checked_career_free(&self.reached);
    json_decref(body);
    db_rows_free(&rows);
}

static void checking_give_up(job *taken, database *tx) {
    db_rows rows = read_upload(tx, taken->subject);
    note_refusal(tx, taken->subject, db_text(&rows, 0, 0), "The server failed to replay it.");
    db_run(tx, "DELETE FROM ranked_uploads WHERE career = $1", DB_INT(taken->subject));
    db_rows_free(&rows);
}

enum { UNKNOWN_IDS_A_MINUTE = 20 };

// A career that the database lacks may have been lost with a restore from a backup.
static bool take_back(request *asked, int64_t id, ranked_career *out) {
    const ranked_rules *rules = asked->state;
    database *db = asked->host->db;
    if (!request_within_rate(asked, rules->unknown_ids, (uint64_t)asked->who.id,
                             "An account may ask for", "unknown careers a minute")) {
        return false;
    }
    reason why;
    db_outcome outcome = issuing_take_back(db, rules, &asked->who, id, &why);
    if (outcome == DB_DECLINED) {
        reply_error(asked, 404, HISTORY_NO_CAREER " %" PRId64 " on this server. %s", id, why.text);
        return false;
    }
    if (outcome == DB_FAILED || !careers_read(db, id, out)) {
        reply_unavailable(asked);
        return false;
    }
    return true;
}

static bool find_own(request *asked, ranked_career *out) {
    int64_t id = 0;
    if (!request_part_id(asked, "id", &id)) {
        return false;
    }
    if (!careers_read(asked->host->db, id, out)) {
        reply_unavailable(asked);
        return false;
    }
    if (!out->id && !take_back(asked, id, out)) {
        return false;
    }
    if (out->account != asked->who.id) {
        reply_error(asked, 404, HISTORY_NO_CAREER " %" PRId64 " on this server.", id);
        return false;
    }
    return true;
}

static void reply_with_state(request *asked, int status, const ranked_career *career,
                             const char *state) {
    api_career answer = careers_describe(asked, career);
    answer.state = json_loads(state, 0, NULL);
    REPLY(asked, status, api_career, answer);
}

static void start_career(request *asked) {
    const ranked_rules *rules = asked->state;
    ranked_career career = {.account = asked->who.id};
    const char *board = wire_text(asked->json, "board");
    const char *name = wire_text(asked->json, "name");
    reason why;
    if (*board && !text_equal(board, rules->board.text)) {
        reply_error(asked, 409, "This server ranks another version of the game: %s.",
                    rules->board.text);
        return;
    }
    if (!text_player_name(career.name, *name ? name : asked->who.username, &why)) {
        reply_error(asked, 400, "%s", why.text);
        return;
    }
    checked_career start = {0};
    db_outcome stored = issuing_begin(asked->host->db, rules, &career, &start, &why);
    if (stored == DB_COMMITTED) {
        reply_with_state(asked, 201, &career, start.state);
    } else if (stored == DB_DECLINED) {
        reply_error(asked, 409, "%s", why.text);
    } else {
        reply_unavailable(asked);
    }
    checked_career_free(&start);
}

static void list_careers(request *asked) {
    ranked_career *careers = NULL;
    if (!careers_of_account(asked->host->db, asked->who.id, &careers)) {
        reply_unavailable(asked);
        return;
    }
    api_career_list list = {0};
    for (int i = 0; i < LENGTH(careers); i++) {
        *ADD_ROW(&asked->pool, list) = careers_describe(asked, &careers[i]);
    }
    json_t *answer = ENCODE(api_careers, list);
    arrfree(careers);
    reply_json(asked, 200, answer);
}

static void fetch_career(request *asked) {
    ranked_career career;
    if (!find_own(asked, &career)) {
        return;
    }
    char *state = careers_read_state(asked->host->db, &career);
    if (state) {
        reply_with_state(asked, 200, &career, state);
    } else {
        reply_unavailable(asked);
    }
    free(state);
}

static bool remove_one(database *tx, void *id) {
    return careers_remove(tx, *(int64_t *)id);
}

static void withdraw_career(request *asked) {
    ranked_career career;
    if (find_own(asked, &career)) {
        bool failed = db_transaction_locking(asked->host->db, remove_one, &career.id) == DB_FAILED;
        (failed ? reply_unavailable : reply_done)(asked);
    }
}

static void receive_journal(request *asked) {
    ranked_career career;
    if (find_own(asked, &career)) {
        checking_receive(asked, &career);
    }
}

static void reply_board(request *asked, int64_t goal) {
    ranked_excerpt wanted = {.tier = goal,
                             .board = request_query(asked, "board"),
                             .limit = WEALTH_USUAL_PAGE,
                             .viewer = asked->who.id};
    if (!request_query_int(asked, "offset", 0, INT32_MAX, &wanted.offset) ||
        !request_query_int(asked, "limit", 1, WEALTH_MAX_PAGE, &wanted.limit)) {
        return;
    }
    size_t size = 0;
    char *text = ranked_board_text(asked->host, wanted, &size);
    if (text) {
        reply_json_text(asked, 200, text, size);
    } else {
        reply_unavailable(asked);
    }
}

static void read_board(request *asked) {
    const ranked_rules *rules = asked->state;
    int64_t tier = 0;
    if (request_query_int(asked, "tier", 2, rules->base->tier_count, &tier)) {
        reply_board(asked, tier);
    }
}

static void read_runs(request *asked) {
    reply_board(asked, RANKED_GOAL_RUN);
}

static bool start(server *host, void **state, reason *why) {
    ranked_rules rules = {.at_once_ms = flag_number(host->flags, "journal-ms")};
    if (!issuing_load_secret(host->db, &rules, why)) {
        return false;
    }
    rules.base = content_load(NULL, 0, why);
    if (rules.base) {
        rules.board = history_board(rules.base);
        rules.boards = ranked_boards_new();
        rules.unknown_ids = limiter_new(UNKNOWN_IDS_A_MINUTE, 60000);
        *state = memory_copy(&rules, sizeof rules);
    }
    return rules.base;
}

static void stop(server *host, void *state) {
    (void)host;
    ranked_rules *rules = state;
    ranked_boards_free(rules->boards);
    limiter_free(rules->unknown_ids);
    content_free(rules->base);
    free(rules);
}

static bool remove_for_operator(server *host, database *tx, const char *id, reason *why) {
    (void)host;
    int64_t number = 0;
    return (text_to_int(id, &number) && careers_remove(tx, number)) ||
           REFUSE(why, "There is no ranked career %s.", id);
}

static void account_changed(server *host, database *tx, int64_t account_id) {
    (void)host;
    careers_touch(tx, account_id);
}

static const route routes[] = {
    {"POST", "/api/v1/careers", start_career, AUTH_REQUIRED},
    {"GET", "/api/v1/careers", list_careers, AUTH_REQUIRED},
    {"GET", "/api/v1/careers/{id}", fetch_career, AUTH_REQUIRED, LANE_SLOW},
    {"DELETE", "/api/v1/careers/{id}", withdraw_career, AUTH_REQUIRED},
    {"POST", "/api/v1/careers/{id}/journal", receive_journal, AUTH_REQUIRED, LANE_SLOW,
     UPLOAD_MAX_BYTES},
    {"GET", "/api/v1/wealth", read_board, AUTH_OPTIONAL},
    {"GET", "/api/v1/runs", read_runs, AUTH_OPTIONAL},
    {0},
};

static const server_flag flags[] = {
    {"journal-ms", "N", "Checking time after which a career's journal goes to the queue", 250, 0,
     5000},
    {0},
};

const server_area server_area_ranked = {
    .name = "ranked",
    .routes = routes,
    .flags = flags,
    .migrations = ranked_migrations,
    .jobs = (const job_kind[]){{RANKED_JOB, checking_run_job, checking_give_up}, {0}},
    .removables = (const removable[]){{"career", remove_for_operator}, {0}},
    .start = start,
    .stop = stop,
    .account_changed = account_changed,
};
