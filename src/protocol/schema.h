// Every message as a C struct. messages/*.def lists each one's fields once, and those lists also
// give its encoder and decoder (schema.c), the checks on a request (message_group.inc) and the
// reference page. The words of a list are:
//
//   RECORD(type, members)                    a row, or fields that several messages share
//   EVENT(type, name, about, members)        what the game sends
//   REQUEST(type, name, about, answer in words, (handler), arguments)
//   QUERY(type, name, about, answer's type, (handler), arguments)
//   WRAPPER(type, member)                    stands for its one member, as in a list of lists
//   ARGUMENTS(type, arguments)               an object inside a request
//
// A member's type T is INT, MONEY, REAL, BOOL, TEXT, COLOR, JSON, or an earlier record or event:
//
//   FIELD(T, name, about)    NULLABLE_FIELD(T, name, about)   null unless has_name is set
//   LIST(T, name, about)     OPTIONAL_FIELD(T, name, about)   left out unless has_name is set
//   MAP(T, name, about)      OPTIONAL_TEXT(name, about)       left out when NULL or empty
//                            OPTIONAL_JSON(name, about)       left out when NULL
//   INLINE(T, name)          OPTIONAL_INLINE(T, name, when)   T's fields, among these
//   IN_NAME(name)            the {location} of the message's name; it must come first
//
// An argument's kind K is a field_type of table.h, and the rest of its line fills in a field_def:
//
//   ARG(K, name, about, ...)            OPTIONAL_ARG(K, name, about, ...)  not sent when 0 or empty
//   LIST_ARG(T, name, about, ...)       FLAGGED_ARG(K, name, about, ...)   sent if has_name is set
//   OBJECT_ARG(T, name, about)          IN_NAME(name)
#pragma once

#include "protocol/record.h"

// An event begins with this. It is filled in where the event answers a screen's query.
typedef struct {
    bool arrived;   // false until the answer comes, or if the query was refused
    int64_t tick;   // of the answer
    int64_t serial; // it includes every command with a lower serial
} answer_stamp;

typedef LIST_OF(int64_t) int_list;
typedef LIST_OF(money) money_list;
typedef LIST_OF(const char *) text_list;

// What a sender holds for each kind of argument.
#define SENT_AS_INTEGER INT
#define SENT_AS_MONEY MONEY
#define SENT_AS_SECONDS INT
#define SENT_AS_BOOL BOOL
#define SENT_AS_TEXT TEXT
#define SENT_AS_CHOICE TEXT
#define SENT_AS_PLACE TEXT
#define SENT_AS_ITEM TEXT
#define SENT_AS_BANK TEXT
#define SENT_AS_LIST JSON
#define SENT_AS_UNUSED JSON

#include "protocol/schema_begin.inc"

#include "protocol/messages/all.def"
#include "protocol/schema_end.inc"

// A message as JSON: ENCODE(action_research_buy, .research = name).
#define ENCODE(type, ...) record_encode(&type##_type, &(const type){__VA_ARGS__})
#define DECODE(pool, type, json) ((const type *)record_decode(pool, &type##_type, json))
#define MESSAGE_IS(type, json) message_is(&type##_type, json)
