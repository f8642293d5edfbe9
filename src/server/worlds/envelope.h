// What passes between a door, where a player's connection is, and the world, which may be on
// another server.
#pragma once

#include "base/memory.h"
#include "base/text.h"

#include <jansson.h>

enum { WORLD_NAME_SIZE = 33 };

typedef enum {
    // To a world.
    ENVELOPE_MESSAGE,
    ENVELOPE_BATCH,
    ENVELOPE_WATCH, // asks for the notices that follow `after`, and lapses unless it is repeated
    ENVELOPE_UNWATCH,
    // To a door.
    ENVELOPE_ANSWER,   // `number` is its HTTP status; it ends a stream
    ENVELOPE_RETURNED, // nothing was done, so the door may try again
    ENVELOPE_NOTICE,   // `number` is its id, and it follows `after`
    ENVELOPE_KIND_COUNT
} envelope_kind;

enum { NO_NOTICE = -1 }; // `after`, for a stream that has had none

typedef struct {
    envelope_kind kind;
    int64_t door;   // the id of the server that holds the connection
    int64_t ticket; // that door's number for it
    char world[WORLD_NAME_SIZE];
    int64_t account;
    char username[NAME_SIZE];
    int64_t number, after;
    char *text; // owned; may be NULL
    size_t size;
} envelope;

bool envelope_is_for_world(const envelope *self);
envelope envelope_copy(const envelope *self);

// Replies to `asked`. They take the body.
envelope envelope_reply(const envelope *asked, envelope_kind kind, json_t *body);
envelope envelope_answer(const envelope *asked, int status, json_t *body);
envelope envelope_refusal(const envelope *asked, int status, const char *error);

// Frees a growable array of them.
void envelopes_free(envelope **list);

// Appends the envelope to a growable array of bytes.
void envelope_pack(const envelope *self, char **bytes);
// Reads the one at `*offset`, and moves past it. False at the end, or if it is malformed.
bool envelope_unpack(const char *bytes, size_t size, size_t *offset, envelope *out);

// Takes an envelope to a server, which may be this one. Any thread may call it, but not while it
// holds a lock, since a reply may come back before it returns.
typedef struct {
    void *context;
    void (*send)(void *context, int64_t server, envelope sent);
} postman;
