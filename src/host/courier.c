#include "host/courier.h"

#include "base/hash.h"
#include "world/state.h"

enum {
    SEND_EVERY_MS = 2 * 60 * 1000,
    ASK_AGAIN_MS = 2000, // while the server is checking
    HTTP_ACCEPTED = 202,
};

struct courier {
    save_errand reading; // first, so that the two can be cast
    host *host;
    net_account *account;

    // The errand's, until it is done.
    history_mark from, until;
    formatted hash;
    json_t *upload; // kept until the server has judged it, and sent again as it is

    bool is_reading;
    bool is_behind; // there is play since the upload that should follow it at once
    net_call *call;
    int64_t due_ms;
    int failures;
    reason trouble;
};

static bool read_upload(save_errand *errand, save_file *save, reason *why) {
    courier *self = (courier *)errand;
    self->upload = ranking_upload(save, self->from, self->until, self->hash.text, why);
    return self->upload;
}

courier *courier_open(host *from, net_account *sender) {
    if (!from->ranking.career[0] || !sender) {
        return NULL;
    }
    courier *self = NEW(courier);
    *self = (courier){{read_upload}, from, sender};
    return self;
}

void courier_close(courier *self) {
    if (self) {
        net_call_close(self->call);
        json_decref(self->upload);
        free(self);
    }
}

static bool is_signed_in(const courier *self) {
    const ranking *owner = &self->host->ranking;
    return account_signed_in(self->account) &&
           text_equal(self->account->peer.address.url, owner->server) &&
           text_equal(self->account->username, owner->username);
}

static void start_reading(courier *self) {
    host_save_state(self->host);
    if (self->host->ranking.refusal.text[0]) {
        return;
    }
    const career *now = &self->host->career;
    self->from = self->host->ranking.checked;
    self->until = (history_mark){now->progress.sequence, now->progress.tick};
    self->hash = hash_format(state_hash(now->game));
    self->is_reading = true;
    self->is_behind = false;
    writer_send_errand(self->host->writer, &self->reading);
}

static void start_call(courier *self) {
    char path[128];
    text_format(path, sizeof path, "/api/v1/careers/%s/journal", self->host->ranking.career);
    self->call = account_call(self->account, (net_request){.path = path, .body = self->upload});
}

static void try_later(courier *self, const reason *trouble, int seconds, int64_t now) {
    self->trouble = *trouble;
    self->is_behind = true;
    int64_t backoff_ms = net_backoff_ms(++self->failures, SEND_EVERY_MS);
    self->due_ms = now + MAX(backoff_ms, seconds * 1000L);
}

static void take_verdict(courier *self, const net_answer *answer, int64_t now) {
    ranking *own = &self->host->ranking;
    history_mark checked = history_mark_of(answer->body);
    if (answer->outcome == NET_REFUSED) {
        own->refusal = answer->why;
    } else if (checked.sequence > self->until.sequence) {
        reason_set(&own->refusal, "The server has checked later play than this save holds.");
    } else {
        own->checked = checked;
    }
    host_save_ranking(self->host);
    json_decref(self->upload);
    self->upload = NULL;
    bool is_all = checked.sequence == self->until.sequence && checked.tick >= self->until.tick;
    self->due_ms = is_all && !self->is_behind ? now + SEND_EVERY_MS : now;
}

// The journal is trimmed on the strength of this, so a stranger's 200 must not pass for it.
static bool names_a_mark(const courier *self, const json_t *body) {
    history_mark mark = history_mark_of(body);
    return mark.history.text[0] && mark.sequence >= self->from.sequence &&
           mark.tick >= self->from.tick && mark.tick <= WORLD_MAX_TICK;
}

static void take_answer(courier *self, const net_answer *answer, int64_t now) {
    if (answer->outcome == NET_LATER || answer->outcome == NET_SIGNED_OUT) {
        try_later(self, &answer->why, answer->retry_after, now);
    } else if (answer->status == HTTP_ACCEPTED) {
        self->failures = 0;
        self->due_ms = now + ASK_AGAIN_MS;
    } else if (answer->outcome == NET_OK && !names_a_mark(self, answer->body)) {
        try_later(self, &(reason){"The server's answer made no sense."}, 0, now);
    } else {
        self->failures = 0;
        take_verdict(self, answer, now);
    }
}

void courier_step(courier *self, int64_t uptime_ms) {
    if (!self) {
        return;
    }
    if (self->is_reading) {
        self->is_reading = !writer_has_done(self->host->writer, &self->reading);
        if (!self->is_reading && !self->reading.succeeded) {
            try_later(self, &self->reading.failure, 0, uptime_ms);
        }
    } else if (self->call) {
        const net_answer *answer = account_poll(self->account, self->call);
        if (answer) {
            take_answer(self, answer, uptime_ms);
            net_call_close(self->call);
            self->call = NULL;
        }
    } else if (uptime_ms >= self->due_ms && !self->host->ranking.refusal.text[0] &&
               is_signed_in(self)) {
        (self->upload ? start_call : start_reading)(self);
    }
}

void courier_hurry(courier *self) {
    if (self) {
        self->due_ms = 0;
        self->is_behind = true;
        self->failures = 0;
    }
}

ranked_status courier_status(const courier *self) {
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
