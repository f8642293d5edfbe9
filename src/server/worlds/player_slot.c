#include "server/worlds/player_slot.h"

#include "factory/view.h"
#include "protocol/table.h"
#include "protocol/wire.h"
#include "server/worlds/limits.h"
#include "world/player.h"

enum {
    SUMMARY_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    ONLINE_MS = 30000,
    NOTE_SEEN_EVERY_TICKS = TICKS_PER_HOUR,
    TURN_US = 2000,
    JOBS_WAITING = 2 * WORLDS_REQUESTS_WAITING, // each gateway has its own count
    GAP_WAIT_MS = 3000,
    SLOWED_WAIT_MS = 8000, // less than a gateway waits
    LINK_NAME_SIZE = 41,
};

#define LINK_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
#define HIGHEST_NUMBER (INT64_C(1) << 53)

static_assert((int)WORLDS_BATCH_WINDOW <= (int)COMMAND_RECEIPTS_KEPT,
              "after a restart, only receipts stop a repeat");

// How far one client has got.
typedef struct {
    char name[LINK_NAME_SIZE];
    int64_t next;                      // the number of the message to carry out next
    int64_t answered;                  // the client has the answers up to here
    json_t *kept[WORLDS_BATCH_WINDOW]; // later answers to actions, by number
} link_progress;

typedef struct {
    json_t *body;
    json_t *answers; // so far
} batch;

typedef enum {
    BATCH_GOING,
    BATCH_DONE,
    BATCH_EARLY, // the message before it has yet to come
    BATCH_STALE, // the client has its answers already
} batch_state;

typedef struct {
    envelope asked;
    int64_t arrived_ms;
    batch numbered; // once an ENVELOPE_BATCH has been read
} queued_request;

struct player_slot {
    slot_context *shared;
    session session;
    feed notices;
    allowance allowed;
    int64_t prices_told, prices_due_ms;
    int64_t heard_ms;
    bool present;         // notices are made only for those who are
    tally away;           // while they are not
    queued_request *jobs; // oldest first
    link_progress *links;
};

static int64_t parts_owned(const player *captain) {
    int64_t parts = 0;
    for (int i = 0; i < LENGTH(captain->plots); i++) {
        parts += floor_part_count(captain->plots[i].floor) + LENGTH(captain->plots[i].planned);
    }
    return parts;
}

// A removal that finds no part fails the whole command, so each one may be counted.
static int64_t parts_added(const json_t *edits) {
    int64_t added = 0;
    for (size_t i = 0; i < json_array_size(edits); i++) {
        const json_t *edit = json_array_get(edits, i);
        if (json_object_get(edit, "build")) {
            added++;
        } else if (json_object_get(edit, "remove")) {
            added--;
        }
    }
    return added;
}

static bool admit_edits(const player *captain, allowance *allowed, const json_t *edits,
                        reason *why) {
    int64_t added = parts_added(edits);
    if (added > 0 && parts_owned(captain) + added > WORLDS_PARTS) {
        return REFUSE(why,
                      "In a shared world a player may have %d parts, and you have %" PRId64 ".",
                      WORLDS_PARTS, parts_owned(captain));
    }
    // More than a burst is for the rules to refuse: waiting would not help.
    int64_t count = MIN((int64_t)json_array_size(edits), WORLDS_EDITS_BURST);
    if (!allowance_covers(allowed, SPEND_EDITS, count, why)) {
        return false;
    }
    allowance_spend(allowed, SPEND_EDITS, count);
    return true;
}

// Refuses what the rules allow in a career of one's own, and a shared world doesn't.
static bool admit(void *context, const request *asked, reason *why) {
    player_slot *self = context;
    const player *captain = session_player(&self->session);
    switch (asked->def->command) {
    case COMMAND_JOIN:
        return text_equal(asked->command.name, captain->name) ||
               REFUSE(why, "You are logged in as %s, and can't play as anyone else.",
                      captain->name);
    case COMMAND_EDIT_FLOOR:
    case COMMAND_PLAN:
    case COMMAND_CANCEL_PLAN:
        return admit_edits(captain, &self->allowed, asked->command.plot.edits, why);
    default:
        return !text_equal(asked->def->name, "query.world.hash") ||
               REFUSE(why, "A shared world keeps its hash to itself, since it covers the seed "
                           "and everyone's affairs.");
    }
}

static bool is_login(const json_t *message) {
    return text_equal(wire_text(message, "event"), "action.user.login_attempt");
}

// A login changes nothing here, since the player has joined already, and may hold a password.
static void record(void *context, player_id sender, const json_t *message) {
    player_slot *self = context;
    if (!is_login(message)) {
        json_array_append_new(self->shared->journal,
                              shared_state_command_entry(self->shared->state, sender, message));
        price_log_note(&self->shared->prices, self->session.game, sender);
    }
}

static bool refuse_clock(void *context, reason *why) {
    (void)context;
    return REFUSE(why, "The server owns this world's clock.");
}

static bool refuse_advance(void *context, int64_t ticks, reason *why) {
    (void)ticks;
    return refuse_clock(context, why);
}

static const standing *standings(void *context) {
    const player_slot *self = context;
    return self->shared->standings(self->shared->context);
}

static const json_t *member_of(const player_slot *self) {
    return json_array_get(self->shared->state->members, (size_t)self->session.player);
}

static void enter(player_slot *self, json_t *entry) {
    shared_state_apply(self->shared->state, entry, NULL);
    json_array_append_new(self->shared->journal, entry);
}

static void restore_topics(player_slot *self) {
    const json_t *member = member_of(self);
    if (json_object_get(member, "topics")) {
        arrfree(self->session.topics);
    }
    for (int i = 0; i < wire_count(member, "topics"); i++) {
        const json_t *row = wire_row(member, "topics", i);
        topic_rule rule = {.wanted = wire_bool(row, "wanted")};
        text_copy(rule.pattern, sizeof rule.pattern, wire_text(row, "pattern"));
        arrput(self->session.topics, rule);
    }
}

static void record_topics(player_slot *self) {
    json_t *topics = json_array();
    for (int i = 0; i < LENGTH(self->session.topics); i++) {
        json_t *row = wire_append_object(topics);
        wire_put_text(row, "pattern", self->session.topics[i].pattern);
        wire_put_bool(row, "wanted", self->session.topics[i].wanted);
    }
    enter(self, shared_state_topics_entry(self->shared->state, self->session.player, topics));
}

player_slot *slot_open(slot_context *shared, player_id id) {
    player_slot *self = NEW(player_slot);
    *self = (player_slot){shared, .notices = {shared->first_notice, shared->first_notice}};
    session_start(&self->session, shared->state->game, id,
                  (session_host){self, record, refuse_advance, refuse_clock, refuse_clock, admit,
                                 standings, shared->forecaster});
    restore_topics(self);
    self->away = changes_start_tally(&self->session);
    return self;
}

static void post_notice(player_slot *self) {
    json_t *notice = session_notice(&self->session);
    if (notice) {
        feed_add(&self->notices, notice, &self->shared->outbox);
    }
}

// Since the player last sent anything, to within an hour. It outlasts a restart.
static int64_t slot_ticks_unseen(const player_slot *self) {
    return self->session.game->tick - wire_int(member_of(self), "seen");
}

// For whatever a player sends. One who was away is told what happened meanwhile.
static void slot_hear(player_slot *self) {
    self->heard_ms = self->shared->now_ms;
    if (slot_ticks_unseen(self) >= NOTE_SEEN_EVERY_TICKS) {
        enter(self, shared_state_seen_entry(self->shared->state, self->session.player));
    }
    if (self->present) {
        return;
    }
    self->present = true;
    self->session.told = changes_snapshot(&self->session);
    self->prices_told = self->shared->prices.serial;
    if (self->session.game->tick - self->away.tick >= SUMMARY_AFTER_TICKS &&
        session_is_subscribed(&self->session, "clock.summary")) {
        changes_summarise(&self->session, &self->away, 0);
        post_notice(self);
    }
    changes_free_tally(&self->away);
}

// In a quiet port a trade is heard of at once. In a busy one, each would be a write to every
// stream.
static void publish_prices(player_slot *self) {
    if (self->shared->now_ms < self->prices_due_ms) {
        return;
    }
    size_t waiting = json_array_size(self->session.events);
    price_log_publish(&self->shared->prices, &self->session, self->prices_told);
    self->prices_told = self->shared->prices.serial;
    if (json_array_size(self->session.events) > waiting) {
        self->prices_due_ms = self->shared->now_ms + WORLDS_PRICES_EVERY_MS;
    }
}

void slot_pulse(player_slot *self) {
    if (!self->present) {
        return;
    }
    changes_publish(&self->session);
    publish_prices(self);
    post_notice(self);
    feed_expire(&self->notices, self->shared->now_ms);
    if (self->shared->now_ms - self->heard_ms > WORLDS_AWAY_AFTER_MS) {
        self->present = false;
        self->away = changes_start_tally(&self->session);
        feed_break(&self->notices);
    }
}

bool slot_is_present(const player_slot *self) {
    return self->present;
}

// A career with nothing at work loses nothing by being stored, so its place is not held.
int64_t slot_eviction_rank(const player_slot *self) {
    int64_t unseen = slot_ticks_unseen(self);
    bool is_held =
        self->present || (player_is_busy(session_player(&self->session)) &&
                          unseen < (int64_t)WORLDS_PLACE_HELD_DAYS * 24 * TICKS_PER_HOUR);
    return is_held ? -1 : unseen;
}

bool slot_is_online(const player_slot *self) {
    return self->present && self->shared->now_ms - self->heard_ms < ONLINE_MS;
}

static void echo(player_slot *self, const json_t *answer, const char *link) {
    json_t *events = json_array();
    for (int i = 0; i < wire_count(answer, "events"); i++) {
        const json_t *event = wire_row(answer, "events", i);
        if (session_is_subscribed(&self->session, wire_text(event, "event"))) {
            json_array_append(events, (json_t *)event);
        }
    }
    if (json_array_size(events)) {
        feed_add(&self->notices,
                 json_pack("{s:I,s:O,s:s}", "tick", (json_int_t)self->session.game->tick, "events",
                           events, "echo", link),
                 &self->shared->outbox);
    }
    json_decref(events);
}

static json_t *refusal(const player_slot *self, const char *error) {
    return json_pack("{s:b,s:I,s:s,s:[],s:I}", "ok", false, "tick",
                     (json_int_t)self->session.game->tick, "error", error, "events", "position",
                     (json_int_t)self->notices.last);
}

// `link` names the sender, for the echo.
static json_t *slot_answer(player_slot *self, const json_t *message, const char *link) {
    allowance_spend(&self->allowed, SPEND_MESSAGES, 1);
    // The gateway takes out a password once it has checked it.
    if (is_login(message) && json_object_get(message, "password")) {
        return refusal(self, "A password is checked only on the messages route. Leave it out.");
    }
    post_notice(self); // so that the answer holds only what the message caused
    size_t recorded = json_array_size(self->shared->journal);
    json_t *answer = session_answer(&self->session, message);
    if (json_array_size(self->shared->journal) > recorded) {
        echo(self, answer, link);
    } else if (wire_bool(answer, "ok") &&
               text_starts_with(wire_text(message, "event"), "action.topic.")) {
        record_topics(self);
    }
    wire_put_int(answer, "position", self->notices.last);
    return answer;
}

static json_t *slot_answer_text(player_slot *self, const char *text, size_t size) {
    reason why;
    json_t *message = decode_line(text, size, &why);
    if (!message) {
        allowance_spend(&self->allowed, SPEND_MESSAGES, 1);
        return refusal(self, why.text);
    }
    json_t *answer = slot_answer(self, message, "");
    json_decref(message);
    return answer;
}

static bool batch_is_valid(const json_t *body, reason *why) {
    const char *link = wire_text(body, "link");
    int64_t first = wire_int(body, "first");
    int64_t answered = wire_int(body, "answered");
    if (!*link || strlen(link) >= LINK_NAME_SIZE || link[strspn(link, LINK_CHARACTERS)]) {
        return REFUSE(why, "\"link\" must be 1 to %d letters, digits, - and _.",
                      LINK_NAME_SIZE - 1);
    }
    if (!json_is_integer(json_object_get(body, "answered")) || answered < 0 || first <= answered ||
        first > HIGHEST_NUMBER) {
        return REFUSE(why,
                      "\"answered\" must be a whole number from 0, and \"first\" a higher one.");
    }
    if (!wire_count(body, "messages")) {
        return REFUSE(why, "\"messages\" must be a list of one or more.");
    }
    return first + wire_count(body, "messages") - 1 <= answered + WORLDS_BATCH_WINDOW ||
           REFUSE(why, "At most %d messages may be waiting for answers.", WORLDS_BATCH_WINDOW);
}

static void forget_answers(link_progress *link, int64_t up_to) {
    for (int64_t number = link->answered + 1;
         number <= MIN(up_to, link->answered + WORLDS_BATCH_WINDOW); number++) {
        json_decref(link->kept[number % WORLDS_BATCH_WINDOW]);
        link->kept[number % WORLDS_BATCH_WINDOW] = NULL;
    }
    link->answered = MAX(link->answered, up_to);
    link->next = MAX(link->next, link->answered + 1);
}

static void forget_link(link_progress **links, int index) {
    forget_answers(&(*links)[index], INT64_MAX - 1);
    arrdel(*links, (size_t)index);
}

// The one used last is kept last.
static link_progress *obtain_link(link_progress **links, const char *name) {
    link_progress found = {0};
    text_copy(found.name, sizeof found.name, name);
    for (int i = LENGTH(*links) - 1; i >= 0; i--) {
        if (text_equal((*links)[i].name, name)) {
            found = (*links)[i];
            arrdel(*links, (size_t)i);
        }
    }
    if (LENGTH(*links) == WORLDS_LINKS) {
        forget_link(links, 0);
    }
    arrput(*links, found);
    return &arrlast(*links);
}

// Its place on the link serves as its id, so the world's receipts know it even after a restart.
static json_t *answer_action(player_slot *sender, json_t *message, const char *link,
                             int64_t number) {
    if (json_object_get(message, "id")) {
        return slot_answer(sender, message, link);
    }
    wire_put(message, "id", json_sprintf("%s:%" PRId64, link, number));
    json_t *answer = slot_answer(sender, message, link);
    json_object_del(answer, "id");
    return answer;
}

// Answers one more message if it can.
static batch_state batch_step(batch *self, player_slot *sender) {
    link_progress *link = obtain_link(&sender->links, wire_text(self->body, "link"));
    forget_answers(link, wire_int(self->body, "answered"));
    int index = (int)json_array_size(self->answers);
    int64_t number = wire_int(self->body, "first") + index;
    if (number <= link->answered || number > link->next) {
        return number > link->next ? BATCH_EARLY : BATCH_STALE;
    }
    json_t *message = (json_t *)wire_row(self->body, "messages", index);
    json_t **kept = &link->kept[number % WORLDS_BATCH_WINDOW];
    if (*kept) {
        allowance_spend(&sender->allowed, SPEND_MESSAGES, 1);
    } else if (text_starts_with(wire_text(message, "event"), "action.")) {
        *kept = answer_action(sender, message, link->name, number);
    }
    json_array_append_new(self->answers,
                          *kept ? json_incref(*kept) : slot_answer(sender, message, link->name));
    link->next = MAX(link->next, number + 1);
    return index + 1 == wire_count(self->body, "messages") ? BATCH_DONE : BATCH_GOING;
}

static void finish(player_slot *self, int index, envelope reply) {
    arrput(self->shared->outbox, reply);
    free(self->jobs[index].asked.text);
    json_decref(self->jobs[index].numbered.body);
    json_decref(self->jobs[index].numbered.answers);
    arrdel(self->jobs, (size_t)index);
}

static void refuse(player_slot *self, int index, int status, const char *error) {
    finish(self, index, envelope_refusal(&self->jobs[index].asked, status, error));
}

// A batch may be half done, but sending one again is always safe.
void slot_close(player_slot *self) {
    while (LENGTH(self->jobs)) {
        finish(self, 0, envelope_reply(&self->jobs[0].asked, ENVELOPE_RETURNED, NULL));
    }
    arrfree(self->jobs);
    while (LENGTH(self->links)) {
        forget_link(&self->links, 0);
    }
    arrfree(self->links);
    changes_free_tally(&self->away);
    feed_end(&self->notices);
    self->shared->first_notice = MAX(self->shared->first_notice, self->notices.last);
    session_end(&self->session);
    free(self);
}

void slot_accept(player_slot *self, envelope asked) {
    slot_context *shared = self->shared;
    if (asked.kind == ENVELOPE_UNWATCH) {
        feed_unwatch(&self->notices, &asked);
        free(asked.text);
        return;
    }
    slot_hear(self);
    if (LENGTH(self->jobs) >= JOBS_WAITING) {
        arrput(shared->outbox, envelope_refusal(&asked, 429, "Too many requests are waiting."));
        free(asked.text);
        return;
    }
    arrput(self->jobs, ((queued_request){asked, shared->now_ms}));
}

static void serve_watch(player_slot *self, int index) {
    allowance_spend(&self->allowed, SPEND_MESSAGES, 1);
    feed_watch(&self->notices, &self->jobs[index].asked, self->session.game->tick,
               self->shared->now_ms, &self->shared->outbox);
    free(self->jobs[index].asked.text);
    arrdel(self->jobs, (size_t)index);
}

static bool serve_batch(player_slot *self, int index) {
    queued_request *job = &self->jobs[index];
    reason why;
    if (!job->numbered.body) {
        allowance_spend(&self->allowed, SPEND_BYTES, (int64_t)job->asked.size);
        job->numbered = (batch){decode_line(job->asked.text, job->asked.size, &why), json_array()};
        if (!job->numbered.body || !batch_is_valid(job->numbered.body, &why)) {
            allowance_spend(&self->allowed, SPEND_MESSAGES, 1);
            refuse(self, index, 400, why.text);
            return true;
        }
    }
    batch_state state = batch_step(&job->numbered, self);
    if (state == BATCH_DONE) {
        json_t *result =
            json_pack("{s:O,s:O}", "first", json_object_get(job->numbered.body, "first"), "answers",
                      job->numbered.answers);
        finish(self, index, envelope_answer(&job->asked, 200, result));
    } else if (state == BATCH_STALE) {
        refuse(self, index, 409, "Those messages were answered already.");
    } else if (state == BATCH_EARLY && self->shared->now_ms - job->arrived_ms >= GAP_WAIT_MS) {
        refuse(self, index, 409, "An earlier message never came. Send all that are unanswered.");
    } else if (state == BATCH_EARLY) {
        return false;
    }
    return true;
}

// False if the job must wait. A single message that is over the limit is refused at once, while
// batches and streams, whose clients don't wait, are slowed down.
static bool serve_job(player_slot *self, int index) {
    queued_request *job = &self->jobs[index];
    reason why;
    if (!allowance_is_open(&self->allowed, &why)) {
        bool can_wait = job->asked.kind != ENVELOPE_MESSAGE &&
                        self->shared->now_ms - job->arrived_ms < SLOWED_WAIT_MS;
        if (!can_wait) {
            refuse(self, index, 429, why.text);
        }
        return !can_wait;
    }
    if (job->asked.kind == ENVELOPE_BATCH) {
        return serve_batch(self, index);
    }
    if (job->asked.kind == ENVELOPE_WATCH) {
        serve_watch(self, index);
        return true;
    }
    allowance_spend(&self->allowed, SPEND_BYTES, (int64_t)job->asked.size);
    json_t *answer = slot_answer_text(self, job->asked.text, job->asked.size);
    finish(self, index, envelope_answer(&job->asked, 200, answer));
    return true;
}

static bool serve_any(player_slot *self) {
    for (int i = 0; i < LENGTH(self->jobs); i++) {
        if (serve_job(self, i)) {
            return true;
        }
    }
    return false;
}

bool slot_serve(player_slot *self, int64_t (*cpu_ns)(void)) {
    if (!LENGTH(self->jobs)) {
        return false;
    }
    allowance_refill(&self->allowed, self->shared->now_ms);
    int64_t start = cpu_ns();
    int64_t spent_us = 0;
    bool served = true;
    while (served && LENGTH(self->jobs) && spent_us < TURN_US) {
        served = serve_any(self);
        int64_t before = spent_us;
        spent_us = (cpu_ns() - start) / 1000;
        allowance_spend(&self->allowed, SPEND_CPU_US, spent_us - before);
    }
    return served && LENGTH(self->jobs);
}
