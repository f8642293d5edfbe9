#include "server/worlds/ticket.h"

#include "protocol/wire.h"
#include "server/worlds/limits.h"

enum { WAIT_MS = 15000 };

#define SEND_AGAIN "Send it again, with the same id."

bool ticket_is_done(const ticket *self) {
    return !self->asked && !self->out;
}

static void write_text(ticket *self, json_t *text) {
    stream_write(self->out, json_string_value(text), json_string_length(text));
    json_decref(text);
}

static void finish(ticket *self, envelope answer) {
    if (self->asked) {
        if (answer.number == 429 || answer.number == 503) {
            reply_header(self->asked, "Retry-After", "1");
        }
        answer.text[answer.size] = '\n'; // in place of the NUL
        reply_taking(self->asked, (int)answer.number, "application/json", answer.text,
                     answer.size + 1);
    } else {
        write_text(self, json_sprintf(": %s\n\n", answer.text));
        stream_close(self->out);
        free(answer.text);
    }
    self->asked = NULL;
    self->out = NULL;
}

void ticket_refuse(ticket *self, int status, const char *error) {
    finish(self, envelope_refusal(&self->sent, status, error));
}

static envelope with_token(const ticket *self, envelope answer) {
    json_t *body = json_loads(answer.text, 0, NULL);
    free(answer.text);
    wire_put_text((json_t *)wire_row(body, "events", 0), "token", self->token);
    return envelope_answer(&self->sent, (int)answer.number, body);
}

// Only the notice that follows the last is taken, so none is doubled. One that went missing is
// asked for again with the next heartbeat.
void ticket_receive(ticket *self, envelope arrived) {
    if (arrived.kind == ENVELOPE_ANSWER) {
        finish(self, self->token ? with_token(self, arrived) : arrived);
        return;
    }
    if (arrived.kind == ENVELOPE_RETURNED) {
        self->fence = 0;
    } else if (self->out && arrived.after == self->sent.after) {
        write_text(self,
                   json_sprintf("id: %" PRId64 "\ndata: %s\n\n", arrived.number, arrived.text));
        self->sent.after = arrived.number;
    }
    free(arrived.text);
}

static void send_to_owner(ticket *self, whereabouts world, errand **errands) {
    if (world.owner) {
        self->fence = world.fence;
        arrput(*errands, ((errand){world.owner, envelope_copy(&self->sent)}));
    }
}

static void tend_stream(ticket *self, whereabouts world, int64_t now_ms, errand **errands) {
    if (!stream_is_open(self->out)) {
        stream_close(self->out);
        self->out = NULL;
        self->sent.kind = ENVELOPE_UNWATCH;
        send_to_owner(self, world, errands);
        return;
    }
    bool beat = now_ms >= self->heartbeat_ms;
    if (beat) {
        write_text(self, json_string(": heartbeat\n\n"));
        self->heartbeat_ms = now_ms + WORLDS_HEARTBEAT_MS;
    }
    if (beat || self->fence != world.fence) {
        send_to_owner(self, world, errands);
    }
}

void ticket_tend(ticket *self, whereabouts world, int64_t now_ms, errand **errands) {
    if (self->out) {
        tend_stream(self, world, now_ms, errands);
    } else if (now_ms - self->opened_ms >= WAIT_MS) {
        ticket_refuse(self, 503, "The world is catching up, or changing servers. " SEND_AGAIN);
    } else if (!self->fence && world.stranded) {
        ticket_refuse(self, 503,
                      "No server hosts this world, or it can't be loaded. Tell its owner.");
    } else if (!self->fence && world.failing) {
        ticket_refuse(self, 503, "The server can't store commands just now. " SEND_AGAIN);
    } else if (self->fence && self->fence != world.fence && !self->repeatable) {
        ticket_refuse(self, 503,
                      "The world changed servers, and this may or may not have been carried out. "
                      "A command with an id can be sent again safely.");
    } else if (self->fence != world.fence) {
        send_to_owner(self, world, errands);
    }
}
