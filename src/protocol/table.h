// The message table, which turns a line of text into a checked request, and gives the reference
// page. Each message is listed once, in messages/, beside the code that answers it.
#pragma once

#include "protocol/schema.h"
#include "world/command.h"

typedef struct session session;

// A message, decoded. Text and JSON point into the message itself.
typedef struct {
    const struct message_def *def;
    command command; // what an action asks for; queries borrow its fields for their own
    quote done;      // of the command, once it has been carried out
    place_id place;  // the {location} in its name
    item_id item;
    int32_t choice;
    int64_t ticks;
    bool flag;
    const char *text;
} request;

typedef enum {
    FIELD_INTEGER, // int64_t
    FIELD_MONEY,
    FIELD_SECONDS, // int64_t ticks
    FIELD_BOOL,
    FIELD_TEXT,
    FIELD_CHOICE, // int32_t
    FIELD_PLACE,
    FIELD_ITEM,
    FIELD_BANK,
    FIELD_LIST, // const json_t *, for the rules to read
    FIELD_OBJECT,
    FIELD_UNUSED, // accepted, and not read
} field_type;

typedef struct field_def {
    const char *name; // NULL ends a list
    const char *about;
    field_type type;
    size_t offset; // in a request
    bool optional;
    int64_t absent; // the value of an optional field that is left out
    int64_t min, max;
    const char *const *choices;
    const struct field_def *fields;
    const value_type *rows; // of a list, for the reference
} field_def;

#define INTO(member) offsetof(request, member)

// A message that a player sends.
typedef struct message_def {
    const char *name; // NULL ends a list
    const char *about;
    const char *answer; // the events that it leads to, for the reference
    const field_def *fields;
    const value_type *answer_type; // in place of `answer`, for a query
    const value_type *failure;     // an event with just a `msg`, to send along with a refusal

    command_kind command; // of an action on the world, which is journaled
    // At most one handler emits the answer, after any command: the simplest of these that will do.
    void (*show)(session *self);
    void (*tell)(session *self, const request *asked);
    bool (*respond)(session *self, const request *asked, reason *why); // never with a command
} message_def;

typedef struct {
    const char *title;
    const message_def *messages;
    const value_type *const *events; // ends with NULL
} message_group;

extern const message_group *const message_groups[]; // ends with NULL

enum { MESSAGE_MAX_BYTES = 1 << 20, MESSAGE_MAX_ID_BYTES = 100 };

json_t *decode_line(const char *line, size_t length, reason *why);

// Even when it fails, `out->def` names the message if that much was understood.
bool decode_message(const content *data, const json_t *message, request *out, reason *why);

// The id that a sender gave its message, if it is a usable one.
const json_t *decode_id(const json_t *message);

// Writes the reference page.
void reference_write(FILE *out);
