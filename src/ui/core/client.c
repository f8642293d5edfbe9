#include "ui/core/client.h"

#include "base/array.h"

#include <stdarg.h>

enum {
    POLL_MS = 8, // while answers are due
    SOON_MS = 100,
    STALLED_MS = 2000, // after so long without one, the next is not worth polling for
    MOST_LEAD_SECONDS = 30,
    FORGET_MS = 30000, // a view that nobody looks at, and the record of a command
};

typedef struct {
    json_t *query, *data;
    void *decoded; // `data` as a struct, once a screen has asked for it
    arena memory;  // of `decoded`
    int64_t tick, serial;
    int64_t asking;  // the serial of the query on its way, or 0
    int64_t changes; // the client's count of changes when it last asked
    int64_t asked_second, looked_ms;
    int64_t due_ms; // when to ask again at the latest, or 0
} stored_view;

typedef struct {
    int64_t serial, sent_ms;
    expected_value what;
    money change;
    bool refused; // a note that the command was refused, in place of a change
} expectation;

struct client {
    game_link *link;
    int64_t now_ms;
    int64_t sent, answered; // serials; answers come in the order sent
    int64_t flowing_ms;     // when an answer last came, or none was due
    int64_t last_command;
    int64_t changes; // goes up whenever views may be out of date
    stored_view *views;
    expectation *expectations;
    json_t *events;
    json_t *unanswered; // the names of commands, oldest first
    command_listener *listener;
    void *listener_context;
    arena *lent_memory;
    json_t *lent;          // kept alive until the next frame
    int64_t tick, tick_ms; // the last that the world told, and when
    int64_t shown_tick;
    bool heard; // from the world, at all
};

static const record_member *refusal_members(void) {
    static const record_member members[] = {{"msg", "", &TEXT_type}, {0}};
    return members;
}

const value_type client_refusal_type = {VALUE_RECORD, sizeof(client_refusal), refusal_members,
                                        "client.refusal"};

client *client_open(game_link *link, int64_t now_ms) {
    client *self = NEW(client);
    *self = (client){link, now_ms, .changes = 1, .events = json_array(), .lent = json_array()};
    self->flowing_ms = now_ms;
    self->unanswered = json_array();
    return self;
}

static void forget_view(client *self, int index) {
    json_decref(self->views[index].query);
    json_decref(self->views[index].data);
    arena_free(&self->views[index].memory);
    arrdelswap(self->views, index);
}

static void take_back_lent(client *self) {
    json_array_clear(self->lent);
    while (LENGTH(self->lent_memory)) {
        arena memory = arrpop(self->lent_memory);
        arena_free(&memory);
    }
}

bool client_close(client *self, reason *why) {
    bool saved = self->link->close(self->link, why);
    while (LENGTH(self->views)) {
        forget_view(self, 0);
    }
    arrfree(self->views);
    arrfree(self->expectations);
    json_decref(self->events);
    json_decref(self->unanswered);
    take_back_lent(self);
    arrfree(self->lent_memory);
    json_decref(self->lent);
    free(self);
    return saved;
}

// Each reading was true when it left, so the one that shows the world furthest on is the truest.
static void note_tick(client *self, int64_t tick) {
    int64_t estimate = self->tick + (self->now_ms - self->tick_ms) * TICKS_PER_SECOND / 1000;
    if (!self->heard || tick > estimate || tick < estimate - TICKS_PER_SECOND) {
        self->tick = estimate = tick;
        self->tick_ms = self->now_ms;
        self->heard = true;
    }
    // The estimate can run far ahead of a world that has dropped time, as after a sleep.
    bool overshot = self->shown_tick - estimate > MOST_LEAD_SECONDS * TICKS_PER_SECOND;
    self->shown_tick = overshot ? estimate : MAX(self->shown_tick, estimate);
}

// A screen may still be drawing from it.
static void retire_answer(client *self, stored_view *stored) {
    json_array_append_new(self->lent, stored->data);
    arrput(self->lent_memory, stored->memory);
    stored->memory = (arena){0};
    stored->decoded = NULL;
    stored->data = NULL;
}

void client_forget_answers(client *self) {
    EACH(stored, self->views) {
        retire_answer(self, stored);
        stored->serial = 0;
    }
}

static void take_answer(client *self, const json_t *answer, json_t *events) {
    int64_t serial = ++self->answered;
    self->flowing_ms = self->now_ms;
    stored_view *asker = FIND(stored, self->views, stored->asking == serial);
    if (asker) {
        retire_answer(self, asker);
        asker->data = wire_bool(answer, "ok") ? json_incref(json_array_get(events, 0)) : NULL;
        asker->tick = wire_int(answer, "tick");
        asker->serial = serial;
        asker->asking = 0;
        if (asker->data) {
            json_array_remove(events, 0);
        }
        return;
    }
    if (!wire_bool(answer, "ok")) {
        arrput(self->expectations, ((expectation){serial, self->now_ms, .refused = true}));
        json_array_append_new(events, ENCODE(client_refusal, .msg = wire_text(answer, "error")));
    } else if (self->listener && json_array_size(self->unanswered)) {
        self->listener(self->listener_context,
                       json_string_value(json_array_get(self->unanswered, 0)));
    }
    json_array_remove(self->unanswered, 0);
}

static void receive_all(client *self) {
    for (json_t *message; (message = self->link->receive(self->link));) {
        json_t *events = json_object_get(message, "events");
        note_tick(self, wire_int(message, "tick"));
        if (json_object_get(message, "ok")) {
            take_answer(self, message, events);
        }
        self->changes += json_array_size(events) > 0;
        json_array_extend(self->events, events);
        json_decref(message);
    }
}

void client_begin_frame(client *self, int64_t now_ms) {
    self->now_ms = now_ms;
    if (self->answered == self->sent) {
        self->flowing_ms = now_ms;
    }
    take_back_lent(self);
    for (int i = LENGTH(self->views) - 1; i >= 0; i--) {
        if (!self->views[i].asking && self->views[i].looked_ms + FORGET_MS < now_ms) {
            forget_view(self, i);
        }
    }
    while (LENGTH(self->expectations) && self->expectations[0].serial <= self->answered &&
           self->expectations[0].sent_ms + 2 * FORGET_MS < now_ms) {
        arrdel(self->expectations, 0);
    }
    receive_all(self);
    if (self->heard) {
        note_tick(self, self->tick + (now_ms - self->tick_ms) * TICKS_PER_SECOND / 1000);
    }
}

int64_t client_end_frame(client *self) {
    if (json_array_size(self->events)) {
        return 0;
    }
    if (self->answered < self->sent && self->now_ms - self->flowing_ms < STALLED_MS) {
        return POLL_MS;
    }
    if (FIND(stored, self->views, stored->due_ms && stored->looked_ms == self->now_ms)) {
        return SOON_MS;
    }
    // Just after the world's next whole second, so that countdowns step evenly.
    return (TICKS_PER_SECOND - self->shown_tick % TICKS_PER_SECOND + 1) * 1000 / TICKS_PER_SECOND;
}

const json_t *client_next_event(client *self) {
    json_t *event = json_array_get(self->events, 0);
    json_array_append(self->lent, event);
    json_array_remove(self->events, 0);
    return event;
}

int64_t client_tick(const client *self) {
    return self->shown_tick;
}

static stored_view *obtain_view(client *self, json_t *query) {
    stored_view *known = FIND(stored, self->views, json_equal(stored->query, query));
    if (known) {
        json_decref(query);
        return known;
    }
    arrput(self->views, ((stored_view){.query = query}));
    return &arrlast(self->views);
}

static stored_view *refresh_view(client *self, json_t *query, int seconds) {
    stored_view *stored = obtain_view(self, query);
    int64_t second = self->shown_tick / TICKS_PER_SECOND;
    bool outdated =
        seconds && (stored->changes != self->changes || second >= stored->asked_second + seconds);
    stored->looked_ms = self->now_ms;
    bool due = stored->due_ms && self->now_ms >= stored->due_ms;
    if (!stored->asking && (outdated || due || !stored->serial)) {
        stored->due_ms = 0;
        stored->asking = ++self->sent;
        stored->changes = self->changes;
        stored->asked_second = second;
        self->link->send(self->link, json_deep_copy(stored->query));
        receive_all(self); // a world on this computer has answered already
    }
    return stored;
}

const void *client_answer(client *self, json_t *query, const value_type *type, int seconds) {
    stored_view *stored = refresh_view(self, query, seconds);
    if (!stored->decoded) {
        stored->decoded = record_decode(&stored->memory, type, stored->data);
        *(answer_stamp *)stored->decoded =
            (answer_stamp){stored->data != NULL, stored->tick, stored->serial};
    }
    return stored->decoded;
}

const void *client_decode_event(client *self, const value_type *type, const json_t *event) {
    if (!message_is(type, event)) {
        return NULL;
    }
    arrput(self->lent_memory, (arena){0});
    return record_decode(&arrlast(self->lent_memory), type, event);
}

void client_ask_soon(client *self, const void *answer) {
    stored_view *stored = FIND(known, self->views, known->decoded == answer);
    if (stored && !stored->due_ms) {
        stored->due_ms = self->now_ms + SOON_MS;
    }
}

int64_t client_do(client *self, json_t *command) {
    self->last_command = ++self->sent;
    self->changes++;
    json_array_append_new(self->unanswered, json_string(wire_text(command, "event")));
    self->link->send(self->link, command);
    receive_all(self);
    return self->last_command;
}

void client_on_success(client *self, command_listener *listener, void *context) {
    self->listener = listener;
    self->listener_context = context;
}

void client_expect(client *self, expected_value what, money change) {
    arrput(self->expectations, ((expectation){self->last_command, self->now_ms, what, change}));
}

bool client_awaits(const client *self, answer_stamp seen, int64_t serial) {
    return serial > seen.serial &&
           !FIND(noted, self->expectations, noted->serial == serial && noted->refused);
}

money client_expected(const client *self, answer_stamp seen, expected_value what) {
    money total = 0;
    EACH(noted, self->expectations) {
        if (noted->what == what && client_awaits(self, seen, noted->serial)) {
            total = money_add(total, noted->change);
        }
    }
    return total;
}
