// The routes of shared worlds.
#include "server/area.h"

#include "protocol/wire.h"
#include "server/metrics.h"
#include "server/worlds/hosting.h"
#include "server/worlds/ledger.h"
#include "server/worlds/listing.h"
#include "server/worlds/login.h"

enum {
    MAX_BODY = 1 << 20,
    // Anything longer is left for the world to parse, where the time counts against its sender.
    PEEK_BYTES = 8 << 10,
};

static void reply_no_world(request *asked) {
    reply_error(asked, 404, "No world is called %.100s. /api/v1/worlds lists them.",
                request_part(asked, "world"));
}

static bool names_a_world(request *asked) {
    const hosting *self = asked->state;
    bool exists = keeper_locate(self->directory, request_part(asked, "world")).exists;
    if (!exists) {
        reply_no_world(asked);
    }
    return exists;
}

static void get_worlds(request *asked) {
    json_t *list = worlds_list(asked->host);
    if (list) {
        reply_json(asked, 200, json_pack("{s:o}", "worlds", list));
    } else {
        reply_unavailable(asked);
    }
}

static void get_board(request *asked) {
    json_t *board = worlds_board(asked->host, request_part(asked, "world"));
    if (!board) {
        reply_unavailable(asked);
    } else if (json_is_null(board)) {
        reply_no_world(asked);
    } else {
        reply_json(asked, 200, board);
    }
}

// Editors on some systems start a file with a byte order mark.
static envelope envelope_of_body(const request *asked, envelope_kind kind) {
    size_t mark = text_starts_with(asked->body, "\xEF\xBB\xBF") ? 3 : 0;
    return door_envelope(asked, kind, asked->body + mark, asked->body_size - mark);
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
        door_ask(self->way_in, asked, sent, repeatable, NULL);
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
        door_ask(self->way_in, asked, envelope_of_body(asked, ENVELOPE_BATCH), true, NULL);
    }
}

static void get_events(request *asked) {
    hosting *self = asked->state;
    const char *last = request_header(asked, "Last-Event-ID");
    int64_t after = NO_NOTICE;
    if (last && *last && (!text_to_int(last, &after) || after < 0)) {
        reply_error(asked, 400, "Last-Event-ID must be the number in an event's id line.");
    } else if (names_a_world(asked)) {
        envelope sent = door_envelope(asked, ENVELOPE_WATCH, NULL, 0);
        sent.after = after;
        door_watch(self->way_in, asked, sent);
    }
}

static bool start(server *host, void **state, reason *why) {
    return (*state = hosting_start(host, why)) != NULL;
}

static void tick(server *host, void *state) {
    door_check_accounts(((hosting *)state)->way_in, host->db);
}

static void drain(server *host, void *state) {
    (void)host;
    hosting_drain(state);
}

static void stop(server *host, void *state) {
    (void)host;
    hosting_free(state);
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
                 door_stream_count(self->way_in));
    const ledger_figures *stored = &self->figures;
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
    "worlds",     routes,         ledger_migrations, hosting_flags,      .start = start,
    .tick = tick, .drain = drain, .stop = stop,      .metrics = metrics,
};
