#include "server/worlds/relay.h"

#include "platform/threads.h"
#include "server/log.h"

#include <libpq-fe.h>
#include <sodium.h>

enum { MOST_WAITING_BYTES = 32 << 20, RECONNECT_MS = 500, IDLE_WAIT_MS = 10000 };

// A notification holds under 8,000 bytes of text, so a packet goes in pieces: "INDEX LAST BASE64".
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
} packet;

struct relay {
    char *address;
    int64_t server;
    transport inward;
    PGconn *connection;
    char *arriving; // the pieces of a packet so far
    pthread_t thread;
    wakeup wake;
    atomic_bool stopping;

    pthread_mutex_t lock; // for the rest
    packet *waiting;
};

// A line of JSON and then the text as it is, so that servers of any byte order agree.
#define HEADER_FORM "[iIIsIsIII]"

static void envelope_pack(const envelope *self, char **bytes) {
    json_t *header = json_pack(HEADER_FORM, (int)self->kind, (json_int_t)self->gateway,
                               (json_int_t)self->connection, self->world, (json_int_t)self->account,
                               self->username, (json_int_t)self->number, (json_int_t)self->after,
                               (json_int_t)self->size);
    char *line = json_dumps(header, JSON_COMPACT);
    size_t length = strlen(line);
    memcpy(arraddnptr(*bytes, length), line, length);
    arrput(*bytes, '\n');
    if (self->size) {
        memcpy(arraddnptr(*bytes, self->size), self->text, self->size);
    }
    free(line);
    json_decref(header);
}

// Reads the one at `*offset`, and moves past it. False at the end, or if it is malformed.
static bool envelope_unpack(const char *bytes, size_t size, size_t *offset, envelope *out) {
    const char *line = bytes + *offset;
    const char *end = *offset < size ? memchr(line, '\n', size - *offset) : NULL;
    if (!end) {
        return false;
    }
    size_t text_at = (size_t)(end + 1 - bytes);
    int kind = 0;
    json_int_t gateway = 0, connection = 0, account = 0, number = 0, after = 0, length = 0;
    const char *world = NULL, *username = NULL;
    json_t *header = json_loadb(line, (size_t)(end - line), 0, NULL);
    bool sound = json_unpack(header, HEADER_FORM, &kind, &gateway, &connection, &world, &account,
                             &username, &number, &after, &length) == 0 &&
                 kind >= 0 && kind < ENVELOPE_KIND_COUNT && length >= 0 &&
                 (size_t)length <= size - text_at;
    if (sound) {
        *out = (envelope){(envelope_kind)kind,
                          gateway,
                          connection,
                          .account = account,
                          .number = number,
                          .after = after,
                          .text = memcpy(NEW_ARRAY(char, length + 1), end + 1, (size_t)length),
                          .size = (size_t)length};
        text_copy(out->world, sizeof out->world, world);
        text_copy(out->username, sizeof out->username, username);
        *offset = text_at + out->size;
    }
    json_decref(header);
    return sound;
}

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
        arrput(self->waiting, ((packet){server}));
    }
    if (LENGTH(self->waiting[index].bytes) < MOST_WAITING_BYTES) {
        envelope_pack(&sent, &self->waiting[index].bytes);
    }
    pthread_mutex_unlock(&self->lock);
    free(sent.text);
    wakeup_send(&self->wake);
}

static void send_waiting(relay *self) {
    pthread_mutex_lock(&self->lock);
    packet *packets = self->waiting;
    self->waiting = NULL;
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < LENGTH(packets); i++) {
        channel to = channel_of(packets[i].server);
        PQclear(PQexecParams(self->connection, SEND_PIECES, 2, NULL,
                             (const char *[]){to.text, packets[i].bytes},
                             (int[]){0, LENGTH(packets[i].bytes)}, (int[]){0, 1}, 0));
        arrfree(packets[i].bytes);
    }
    arrfree(packets);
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

static void *run(void *context) {
    relay *self = context;
    bool listening = true;
    while (!self->stopping) {
        send_waiting(self);
        receive(self);
        if (listening && PQstatus(self->connection) == CONNECTION_OK) {
            wakeup_wait_or_read(&self->wake, PQsocket(self->connection), IDLE_WAIT_MS);
            continue;
        }
        if (listening) {
            server_log("worlds: lost touch with the other servers");
        }
        listening = reconnect(self);
        wakeup_wait(&self->wake, listening ? 0 : RECONNECT_MS);
    }
    return NULL;
}

static void free_relay(relay *self) {
    PQfinish(self->connection);
    arrfree(self->arriving);
    free(self->address);
    free(self);
}

relay *relay_start(const char *address, int64_t server, transport inward, reason *why) {
    relay *self = NEW(relay);
    *self = (relay){memory_copy_text(address), server, inward};
    if (!reconnect(self)) {
        reason_set(why, "Can't listen for other servers: %s", PQerrorMessage(self->connection));
        free_relay(self);
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    wakeup_open(&self->wake);
    self->thread = thread_start(run, self);
    return self;
}

void relay_stop(relay *self) {
    self->stopping = true;
    wakeup_send(&self->wake);
    pthread_join(self->thread, NULL);
    send_waiting(self);
    wakeup_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    free_relay(self);
}
