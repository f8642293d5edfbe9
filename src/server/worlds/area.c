// Shared worlds: their flags and routes, and the start and stop of this server's part in them.
//
//   request -> gateway -> (relay, if the world is elsewhere) -> runner -> instance -> player slot
//
// The lease manager decides which worlds run here, and each runner keeps its world in storage.
#include "server/area.h"

#include "base/hash.h"
#include "protocol/wire.h"
#include "server/accounts/accounts.h"
#include "server/log.h"
#include "server/worlds/gateway.h"
#include "server/worlds/relay.h"
#include "server/worlds/storage.h"
#include "server/worlds/worlds.h"

enum {
    MOST_WORLDS = 64,
    MAX_BODY = 1 << 20,
    // Anything longer is left for the world to parse, where the time counts against its sender.
    PEEK_BYTES = 8 << 10,
};

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

typedef struct {
    int64_t id; // of this server
    runner **runners;
    commit_metrics metrics;
    lease_manager *leases;
    gateway *gateway;
    _Atomic(relay *) peers; // NULL on SQLite
} hosting;

static const server_flag flags[] = {
    {"world", "NAME[=PACK,...]", "Host a world besides main, or give main packs; may be repeated"},
    {"pack", "PATH", "Add a content pack to every world; may be repeated"},
    {"world-lease-ms", "N", "How long a world waits for a silent server, on PostgreSQL", 5000, 1000,
     600000},
    {"world-checkpoint", "N", "Commands in a world's journal that lead to a checkpoint", 20000, 1,
     1000000},
    {"world-drop-refused", NULL, "Load a world without the stored commands that the rules refuse"},
    {0},
};

static void deliver_here(hosting *self, envelope arrived) {
    if (!envelope_is_for_world(&arrived)) {
        gateway_deliver(self->gateway, arrived);
        return;
    }
    runner *own = runner_find(self->runners, arrived.world);
    if (own) {
        runner_deliver(own, arrived);
    } else {
        free(arrived.text);
    }
}

static void send_envelope(void *context, int64_t server_id, envelope sent) {
    hosting *self = context;
    relay *peers = self->peers;
    if (server_id == self->id) {
        deliver_here(self, sent);
    } else if (peers) {
        relay_send(peers, server_id, sent);
    } else {
        free(sent.text);
    }
}

// `setting` is NAME or NAME=PACK,PACK.
static bool add_world(hosting *self, server *host, const char *setting, reason *why) {
    size_t length = strcspn(setting, "=");
    if (!length || length >= WORLD_NAME_SIZE || strspn(setting, NAME_CHARACTERS) != length) {
        return REFUSE(why, "--world %.100s: a name is 1 to %d small letters, digits, - and _.",
                      setting, WORLD_NAME_SIZE - 1);
    }
    runner_options options = {.checkpoint_entries = flag_number(host->flags, "world-checkpoint"),
                              .may_drop = flag_is_set(host->flags, "world-drop-refused"),
                              .metrics = &self->metrics,
                              .db = host->db,
                              .post = {self, send_envelope}};
    memcpy(options.name, setting, length);
    if (runner_find(self->runners, options.name)) {
        return REFUSE(why, "--world %s is given twice.", options.name);
    }
    if (LENGTH(self->runners) == MOST_WORLDS) {
        return REFUSE(why, "A server hosts %d worlds at most.", MOST_WORLDS);
    }
    arena pool = {0};
    const char **packs = NULL;
    for (int i = 0; flag_text_at(host->flags, "pack", i); i++) {
        arrput(packs, flag_text_at(host->flags, "pack", i));
    }
    for (const char *rest = setting + length; *rest; rest += 1 + strcspn(rest + 1, ",")) {
        arrput(packs, arena_text(&pool, rest + 1, strcspn(rest + 1, ",")));
    }
    runner *added = runner_start(&options, packs, LENGTH(packs), why);
    arrfree(packs);
    arena_free(&pool);
    if (!added) {
        return REFUSE(why, "World %s: %s", options.name, why->text);
    }
    arrput(self->runners, added);
    return true;
}

static bool add_worlds(hosting *self, server *host, reason *why) {
    for (int i = 0; flag_text_at(host->flags, "world", i); i++) {
        if (!add_world(self, host, flag_text_at(host->flags, "world", i), why)) {
            return false;
        }
    }
    return runner_find(self->runners, "main") || add_world(self, host, "main", why);
}

static bool start_parts(hosting *self, server *host, reason *why) {
    if (!add_worlds(self, host, why)) {
        return false;
    }
    if (db_is_postgres(host->db)) {
        self->peers = relay_start(flag_text(host->flags, "db"), self->id,
                                  (transport){self, send_envelope}, why);
        if (!self->peers) {
            return false;
        }
    }
    server_log("worlds: this server is %s", host->name);
    self->leases = lease_manager_start(host->db, self->id, self->runners,
                                       flag_number(host->flags, "world-lease-ms"), why);
    if (!self->leases) {
        return false;
    }
    gateway_start(self->gateway, self->leases);
    return true;
}

// Stores the worlds, hands them on, and answers everyone who waits.
static void drain(server *host, void *state) {
    (void)host;
    hosting *self = state;
    if (self->leases) {
        lease_manager_stop(self->leases);
    }
    for (int i = 0; i < LENGTH(self->runners); i++) {
        runner_stop(self->runners[i]);
    }
    gateway_drain(self->gateway);
}

static void stop(server *host, void *state) {
    hosting *self = state;
    drain(host, self);
    if (self->peers) {
        relay_stop(self->peers);
    }
    gateway_close(self->gateway);
    if (self->leases) {
        lease_manager_free(self->leases);
    }
    for (int i = 0; i < LENGTH(self->runners); i++) {
        runner_free(self->runners[i]);
    }
    arrfree(self->runners);
    free(self);
}

static bool start(server *host, void **state, reason *why) {
    hosting *self = NEW(hosting);
    self->id = (int64_t)strtoull(host->name, NULL, 16);
    self->gateway = gateway_open(self->id, (transport){self, send_envelope});
    if (!start_parts(self, host, why)) {
        stop(host, self);
        return false;
    }
    *state = self;
    return true;
}

static bool login_has_password(const json_t *message) {
    return MESSAGE_IS(action_user_login_attempt, message) && json_object_get(message, "password");
}

static void refuse_login(request *asked, int status, const char *error) {
    json_t *answer = json_pack("{s:b,s:s,s:[o]}", "ok", false, "error", error, "events",
                               ENCODE(user_login_failure, .msg = error));
    json_object_set(answer, "id", json_object_get(asked->json, "id"));
    reply_json(asked, status, answer);
}

// The password goes no further than here.
static void forward_login(request *asked, const account_session *granted) {
    const hosting *self = asked->state;
    asked->who = granted->who;
    json_object_del(asked->json, "password");
    wire_put_text(asked->json, "username", asked->who.username);
    char *text = json_dumps(asked->json, JSON_COMPACT);
    request_defer(asked);
    gateway_ask(self->gateway, asked, gateway_envelope(asked, ENVELOPE_MESSAGE, text, strlen(text)),
                true, granted->token);
    free(text);
}

// Runs on LANE_PASSWORD. The message is the request's `json`.
static void login_check(request *asked) {
    const char *username = wire_text(asked->json, "username");
    reason why;
    account named;
    if (asked->who.id && (account_by_name(asked->host->db, username, &named) != ACCOUNT_FOUND ||
                          named.id != asked->who.id)) {
        reason_set(&why, "You are logged in as %s. To change accounts, leave out the token.",
                   asked->who.username);
        refuse_login(asked, 200, why.text);
        return;
    }
    account_session granted;
    int status =
        account_log_in(asked, username, wire_text(asked->json, "password"), &granted, &why);
    if (status == 200) {
        forward_login(asked, &granted);
    } else {
        refuse_login(asked, status, why.text);
    }
}

static void reply_no_world(request *asked) {
    reply_error(asked, 404, "No world is called %.100s. /api/v1/worlds lists them.",
                request_part(asked, "world"));
}

static bool names_a_world(request *asked) {
    const hosting *self = asked->state;
    bool exists = lease_manager_locate(self->leases, request_part(asked, "world")).exists;
    if (!exists) {
        reply_no_world(asked);
    }
    return exists;
}

static api_world describe(request *asked, const db_rows *rows, int row) {
    const char *text = db_text(rows, row, 4);
    const world_summary *summary = request_decode(asked, &world_summary_type, text, strlen(text));
    bool running = db_int(rows, row, 1) && db_int(rows, row, 2) > 0;
    formatted owner = hash_format((uint64_t)db_int(rows, row, 1));
    return (api_world){.name = arena_format(&asked->pool, "%s", db_text(rows, row, 0)),
                       .players = summary->players,
                       .online = running ? summary->online : 0,
                       .tick = db_int(rows, row, 3),
                       .running = running,
                       .packs = summary->packs,
                       .richest = {summary->entries},
                       .server = running ? arena_format(&asked->pool, "%s", owner.text) : NULL};
}

int worlds_list(request *asked, const char *name, api_world_list *out) {
    db_rows rows = storage_summaries(asked->host->db, name);
    for (int i = 0; i < rows.count; i++) {
        *ADD_ROW(&asked->pool, *out) = describe(asked, &rows, i);
    }
    int count = rows.ok ? rows.count : -1;
    db_rows_free(&rows);
    return count;
}

static void get_worlds(request *asked) {
    api_world_list worlds = {0};
    if (worlds_list(asked, "", &worlds) < 0) {
        reply_unavailable(asked);
    } else {
        reply_json(asked, 200, ENCODE(api_worlds, worlds));
    }
}

static void get_board(request *asked) {
    api_world_list found = {0};
    if (worlds_list(asked, request_part(asked, "world"), &found) < 0) {
        reply_unavailable(asked);
    } else if (!found.count) {
        reply_no_world(asked);
    } else {
        found.rows[0].has_richest = true;
        REPLY(asked, 200, api_world, found.rows[0]);
    }
}

// Editors on some systems start a file with a byte order mark.
static envelope envelope_of_body(const request *asked, envelope_kind kind) {
    size_t mark = text_starts_with(asked->body, "\xEF\xBB\xBF") ? 3 : 0;
    return gateway_envelope(asked, kind, asked->body + mark, asked->body_size - mark);
}

static void post_message(request *asked) {
    hosting *self = asked->state;
    if (!names_a_world(asked)) {
        return;
    }
    envelope sent = envelope_of_body(asked, ENVELOPE_MESSAGE);
    json_t *message = sent.size <= PEEK_BYTES
                          ? json_loadb(sent.text, sent.size, JSON_REJECT_DUPLICATES, NULL)
                          : NULL;
    if (login_has_password(message)) {
        free(sent.text);
        asked->json = message;
        request_continue(asked, LANE_PASSWORD, login_check);
        return;
    }
    bool repeatable =
        json_object_get(message, "id") || text_starts_with(wire_text(message, "event"), "query.");
    json_decref(message);
    if (asked->who.id) {
        request_defer(asked);
        gateway_ask(self->gateway, asked, sent, repeatable, NULL);
    } else {
        free(sent.text);
        reply_error(asked, 401,
                    "Log in first: send a token as \"Authorization: Bearer TOKEN\", or "
                    "action.user.login_attempt with a username and password.");
    }
}

static void post_batch(request *asked) {
    hosting *self = asked->state;
    if (names_a_world(asked)) {
        request_defer(asked);
        gateway_ask(self->gateway, asked, envelope_of_body(asked, ENVELOPE_BATCH), true, NULL);
    }
}

static void get_events(request *asked) {
    hosting *self = asked->state;
    const char *last = request_header(asked, "Last-Event-ID");
    int64_t after = NO_NOTICE;
    if (last && *last && (!text_to_int(last, &after) || after < 0)) {
        reply_error(asked, 400, "Last-Event-ID must be the number in an event's id line.");
    } else if (names_a_world(asked)) {
        envelope sent = gateway_envelope(asked, ENVELOPE_WATCH, NULL, 0);
        sent.after = after;
        gateway_watch(self->gateway, asked, sent);
    }
}

static void tick(server *host, void *state) {
    gateway_check_accounts(((hosting *)state)->gateway, host->db);
}

static void metrics(server *host, void *state, FILE *out) {
    (void)host;
    const hosting *self = state;
    int owned = 0;
    for (int i = 0; i < LENGTH(self->runners); i++) {
        owned += runner_fence(self->runners[i]) != 0;
    }
    metric_gauge(out, "worlds_owned", "Worlds that run on this server.", owned);
    metric_gauge(out, "world_streams", "Event streams open at this server.",
                 gateway_stream_count(self->gateway));
    const commit_metrics *stored = &self->metrics;
    metric_counter(out, "world_commits_total", "Commits to worlds' journals.", stored->commits);
    metric_counter(out, "world_entries_total", "Entries in those commits.", stored->entries);
    metric_counter(out, "world_commit_milliseconds_total", "Time that they took.",
                   stored->waited_ms);
    metric_counter(out, "world_slow_commits_total", "Those that took 25 ms or more.",
                   stored->slow_commits);
}

static const route routes[] = {
    {"GET", "/api/v1/worlds", get_worlds},
    {"GET", "/api/v1/worlds/{world}/board", get_board},
    {"POST", "/api/v1/worlds/{world}/messages", post_message, AUTH_OPTIONAL, .max_body = MAX_BODY,
     .raw_body = true, .own_rate = true},
    {"POST", "/api/v1/worlds/{world}/batch", post_batch, AUTH_REQUIRED, .max_body = MAX_BODY,
     .raw_body = true, .own_rate = true},
    {"GET", "/api/v1/worlds/{world}/events", get_events, AUTH_REQUIRED},
    {0},
};

const server_area server_area_worlds = {
    "worlds",       routes,       storage_migrations, flags, .start = start, .tick = tick,
    .drain = drain, .stop = stop, .metrics = metrics,
};
