#include "server/worlds/seat.h"

#include "protocol/decode.h"
#include "protocol/wire.h"
#include "server/worlds/guards.h"
#include "server/worlds/limits.h"

enum {
    SUMMARY_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    ONLINE_MS = 30000,
    NOTE_SEEN_EVERY_TICKS = TICKS_PER_HOUR,
};

static bool is_login(const json_t *message) {
    return text_equal(wire_text(message, "event"), "action.user.login_attempt");
}

// A login changes nothing here, since the player has joined already, and may hold a password.
static void record(void *context, player_id sender, const json_t *message) {
    seat *self = context;
    if (!is_login(message)) {
        json_array_append_new(self->shared->journal,
                              realm_command_entry(self->shared->realm, sender, message));
        ticker_note(&self->shared->prices, self->talk.game, sender);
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

static bool admit(void *context, const request *asked, reason *why) {
    seat *self = context;
    return guards_admit(session_player(&self->talk), &self->allowed, asked, why);
}

static const standing *standings(void *context) {
    const seat *self = context;
    return self->shared->standings(self->shared->context);
}

static const json_t *member_of(const seat *self) {
    return json_array_get(self->shared->realm->members, (size_t)self->talk.player);
}

static void enter(seat *self, json_t *entry) {
    realm_apply(self->shared->realm, entry, NULL);
    json_array_append_new(self->shared->journal, entry);
}

static void restore_topics(seat *self) {
    const json_t *member = member_of(self);
    if (json_object_get(member, "topics")) {
        arrfree(self->talk.topics);
    }
    for (int i = 0; i < wire_count(member, "topics"); i++) {
        const json_t *row = wire_row(member, "topics", i);
        topic_rule rule = {.wanted = wire_bool(row, "wanted")};
        text_copy(rule.pattern, sizeof rule.pattern, wire_text(row, "pattern"));
        arrput(self->talk.topics, rule);
    }
}

static void record_topics(seat *self) {
    json_t *topics = json_array();
    for (int i = 0; i < LENGTH(self->talk.topics); i++) {
        json_t *row = wire_append_object(topics);
        wire_put_text(row, "pattern", self->talk.topics[i].pattern);
        wire_put_bool(row, "wanted", self->talk.topics[i].wanted);
    }
    enter(self, realm_topics_entry(self->shared->realm, self->talk.player, topics));
}

void seat_open(seat *self, commons *shared, player_id id) {
    *self = (seat){shared, .notices = feed_start(shared->first_notice)};
    session_start(
        &self->talk, shared->realm->game, id,
        (session_host){self, record, refuse_advance, refuse_clock, refuse_clock, admit, standings});
    restore_topics(self);
    self->away = changes_start_tally(&self->talk);
}

void seat_close(seat *self) {
    changes_free_tally(&self->away);
    feed_end(&self->notices);
    self->shared->first_notice = MAX(self->shared->first_notice, self->notices.last);
    session_end(&self->talk);
}

static void post_notice(seat *self) {
    json_t *notice = session_notice(&self->talk);
    if (notice) {
        feed_add(&self->notices, notice, &self->shared->outbox);
    }
}

int64_t seat_ticks_unseen(const seat *self) {
    return self->talk.game->tick - wire_int(member_of(self), "seen");
}

void seat_hear(seat *self) {
    self->heard_ms = self->shared->now_ms;
    if (seat_ticks_unseen(self) >= NOTE_SEEN_EVERY_TICKS) {
        enter(self, realm_seen_entry(self->shared->realm, self->talk.player));
    }
    if (self->present) {
        return;
    }
    self->present = true;
    self->talk.told = changes_glance(&self->talk);
    self->prices_told = self->shared->prices.serial;
    if (self->talk.game->tick - self->away.tick >= SUMMARY_AFTER_TICKS &&
        session_is_subscribed(&self->talk, "clock.summary")) {
        changes_summarise(&self->talk, &self->away, 0);
        post_notice(self);
    }
    changes_free_tally(&self->away);
}

// In a quiet port a trade is heard of at once. In a busy one, each would be a write to every
// stream.
static void publish_prices(seat *self) {
    if (self->shared->now_ms < self->prices_due_ms) {
        return;
    }
    size_t waiting = json_array_size(self->talk.events);
    ticker_publish(&self->shared->prices, &self->talk, self->prices_told);
    self->prices_told = self->shared->prices.serial;
    if (json_array_size(self->talk.events) > waiting) {
        self->prices_due_ms = self->shared->now_ms + WORLDS_PRICES_EVERY_MS;
    }
}

void seat_pulse(seat *self) {
    if (!self->present) {
        return;
    }
    changes_publish(&self->talk);
    publish_prices(self);
    post_notice(self);
    feed_expire(&self->notices, self->shared->now_ms);
    if (self->shared->now_ms - self->heard_ms > WORLDS_AWAY_AFTER_MS) {
        self->present = false;
        self->away = changes_start_tally(&self->talk);
        feed_break(&self->notices);
    }
}

bool seat_is_online(const seat *self) {
    return self->present && self->shared->now_ms - self->heard_ms < ONLINE_MS;
}

static void echo(seat *self, const json_t *answer, const char *link) {
    json_t *events = json_array();
    for (int i = 0; i < wire_count(answer, "events"); i++) {
        const json_t *event = wire_row(answer, "events", i);
        if (session_is_subscribed(&self->talk, wire_text(event, "event"))) {
            json_array_append(events, (json_t *)event);
        }
    }
    if (json_array_size(events)) {
        feed_add(&self->notices,
                 json_pack("{s:I,s:O,s:s}", "tick", (json_int_t)self->talk.game->tick, "events",
                           events, "echo", link),
                 &self->shared->outbox);
    }
    json_decref(events);
}

static json_t *refusal(const seat *self, const char *error) {
    return json_pack("{s:b,s:I,s:s,s:[],s:I}", "ok", false, "tick",
                     (json_int_t)self->talk.game->tick, "error", error, "events", "position",
                     (json_int_t)self->notices.last);
}

json_t *seat_answer(seat *self, const json_t *message, const char *link) {
    allowance_spend(&self->allowed, SPEND_MESSAGES, 1);
    // The door takes out a password once it has checked it.
    if (is_login(message) && json_object_get(message, "password")) {
        return refusal(self, "A password is checked only on the messages route. Leave it out.");
    }
    post_notice(self); // so that the answer holds only what the message caused
    size_t recorded = json_array_size(self->shared->journal);
    json_t *answer = session_answer(&self->talk, message);
    if (json_array_size(self->shared->journal) > recorded) {
        echo(self, answer, link);
    } else if (wire_bool(answer, "ok") &&
               text_starts_with(wire_text(message, "event"), "action.topic.")) {
        record_topics(self);
    }
    wire_put_int(answer, "position", self->notices.last);
    return answer;
}

json_t *seat_answer_text(seat *self, const char *text, size_t size) {
    reason why;
    json_t *message = decode_line(text, size, &why);
    if (!message) {
        allowance_spend(&self->allowed, SPEND_MESSAGES, 1);
        return refusal(self, why.text);
    }
    json_t *answer = seat_answer(self, message, "");
    json_decref(message);
    return answer;
}
