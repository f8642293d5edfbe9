// Reads the lists again, for the description of each struct's members.
#include "protocol/api.h"

#define TYPE_OF(T) &T##_type
#define MEMBER(T, name, about, shape, ...) \
    {#name, about, TYPE_OF(T), shape, offsetof(owner, name), __VA_ARGS__},

// The members are listed inside a function, where `owner` can name their struct.
#define DESCRIBE(kind, type, name, about, ...)                   \
    static const record_member *type##_members(void) {           \
        typedef type owner __attribute__((unused));              \
        static const record_member members[] = {__VA_ARGS__{0}}; \
        return members;                                          \
    }                                                            \
    const value_type type##_type = {kind, sizeof(type), type##_members, name, about, #type};
#define EVENT(...) DESCRIBE(VALUE_RECORD, __VA_ARGS__)
#define WRAPPER(type, ...) DESCRIBE(VALUE_WRAPPER, type, NULL, NULL, __VA_ARGS__)
#define RECORD(type, ...) EVENT(type, NULL, NULL, __VA_ARGS__)
#define REQUEST(type, name, about, answer, handler, ...) EVENT(type, name, about, __VA_ARGS__)
#define QUERY REQUEST
#define ARGUMENTS RECORD
#define FIELD(T, name, about) MEMBER(T, name, about, MEMBER_PLAIN, 0)
#define NULLABLE_FIELD(T, name, about) \
    MEMBER(T, name, about, MEMBER_NULLABLE, offsetof(owner, has_##name))
#define OPTIONAL_FIELD(T, name, about) \
    MEMBER(T, name, about, MEMBER_OPTIONAL, offsetof(owner, has_##name))
#define LIST(T, name, about) MEMBER(T, name, about, MEMBER_LIST, 0)
#define MAP(T, name, about) MEMBER(T, name, about, MEMBER_MAP, 0)
#define INLINE(T, name) MEMBER(T, name, "", MEMBER_INLINE, 0)
#define OPTIONAL_INLINE(T, name, when) \
    MEMBER(T, name, when, MEMBER_OPTIONAL_INLINE, offsetof(owner, has_##name))
#define OPTIONAL_TEXT(name, about) MEMBER(TEXT, name, about, MEMBER_NONZERO, 0)
#define OPTIONAL_JSON(name, about) MEMBER(JSON, name, about, MEMBER_NONZERO, 0)
#define IN_NAME(name) MEMBER(TEXT, name, "", MEMBER_IN_NAME, 0)
#define ARG(K, name, ...) FIELD(SENT_AS_##K, name, "")
#define OPTIONAL_ARG(K, name, ...) MEMBER(SENT_AS_##K, name, "", MEMBER_NONZERO, 0)
#define FLAGGED_ARG(K, name, ...) OPTIONAL_FIELD(SENT_AS_##K, name, "")
#define LIST_ARG(T, name, ...) LIST(T, name, "")
#define OBJECT_ARG FIELD

#include "protocol/api.def"
#include "protocol/messages/all.def"
