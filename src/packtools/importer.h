// What the parts of the importer share.
#pragma once

#include "content/draft.h"
#include "content/loader.h"
#include "packtools/import.h"

enum { IMPORT_MAX_ENTRIES = 2000 }; // in any one list

// Sentences that take a list of names, each said once.
typedef enum {
    ASSUMED_MERGED,
    ASSUMED_OVERRIDE,
    ASSUMED_NEW_TYPE,
    ASSUMED_DEPRECIATION,
    ASSUMED_SPACE,
    ASSUMED_KNOWN_ORBIT,
    ASSUMED_NEW_ORBIT,
    ASSUMED_MOON,
    ASSUMED_STAR_PORT,
    ASSUMED_KNOWN_RATINGS,
    ASSUMED_NEW_RATINGS,
    ASSUMED_TRADE,
    ASSUMED_EVENT_SIGN,
    ASSUMED_EVENT_GOODS,
    ASSUMED_SHIP,
    ASSUMED_SPELLING,
    LEFT_OUT_EQUIPMENT,
    LEFT_OUT_EVENT,
    LEFT_OUT_KEY,
    ASSUMPTION_COUNT
} assumption;

typedef struct {
    arena *pool;
    problem_list *problems;
    const content *base;
    yaml_node *pack;
    const yaml_node **goods; // as the files had them, for matching events; a growable array
    const char **subjects[ASSUMPTION_COUNT]; // growable arrays
} importer;

void importer_assume(importer *in, assumption what, const char *subject);

// The entries of a list under any of these keys, as a growable array. It reports those that are no
// maps or lack `name_key`, and notes keys that are not among `known`, such as "name|type".
const yaml_node **importer_entries(importer *in, const yaml_node *map, const char *keys,
                                   const char *name_key, const char *known);
// The draft's entry of that name under `list_key`, which is added unless another file gave it.
yaml_node *importer_entry(importer *in, yaml_node *parent, const char *list_key,
                          const char *name_key, const yaml_node *name);

// Each reads its part of one file, in this order over all the files.
void importer_read_space(importer *in, const yaml_node *file);
void importer_read_goods(importer *in, const yaml_node *file);
void importer_read_news(importer *in, const yaml_node *file);
// Writes ratings, production and consumption into the draft, given how it loads without them.
void importer_plan_trade(importer *in, const loader *load);
