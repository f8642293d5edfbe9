#include "server/http/listener.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "server/http/dispatch.h"
#include "server/http/origins.h"
#include "server/http/router.h"
#include "server/log.h"

#include <microhttpd.h>

enum { SWEEP_MS = 500, LINGER_MS = 5000, LINGER_LOOK_MS = 5, MAX_LINGERING = 128 };

typedef struct {
    int descriptor, index;
    ip_address peer;
    bool counted;             // toward its address's limit
    bool unread;              // it was answered before its body had come
    atomic_llong deadline_ms; // 0 while it is the client who waits
} connection;

// Closing a socket with input unread resets it, and the client may never see why it was refused.
typedef struct {
    int descriptor;
    int64_t until_ms;
} lingering;

// What libmicrohttpd leaves to us: a deadline for a whole request, since its own time-out starts
// again with every byte; a limit by address that spares proxies; and closing without a reset.
typedef struct {
    const server *host;
    int64_t timeout_ms, most_by_address;
    bool exempts_local, stopping;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    connection **open;
    lingering *closing;
    struct {
        uint64_t key;
        int value;
    } *by_address;
} connection_set;

static void hang_up_on_the_late(connection_set *set, int64_t now) {
    for (int i = 0; i < LENGTH(set->open); i++) {
        int64_t deadline = set->open[i]->deadline_ms;
        if (deadline && now > deadline) {
            socket_hang_up(set->open[i]->descriptor);
        }
    }
}

// Others only add to the end of the list, so it can be left unlocked while reading.
static void drain_closing(connection_set *set, int64_t now) {
    for (int i = LENGTH(set->closing) - 1; i >= 0; i--) {
        lingering each = set->closing[i];
        pthread_mutex_unlock(&set->lock);
        bool more = now < each.until_ms && socket_discard_input(each.descriptor);
        pthread_mutex_lock(&set->lock);
        if (!more) {
            socket_close(each.descriptor);
            arrdelswap(set->closing, i);
        }
    }
}

static void *watch(void *context) {
    connection_set *set = context;
    pthread_mutex_lock(&set->lock);
    for (int64_t sweep_ms = 0; !set->stopping;) {
        int64_t now = clock_steady_ms();
        if (now >= sweep_ms) {
            hang_up_on_the_late(set, now);
            sweep_ms = now + SWEEP_MS;
        }
        drain_closing(set, now);
        thread_wait_until(&set->changed, &set->lock,
                          LENGTH(set->closing) ? now + LINGER_LOOK_MS : sweep_ms);
    }
    drain_closing(set, INT64_MAX);
    pthread_mutex_unlock(&set->lock);
    return NULL;
}

static connection_set *connections_start(const server *host) {
    connection_set *set = NEW(connection_set);
    set->host = host;
    set->timeout_ms = 1000 * flag_number(host->flags, "timeout");
    set->most_by_address = flag_number(host->flags, "address-connections");
    set->exempts_local =
        flag_is_set(host->flags, "trust-local") && !flag_is_set(host->flags, "limit-local");
    pthread_mutex_init(&set->lock, NULL);
    pthread_cond_init(&set->changed, NULL);
    set->thread = thread_start(watch, set);
    return set;
}

static void connections_stop(connection_set *set) {
    pthread_mutex_lock(&set->lock);
    set->stopping = true;
    pthread_cond_signal(&set->changed);
    pthread_mutex_unlock(&set->lock);
    pthread_join(set->thread, NULL);
    arrfree(set->open);
    arrfree(set->closing);
    hmfree(set->by_address);
    free(set);
}

static bool connections_have_room(connection_set *set, const ip_address *peer) {
    uint64_t key = peer->network;
    pthread_mutex_lock(&set->lock);
    int count = hmget(set->by_address, key);
    pthread_mutex_unlock(&set->lock);
    return count < set->most_by_address;
}

static void count_address(connection_set *set, const connection *link, int change) {
    uint64_t key = link->peer.network;
    int count = hmget(set->by_address, key) + (link->counted ? change : 0);
    if (count) {
        hmput(set->by_address, key, count);
    } else {
        (void)hmdel(set->by_address, key);
    }
}

// From now the client has --timeout to send a request, or the rest of one.
static void connection_expect_input(const connection_set *set, connection *link) {
    link->deadline_ms = clock_steady_ms() + set->timeout_ms;
}

static connection *connection_open(connection_set *set, int descriptor, const ip_address *peer) {
    connection *link = NEW(connection);
    link->descriptor = descriptor;
    link->peer = *peer;
    link->counted = !(peer->loopback && set->exempts_local) && !is_trusted_proxy(set->host, peer);
    connection_expect_input(set, link);
    pthread_mutex_lock(&set->lock);
    link->index = LENGTH(set->open);
    arrput(set->open, link);
    count_address(set, link, 1);
    pthread_mutex_unlock(&set->lock);
    return link;
}

// Before its descriptor is closed.
static void connection_close(connection_set *set, connection *link) {
    pthread_mutex_lock(&set->lock);
    arrlast(set->open)->index = link->index;
    arrdelswap(set->open, link->index);
    count_address(set, link, -1);
    bool lingers = link->unread && LENGTH(set->closing) < MAX_LINGERING;
    int kept = lingers ? socket_keep(link->descriptor) : -1;
    if (kept >= 0) {
        arrput(set->closing, ((lingering){kept, clock_steady_ms() + LINGER_MS}));
        pthread_cond_signal(&set->changed);
    }
    pthread_mutex_unlock(&set->lock);
    free(link);
}

#define USUAL_ADDRESS "127.0.0.1:7420"

enum {
    MAX_PEM_BYTES = 1 << 20,
    MAX_HELD_BYTES = 256 << 20, // of all requests' bodies together
    MAX_DISCARDED_BYTES = 32 << 20,
    SPARE_DESCRIPTORS = 200, // for files, and connections that are closing
    STREAM_BLOCK = 16 << 10,
    STREAM_SOCKET_BYTES = 64 << 10, // left alone, the system holds megabytes for a slow reader
    LAST_ANSWERS_MS = 3000,
};

struct listener {
    server *host;
    listening_socket socket;
    char *certificate, *key;
    struct MHD_Daemon *daemon;
    connection_set *connections;
    atomic_int sending;
    atomic_llong held_bytes;
};

typedef struct {
    exchange *ex;
    struct MHD_Connection *socket;
    connection *link;
    int64_t held_bytes, discarded_bytes;
    bool begun, counted;
} socket_request;

static void suspend(void *socket) {
    MHD_suspend_connection(socket);
}

static void resume(void *socket) {
    MHD_resume_connection(socket);
}

static void deliver(exchange *ex) {
    resume(((socket_request *)ex->transport)->socket);
}

static ssize_t read_events(void *context, uint64_t position, char *bytes, size_t size) {
    (void)position;
    socket_request *pending = context;
    stream_reader reader = {suspend, resume, pending->socket};
    int64_t read = stream_read(pending->ex->events, bytes, size, &reader);
    return read < 0 ? MHD_CONTENT_READER_END_OF_STREAM : read;
}

// A response outlives its request, so it takes the bytes.
static struct MHD_Response *make_response(socket_request *pending) {
    exchange *ex = pending->ex;
    if (ex->events) {
        socket_limit_output(pending->link->descriptor, STREAM_SOCKET_BYTES);
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, read_events,
                                                 pending, NULL);
    }
    if (ex->lasting) {
        return MHD_create_response_from_buffer(ex->size, (void *)ex->lasting,
                                               MHD_RESPMEM_PERSISTENT);
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(ex->size, ex->bytes, free);
    ex->bytes = response ? NULL : ex->bytes;
    return response;
}

static enum MHD_Result respond(socket_request *pending) {
    exchange *ex = pending->ex;
    pending->link->deadline_ms = 0;
    struct MHD_Response *response = make_response(pending);
    if (!response) {
        return MHD_NO;
    }
    // No answer is better than one that lacks a header on which its safety may rest.
    enum MHD_Result result = MHD_YES;
    for (int i = 0; result && i < LENGTH(ex->reply_headers); i++) {
        named_text header = ex->reply_headers[i];
        result = MHD_add_response_header(response, header.name, header.value);
        if (!result) {
            server_log("unsendable header name=%s path=%.200s", header.name, ex->path);
        }
    }
    router_record(ex);
    if (result) {
        result = MHD_queue_response(pending->socket, (unsigned)ex->status, response);
    }
    MHD_destroy_response(response);
    return result;
}

// Some hundreds of values in a query use up libmicrohttpd's memory for the request, and 0.9.75 then
// never answers. The exchange has its own copy, so the library's buffer is made to hold just one.
// Though lent as const, it is the buffer that the library goes on to split in place.
static void hide_query_values(char *target) {
    for (char *at = strchr(target, '?'); at && (at = strchr(at, '&'));) {
        *at = '+';
    }
}

// The one callback that is given the target before it is decoded.
static void *begin_request(void *context, const char *target, struct MHD_Connection *socket) {
    listener *self = context;
    socket_request *pending = NEW(socket_request);
    pending->socket = socket;
    pending->link =
        MHD_get_connection_info(socket, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    pending->ex = exchange_new(self->host, target ? target : "");
    if (target) {
        hide_query_values((char *)target);
    }
    pending->ex->transport = pending;
    pending->ex->deliver = deliver;
    connection_expect_input(self->connections, pending->link);
    return pending;
}

static void end_request(void *context, struct MHD_Connection *socket, void **own,
                        enum MHD_RequestTerminationCode how) {
    (void)socket;
    (void)how;
    listener *self = context;
    socket_request *pending = *own;
    if (pending) {
        connection_expect_input(self->connections, pending->link);
        exchange_free(pending->ex);
        self->held_bytes -= pending->held_bytes;
        self->sending -= pending->counted;
        free(pending);
        *own = NULL;
    }
}

static enum MHD_Result take_header(void *ex, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    exchange_add_header(ex, name, value ? value : "");
    return MHD_YES;
}

// To answer now closes the connection, which is only worth it to be spared a body.
static enum MHD_Result take_headers(socket_request *pending, const char *method) {
    exchange *ex = pending->ex;
    pending->begun = true;
    MHD_get_connection_values(pending->socket, MHD_HEADER_KIND, take_header, ex);
    exchange_begin(ex, method, &pending->link->peer);
    const char *length = request_header(&ex->asked, "Content-Length");
    pending->link->unread =
        ex->status && length && strtoull(length, NULL, 10) > REQUEST_USUAL_MAX_BODY;
    return pending->link->unread ? respond(pending) : MHD_YES;
}

// libmicrohttpd can't answer in the middle of a body. So once a chunked one is refused, a little
// more is thrown away in the hope that it ends, and then this gives false.
static bool take_body(listener *self, socket_request *pending, const char *bytes, size_t size) {
    exchange *ex = pending->ex;
    if (ex->status) {
        pending->discarded_bytes += (int64_t)size;
        return pending->discarded_bytes <= MAX_DISCARDED_BYTES;
    }
    pending->held_bytes += (int64_t)size;
    self->held_bytes += (int64_t)size;
    if (self->held_bytes > MAX_HELD_BYTES && pending->held_bytes > REQUEST_USUAL_MAX_BODY) {
        reply_error(&ex->asked, 503,
                    "The server is too busy: %d MB of bodies are arriving. Try again shortly.",
                    MAX_HELD_BYTES >> 20);
    }
    exchange_add_body(ex, bytes, size);
    return true;
}

// Called for the headers, for each piece of the body, at its end, and after a resume.
static enum MHD_Result serve(void *context, struct MHD_Connection *socket, const char *url,
                             const char *method, const char *version, const char *bytes,
                             size_t *size, void **own) {
    (void)url;
    (void)version;
    listener *self = context;
    socket_request *pending = *own;
    if (!pending->begun) {
        return take_headers(pending, method);
    }
    if (*size) {
        bool wanted = take_body(self, pending, bytes, *size);
        *size = 0;
        return wanted ? MHD_YES : MHD_NO;
    }
    if (pending->ex->status || !dispatch_admit(pending->ex)) {
        return respond(pending);
    }
    pending->link->deadline_ms = 0;
    pending->counted = true;
    self->sending++;
    suspend(socket);
    dispatch(pending->ex);
    return MHD_YES;
}

static enum MHD_Result accept_peer(void *context, const struct sockaddr *address, socklen_t size) {
    (void)size;
    ip_address peer = ip_address_of(address);
    return connections_have_room(((listener *)context)->connections, &peer) ? MHD_YES : MHD_NO;
}

static void note_connection(void *context, struct MHD_Connection *socket, void **own,
                            enum MHD_ConnectionNotificationCode what) {
    listener *self = context;
    if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
        connection_close(self->connections, *own);
        return;
    }
    ip_address peer = ip_address_of(
        MHD_get_connection_info(socket, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    int descriptor = MHD_get_connection_info(socket, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *own = connection_open(self->connections, descriptor, &peer);
}

static bool check_proxies(const server_flags *flags, reason *why) {
    const char *given;
    for (int i = 0; (given = flag_text_at(flags, "trust-proxy", i)); i++) {
        if (!ip_address_parse(given, &(ip_address){0})) {
            return REFUSE(why, "--trust-proxy needs an IP address, not %s.", given);
        }
    }
    return true;
}

static bool read_tls(listener *self, reason *why) {
    const char *certificate = flag_text(self->host->flags, "tls-cert");
    const char *key = flag_text(self->host->flags, "tls-key");
    if (!certificate || !key) {
        return (!certificate && !key) || REFUSE(why, "--tls-cert and --tls-key go together.");
    }
    self->certificate = file_read_text(certificate, MAX_PEM_BYTES, why);
    self->key = self->certificate ? file_read_text(key, MAX_PEM_BYTES, why) : NULL;
    return self->key != NULL;
}

listener *listener_open(server *host, reason *why) {
    listener *self = NEW(listener);
    self->host = host;
    self->socket.descriptor = -1;
    const char *where = flag_text(host->flags, "listen");
    if (!check_proxies(host->flags, why) || !origins_check_flags(host->flags, why) ||
        !read_tls(self, why) ||
        !listening_open(where ? where : USUAL_ADDRESS, &self->socket, why)) {
        listener_close(self);
        return NULL;
    }
    text_format(host->url, sizeof host->url, "%s://%s:%d", self->key ? "https" : "http",
                self->socket.host, self->socket.port);
    bool is_bare = !self->key && !flag_is_set(host->flags, "trust-proxy");
    host->is_local = is_bare && self->socket.loopback && !flag_is_set(host->flags, "public-url");
    if (is_bare && !self->socket.loopback) {
        server_log(
            "warning: without --tls-cert or a proxy, passwords cross the network as they are");
    }
    return self;
}

bool listener_start(listener *self, reason *why) {
    const server_flags *flags = self->host->flags;
    // SQLite takes up to three for each connection.
    int64_t room =
        descriptors_raise_limit() - SPARE_DESCRIPTORS - 3 * flag_number(flags, "db-connections");
    int64_t wanted = flag_number(flags, "connections");
    int threads = CLAMP_TO(processor_count() / 2, 1, 8);
    struct MHD_OptionItem options[8] = {
        {MHD_OPTION_LISTEN_SOCKET, self->socket.descriptor},
        {MHD_OPTION_CONNECTION_LIMIT, MIN(wanted, MAX(room, 64))},
        {MHD_OPTION_CONNECTION_TIMEOUT, flag_number(flags, "timeout")},
        {MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0},
        {self->key ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, self->certificate},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, self->key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, (void *)"NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"}};
    unsigned mode = MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME;
    self->connections = connections_start(self->host);
    self->daemon = MHD_start_daemon(
        mode | (self->key ? MHD_USE_TLS : 0), 0, accept_peer, self, serve, self, MHD_OPTION_ARRAY,
        options, MHD_OPTION_URI_LOG_CALLBACK, begin_request, self, MHD_OPTION_NOTIFY_COMPLETED,
        end_request, self, MHD_OPTION_NOTIFY_CONNECTION, note_connection, self, MHD_OPTION_END);
    self->socket.descriptor = -1; // now libmicrohttpd's
    return self->daemon ||
           REFUSE(why, "Can't serve at %s.%s", self->host->url,
                  self->key ? " The certificate and its key must be PEM, and match." : "");
}

void listener_close(listener *self) {
    if (self->daemon) {
        server_drain(self->host); // which resumes every connection, as stopping requires
        int64_t deadline = clock_steady_ms() + LAST_ANSWERS_MS;
        while (self->sending && clock_steady_ms() < deadline) {
            thread_sleep_ms(2);
        }
        MHD_stop_daemon(self->daemon);
    }
    if (self->connections) {
        connections_stop(self->connections);
    }
    if (self->socket.descriptor >= 0) {
        socket_close(self->socket.descriptor);
    }
    free(self->certificate);
    free(self->key);
    free(self);
}
