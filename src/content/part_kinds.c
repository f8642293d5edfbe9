#include "content/part_kinds.h"

const part_traits part_kinds[PART_KIND_COUNT] = {
#define PART_KIND(id, name, ...) [id] = {__VA_ARGS__},
#include "content/part_kinds.def"
#undef PART_KIND
};

const char *const part_kind_names[PART_KIND_COUNT + 1] = {
#define PART_KIND(id, name, ...) [id] = (name),
#include "content/part_kinds.def"
#undef PART_KIND
};
