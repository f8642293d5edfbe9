#include "host/ranked.h"

#include "base/hash.h"
#include "host/save_folder.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "store/backups.h"
#include "store/career.h"
#include "store/ranking.h"
#include "world/state.h"

#include <ctype.h>

bool ranked_save_holds(const char *path, const net_account *owner, const json_t *described) {
    save_file *save = save_open(path, NULL);
    ranking held = save ? ranking_read(&save->db) : (ranking){0};
    save_close(save);
    return text_equal(held.server, owner->peer.address.url) &&
           text_equal(held.career, wire_text(described, "id"));
}

bool ranked_save_find(const net_account *owner, const json_t *described, file_path *out) {
    listed_save *saves = save_folder_list();
    bool found = false;
    for (int i = 0; i < LENGTH(saves) && !found; i++) {
        *out = saves[i].path;
        found = ranked_save_holds(out->text, owner, described);
    }
    arrfree(saves);
    return found;
}

// It becomes part of a URL.
static bool is_an_id(const char *id) {
    size_t length = 0;
    while (isalnum((unsigned char)id[length])) {
        length++;
    }
    return length && !id[length] && length < sizeof(ranking){0}.career;
}

static bool rebuild(const json_t *described, int64_t calendar_ms, career *out, reason *why) {
    int64_t version = history_board_version(wire_text(described, "board"));
    out->content = content_load_for_rules(version, why);
    if (!out->content) {
        return false;
    }
    json_t *state = json_deep_copy(json_object_get(described, "state"));
    content *of_run = NULL;
    bool has_content = state_run_content(out->content, state, &of_run, why);
    if (of_run) {
        content_free(out->content);
        out->content = of_run;
    }
    if (has_content && state_upgrade(out->content, state, version, why)) {
        out->game = state_import(out->content, state, why);
    }
    json_decref(state);
    if (!out->game) {
        return REFUSE(why, "This version of the game can't play the server's career: %s",
                      why->text);
    }
    history_mark mark = history_mark_of(described);
    int64_t age_ms = wire_int(described, "age_ms");
    if (!is_an_id(wire_text(described, "id")) || LENGTH(out->game->players) != 1 ||
        mark.tick != out->game->tick || mark.sequence < 0 || mark.sequence > WORLD_MAX_TICK ||
        age_ms < 0 || age_ms > calendar_ms) {
        return REFUSE(why, "The server's answer made no sense.");
    }
    int64_t owed_ms = MAX(age_ms - mark.tick * 1000 / TICKS_PER_SECOND, 0);
    out->progress = (save_progress){mark.tick, mark.sequence, calendar_ms - owed_ms};
    return true;
}

static bool write_new(const char *path, const career *from, const ranking *own, reason *why) {
    remove(path);
    save_batch batch = career_batch(from);
    batch.with_content = batch.checkpoint = true;
    batch.ranking = ranking_to_row(own);
    bool written = save_create(path, &batch, why);
    save_batch_free(&batch);
    return written;
}

bool ranked_save_write(const char *path, const net_account *owner, const json_t *described,
                       int64_t calendar_ms, reason *why) {
    ranking own = {.checked = history_mark_of(described)};
    text_copy(own.server, sizeof own.server, owner->peer.address.url);
    text_copy(own.username, sizeof own.username, owner->username);
    text_copy(own.career, sizeof own.career, wire_text(described, "id"));
    text_copy(own.board.text, sizeof own.board.text, wire_text(described, "board"));

    career given = {0};
    file_path draft = path_format("%s.given", path);
    bool written = rebuild(described, calendar_ms, &given, why) &&
                   write_new(draft.text, &given, &own, why) &&
                   backups_replace_save(path, draft.text, calendar_ms, why);
    remove(draft.text);
    career_free(&given);
    return written;
}

enum {
    SEND_EVERY_MS = 2 * 60 * 1000,
    ASK_AGAIN_MS = 2000, // while the server is checking
    HTTP_ACCEPTED = 202,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_GONE = 410,
    HTTP_UNPROCESSABLE = 422,
};

struct uploader {
    save_task reading; // first, so that the two can be cast
    host *host;
    net_account *account;

    // The task's, until it is done.
    history_mark from, until;
    formatted hash;
    json_t *upload; // kept until the server has judged it, and sent again as it is
    // What the server would refuse the career for, if the journal can't be sent from its mark.
    reason objection;
    history_mark server_mark;

    bool is_reading;
    bool may_appeal; // it was refused before it was opened, and the server has yet to say so again
    bool is_behind;  // there is play since the upload that should follow it at once
    net_call *call;
    int64_t due_ms;
    int failures;
    reason trouble;
};

// It succeeds with no upload where the objection stands.
static bool read_upload(save_task *task, save_file *save, reason *why) {
    uploader *self = (uploader *)task;
    if (self->objection.text[0]) {
        save->db.error = SQLITE_OK;
        if (!ranking_has_commands(save, self->server_mark, self->until) ||
            !ranking_marks_are_linked(save, self->server_mark, self->from)) {
            return !save->db.error || save_refuse(save, "", why);
        }
        self->from = self->server_mark;
    }
    self->upload = ranking_upload(save, self->from, self->until, self->hash.text, why);
    return self->upload;
}

uploader *uploader_open(host *from, net_account *sender) {
    if (!from->ranking.career[0] || !sender) {
        return NULL;
    }
    uploader *self = NEW(uploader);
    *self = (uploader){{read_upload},
                       from,
                       sender,
                       .objection = from->ranking.refusal,
                       .server_mark = from->ranking.checked,
                       .may_appeal = from->ranking.refusal.text[0] != '\0'};
    return self;
}

void uploader_close(uploader *self) {
    if (self) {
        net_call_close(self->call);
        json_decref(self->upload);
        free(self);
    }
}

static bool is_signed_in(const uploader *self) {
    const ranking *owner = &self->host->ranking;
    return account_signed_in(self->account) &&
           text_equal(self->account->peer.address.url, owner->server) &&
           text_equal(self->account->username, owner->username);
}

// No server would take a career whose clock was moved, or that is on another board.
static bool may_send(const uploader *self) {
    const host *own = self->host;
    return !own->ranking.refusal.text[0] ||
           (self->may_appeal && !own->career.progress.clock_moved &&
            text_equal(own->ranking.board.text, history_board(own->career.content).text));
}

static void start_reading(uploader *self) {
    host_save_state(self->host);
    if (!may_send(self)) {
        return;
    }
    const career *now = &self->host->career;
    self->from = self->host->ranking.checked;
    self->until = (history_mark){now->progress.sequence, now->progress.tick};
    self->hash = hash_format(state_hash(now->game));
    self->is_reading = true;
    self->is_behind = false;
    writer_add_task(self->host->writer, &self->reading);
}

static void start_call(uploader *self) {
    char path[128];
    text_format(path, sizeof path, "/api/v1/careers/%s/journal", self->host->ranking.career);
    self->call = account_call(self->account, (net_request){.path = path, .body = self->upload});
}

static void try_later(uploader *self, const reason *trouble, int seconds, int64_t now) {
    self->trouble = *trouble;
    self->is_behind = true;
    int64_t backoff_ms = net_backoff_ms(++self->failures, SEND_EVERY_MS);
    self->due_ms = now + MAX(backoff_ms, seconds * 1000L);
}

static void unrank(uploader *self, const reason *why) {
    self->host->ranking.refusal = *why;
    self->may_appeal = false;
    host_save_ranking(self->host);
}

static void take_reading(uploader *self, int64_t now) {
    if (!self->reading.succeeded) {
        try_later(self, &self->reading.failure, 0, now);
        return;
    }
    if (!self->upload) {
        unrank(self, &self->objection);
    } else if (self->objection.text[0]) {
        self->host->ranking.checked = self->from;
        host_save_ranking(self->host);
    }
    self->objection.text[0] = '\0';
}

static bool is_a_mark(history_mark mark) {
    return mark.history.text[0] && mark.sequence >= 0 && mark.tick >= 0 &&
           mark.tick <= WORLD_MAX_TICK;
}

// The journal is trimmed on the strength of this, so a stranger's 200 must not pass for it.
static bool shows_progress(const uploader *self, history_mark mark) {
    return is_a_mark(mark) && mark.sequence >= self->from.sequence && mark.tick >= self->from.tick;
}

static void take_acceptance(uploader *self, history_mark checked, int64_t now) {
    if (checked.sequence > self->until.sequence) {
        unrank(self, &(reason){"The server has checked later play than this save holds."});
        return;
    }
    self->host->ranking.checked = checked;
    if (self->may_appeal) {
        self->host->ranking.refusal.text[0] = '\0';
        self->may_appeal = false;
    }
    host_save_ranking(self->host);
    bool is_all = checked.sequence == self->until.sequence && checked.tick >= self->until.tick;
    self->due_ms = is_all && !self->is_behind ? now + SEND_EVERY_MS : now;
}

// A server that was restored from a backup has another mark, from which the journal may yet go on.
static void take_refusal(uploader *self, const net_answer *answer) {
    history_mark mark = history_mark_of(json_object_get(answer->body, "career"));
    if (is_a_mark(mark) && mark.sequence != self->from.sequence) {
        self->objection = answer->why;
        self->server_mark = mark;
    } else {
        unrank(self, &answer->why);
    }
}

// Other refusals are of the request or the account, such as a ban, which may be lifted.
static bool refuses_career(const net_answer *answer) {
    return answer->outcome == NET_REFUSED &&
           (answer->status == HTTP_NOT_FOUND || answer->status == HTTP_CONFLICT ||
            answer->status == HTTP_GONE || answer->status == HTTP_UNPROCESSABLE);
}

static void take_answer(uploader *self, const net_answer *answer, int64_t now) {
    history_mark checked = history_mark_of(answer->body);
    bool refused = refuses_career(answer);
    if (!refused && answer->outcome != NET_OK) {
        try_later(self, &answer->why, answer->retry_after, now);
    } else if (!refused && answer->status == HTTP_ACCEPTED) {
        self->failures = 0;
        self->due_ms = now + ASK_AGAIN_MS;
    } else if (!refused && !shows_progress(self, checked)) {
        try_later(self, &(reason){"The server's answer made no sense."}, 0, now);
    } else {
        self->failures = 0;
        self->due_ms = 0;
        json_decref(self->upload);
        self->upload = NULL;
        if (refused) {
            take_refusal(self, answer);
        } else {
            take_acceptance(self, checked, now);
        }
    }
}

void uploader_step(uploader *self, int64_t uptime_ms) {
    if (!self) {
        return;
    }
    if (self->is_reading) {
        self->is_reading = !writer_has_done(self->host->writer, &self->reading);
        if (!self->is_reading) {
            take_reading(self, uptime_ms);
        }
    } else if (self->call) {
        const net_answer *answer = account_poll(self->account, self->call);
        if (answer) {
            take_answer(self, answer, uptime_ms);
            net_call_close(self->call);
            self->call = NULL;
        }
    } else if (uptime_ms >= self->due_ms && may_send(self) && is_signed_in(self)) {
        (self->upload ? start_call : start_reading)(self);
    }
}

void uploader_hurry(uploader *self) {
    if (self) {
        self->due_ms = 0;
        self->is_behind = true;
        self->failures = 0;
    }
}

ranked_status uploader_status(const uploader *self) {
    if (!self) {
        return (ranked_status){RANKED_NOT};
    }
    const ranking *own = &self->host->ranking;
    ranked_status status = {.state = RANKED_CHECKED,
                            .checked_seconds = own->checked.tick / TICKS_PER_SECOND,
                            .unchecked_seconds =
                                MAX(self->host->career.game->tick - own->checked.tick, 0) /
                                TICKS_PER_SECOND};
    text_copy(status.career, sizeof status.career, own->career);
    if (own->refusal.text[0]) {
        status.state = RANKED_REFUSED;
        status.detail = own->refusal;
    } else if (!is_signed_in(self)) {
        status.state = RANKED_SIGNED_OUT;
        reason_set(&status.detail, "Sign in to %s as %s.", own->server, own->username);
    } else if (self->failures) {
        status.state = RANKED_WAITING;
        status.detail = self->trouble;
    } else if (self->is_reading || self->upload || self->due_ms == 0) {
        status.state = RANKED_SENDING;
    }
    return status;
}
