#include "server/ranked/checking.h"

#include "base/hash.h"
#include "server/budget.h"
#include "server/log.h"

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

void checking_receive(request *asked, const ranked_career *career) {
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

void checking_run_job(job *taken) {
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

void checking_give_up(job *taken, database *tx) {
    db_rows rows = read_upload(tx, taken->subject);
    note_refusal(tx, taken->subject, db_text(&rows, 0, 0), "The server failed to replay it.");
    db_run(tx, "DELETE FROM ranked_uploads WHERE career = $1", DB_INT(taken->subject));
    db_rows_free(&rows);
}
