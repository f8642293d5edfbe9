#include "net/stream.h"

#include "base/memory.h"
#include "platform/clock.h"

enum { ID_SIZE = 128, LONGEST_WAIT_MS = 8000, LINES_PER_POLL = 4096 };

struct net_stream {
    net_account *account;
    char *path;
    net_call *call;
    stream_state state;
    reason trouble;
    int failures;
    int64_t retry_at;
    char last_id[ID_SIZE];

    char *bytes; // received, and read up to `taken`
    size_t taken, searched;
    bool after_return; // so a line feed is the rest of that line's end

    // The event being put together.
    char name[64];
    char id[ID_SIZE];
    char *data;
    bool handed_out;
};

net_stream *stream_open(net_account *account, const char *path, const char *last_id) {
    net_stream *self = NEW(net_stream);
    self->account = account;
    self->path = memory_copy_text(path);
    text_printable(self->last_id, ID_SIZE, last_id ?: "");
    return self;
}

static void forget_event(net_stream *self) {
    arrfree(self->data);
    self->name[0] = '\0';
    self->handed_out = false;
    text_copy(self->id, ID_SIZE, self->last_id);
}

static void hang_up(net_stream *self) {
    net_call_close(self->call);
    self->call = NULL;
    arrfree(self->bytes);
    self->taken = self->searched = 0;
    self->after_return = false;
    forget_event(self);
}

void stream_close(net_stream *self) {
    if (self) {
        hang_up(self);
        free(self->path);
        free(self);
    }
}

static void dial(net_stream *self) {
    char header[ID_SIZE + 16];
    text_format(header, sizeof header, "Last-Event-ID: %s", self->last_id);
    forget_event(self);
    self->state = STREAM_CONNECTING;
    self->call = account_call(self->account, (net_request){.path = self->path,
                                                           .header = *self->last_id ? header : NULL,
                                                           .timeout_ms = STREAM_SILENCE_MS,
                                                           .max_bytes = STREAM_MAX_EVENT_BYTES,
                                                           .streamed = true});
}

static void drop(net_stream *self, const net_answer *answer) {
    self->trouble = answer->why;
    self->state = answer->outcome == NET_SIGNED_OUT ? STREAM_SIGNED_OUT
                  : answer->outcome == NET_REFUSED  ? STREAM_REFUSED
                                                    : STREAM_CONNECTING;
    // The first try after a good spell comes at once.
    int64_t wait = self->failures ? net_backoff_ms(self->failures, LONGEST_WAIT_MS) : 0;
    self->retry_at = clock_steady_ms() + MAX(wait, (int64_t)answer->retry_after * 1000);
    self->failures++;
    hang_up(self);
}

static char *next_line(net_stream *self) {
    size_t size = arrlenu(self->bytes);
    if (self->after_return && self->taken < size) {
        self->taken += self->bytes[self->taken] == '\n';
        self->after_return = false;
    }
    for (self->searched = MAX(self->searched, self->taken); self->searched < size;
         self->searched++) {
        char *end = &self->bytes[self->searched];
        if (*end == '\n' || *end == '\r') {
            char *line = &self->bytes[self->taken];
            self->after_return = *end == '\r';
            self->taken = self->searched + 1;
            *end = '\0';
            return line;
        }
    }
    return NULL;
}

// True when the line completes an event.
static bool take_line(net_stream *self, char *line) {
    if (!*line) {
        text_copy(self->last_id, ID_SIZE, self->id);
        if (!self->data) {
            forget_event(self);
            return false;
        }
        arrlast(self->data) = '\0';
        return true;
    }
    char *value = line + strcspn(line, ":");
    if (*value) {
        *value++ = '\0';
        value += *value == ' ';
    }
    if (text_equal(line, "data")) {
        size_t length = strlen(value);
        memcpy(arraddnptr(self->data, length + 1), value, length + 1);
        arrlast(self->data) = '\n';
    } else if (text_equal(line, "event")) {
        text_printable(self->name, sizeof self->name, value);
    } else if (text_equal(line, "id")) {
        text_printable(self->id, ID_SIZE, value);
    }
    return false;
}

// False if nothing more has come.
static bool refill(net_stream *self) {
    if (self->taken) {
        arrdeln(self->bytes, 0, self->taken);
        self->searched -= self->taken;
        self->taken = 0;
    }
    size_t before = arrlenu(self->bytes);
    if (before + arrlenu(self->data) > STREAM_MAX_EVENT_BYTES) {
        net_answer excess = {.outcome = NET_LATER};
        reason_set(&excess.why, "The server sent an event of more than %d kB.",
                   STREAM_MAX_EVENT_BYTES / 1024);
        drop(self, &excess);
        return false;
    }
    // The end is looked for first, so that nothing can arrive between the last read and it.
    const net_answer *end = account_poll(self->account, self->call);
    if (net_call_read(self->call, &self->bytes)) {
        self->state = STREAM_OPEN;
    }
    bool more = arrlenu(self->bytes) > before;
    if (end && !more) {
        drop(self, end);
    }
    return more;
}

bool stream_next(net_stream *self, net_event *out) {
    if (self->handed_out) {
        forget_event(self);
    }
    bool allowed = self->state == STREAM_CONNECTING ||
                   (self->state == STREAM_SIGNED_OUT && account_signed_in(self->account));
    if (!self->call && allowed && clock_steady_ms() >= self->retry_at) {
        dial(self);
    }
    for (int i = 0; self->call && i < LINES_PER_POLL; i++) {
        char *line = next_line(self);
        if (!line && !refill(self)) {
            break;
        }
        if (line && take_line(self, line)) {
            self->handed_out = true;
            self->failures = 0;
            *out = (net_event){*self->name ? self->name : "message", self->last_id, self->data};
            return true;
        }
    }
    return false;
}

void stream_hurry(net_stream *self) {
    self->retry_at = 0;
}

stream_state stream_status(const net_stream *self, reason *why) {
    reason_set(why, "%s", self->state == STREAM_OPEN ? "" : self->trouble.text);
    return self->state;
}
