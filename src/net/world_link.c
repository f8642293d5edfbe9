#include "net/world_link.h"

#include "base/hash.h"
#include "base/memory.h"
#include "net/stream.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/worker.h"
#include "protocol/wire.h"

enum {
    MOST_BATCHES = 6,
    MOST_UNANSWERED = 128, // the server's limit
    BATCH_BYTES = 256 << 10,
    MAX_ANSWER_BYTES = 32 << 20, // a world's content comes this way
    TIMEOUT_MS = 10000,
    LONGEST_WAIT_MS = 2000,
    PARTING_MS = 1500,
    PARTING_POLL_MS = 2,
    NOTICES_PER_POLL = 256,
    STATUS_OUT_OF_ORDER = 409,
};

typedef struct {
    json_t *message;
    int64_t sent_ms;
} posted;

typedef struct {
    net_call *call;
    int count;
} batch;

typedef struct {
    game_link link; // first, so that the two can be cast
    net_account *account;
    net_address server;
    char username[NAME_SIZE], path[1024];
    formatted name; // tells the server one run of the game from another

    int64_t answered;
    posted *unanswered; // the first is number `answered` + 1
    batch *batches;     // oldest first; they cover the first `underway` of those
    int underway;
    json_t *inbox;
    net_stream *stream;

    link_health health;
    reason why;
    int failures;
    int64_t retry_at;
} world_link;

static bool is_own_account(const world_link *self) {
    return account_signed_in(self->account) &&
           text_equal(self->account->username, self->username) &&
           text_equal(self->account->peer.address.url, self->server.url);
}

static void send_message(game_link *link, json_t *message) {
    arrput(((world_link *)link)->unanswered, ((posted){message, clock_steady_ms()}));
}

static void call_off(world_link *self) {
    for (int i = 0; i < LENGTH(self->batches); i++) {
        net_call_close(self->batches[i].call);
    }
    arrfree(self->batches);
    self->underway = 0;
}

static void start_batch(world_link *self) {
    json_t *body = json_object();
    wire_put_text(body, "link", self->name.text);
    wire_put_int(body, "first", self->answered + self->underway + 1);
    wire_put_int(body, "answered", self->answered);
    json_t *messages = wire_put_list(body, "messages");
    int count = 0, end = MIN(LENGTH(self->unanswered), MOST_UNANSWERED);
    for (size_t bytes = 0; self->underway < end; self->underway++, count++) {
        json_t *message = self->unanswered[self->underway].message;
        bytes += json_dumpb(message, NULL, 0, JSON_COMPACT);
        if (count && bytes > BATCH_BYTES) {
            break;
        }
        json_array_append(messages, message);
    }
    net_request request = {
        .path = self->path, .body = body, .timeout_ms = TIMEOUT_MS, .max_bytes = MAX_ANSWER_BYTES};
    arrput(self->batches, ((batch){account_call(self->account, request), count}));
    json_decref(body);
}

// A frame's messages go together: none is sent in the millisecond that it was written in.
static void dispatch(world_link *self) {
    int64_t now = clock_steady_ms();
    while (self->underway < MIN(LENGTH(self->unanswered), MOST_UNANSWERED) &&
           LENGTH(self->batches) < MOST_BATCHES && now >= self->retry_at &&
           now > self->unanswered[self->underway].sent_ms) {
        start_batch(self);
    }
}

// Takes it. Screens work out times from the tick, so it is kept to a range that they can multiply.
static void deliver(world_link *self, json_t *message) {
    wire_put_int(message, "tick", CLAMP_TO(wire_int(message, "tick"), 0, (int64_t)1 << 40));
    if (!json_is_array(json_object_get(message, "events"))) {
        wire_put_list(message, "events");
    }
    json_array_append_new(self->inbox, message);
}

static bool answers_batch(const world_link *self, const json_t *body, int count) {
    bool sound =
        wire_int(body, "first") == self->answered + 1 && wire_count(body, "answers") == count;
    for (int i = 0; sound && i < count; i++) {
        sound = json_is_boolean(json_object_get(wire_row(body, "answers", i), "ok"));
    }
    return sound;
}

static void take_batch(world_link *self, const json_t *body) {
    batch done = self->batches[0];
    for (int i = 0; i < done.count; i++) {
        deliver(self, json_incref((json_t *)wire_row(body, "answers", i)));
        json_decref(self->unanswered[i].message);
    }
    arrdeln(self->unanswered, 0, (size_t)done.count);
    arrdel(self->batches, 0);
    net_call_close(done.call);
    self->answered += done.count;
    self->underway -= done.count;
    if (self->health == LINK_RETRYING) {
        stream_hurry(self->stream);
    }
    self->health = LINK_UP;
    self->failures = 0;
}

static void take_failure(world_link *self, const net_answer *answer) {
    bool lost = answer->outcome == NET_REFUSED && answer->status != STATUS_OUT_OF_ORDER;
    self->health = lost ? LINK_LOST : LINK_RETRYING;
    reason_set(&self->why, "%s",
               answer->outcome == NET_OK ? "The server's answer makes no sense."
                                         : answer->why.text);
    // The first try again comes at once: most often, a kept connection had gone stale.
    int64_t wait = self->failures ? net_backoff_ms(self->failures, LONGEST_WAIT_MS) : 0;
    self->retry_at = clock_steady_ms() + MAX(wait, (int64_t)answer->retry_after * 1000);
    self->failures++;
    call_off(self);
}

static void collect_answers(world_link *self) {
    while (LENGTH(self->batches)) {
        const net_answer *answer = account_poll(self->account, self->batches[0].call);
        if (!answer) {
            return;
        }
        if (answer->outcome == NET_OK &&
            answers_batch(self, answer->body, self->batches[0].count)) {
            take_batch(self, answer->body);
        } else {
            take_failure(self, answer);
        }
    }
}

static void collect_notices(world_link *self) {
    net_event event;
    for (int i = 0; i < NOTICES_PER_POLL && stream_next(self->stream, &event); i++) {
        json_t *notice = json_loads(event.data, 0, NULL);
        // The events of this link's own commands come with their answers.
        if (json_is_object(notice) && !text_equal(wire_text(notice, "echo"), self->name.text)) {
            json_object_del(notice, "ok");
            deliver(self, notice);
        } else {
            json_decref(notice);
        }
    }
}

static json_t *receive_message(game_link *link) {
    world_link *self = (world_link *)link;
    if (json_array_size(self->inbox) == 0 && self->health != LINK_LOST) {
        collect_answers(self);
        if (is_own_account(self) && self->health != LINK_LOST) {
            dispatch(self);
            collect_notices(self);
        }
    }
    json_t *message = json_incref(json_array_get(self->inbox, 0));
    json_array_remove(self->inbox, 0);
    return message;
}

link_report world_link_report(const game_link *link) {
    const world_link *self = (const world_link *)link;
    link_report report = {self->health, self->why};
    if (self->health != LINK_LOST && !is_own_account(self)) {
        report.health = LINK_SIGNED_OUT;
        reason_set(&report.why, "%s is no longer signed in.", self->username);
    }
    for (int i = 0; i < LENGTH(self->unanswered); i++) {
        report.stalled_ms = MAX(report.stalled_ms, clock_steady_ms() - self->unanswered[i].sent_ms);
        const char *name = wire_text(self->unanswered[i].message, "event");
        report.commands += text_starts_with(name, "action.") && !strstr(name, ".topic.");
    }
    return report;
}

static bool close_link(game_link *link, reason *why) {
    world_link *self = (world_link *)link;
    link_report report = world_link_report(link);
    while (report.commands && report.health == LINK_UP && report.stalled_ms < PARTING_MS) {
        workers_sleep_ms(PARTING_POLL_MS);
        dispatch(self);
        collect_answers(self);
        report = world_link_report(link);
    }
    call_off(self);
    stream_close(self->stream);
    for (int i = 0; i < LENGTH(self->unanswered); i++) {
        json_decref(self->unanswered[i].message);
    }
    arrfree(self->unanswered);
    json_decref(self->inbox);
    free(self);
    return !report.commands ||
           REFUSE(why, "The server never answered your last %d command%s, which may be lost.",
                  report.commands, report.commands == 1 ? "" : "s");
}

game_link *world_link_open(net_account *account, const char *world) {
    world_link *self = NEW(world_link);
    *self = (world_link){{send_message, receive_message, close_link},
                         account,
                         account->peer.address,
                         .name = hash_format(entropy_bits()),
                         .inbox = json_array()};
    text_copy(self->username, sizeof self->username, account->username);
    text_format(self->path, sizeof self->path, "/api/v1/worlds/%s/events", net_escape(world).text);
    self->stream = stream_open(account, self->path, NULL);
    text_format(self->path, sizeof self->path, "/api/v1/worlds/%s/batch", net_escape(world).text);
    return &self->link;
}
