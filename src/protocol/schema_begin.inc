// Makes the next list that is included declare its structs.
#define INT int64_t
#define MONEY money
#define REAL double
#define BOOL bool
#define TEXT const char *
#define COLOR uint32_t
#define JSON json_t *
#define INT_list int_list
#define MONEY_list money_list
#define TEXT_list text_list

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are declarations
#define RECORD(type, ...)              \
    typedef struct {                   \
        __VA_ARGS__                    \
    } type;                            \
    typedef LIST_OF(type) type##_list; \
    extern const value_type type##_type;
#define EVENT(type, name, about, ...) RECORD(type, answer_stamp stamp; __VA_ARGS__)
// C has no empty struct, and a request may have no arguments.
#define REQUEST(type, name, about, answer, handler, ...) RECORD(type, char unused; __VA_ARGS__)
#define QUERY(type, name, about, answer, handler, ...) \
    RECORD(type, char unused; __VA_ARGS__)             \
    typedef answer type##_answer;                      \
    static const value_type *const type##_answer_type = &answer##_type;
#define WRAPPER RECORD
#define ARGUMENTS RECORD
#define FIELD(T, name, about) T name;
#define NULLABLE_FIELD(T, name, about) \
    T name;                            \
    bool has_##name;
#define OPTIONAL_FIELD NULLABLE_FIELD
#define OPTIONAL_INLINE NULLABLE_FIELD
#define OPTIONAL_TEXT(name, about) TEXT name;
#define OPTIONAL_JSON(name, about) JSON name;
#define LIST(T, name, about) T##_list name;
#define MAP LIST
#define INLINE(T, name) T name;
#define IN_NAME(name) TEXT name;
#define ARG(K, name, ...) SENT_AS_##K name;
#define OPTIONAL_ARG ARG
#define FLAGGED_ARG(K, name, ...) \
    SENT_AS_##K name;             \
    bool has_##name;
#define LIST_ARG(T, name, ...) T##_list name;
#define OBJECT_ARG FIELD
// NOLINTEND(bugprone-macro-parentheses)
