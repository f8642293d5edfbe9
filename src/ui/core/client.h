// A screen's side of a link. Nothing here waits: a screen draws from the last answers it has, plus
// the likely results of the commands that those answers don't yet include.
#pragma once

#include "protocol/link.h"
#include "protocol/schema.h"
#include "protocol/wire.h"

typedef struct client client;

client *client_open(game_link *link, int64_t now_ms);
bool client_close(client *self, reason *why); // closes the link too

// All JSON that the client lends out lasts until the next client_begin_frame.
void client_begin_frame(client *self, int64_t now_ms);
// Gives the milliseconds until it next needs a frame.
int64_t client_end_frame(client *self);

// What has happened, oldest first, until NULL. A refused command shows as a client_refusal.
const json_t *client_next_event(client *self);
typedef struct {
    const char *msg;
} client_refusal;
extern const value_type client_refusal_type;

// The world's tick as near as can be told. It goes back only to correct a large error.
int64_t client_tick(const client *self);

// The event as a struct of that type, or NULL if it is another.
#define EVENT_AS(self, type, event) ((const type *)client_decode_event(self, &type##_type, event))
const void *client_decode_event(client *self, const value_type *type, const json_t *event);

// The latest answer to a query, given by its type and fields. It is blank, never NULL, until its
// `stamp` says that it has arrived. While a screen keeps asking, the client asks the world again
// after every command and event, and every `seconds`; with 0 it asks only once.
#define ASK(self, ...) ASK_EVERY(self, 1, __VA_ARGS__)
#define ASK_EVERY(self, seconds, query, ...)                                              \
    ((const query##_answer *)client_answer(self, ENCODE(query, .unused = 0, __VA_ARGS__), \
                                           query##_answer_type, seconds))
const void *client_answer(client *self, json_t *query, const value_type *type, int seconds);

// For a new run, of which no answer so far is true.
void client_forget_answers(client *self);

// Asks again within a moment, for an answer which says that the world is still working on it.
void client_ask_soon(client *self, const void *answer);

// Sends a command, given by its type and fields, and gives its serial.
#define SEND(self, command, ...) client_do(self, ENCODE(command, .unused = 0, __VA_ARGS__))
int64_t client_do(client *self, json_t *command); // takes it
// Has `listener` called with the name of each command that the world accepts.
typedef void command_listener(void *context, const char *name);
void client_on_success(client *self, command_listener *listener, void *context);

// The numbers that a screen changes before the world has answered.
typedef enum {
    EXPECT_CASH,
    EXPECT_ENERGY,
    EXPECT_CARGO, // space filled in the hold
    EXPECT_LEAVING,
    EXPECT_LANDING,
    EXPECT_JARS,
    EXPECT_CLICKS,
    EXPECT_TIER,
    EXPECT_PANTRY,
    EXPECT_STORY, // presses
    EXPECT_BOOST, // seconds
    EXPECT_PRICE_EACH,
    EXPECT_PRICE_EACH_LEVEL,
    EXPECT_BATCH_SIZE,
    EXPECT_BATCH_SIZE_LEVEL,
    EXPECT_BATCH_RATE,
    EXPECT_BATCH_RATE_LEVEL,
} expected_value;

// Notes that the command just sent will probably change a number.
void client_expect(client *self, expected_value what, money change);
// The changes expected of commands that were not refused, and that an answer doesn't yet include.
money client_expected(const client *self, answer_stamp seen, expected_value what);
// Whether the command was not refused, and the answer doesn't yet include it.
bool client_awaits(const client *self, answer_stamp seen, int64_t serial);
