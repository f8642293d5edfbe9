#include "server/worlds/relay.h"

#include "platform/bell.h"
#include "platform/threads.h"
#include "server/log.h"

#include <libpq-fe.h>
#include <sodium.h>

enum { MOST_WAITING_BYTES = 32 << 20, RECONNECT_MS = 500, IDLE_WAIT_MS = 10000 };

// A notification holds under 8,000 bytes of text, so a parcel goes in pieces: "INDEX LAST BASE64".
// Those of one statement arrive together and in order.
#define PIECE_BYTES "5700"
#define SEND_PIECES                                                                      \
    "SELECT pg_notify($1, i || ' ' || last || ' ' || encode(substring($2::bytea FROM i " \
    "* " PIECE_BYTES " + 1 FOR " PIECE_BYTES "), 'base64')) "                            \
    "FROM (SELECT (length($2::bytea) - 1) / " PIECE_BYTES " AS last) AS parcel, "        \
    "generate_series(0, last) AS i"

typedef struct {
    int64_t server;
    char *bytes; // packed envelopes
} parcel;

struct relay {
    char *address;
    int64_t server;
    postman inward;
    PGconn *connection;
    char *arriving; // the pieces of a parcel so far
    pthread_t thread;
    bell wake;
    atomic_bool stopping;

    pthread_mutex_t lock; // for the rest
    parcel *waiting;
};

typedef struct {
    char text[40];
} channel;

static channel channel_of(int64_t server) {
    channel name;
    text_format(name.text, sizeof name.text, "starjar_%016" PRIx64, (uint64_t)server);
    return name;
}

static bool succeeded(PGresult *result) {
    ExecStatusType status = PQresultStatus(result);
    PQclear(result);
    return status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK;
}

static bool reconnect(relay *self) {
    PQfinish(self->connection);
    self->connection =
        PQconnectdbParams((const char *[]){"connect_timeout", "tcp_user_timeout", "dbname", NULL},
                          (const char *[]){"5", "10000", self->address, NULL}, true);
    char listen[100];
    text_format(listen, sizeof listen, "SET synchronous_commit = off; LISTEN %s",
                channel_of(self->server).text);
    return PQstatus(self->connection) == CONNECTION_OK &&
           succeeded(PQexec(self->connection, listen));
}

void relay_send(relay *self, int64_t server, envelope sent) {
    pthread_mutex_lock(&self->lock);
    int index = 0;
    while (index < LENGTH(self->waiting) && self->waiting[index].server != server) {
        index++;
    }
    if (index == LENGTH(self->waiting)) {
        arrput(self->waiting, ((parcel){server}));
    }
    if (LENGTH(self->waiting[index].bytes) < MOST_WAITING_BYTES) {
        envelope_pack(&sent, &self->waiting[index].bytes);
    }
    pthread_mutex_unlock(&self->lock);
    free(sent.text);
    bell_ring(&self->wake);
}

static void send_waiting(relay *self) {
    pthread_mutex_lock(&self->lock);
    parcel *parcels = self->waiting;
    self->waiting = NULL;
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < LENGTH(parcels); i++) {
        channel to = channel_of(parcels[i].server);
        PQclear(PQexecParams(self->connection, SEND_PIECES, 2, NULL,
                             (const char *[]){to.text, parcels[i].bytes},
                             (int[]){0, LENGTH(parcels[i].bytes)}, (int[]){0, 1}, 0));
        arrfree(parcels[i].bytes);
    }
    arrfree(parcels);
}

static void take_piece(relay *self, const char *piece) {
    char *rest = NULL;
    long index = strtol(piece, &rest, 10);
    long last = strtol(rest, &rest, 10);
    if (index == 0) {
        arrfree(self->arriving);
    }
    unsigned char bytes[8000];
    size_t size = 0;
    if (sodium_base642bin(bytes, sizeof bytes, rest, strlen(rest), " \n", &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0 ||
        size == 0) {
        return;
    }
    memcpy(arraddnptr(self->arriving, size), bytes, size);
    if (index == last) {
        envelope arrived;
        size_t offset = 0;
        while (envelope_unpack(self->arriving, arrlenu(self->arriving), &offset, &arrived)) {
            self->inward.send(self->inward.context, self->server, arrived);
        }
        arrfree(self->arriving);
    }
}

static void receive(relay *self) {
    PQconsumeInput(self->connection);
    for (PGnotify *note; (note = PQnotifies(self->connection));) {
        take_piece(self, note->extra);
        PQfreemem(note);
    }
}

static void *carry(void *context) {
    relay *self = context;
    bool listening = true;
    while (!self->stopping) {
        send_waiting(self);
        receive(self);
        if (listening && PQstatus(self->connection) == CONNECTION_OK) {
            bell_wait_or_read(&self->wake, PQsocket(self->connection), IDLE_WAIT_MS);
            continue;
        }
        if (listening) {
            server_log("worlds: lost touch with the other servers");
        }
        listening = reconnect(self);
        bell_wait(&self->wake, listening ? 0 : RECONNECT_MS);
    }
    return NULL;
}

static void free_relay(relay *self) {
    PQfinish(self->connection);
    arrfree(self->arriving);
    free(self->address);
    free(self);
}

relay *relay_start(const char *address, int64_t server, postman inward, reason *why) {
    relay *self = NEW(relay);
    *self = (relay){memory_copy_text(address), server, inward};
    if (!reconnect(self)) {
        reason_set(why, "Can't listen for other servers: %s", PQerrorMessage(self->connection));
        free_relay(self);
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    bell_open(&self->wake);
    self->thread = thread_start(carry, self);
    return self;
}

void relay_stop(relay *self) {
    self->stopping = true;
    bell_ring(&self->wake);
    pthread_join(self->thread, NULL);
    send_waiting(self);
    bell_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    free_relay(self);
}
