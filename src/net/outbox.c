#include "net/outbox.h"

#include "base/hash.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "protocol/wire.h"

enum {
    POLL_MS = 50,
    TIMEOUT_MS = 60000,
    LONGEST_WAIT_MS = 5 * 60 * 1000,
    LONGEST_CHECKING_WAIT_MS = 10000,
    STATUS_CHECKING = 202,
};

static bool find_file(const outbox *self, const letter *item, file_path *out, reason *why) {
    char name[64];
    text_format(name, sizeof name, "outbox/%s.json",
                hash_format(hash_text(item->subject, item->owner)).text);
    return account_file(self->account, name, out, why);
}

static bool write_letter(const outbox *self, const letter *item, reason *why) {
    json_t *kept = json_object();
    wire_put_text(kept, "server", self->server.url);
    wire_put_text(kept, "owner", item->owner);
    wire_put_text(kept, "subject", hash_format(item->subject).text);
    wire_put_text(kept, "title", item->title);
    wire_put_int(kept, "written_ms", item->written_ms);
    wire_put_text(kept, "refusal", item->state == LETTER_REFUSED ? item->why.text : "");
    wire_put_text(kept, "path", item->path);
    json_object_set(kept, "body", item->body);
    char *text = json_dumps(kept, JSON_INDENT(2));
    file_path path;
    bool written = (strlen(text) <= OUTBOX_MAX_LETTER_BYTES ||
                    REFUSE(why, "It is larger than the %d kB that can be sent.",
                           OUTBOX_MAX_LETTER_BYTES / 1024)) &&
                   find_file(self, item, &path, why) && file_write_private(path.text, text, why);
    free(text);
    json_decref(kept);
    return written;
}

static letter *read_letter(const outbox *self, const char *path) {
    char *text = file_read_text(path, OUTBOX_MAX_LETTER_BYTES, NULL);
    json_t *kept = text ? json_loads(text, 0, NULL) : NULL;
    letter *item = NULL;
    if (text_equal(wire_text(kept, "server"), self->server.url) && *wire_text(kept, "owner") &&
        *wire_text(kept, "path") == '/' && json_is_object(json_object_get(kept, "body"))) {
        item = NEW(letter);
        item->subject = strtoull(wire_text(kept, "subject"), NULL, 16);
        text_printable(item->owner, sizeof item->owner, wire_text(kept, "owner"));
        text_printable(item->title, sizeof item->title, wire_text(kept, "title"));
        text_printable(item->path, sizeof item->path, wire_text(kept, "path"));
        item->body = json_incref(json_object_get(kept, "body"));
        item->written_ms = MAX(wire_int(kept, "written_ms"), 0);
        reason_set(&item->why, "%s", wire_text(kept, "refusal"));
        item->state = *item->why.text ? LETTER_REFUSED : LETTER_WAITING;
    }
    json_decref(kept);
    free(text);
    return item;
}

static void call_off(outbox *self) {
    net_call_close(self->call);
    self->call = NULL;
    self->sending = NULL;
}

static void free_letter(letter *item) {
    json_decref(item->body);
    json_decref(item->reply);
    free(item);
}

// Its file stays.
static void forget(outbox *self, letter *item) {
    if (item == self->sending) {
        call_off(self);
    }
    for (int i = 0; i < LENGTH(self->letters); i++) {
        if (self->letters[i] == item) {
            arrdel(self->letters, (size_t)i);
        }
    }
    free_letter(item);
}

static void forget_all(outbox *self) {
    call_off(self);
    for (int i = 0; i < LENGTH(self->letters); i++) {
        free_letter(self->letters[i]);
    }
    arrfree(self->letters);
    self->damaged = 0;
}

static int oldest_first(const void *a, const void *b) {
    const letter *first = *(letter *const *)a, *second = *(letter *const *)b;
    return (first->written_ms > second->written_ms) - (first->written_ms < second->written_ms);
}

static void read_folder(outbox *self) {
    arena pool = {0};
    const char **paths = NULL;
    file_path folder;
    if (account_file(self->account, "outbox", &folder, NULL)) {
        (void)folder_list(&pool, folder.text, &paths, NULL); // there may be none yet
    }
    for (int i = 0; i < LENGTH(paths); i++) {
        letter *item = read_letter(self, paths[i]);
        self->damaged += !item;
        if (item) {
            arrput(self->letters, item);
        }
    }
    if (self->letters) {
        qsort(self->letters, arrlenu(self->letters), sizeof(letter *), oldest_first);
    }
    arrfree(paths);
    arena_free(&pool);
}

static void follow_account(outbox *self) {
    if (self->account_changes == self->account->changes) {
        return;
    }
    self->account_changes = self->account->changes;
    call_off(self);
    outbox_retry(self, NULL);
    if (!text_equal(self->server.url, self->account->peer.address.url)) {
        forget_all(self);
        self->server = self->account->peer.address;
        read_folder(self);
    }
}

outbox *outbox_open(net_account *account) {
    outbox *self = NEW(outbox);
    self->account = account;
    follow_account(self);
    return self;
}

void outbox_close(outbox *self) {
    forget_all(self);
    free(self);
}

bool outbox_is_mine(const outbox *self, const letter *item) {
    return text_equal(self->server.url, self->account->peer.address.url) &&
           text_equal(item->owner, self->account->username);
}

int outbox_count(const outbox *self, letter_state state) {
    int count = 0;
    for (int i = 0; i < LENGTH(self->letters); i++) {
        count += self->letters[i]->state == state && outbox_is_mine(self, self->letters[i]);
    }
    return count;
}

const letter *outbox_find(const outbox *self, uint64_t subject) {
    for (int i = 0; i < LENGTH(self->letters); i++) {
        if (self->letters[i]->subject == subject && outbox_is_mine(self, self->letters[i])) {
            return self->letters[i];
        }
    }
    return NULL;
}

bool outbox_post(outbox *self, uint64_t subject, const char *title, const char *path,
                 const json_t *body, reason *why) {
    follow_account(self);
    if (!*self->account->username) {
        return REFUSE(why, "Sign in first.");
    }
    letter *earlier = (letter *)outbox_find(self, subject);
    int kept = outbox_count(self, LETTER_WAITING) + outbox_count(self, LETTER_REFUSED);
    if (!earlier && kept >= OUTBOX_MAX_LETTERS) {
        return REFUSE(why, "The outbox is full, at %d. Discard some first.", OUTBOX_MAX_LETTERS);
    }
    letter *item = NEW(letter);
    *item = (letter){subject, .body = json_deep_copy(body), .written_ms = clock_calendar_ms()};
    text_copy(item->owner, sizeof item->owner, self->account->username);
    text_printable(item->title, sizeof item->title, title);
    text_copy(item->path, sizeof item->path, path);
    if (!write_letter(self, item, why)) {
        free_letter(item);
        return false;
    }
    if (earlier) {
        forget(self, earlier);
    }
    arrput(self->letters, item);
    self->resume_at = 0;
    return true;
}

// They take turns, so that one which the server chokes on doesn't hold up the rest.
static letter *next_to_send(const outbox *self) {
    letter *next = NULL;
    for (int i = 0; account_signed_in(self->account) && i < LENGTH(self->letters); i++) {
        letter *item = self->letters[i];
        if (item->state == LETTER_WAITING && outbox_is_mine(self, item) &&
            (!next || item->turn < next->turn)) {
            next = item;
        }
    }
    return next;
}

static void remove_file(const outbox *self, const letter *item) {
    file_path path;
    if (find_file(self, item, &path, NULL)) {
        remove(path.text);
    }
}

// Whether there is news of it.
static bool take_answer(outbox *self, letter *item, const net_answer *answer, int64_t now_ms) {
    bool first_delay = !*item->why.text;
    bool checking = answer->outcome == NET_OK && answer->status == STATUS_CHECKING;
    item->why = answer->why;
    // Only its scores show that it was a Starjar server that took it.
    if (answer->outcome == NET_OK && !checking &&
        json_is_object(json_object_get(answer->body, "scores"))) {
        item->state = LETTER_DELIVERED;
        item->reply = json_incref(answer->body);
        remove_file(self, item);
    } else if (answer->outcome == NET_REFUSED) {
        item->state = LETTER_REFUSED;
        (void)write_letter(self, item, NULL); // at worst, it is refused again after a restart
    } else {
        if (answer->outcome == NET_OK) {
            reason_set(&item->why, checking ? "The server is checking it."
                                            : "What answered is not a Starjar server.");
        }
        int64_t wait =
            net_backoff_ms(++self->failures, checking ? LONGEST_CHECKING_WAIT_MS : LONGEST_WAIT_MS);
        self->resume_at = now_ms + MAX(wait, (int64_t)answer->retry_after * 1000);
        return first_delay && answer->outcome != NET_SIGNED_OUT;
    }
    self->failures = 0;
    return true;
}

const letter *outbox_step(outbox *self, int64_t now_ms) {
    follow_account(self);
    const net_answer *answer = self->call ? account_poll(self->account, self->call) : NULL;
    if (answer) {
        letter *item = self->sending;
        bool news = take_answer(self, item, answer, now_ms);
        call_off(self);
        return news ? item : NULL;
    }
    letter *next = self->call || now_ms < self->resume_at ? NULL : next_to_send(self);
    if (next) {
        next->turn = ++self->turns;
        self->sending = next;
        self->call = account_call(
            self->account,
            (net_request){.path = next->path, .body = next->body, .timeout_ms = TIMEOUT_MS});
    }
    return NULL;
}

int64_t outbox_due_in(const outbox *self, int64_t now_ms) {
    if (self->call || self->account_changes != self->account->changes) {
        return POLL_MS;
    }
    return next_to_send(self) ? MAX(self->resume_at - now_ms, 0) : -1;
}

void outbox_retry(outbox *self, letter *item) {
    self->failures = 0;
    self->resume_at = 0;
    if (item && item->state == LETTER_REFUSED) {
        item->state = LETTER_WAITING;
        item->why.text[0] = '\0';
        (void)write_letter(self, item, NULL); // at worst, a restart shows the old refusal
    }
}

void outbox_discard(outbox *self, letter *item) {
    remove_file(self, item);
    forget(self, item);
}
