#include "server/worlds/notices.h"

#include "protocol/messages/shared.h"
#include "protocol/wire.h"
#include "server/worlds/limits.h"

#define IDS_PER_FENCE INT64_C(1000000000)
enum { WATCH_LAPSES_MS = 4 * WORLDS_HEARTBEAT_MS };

int64_t feed_first_id(int64_t fence) {
    return fence * IDS_PER_FENCE;
}

static void drop_oldest(feed *self) {
    self->kept_bytes -= strlen(self->kept[0]);
    free(self->kept[0]);
    arrdel(self->kept, 0);
}

void feed_break(feed *self) {
    while (LENGTH(self->kept)) {
        drop_oldest(self);
    }
    self->sent = ++self->last;
}

void feed_end(feed *self) {
    feed_break(self);
    arrfree(self->kept);
    arrfree(self->watchers);
}

static void send_kept(feed *self, const watcher *to, int64_t id, envelope **outbox) {
    const char *text = self->kept[LENGTH(self->kept) - 1 - (self->last - id)];
    arrput(*outbox,
           ((envelope){ENVELOPE_NOTICE, to->gateway, to->connection, .number = id, .after = id - 1,
                       .text = memory_copy_text(text), .size = strlen(text)}));
    self->sent = MAX(self->sent, id);
}

void feed_add(feed *self, json_t *notice, envelope **outbox) {
    char *text = json_dumps(notice, JSON_COMPACT);
    json_decref(notice);
    arrput(self->kept, text);
    self->kept_bytes += strlen(text);
    self->last++;
    for (int i = 0; i < LENGTH(self->watchers); i++) {
        send_kept(self, &self->watchers[i], self->last, outbox);
    }
    while (LENGTH(self->kept) > WORLDS_NOTICES_KEPT ||
           self->kept_bytes > WORLDS_NOTICE_BYTES_KEPT) {
        drop_oldest(self);
    }
}

static watcher *find_watcher(const feed *self, const envelope *asked) {
    return FIND(each, self->watchers,
                each->gateway == asked->gateway && each->connection == asked->connection);
}

// The oldest makes way, since it is most often a connection that died without a word.
static watcher *obtain_watcher(feed *self, const envelope *asked, envelope **outbox) {
    watcher *known = find_watcher(self, asked);
    if (known) {
        return known;
    }
    if (LENGTH(self->watchers) == WORLDS_STREAMS) {
        envelope oldest = {.gateway = self->watchers[0].gateway,
                           .connection = self->watchers[0].connection};
        arrput(*outbox, envelope_refusal(&oldest, 429, "A newer stream has replaced this one."));
        arrdel(self->watchers, 0);
    }
    arrput(self->watchers, ((watcher){asked->gateway, asked->connection}));
    return &arrlast(self->watchers);
}

static envelope jump_to(const envelope *asked, int64_t id, int64_t tick) {
    json_t *event =
        asked->after == NO_NOTICE
            ? ENCODE(stream_opened, 0)
            : ENCODE(stream_reset,
                     .msg = "Some events can't be replayed. Ask again for what you show.");
    envelope jump =
        envelope_reply(asked, ENVELOPE_NOTICE,
                       json_pack("{s:I,s:[o]}", "tick", (json_int_t)tick, "events", event));
    jump.after = asked->after;
    jump.number = id;
    return jump;
}

void feed_watch(feed *self, const envelope *asked, int64_t tick, int64_t now_ms,
                envelope **outbox) {
    watcher *stream = obtain_watcher(self, asked, outbox);
    stream->heard_ms = now_ms;
    int64_t earliest = self->last - LENGTH(self->kept);
    int64_t after = asked->after;
    if (after < earliest || after > self->last) {
        after = after == NO_NOTICE ? MAX(self->sent, earliest) : earliest;
        arrput(*outbox, jump_to(asked, after, tick));
    }
    while (after < self->last) {
        send_kept(self, stream, ++after, outbox);
    }
}

void feed_unwatch(feed *self, const envelope *asked) {
    const watcher *known = find_watcher(self, asked);
    if (known) {
        size_t index = (size_t)(known - self->watchers);
        arrdel(self->watchers, index);
    }
}

void feed_expire(feed *self, int64_t now_ms) {
    for (int i = LENGTH(self->watchers) - 1; i >= 0; i--) {
        if (now_ms - self->watchers[i].heard_ms > WATCH_LAPSES_MS) {
            arrdel(self->watchers, (size_t)i);
        }
    }
}

price_log price_log_start(const world *game) {
    int count = game->content->place_count * game->content->item_count;
    price_log self = {NEW_ARRAY(price_log_entry, count), .count = count};
    price_log_note(&self, game, NO_ID);
    return self;
}

void price_log_end(price_log *self) {
    for (int i = 0; i < self->count; i++) {
        json_decref(self->entries[i].event);
    }
    free(self->entries);
}

static price_log_entry *entry_of(const price_log *self, const world *game, good_at good) {
    return &self->entries[good.place * game->content->item_count + good.item];
}

void price_log_note(price_log *self, const world *game, player_id trader) {
    EACH(now, game->pressures) {
        price_log_entry *noted = entry_of(self, game, now->key);
        if (noted->pressure != now->pressure || noted->tick != now->tick) {
            json_decref(noted->event);
            *noted = (price_log_entry){now->pressure, now->tick, ++self->serial, trader};
        }
    }
}

static json_t *price_event(price_log_entry *entry, world *game, good_at good) {
    int64_t step = game->tick / price_step_ticks(game->content);
    if (!entry->event || entry->event_step != step) {
        session everyone = {game, .events = json_array()};
        market_publish_price(&everyone, good);
        json_decref(entry->event);
        entry->event = json_incref(json_array_get(everyone.events, 0));
        entry->event_step = step;
        session_end(&everyone);
    }
    return entry->event;
}

// The market's own step may have just published the same good.
static bool is_among(const json_t *events, size_t count, const json_t *price) {
    for (size_t i = 0; i < count; i++) {
        const json_t *event = json_array_get(events, i);
        if (text_equal(wire_text(event, "event"), wire_text(price, "event")) &&
            text_equal(wire_text(event, "commodity"), wire_text(price, "commodity"))) {
            return true;
        }
    }
    return false;
}

void price_log_publish(price_log *self, session *listener, int64_t told) {
    const voyage *ship = &session_player(listener)->ship;
    if (told == self->serial || ship->destination != NO_ID) {
        return;
    }
    size_t waiting = json_array_size(listener->events);
    for (item_id item = 0; item < listener->game->content->item_count; item++) {
        good_at good = {ship->port, item};
        price_log_entry *entry = entry_of(self, listener->game, good);
        if (entry->serial > told && entry->trader != listener->player) {
            json_t *event = price_event(entry, listener->game, good);
            if (session_is_subscribed(listener, wire_text(event, "event")) &&
                !is_among(listener->events, waiting, event)) {
                json_array_append(listener->events, event);
            }
        }
    }
}
