#include "server/worlds/door.h"

#include "platform/bell.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "server/accounts/accounts.h"
#include "server/worlds/limits.h"
#include "server/worlds/ticket.h"

enum {
    SLOTS = 1 << 14, // a ticket's number is its slot, plus a multiple of this
    TEND_EVERY_MS = 100,
    CHECK_SHARES = 10,
};

struct door {
    int64_t server;
    postman post;
    keeper *directory;
    pthread_t thread;
    bell wake;
    atomic_bool draining;

    pthread_mutex_t lock; // for the rest
    ticket *tickets;      // one that is done leaves its slot free
    int64_t issued, checks;
};

static void unlock_and_send(door *self, errand *errands) {
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < LENGTH(errands); i++) {
        self->post.send(self->post.context, errands[i].server, errands[i].sent);
    }
    arrfree(errands);
}

static void clear_if_done(ticket *slot) {
    if (ticket_is_done(slot)) {
        free(slot->sent.text);
        *slot = (ticket){0};
    }
}

static void tend(door *self, ticket *slot, errand **errands) {
    if (self->draining) {
        ticket_refuse(slot, 503, "The server is stopping.");
    } else {
        ticket_tend(slot, keeper_locate(self->directory, slot->sent.world), clock_steady_ms(),
                    errands);
    }
    clear_if_done(slot);
}

static void tend_all(door *self) {
    errand *errands = NULL;
    pthread_mutex_lock(&self->lock);
    for (int i = 0; i < LENGTH(self->tickets); i++) {
        if (!ticket_is_done(&self->tickets[i])) {
            tend(self, &self->tickets[i], &errands);
        }
    }
    unlock_and_send(self, errands);
}

static void *keep_tending(void *context) {
    door *self = context;
    while (!self->draining) {
        tend_all(self);
        bell_wait(&self->wake, TEND_EVERY_MS);
    }
    return NULL;
}

door *door_open(int64_t server_id, postman post) {
    door *self = NEW(door);
    *self = (door){server_id, post};
    pthread_mutex_init(&self->lock, NULL);
    bell_open(&self->wake);
    return self;
}

void door_start(door *self, keeper *directory) {
    self->directory = directory;
    self->thread = thread_start(keep_tending, self);
}

void door_drain(door *self) {
    if (!atomic_exchange(&self->draining, true) && self->directory) {
        bell_ring(&self->wake);
        pthread_join(self->thread, NULL);
        tend_all(self);
    }
}

void door_close(door *self) {
    door_drain(self);
    arrfree(self->tickets);
    bell_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

envelope door_envelope(const request *asked, envelope_kind kind, const char *text, size_t size) {
    envelope sent = envelope_copy(
        &(envelope){kind, .account = asked->who.id, .text = (char *)text, .size = size});
    text_copy(sent.world, sizeof sent.world, request_part(asked, "world"));
    text_copy(sent.username, sizeof sent.username, asked->who.username);
    return sent;
}

typedef struct {
    int free_slot;
    int streams, own_streams, own_requests;
} census;

static census take_census(const door *self, int64_t account_id) {
    census found = {LENGTH(self->tickets)};
    for (int i = LENGTH(self->tickets) - 1; i >= 0; i--) {
        const ticket *slot = &self->tickets[i];
        bool own = slot->sent.account == account_id;
        found.free_slot = ticket_is_done(slot) ? i : found.free_slot;
        found.streams += slot->out != NULL;
        found.own_streams += own && slot->out && stream_is_open(slot->out);
        found.own_requests += own && slot->asked;
    }
    return found;
}

static void admit(door *self, ticket fresh, int slot, errand **errands) {
    fresh.sent.door = self->server;
    fresh.sent.ticket = ++self->issued * SLOTS + slot;
    fresh.opened_ms = clock_steady_ms();
    if (slot == LENGTH(self->tickets)) {
        arrput(self->tickets, fresh);
    }
    self->tickets[slot] = fresh;
    tend(self, &self->tickets[slot], errands);
}

static void turn_away(ticket *fresh, int status, const char *error) {
    ticket_refuse(fresh, status, error);
    clear_if_done(fresh);
}

void door_ask(door *self, request *asked, envelope sent, bool repeatable, const char *token) {
    ticket fresh = {sent, asked, .repeatable = repeatable,
                    .token = token ? arena_text(&asked->pool, token, strlen(token)) : NULL};
    errand *errands = NULL;
    pthread_mutex_lock(&self->lock);
    census now = take_census(self, sent.account);
    if (now.own_requests >= WORLDS_REQUESTS_WAITING) {
        turn_away(&fresh, 429, "Too many of your requests are waiting. Let some be answered.");
    } else if (now.free_slot == SLOTS) {
        turn_away(&fresh, 503, "Too many requests are waiting.");
    } else {
        admit(self, fresh, now.free_slot, &errands);
    }
    unlock_and_send(self, errands);
}

// The world closes a player's oldest streams. This bounds those that it has yet to hear of, and
// those in other worlds.
void door_watch(door *self, request *asked, envelope sent) {
    ticket fresh = {sent, asked, .who = asked->who};
    errand *errands = NULL;
    pthread_mutex_lock(&self->lock);
    census now = take_census(self, sent.account);
    if (now.own_streams >= 4 * WORLDS_STREAMS) {
        turn_away(&fresh, 429, "You have too many streams open.");
    } else if (now.streams >= WORLDS_STREAMS_IN_ALL || now.free_slot == SLOTS) {
        turn_away(&fresh, 503, "This server has as many streams open as it allows.");
    } else {
        fresh.asked = NULL;
        fresh.out = reply_stream(asked, WORLDS_STREAM_BYTES);
        admit(self, fresh, now.free_slot, &errands);
    }
    unlock_and_send(self, errands);
}

static ticket *find_ticket(door *self, int64_t number) {
    int64_t slot = number % SLOTS;
    return number > 0 && slot < LENGTH(self->tickets) && self->tickets[slot].sent.ticket == number
               ? &self->tickets[slot]
               : NULL;
}

void door_deliver(door *self, envelope arrived) {
    pthread_mutex_lock(&self->lock);
    ticket *waiting = find_ticket(self, arrived.ticket);
    if (waiting) {
        ticket_receive(waiting, arrived);
        clear_if_done(waiting);
    } else {
        free(arrived.text);
    }
    pthread_mutex_unlock(&self->lock);
}

void door_check_accounts(door *self, database *db) {
    ticket *copies = NULL;
    pthread_mutex_lock(&self->lock);
    for (int64_t i = ++self->checks % CHECK_SHARES; i < LENGTH(self->tickets); i += CHECK_SHARES) {
        if (self->tickets[i].out) {
            arrput(copies, self->tickets[i]);
        }
    }
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < LENGTH(copies); i++) {
        if (!account_still_valid(db, &copies[i].who)) {
            door_deliver(self, envelope_refusal(&copies[i].sent, 401, "You are logged out."));
        }
    }
    arrfree(copies);
}

int door_stream_count(door *self) {
    pthread_mutex_lock(&self->lock);
    int count = take_census(self, 0).streams;
    pthread_mutex_unlock(&self->lock);
    return count;
}
