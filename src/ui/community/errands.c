// What is done in the player's name: letters, which wait for the server as long as it takes, and
// small things such as votes, which either work now or say why not.
#include "base/hash.h"
#include "ui/community/inside.h"
#include "widgets/sounds.h"

// Takes its body.
static void hold(community *self, errand task, const char *owner) {
    arrput(self->held, task);
    self->held_server = self->account->peer.address;
    text_copy(self->held_owner, sizeof self->held_owner, owner);
    community_ask_sign_in(self, task.method ? "That needs an account on the server."
                                            : "Sign in, and it will be sent. Other players will "
                                              "be able to open the design.");
}

static void post(community *self, errand task) {
    reason why;
    if (!outbox_post(self->outbox, task.subject, task.words, task.path, task.body, &why)) {
        ui_toast(self->ui, UI_BAD, "Not sent. %s", why.text);
    } else if (account_expired(self->account)) {
        community_ask_sign_in(self, NULL);
    } else {
        ui_toast(self->ui, UI_INFO, "Sending %s…", task.words);
    }
    json_decref(task.body);
}

static void start(community *self, errand task) {
    if (task.method ? !account_signed_in(self->account) : !*self->account->username) {
        hold(self, task, self->account->username);
    } else if (!task.method) {
        post(self, task);
    } else if (self->call) {
        ui_toast(self->ui, UI_WARNING, "The server has yet to answer the last thing.");
        json_decref(task.body);
    } else {
        self->running = task;
        self->call = account_call(self->account, (net_request){task.method, task.path, task.body});
    }
}

void errand_run(community *self, const char *method, const char *path, json_t *body,
                const char *done) {
    errand task = {method, .body = body};
    text_copy(task.path, sizeof task.path, path);
    text_copy(task.words, sizeof task.words, done);
    start(self, task);
}

void errand_post(community *self, uint64_t subject, const char *title, const char *path,
                 json_t *body) {
    errand task = {.body = body, .subject = subject};
    text_copy(task.path, sizeof task.path, path);
    text_copy(task.words, sizeof task.words, title);
    start(self, task);
}

void errands_release(community *self, bool signed_in) {
    const net_account *account = self->account;
    bool same_player = !*self->held_owner || text_equal(self->held_owner, account->username);
    bool same_server = text_equal(self->held_server.url, account->peer.address.url);
    for (int i = 0; i < LENGTH(self->held); i++) {
        // A letter means the same on any server; the number of an entry does not.
        if (signed_in && same_player && (same_server || !self->held[i].method)) {
            start(self, self->held[i]);
        } else {
            json_decref(self->held[i].body);
        }
    }
    arrfree(self->held);
}

void errands_free(community *self) {
    errands_release(self, false);
    net_call_close(self->call);
    json_decref(self->running.body);
}

static void finish_errand(community *self, const net_answer *answer) {
    errand task = self->running;
    self->running = (errand){0};
    if (answer->outcome == NET_SIGNED_OUT && account_expired(self->account)) {
        hold(self, task, self->account->username);
        return;
    }
    if (answer->outcome == NET_OK) {
        ui_toast(self->ui, UI_GOOD, "%s", task.words);
        fetch_refresh(&self->cache);
    } else {
        ui_toast(self->ui, UI_BAD, "%s", answer->why.text);
    }
    json_decref(task.body);
}

static const char *ranks_text(ui_context *ui, const api_placing *placing) {
    const char *text = "";
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        int64_t rank = *ENTRY(placing->ranks, score_name(kind));
        text = rank > 0 ? ui_format(ui, "%s%s #%" PRId64 " %s", text, *text ? "," : "", rank,
                                    score_name(kind))
                        : text;
    }
    return *text
               ? ui_format(ui, "Accepted. Of %s you are%s.", count_text(ui, placing->players), text)
               : "Accepted.";
}

const char *letter_outcome(community *self, const letter *item) {
    ui_context *ui = self->ui;
    if (item->state == LETTER_DELIVERED) {
        return *DECODE(&self->frame_memory, api_design, item->reply)->link
                   ? "Published in the gallery."
                   : ranks_text(ui, &DECODE(&self->frame_memory, api_entry, item->reply)->placing);
    }
    if (item->state == LETTER_REFUSED) {
        return ui_format(ui, "Refused. %s", item->why.text);
    }
    if (!outbox_is_mine(self->outbox, item) || !account_signed_in(self->account)) {
        return ui_format(ui, "It waits until %s signs in.", item->owner);
    }
    return *item->why.text ? ui_format(ui, "%s It waits in the outbox.", item->why.text)
                           : "It is on its way.";
}

static void announce(community *self, const letter *item) {
    static const ui_style tones[] = {
        [LETTER_WAITING] = UI_WARNING, [LETTER_REFUSED] = UI_BAD, [LETTER_DELIVERED] = UI_GOOD};
    ui_toast(self->ui, tones[item->state], "%s: %s", item->title, letter_outcome(self, item));
    if (item->state == LETTER_DELIVERED) {
        ui_cue(self->ui, CUE_GOAL);
        fetch_refresh(&self->cache);
    }
}

void errands_step(community *self) {
    const net_answer *answer = self->call ? account_poll(self->account, self->call) : NULL;
    if (answer) {
        finish_errand(self, answer);
        net_call_close(self->call);
        self->call = NULL;
    }
    const letter *news = outbox_step(self->outbox, ui_now(self->ui));
    if (news) {
        announce(self, news);
    }
}

static const char *solutions_path(ui_context *ui, const char *challenge) {
    return ui_format(ui, "/api/v1/challenges/%s/solutions", net_escape(challenge).text);
}

static uint64_t subject_of(const puzzle_def *puzzle, const char *code) {
    return hash_text(hash_text(0, puzzle->id), code);
}

void community_submit(community *self, const puzzle_def *puzzle, int version, const char *name,
                      const char *code) {
    errand_post(self, subject_of(puzzle, code), ui_format(self->ui, "%s, %s", puzzle->title, name),
                solutions_path(self->ui, puzzle->id),
                json_pack("{s:s, s:i}", "blueprint", code, "version", version));
}

bool community_has_submitted(const community *self, const puzzle_def *puzzle, const char *code) {
    const letter *item = outbox_find(self->outbox, subject_of(puzzle, code));
    return item && item->state != LETTER_REFUSED;
}

const char *community_standing(community *self, const char *challenge) {
    ui_context *ui = self->ui;
    const char *path = solutions_path(ui, challenge);
    for (int i = 0; i < LENGTH(self->outbox->letters); i++) {
        const letter *item = self->outbox->letters[i];
        if (item->state == LETTER_WAITING && outbox_is_mine(self->outbox, item) &&
            text_equal(item->path, path)) {
            return "Waits to be sent";
        }
    }
    if (!account_signed_in(self->account)) {
        return "";
    }
    path = ui_format(ui, "/api/v1/challenges/%s/histograms", net_escape(challenge).text);
    const api_histograms *spread = FETCH_AT_REST(&self->cache, api_histograms, path, NULL);
    int64_t rank = ENTRY(spread->histograms, score_name(SCORE_BALANCED))->you.rank;
    return rank ? ui_format(ui, "World: #%s of %s", count_text(ui, rank),
                            count_text(ui, spread->players))
                : "";
}
