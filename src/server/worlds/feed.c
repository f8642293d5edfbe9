#include "server/worlds/feed.h"

#include "server/worlds/limits.h"

#define IDS_PER_FENCE INT64_C(1000000000)
enum { WATCH_LAPSES_MS = 4 * WORLDS_HEARTBEAT_MS };

int64_t feed_first_id(int64_t fence) {
    return fence * IDS_PER_FENCE;
}

feed feed_start(int64_t first_id) {
    return (feed){first_id, first_id};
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
           ((envelope){ENVELOPE_NOTICE, to->door, to->ticket, .number = id, .after = id - 1,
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

static int find_watcher(const feed *self, const envelope *asked) {
    for (int i = 0; i < LENGTH(self->watchers); i++) {
        if (self->watchers[i].door == asked->door && self->watchers[i].ticket == asked->ticket) {
            return i;
        }
    }
    return -1;
}

// The oldest makes way, since it is most often a connection that died without a word.
static watcher *obtain_watcher(feed *self, const envelope *asked, envelope **outbox) {
    int index = find_watcher(self, asked);
    if (index >= 0) {
        return &self->watchers[index];
    }
    if (LENGTH(self->watchers) == WORLDS_STREAMS) {
        envelope oldest = {.door = self->watchers[0].door, .ticket = self->watchers[0].ticket};
        arrput(*outbox, envelope_refusal(&oldest, 429, "A newer stream has replaced this one."));
        arrdel(self->watchers, 0);
    }
    arrput(self->watchers, ((watcher){asked->door, asked->ticket}));
    return &arrlast(self->watchers);
}

static envelope jump_to(const envelope *asked, int64_t id, int64_t tick) {
    json_t *event = asked->after == NO_NOTICE
                        ? json_pack("{s:s}", "event", "stream.open")
                        : json_pack("{s:s,s:s}", "event", "stream.reset", "msg",
                                    "Some events can't be replayed. Ask again for what you show.");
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
    int index = find_watcher(self, asked);
    if (index >= 0) {
        arrdel(self->watchers, (size_t)index);
    }
}

void feed_expire(feed *self, int64_t now_ms) {
    for (int i = LENGTH(self->watchers) - 1; i >= 0; i--) {
        if (now_ms - self->watchers[i].heard_ms > WATCH_LAPSES_MS) {
            arrdel(self->watchers, (size_t)i);
        }
    }
}
