#include "server/worlds/envelope.h"

#include "protocol/refusal.h"

bool envelope_is_for_world(const envelope *self) {
    return self->kind < ENVELOPE_ANSWER;
}

static char *copy_with_nul(const char *bytes, size_t size) {
    return memcpy(NEW_ARRAY(char, size + 1), bytes, size);
}

envelope envelope_copy(const envelope *self) {
    envelope copy = *self;
    copy.text = self->text ? copy_with_nul(self->text, self->size) : NULL;
    return copy;
}

envelope envelope_reply(const envelope *asked, envelope_kind kind, json_t *body) {
    envelope reply = {kind, asked->door, asked->ticket};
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

void envelopes_free(envelope **list) {
    for (int i = 0; i < LENGTH(*list); i++) {
        free((*list)[i].text);
    }
    arrfree(*list);
}

// A line of JSON and then the text as it is, so that servers of any byte order agree.
#define HEADER_FORM "[iIIsIsIII]"

void envelope_pack(const envelope *self, char **bytes) {
    json_t *header =
        json_pack(HEADER_FORM, (int)self->kind, (json_int_t)self->door, (json_int_t)self->ticket,
                  self->world, (json_int_t)self->account, self->username, (json_int_t)self->number,
                  (json_int_t)self->after, (json_int_t)self->size);
    char *line = json_dumps(header, JSON_COMPACT);
    size_t length = strlen(line);
    memcpy(arraddnptr(*bytes, length), line, length);
    arrput(*bytes, '\n');
    if (self->size) {
        memcpy(arraddnptr(*bytes, self->size), self->text, self->size);
    }
    free(line);
    json_decref(header);
}

bool envelope_unpack(const char *bytes, size_t size, size_t *offset, envelope *out) {
    const char *line = bytes + *offset;
    const char *end = *offset < size ? memchr(line, '\n', size - *offset) : NULL;
    if (!end) {
        return false;
    }
    size_t text_at = (size_t)(end + 1 - bytes);
    int kind = 0;
    json_int_t door = 0, ticket = 0, account = 0, number = 0, after = 0, length = 0;
    const char *world = NULL, *username = NULL;
    json_t *header = json_loadb(line, (size_t)(end - line), 0, NULL);
    bool sound = json_unpack(header, HEADER_FORM, &kind, &door, &ticket, &world, &account,
                             &username, &number, &after, &length) == 0 &&
                 kind >= 0 && kind < ENVELOPE_KIND_COUNT && length >= 0 &&
                 (size_t)length <= size - text_at;
    if (sound) {
        *out = (envelope){(envelope_kind)kind,
                          door,
                          ticket,
                          .account = account,
                          .number = number,
                          .after = after,
                          .text = copy_with_nul(end + 1, (size_t)length),
                          .size = (size_t)length};
        text_copy(out->world, sizeof out->world, world);
        text_copy(out->username, sizeof out->username, username);
        *offset = text_at + out->size;
    }
    json_decref(header);
    return sound;
}
