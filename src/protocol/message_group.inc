// Ends a file of messages/: reads the list named by MESSAGE_LIST, and defines `messages`, which
// joins each request to its checks and handler, and `events`.
#define UNWRAP(...) __VA_ARGS__

#define RECORD(...)
#define WRAPPER(...)
#define ARG(K, name, about, ...) {#name, about, FIELD_##K, __VA_ARGS__},
#define OPTIONAL_ARG(K, name, about, ...) ARG(K, name, about, __VA_ARGS__, .optional = true)
#define FLAGGED_ARG OPTIONAL_ARG
#define LIST_ARG(T, name, about, ...) {#name, about, FIELD_LIST, __VA_ARGS__, .rows = &T##_type},
#define OBJECT_ARG(T, name, about) {#name, about, FIELD_OBJECT, .fields = T##_fields},
#define IN_NAME(name)

#define EVENT(...)
#define ARGUMENTS(type, ...) static const field_def type##_fields[] = {__VA_ARGS__{0}};
#define REQUEST(type, name, about, answer, handler, ...) ARGUMENTS(type, __VA_ARGS__)
#define QUERY REQUEST
#include MESSAGE_LIST

#undef ARGUMENTS
#undef REQUEST
#undef QUERY
#define ARGUMENTS(...)
#define REQUEST(type, name, about, answer, handler, ...) \
    {name, about, answer, type##_fields, UNWRAP handler},
#define QUERY(type, name, about, answer, handler, ...) \
    {name, about, NULL, type##_fields, .answer_type = &answer##_type, UNWRAP handler},
static const message_def messages[] = {
#include MESSAGE_LIST
    {0}};

#include "protocol/schema_end.inc"
#define RECORD(...)
#define WRAPPER(...)
#define ARGUMENTS(...)
#define REQUEST(...)
#define QUERY(...)
#define EVENT(type, ...) &type##_type,
static const value_type *const events[] = {
#include MESSAGE_LIST
    NULL};
#include "protocol/schema_end.inc"
