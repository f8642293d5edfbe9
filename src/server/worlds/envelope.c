#include "server/worlds/envelope.h"

#include "protocol/refusal.h"

bool envelope_is_for_world(const envelope *self) {
    return self->kind < ENVELOPE_ANSWER;
}

envelope envelope_copy(const envelope *self) {
    envelope copy = *self;
    copy.text = self->text ? memcpy(NEW_ARRAY(char, self->size + 1), self->text, self->size) : NULL;
    return copy;
}

envelope envelope_reply(const envelope *asked, envelope_kind kind, json_t *body) {
    envelope reply = {kind, asked->gateway, asked->connection};
    reply.text = body ? json_dumps(body, JSON_COMPACT) : NULL;
    reply.size = reply.text ? strlen(reply.text) : 0;
    json_decref(body);
    return reply;
}

envelope envelope_answer(const envelope *asked, int status, json_t *body) {
    envelope reply = envelope_reply(asked, ENVELOPE_ANSWER, body);
    reply.number = status;
    return reply;
}

envelope envelope_refusal(const envelope *asked, int status, const char *error) {
    json_t *body = json_pack("{s:b,s:s,s:[]}", "ok", false, "error", error, "events");
    refusal_sign(body);
    return envelope_answer(asked, status, body);
}
