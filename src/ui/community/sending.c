// What is sent in the player's name: letters, which wait on the Outbox page as long as it takes,
// and small things such as votes, which either work now or say why not.
#include "base/hash.h"
#include "platform/clock.h"
#include "ui/community/internal.h"

// Takes its body.
static void hold(community *self, account_request task, const char *owner) {
    arrput(self->held, task);
    self->held_server = self->account->peer.address;
    text_copy(self->held_owner, sizeof self->held_owner, owner);
    community_ask_sign_in(self, task.method ? "That needs an account on the server."
                                            : "Sign in, and it will be sent. Other players will "
                                              "be able to open the design.");
}

static void post(community *self, account_request task) {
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

static void start(community *self, account_request task) {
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

void community_send(community *self, const char *method, const char *path, json_t *body,
                    const char *done) {
    account_request task = {method, .body = body};
    text_copy(task.path, sizeof task.path, path);
    text_copy(task.words, sizeof task.words, done);
    start(self, task);
}

void community_post(community *self, uint64_t subject, const char *title, const char *path,
                    json_t *body) {
    account_request task = {.body = body, .subject = subject};
    text_copy(task.path, sizeof task.path, path);
    text_copy(task.words, sizeof task.words, title);
    start(self, task);
}

void sending_release(community *self, bool signed_in) {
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

void sending_free(community *self) {
    sending_release(self, false);
    net_call_close(self->call);
    json_decref(self->running.body);
}

static void finish_request(community *self, const net_answer *answer) {
    account_request task = self->running;
    self->running = (account_request){0};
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

static const char *letter_outcome(community *self, const letter *item) {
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

void sending_step(community *self) {
    const net_answer *answer = self->call ? account_poll(self->account, self->call) : NULL;
    if (answer) {
        finish_request(self, answer);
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
    community_post(self, subject_of(puzzle, code),
                   ui_format(self->ui, "%s, %s", puzzle->title, name),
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
    if (FIND(item, self->outbox->letters,
             (*item)->state == LETTER_WAITING && outbox_is_mine(self->outbox, *item) &&
                 text_equal((*item)->path, path))) {
        return "Waits to be sent";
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

static void draw_state(const community *self, const ui_table *table, int row, const letter *item) {
    const outbox *box = self->outbox;
    if (item->state == LETTER_DELIVERED) {
        ui_cell(table, row, 2, UI_GOOD, "✓ delivered");
    } else if (item->state == LETTER_REFUSED) {
        ui_cell(table, row, 2, UI_BAD, "✗ refused");
    } else if (!outbox_is_mine(box, item) || !account_signed_in(self->account)) {
        ui_cell(table, row, 2, UI_WARNING, "needs sign-in");
    } else if (box->call) {
        ui_cell(table, row, 2, UI_INFO, item == box->sending ? "sending…" : "waits its turn");
    } else {
        int64_t seconds = (outbox_due_in(box, ui_now(self->ui)) + 999) / 1000;
        ui_cell(table, row, 2, UI_WARNING, "again in %s", countdown_text(self->ui, seconds));
        ui_wake_in(self->ui, 1000);
    }
}

// The newest first.
static letter *letter_at(const community *self, int row) {
    return self->outbox->letters[LENGTH(self->outbox->letters) - 1 - row];
}

static void draw_table(community *self, ui_rect area) {
    static const ui_column columns[] = {
        {"What", 20, 1}, {"From", 12, 0, 0, 1}, {"State", 15}, {"Written", 14, 0, UI_RIGHT, 2}};
    ui_context *ui = self->ui;
    ui_table table = BEGIN_TABLE(ui, area, &self->letters, columns, LENGTH(self->outbox->letters));
    for (int row = table.first; row < table.end; row++) {
        const letter *item = letter_at(self, row);
        int64_t minutes = (clock_calendar_ms() - item->written_ms) / 60000;
        ui_cell(&table, row, 0, UI_STRONG, "%s", item->title);
        ui_cell(&table, row, 1, UI_MUTED, "%s", item->owner);
        draw_state(self, &table, row, item);
        ui_cell(&table, row, 3, UI_MUTED, minutes > 0 ? "%s ago" : "just now",
                duration_text(ui, minutes * 60));
        ui_sort_by_value(&table, row, 3, (double)minutes);
    }
}

static void draw_actions(community *self, letter *item, ui_rect row) {
    ui_context *ui = self->ui;
    bool delivered = item->state == LETTER_DELIVERED;
    if (!delivered && outbox_is_mine(self->outbox, item) &&
        button_in_row(ui, &row,
                      BUTTON(item->state == LETTER_REFUSED ? "Try again" : "Send now", 's', "send",
                             .primary = true))) {
        outbox_retry(self->outbox, item);
        if (!account_signed_in(self->account)) {
            community_ask_sign_in(self, NULL);
        }
    }
    const api_design *published = DECODE(&self->frame_memory, api_design, item->reply);
    if (*published->link && button_in_row(ui, &row, BUTTON("Link", 'l', "copy link"))) {
        design_copy_link(self, gallery_place(published->id));
    }
    bool discard = button_in_row(ui, &row, BUTTON(delivered ? "Clear" : "Discard", 'd'));
    if (discard && item->state == LETTER_WAITING) {
        self->discarding = true;
        discard = false;
    }
    if (self->discarding) {
        int answer = form_confirm(
            ui, ui_format(ui, "%s will not be sent. You keep the design itself.", item->title),
            "Discard it");
        self->discarding = answer == DIALOG_OPEN;
        discard = answer == 0;
    }
    if (discard) {
        outbox_discard(self->outbox, item);
    }
}

void outbox_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    if (self->outbox->damaged) {
        file_path folder = {""};
        (void)account_file(self->account, "outbox", &folder, NULL);
        ui_banner(ui, &body, UI_WARNING,
                  ui_format(ui, "Files that can't be read, and are left alone: %d, in %s",
                            self->outbox->damaged, folder.text));
    }
    if (LENGTH(self->outbox->letters) == 0) {
        ui_empty_note(
            ui, ui_panel(ui, body, "Outbox"),
            "Nothing waits. If the server is down when you submit or publish a design, it "
            "waits here, and goes by itself later.");
        return;
    }
    ui_rect actions = row_below(ui, &body);
    ui_rect details = ui_panel(ui, ui_take_bottom(ui, &body, ui_size(ui, 8, 130)), NULL);
    draw_table(self, ui_panel(ui, body, "Outbox"));
    letter *item = letter_at(self, self->letters.selected);
    ui_paragraph(ui, &details, item->state == LETTER_REFUSED ? UI_BAD : UI_BODY,
                 letter_outcome(self, item));
    draw_actions(self, item, actions);
}
