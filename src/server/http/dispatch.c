#include "server/http/dispatch.h"

#include "platform/threads.h"
#include "server/accounts/accounts.h"
#include "server/http/lane.h"
#include "server/http/router.h"

enum { MINUTE_MS = 60000, POLL_MS = 2 };

struct dispatcher {
    lane *lanes[LANE_COUNT];
    limiter *addresses, *accounts;
    stream_set *streams;
    atomic_int handling, unanswered; // of the requests admitted
};

static bool identify(exchange *ex) {
    request *asked = &ex->asked;
    route_auth auth = ex->known->def->auth;
    if (auth == AUTH_NONE || (auth == AUTH_OPTIONAL && !request_header(asked, "Authorization"))) {
        return true;
    }
    const char *token = request_bearer_token(asked);
    if (!token) {
        reply_error(asked, 401, "Log in first, and send the token as Authorization: Bearer TOKEN.");
        return false;
    }
    account who;
    account_lookup found = account_by_token(asked->host->db, token, &who);
    if (found == ACCOUNT_FOUND) {
        asked->who = who;
    } else if (found == ACCOUNT_UNKNOWN) {
        reply_error(asked, 401, "The token is unknown, expired or revoked. Log in again.");
    } else if (found == ACCOUNT_BANNED) {
        reply_error(asked, 403, "This account is banned.");
    } else {
        reply_unavailable(asked);
    }
    return found == ACCOUNT_FOUND;
}

static bool check_account(exchange *ex) {
    request *asked = &ex->asked;
    const route *def = ex->known->def;
    return !asked->who.id || def->own_rate || text_equal(def->method, "GET") ||
           request_within_rate(asked, asked->host->dispatcher->accounts, (uint64_t)asked->who.id,
                               "An account may make", "changes a minute");
}

bool dispatch_check_address(exchange *ex) {
    request *asked = &ex->asked;
    return ex->known->def->own_rate || asked->exempt ||
           request_within_rate(asked, asked->host->dispatcher->addresses, asked->network,
                               "An address may send", "requests a minute");
}

void dispatch_release(exchange *ex) {
    if (--ex->holds == 0) {
        struct dispatcher *self = ex->asked.host->dispatcher;
        ex->deliver(ex);
        self->unanswered--;
    }
}

static void end_handling(exchange *ex) {
    struct dispatcher *self = ex->asked.host->dispatcher;
    if (!ex->deferred && !ex->status) {
        reply_error(&ex->asked, 500, "The server gave no answer.");
    }
    dispatch_release(ex);
    self->handling--;
}

static void enqueue(exchange *ex, route_lane which) {
    request *asked = &ex->asked;
    uint64_t client = asked->who.id ? (uint64_t)asked->who.id : asked->network;
    lane_verdict verdict = lane_add(asked->host->dispatcher->lanes[which], ex, client);
    if (verdict == LANE_TAKEN) {
        return;
    }
    if (verdict == LANE_CLIENT_FULL) {
        reply_too_many(asked, 1000, "You have too many requests waiting.");
    } else {
        reply_error(asked, 503, "The server is too busy. Try again shortly.");
    }
    end_handling(ex);
}

static void refuse_for_stop(exchange *ex) {
    reply_error(&ex->asked, 503, "The server is stopping. Try again shortly.");
}

static void handle(void *task) {
    exchange *ex = task;
    void (*handler)(request *) = ex->next;
    ex->next = NULL;
    if (ex->lane != LANE_QUICK && ex->asked.host->stopping) {
        refuse_for_stop(ex);
    } else if (ex->parsed || exchange_parse_body(ex)) {
        ex->parsed = true;
        handler(&ex->asked);
    }
    if (ex->next) {
        enqueue(ex, ex->lane);
    } else {
        end_handling(ex);
    }
}

// Every request starts on the quick lane, so that the others know whose it is.
static void handle_quick(void *task) {
    exchange *ex = task;
    bool allowed = ex->identified || (identify(ex) && check_account(ex));
    ex->identified = true;
    if (!allowed) {
        end_handling(ex);
    } else if (ex->lane == LANE_QUICK) {
        handle(ex);
    } else {
        enqueue(ex, ex->lane);
    }
}

// It is counted before `stopping` is read, so that a drain can't miss it.
bool dispatch_admit(exchange *ex) {
    struct dispatcher *self = ex->asked.host->dispatcher;
    self->handling++;
    if (ex->asked.host->stopping) {
        self->handling--;
        refuse_for_stop(ex);
        return false;
    }
    self->unanswered++;
    return true;
}

void dispatch(exchange *ex) {
    ex->holds = 1;
    request_continue(&ex->asked, ex->known->def->lane, ex->known->def->handle);
    enqueue(ex, LANE_QUICK);
}

void request_continue(request *asked, route_lane which, void (*next)(request *)) {
    exchange_of(asked)->lane = which;
    exchange_of(asked)->next = next;
}

void request_defer(request *asked) {
    exchange *ex = exchange_of(asked);
    assert(!ex->deferred && !ex->status);
    ex->deferred = true;
    ex->holds++;
}

void dispatch_start(server *host) {
    struct dispatcher *self = host->dispatcher = NEW(struct dispatcher);
    self->addresses = limiter_new(flag_number(host->flags, "address-rate"), MINUTE_MS);
    self->accounts = limiter_new(flag_number(host->flags, "account-rate"), MINUTE_MS);
    self->streams = streams_new();
    // More threads than processors, since they also wait for the database.
    int threads = CLAMP_TO(4 * processor_count(), 16, 64);
    int hashers = (int)flag_number(host->flags, "password-threads");
    self->lanes[LANE_QUICK] = lane_start((lane_plan){threads, 8192, 0, 0, false, handle_quick});
    self->lanes[LANE_SLOW] = lane_start((lane_plan){threads, 2048, 4, 256, true, handle});
    self->lanes[LANE_PASSWORD] = lane_start((lane_plan){hashers, 2048, hashers, 512, true, handle});
}

void dispatch_finish_handlers(server *host) {
    while (host->dispatcher->handling) {
        thread_sleep_ms(POLL_MS);
    }
}

void dispatch_finish_answers(server *host) {
    while (host->dispatcher->unanswered) {
        thread_sleep_ms(POLL_MS);
    }
    streams_end(host->dispatcher->streams);
}

void dispatch_stop(server *host) {
    struct dispatcher *self = host->dispatcher;
    for (int i = 0; i < LANE_COUNT; i++) {
        lane_stop(self->lanes[i]);
    }
    limiter_free(self->addresses);
    limiter_free(self->accounts);
    streams_free(self->streams);
    free(self);
    host->dispatcher = NULL;
}

stream_set *dispatch_streams(const server *host) {
    return host->dispatcher->streams;
}

void dispatch_write_metrics(server *host, FILE *out) {
    static const char *const names[LANE_COUNT] = {"quick", "slow", "password"};
    struct dispatcher *self = host->dispatcher;
    metric_gauge(out, "http_requests_open", "Requests not yet answered.", self->unanswered);
    metric_gauge(out, "http_streams", "Open event streams.", streams_count(self->streams));
    metric_counter(out, "http_streams_dropped_total", "Streams whose readers fell too far behind.",
                   streams_dropped(self->streams));
    metric_heading(out, "http_requests_waiting", "gauge", "Requests waiting for a thread.");
    for (int i = 0; i < LANE_COUNT; i++) {
        fprintf(out, "starjar_http_requests_waiting{lane=\"%s\"} %d\n", names[i],
                lane_waiting(self->lanes[i]));
    }
}
