// An envelope is a request on its way from the gateway that holds a player's connection to the
// server that runs their world, or a reply on its way back. It is a plain value that owns its text,
// so a function that "takes" one frees that text or passes it on.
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
    // To a gateway.
    ENVELOPE_ANSWER,   // `number` is its HTTP status; it ends a stream
    ENVELOPE_RETURNED, // nothing was done, so the gateway may try again
    ENVELOPE_NOTICE,   // `number` is its id, and it follows `after`
    ENVELOPE_KIND_COUNT
} envelope_kind;

enum { NO_NOTICE = -1 }; // `after`, for a stream that has had none

typedef struct {
    envelope_kind kind;
    int64_t gateway;    // the id of the server that holds the connection
    int64_t connection; // that gateway's number for the connection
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

// Takes an envelope to a server, which may be this one. Any thread may call it, but not while it
// holds a lock, since a reply may come back before it returns.
typedef struct {
    void *context;
    void (*send)(void *context, int64_t server, envelope sent);
} transport;
