// Numbered messages from a client that doesn't wait for answers. They are carried out in order and
// once each, however their batches overtake each other or are sent again.
#pragma once

#include "server/worlds/limits.h"
#include "server/worlds/seat.h"

enum { LINK_NAME_SIZE = 41 };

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

bool batch_open(batch *self, const char *text, size_t size, reason *why);
void batch_close(batch *self);

// Answers one more message if it can. `links` is a growable array of the player's own.
batch_state batch_step(batch *self, seat *sender, link_progress **links);
json_t *batch_result(const batch *self);

void links_free(link_progress **links);
