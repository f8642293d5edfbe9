#include "server/worlds/gateway.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "protocol/wire.h"
#include "server/accounts/accounts.h"
#include "server/http/stream.h"
#include "server/worlds/limits.h"

enum {
    SLOTS = 1 << 14, // a connection's number is its slot, plus a multiple of this
    WAIT_MS = 15000,
    POLL_EVERY_MS = 100,
    CHECK_SHARES = 10,
};

#define SEND_AGAIN "Send it again, with the same id."

// A request or an event stream that waits here.
typedef struct {
    envelope sent;  // a copy goes to the world at each try
    request *asked; // until it is answered; or
    stream *out;    // until it is closed
    account who;
    bool repeatable;
    const char *token; // that a login has earned; in the request's pool
    int64_t fence;     // of the owner who has it; 0 while nobody has
    int64_t opened_ms, heartbeat_ms;
} connection;

typedef struct {
    int64_t server;
    envelope sent;
} outgoing;

struct gateway {
    int64_t server;
    transport post;
    lease_manager *leases;
    pthread_t thread;
    wakeup wake;
    atomic_bool draining;

    pthread_mutex_t lock;    // for the rest
    connection *connections; // one that is done leaves its slot free
    int64_t issued, checks;
};

static bool connection_is_done(const connection *self) {
    return !self->asked && !self->out;
}

static void write_text(connection *self, json_t *text) {
    stream_write(self->out, json_string_value(text), json_string_length(text));
    json_decref(text);
}

static void finish(connection *self, envelope answer) {
    if (self->asked) {
        if (answer.number == 429 || answer.number == 503) {
            reply_header(self->asked, "Retry-After", "1");
        }
        answer.text[answer.size] = '\n'; // in place of the NUL
        reply_taking(self->asked, (int)answer.number, "application/json", answer.text,
                     answer.size + 1);
    } else {
        write_text(self, json_sprintf(": %s\n\n", answer.text));
        stream_close(self->out);
        free(answer.text);
    }
    self->asked = NULL;
    self->out = NULL;
}

static void connection_refuse(connection *self, int status, const char *error) {
    finish(self, envelope_refusal(&self->sent, status, error));
}

static envelope with_token(const connection *self, envelope answer) {
    json_t *body = json_loads(answer.text, 0, NULL);
    free(answer.text);
    wire_put_text((json_t *)wire_row(body, "events", 0), "token", self->token);
    return envelope_answer(&self->sent, (int)answer.number, body);
}

// Only the notice that follows the last is taken, so none is doubled. One that went missing is
// asked for again with the next heartbeat.
static void connection_receive(connection *self, envelope arrived) {
    if (arrived.kind == ENVELOPE_ANSWER) {
        finish(self, self->token ? with_token(self, arrived) : arrived);
        return;
    }
    if (arrived.kind == ENVELOPE_RETURNED) {
        self->fence = 0;
    } else if (self->out && arrived.after == self->sent.after) {
        write_text(self,
                   json_sprintf("id: %" PRId64 "\ndata: %s\n\n", arrived.number, arrived.text));
        self->sent.after = arrived.number;
    }
    free(arrived.text);
}

static void send_to_owner(connection *self, world_location world, outgoing **outbox) {
    if (world.owner) {
        self->fence = world.fence;
        arrput(*outbox, ((outgoing){world.owner, envelope_copy(&self->sent)}));
    }
}

static void poll_stream(connection *self, world_location world, int64_t now_ms, outgoing **outbox) {
    if (!stream_is_open(self->out)) {
        stream_close(self->out);
        self->out = NULL;
        self->sent.kind = ENVELOPE_UNWATCH;
        send_to_owner(self, world, outbox);
        return;
    }
    bool beat = now_ms >= self->heartbeat_ms;
    if (beat) {
        write_text(self, json_string(": heartbeat\n\n"));
        self->heartbeat_ms = now_ms + WORLDS_HEARTBEAT_MS;
    }
    if (beat || self->fence != world.fence) {
        send_to_owner(self, world, outbox);
    }
}

// Sends it, sends it again or gives up, as is due. What is to be sent goes into a growable array.
static void connection_poll(connection *self, world_location world, int64_t now_ms,
                            outgoing **outbox) {
    if (self->out) {
        poll_stream(self, world, now_ms, outbox);
    } else if (now_ms - self->opened_ms >= WAIT_MS) {
        connection_refuse(self, 503, "The world is catching up, or changing servers. " SEND_AGAIN);
    } else if (!self->fence && world.unhosted) {
        connection_refuse(self, 503,
                          "No server hosts this world, or it can't be loaded. Tell its owner.");
    } else if (!self->fence && world.failing) {
        connection_refuse(self, 503, "The server can't store commands just now. " SEND_AGAIN);
    } else if (self->fence && self->fence != world.fence && !self->repeatable) {
        connection_refuse(
            self, 503,
            "The world changed servers, and this may or may not have been carried out. "
            "A command with an id can be sent again safely.");
    } else if (self->fence != world.fence) {
        send_to_owner(self, world, outbox);
    }
}

static void unlock_and_send(gateway *self, outgoing *outbox) {
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < LENGTH(outbox); i++) {
        self->post.send(self->post.context, outbox[i].server, outbox[i].sent);
    }
    arrfree(outbox);
}

static void clear_if_done(connection *slot) {
    if (connection_is_done(slot)) {
        free(slot->sent.text);
        *slot = (connection){0};
    }
}

static void poll_slot(gateway *self, connection *slot, outgoing **outbox) {
    if (self->draining) {
        connection_refuse(slot, 503, "The server is stopping.");
    } else {
        connection_poll(slot, lease_manager_locate(self->leases, slot->sent.world),
                        clock_steady_ms(), outbox);
    }
    clear_if_done(slot);
}

static void poll_all(gateway *self) {
    outgoing *outbox = NULL;
    pthread_mutex_lock(&self->lock);
    for (int i = 0; i < LENGTH(self->connections); i++) {
        if (!connection_is_done(&self->connections[i])) {
            poll_slot(self, &self->connections[i], &outbox);
        }
    }
    unlock_and_send(self, outbox);
}

static void *run(void *context) {
    gateway *self = context;
    while (!self->draining) {
        poll_all(self);
        wakeup_wait(&self->wake, POLL_EVERY_MS);
    }
    return NULL;
}

gateway *gateway_open(int64_t server_id, transport post) {
    gateway *self = NEW(gateway);
    *self = (gateway){server_id, post};
    pthread_mutex_init(&self->lock, NULL);
    wakeup_open(&self->wake);
    return self;
}

void gateway_start(gateway *self, lease_manager *leases) {
    self->leases = leases;
    self->thread = thread_start(run, self);
}

void gateway_drain(gateway *self) {
    if (!atomic_exchange(&self->draining, true) && self->leases) {
        wakeup_send(&self->wake);
        pthread_join(self->thread, NULL);
        poll_all(self);
    }
}

void gateway_close(gateway *self) {
    gateway_drain(self);
    arrfree(self->connections);
    wakeup_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

envelope gateway_envelope(const request *asked, envelope_kind kind, const char *text, size_t size) {
    envelope sent = envelope_copy(
        &(envelope){kind, .account = asked->who.id, .text = (char *)text, .size = size});
    text_copy(sent.world, sizeof sent.world, request_part(asked, "world"));
    text_copy(sent.username, sizeof sent.username, asked->who.username);
    return sent;
}

typedef struct {
    int free_slot;
    int streams, own_streams, own_requests;
} slot_counts;

static slot_counts count_slots(const gateway *self, int64_t account_id) {
    slot_counts found = {LENGTH(self->connections)};
    for (int i = LENGTH(self->connections) - 1; i >= 0; i--) {
        const connection *slot = &self->connections[i];
        bool own = slot->sent.account == account_id;
        found.free_slot = connection_is_done(slot) ? i : found.free_slot;
        found.streams += slot->out != NULL;
        found.own_streams += own && slot->out && stream_is_open(slot->out);
        found.own_requests += own && slot->asked;
    }
    return found;
}

static void admit(gateway *self, connection fresh, int slot, outgoing **outbox) {
    fresh.sent.gateway = self->server;
    fresh.sent.connection = ++self->issued * SLOTS + slot;
    fresh.opened_ms = clock_steady_ms();
    if (slot == LENGTH(self->connections)) {
        arrput(self->connections, fresh);
    }
    self->connections[slot] = fresh;
    poll_slot(self, &self->connections[slot], outbox);
}

static void reject(connection *fresh, int status, const char *error) {
    connection_refuse(fresh, status, error);
    clear_if_done(fresh);
}

void gateway_ask(gateway *self, request *asked, envelope sent, bool repeatable, const char *token) {
    connection fresh = {sent, asked, .repeatable = repeatable,
                        .token = token ? arena_text(&asked->pool, token, strlen(token)) : NULL};
    outgoing *outbox = NULL;
    pthread_mutex_lock(&self->lock);
    slot_counts now = count_slots(self, sent.account);
    if (now.own_requests >= WORLDS_REQUESTS_WAITING) {
        reject(&fresh, 429, "Too many of your requests are waiting. Let some be answered.");
    } else if (now.free_slot == SLOTS) {
        reject(&fresh, 503, "Too many requests are waiting.");
    } else {
        admit(self, fresh, now.free_slot, &outbox);
    }
    unlock_and_send(self, outbox);
}

// The world closes a player's oldest streams. This bounds those that it has yet to hear of, and
// those in other worlds.
void gateway_watch(gateway *self, request *asked, envelope sent) {
    connection fresh = {sent, asked, .who = asked->who};
    outgoing *outbox = NULL;
    pthread_mutex_lock(&self->lock);
    slot_counts now = count_slots(self, sent.account);
    if (now.own_streams >= 4 * WORLDS_STREAMS) {
        reject(&fresh, 429, "You have too many streams open.");
    } else if (now.streams >= WORLDS_STREAMS_IN_ALL || now.free_slot == SLOTS) {
        reject(&fresh, 503, "This server has as many streams open as it allows.");
    } else {
        fresh.asked = NULL;
        fresh.out = reply_stream(asked, WORLDS_STREAM_BYTES);
        admit(self, fresh, now.free_slot, &outbox);
    }
    unlock_and_send(self, outbox);
}

static connection *find_connection(gateway *self, int64_t number) {
    int64_t slot = number % SLOTS;
    return number > 0 && slot < LENGTH(self->connections) &&
                   self->connections[slot].sent.connection == number
               ? &self->connections[slot]
               : NULL;
}

void gateway_deliver(gateway *self, envelope arrived) {
    pthread_mutex_lock(&self->lock);
    connection *waiting = find_connection(self, arrived.connection);
    if (waiting) {
        connection_receive(waiting, arrived);
        clear_if_done(waiting);
    } else {
        free(arrived.text);
    }
    pthread_mutex_unlock(&self->lock);
}

void gateway_check_accounts(gateway *self, database *db) {
    connection *copies = NULL;
    pthread_mutex_lock(&self->lock);
    for (int64_t i = ++self->checks % CHECK_SHARES; i < LENGTH(self->connections);
         i += CHECK_SHARES) {
        if (self->connections[i].out) {
            arrput(copies, self->connections[i]);
        }
    }
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < LENGTH(copies); i++) {
        if (!account_still_valid(db, &copies[i].who)) {
            gateway_deliver(self, envelope_refusal(&copies[i].sent, 401, "You are logged out."));
        }
    }
    arrfree(copies);
}

int gateway_stream_count(gateway *self) {
    pthread_mutex_lock(&self->lock);
    int count = count_slots(self, 0).streams;
    pthread_mutex_unlock(&self->lock);
    return count;
}
