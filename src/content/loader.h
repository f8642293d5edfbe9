// The steps from YAML to tables, for this layer and the pack tools. Each step reports what it
// finds and carries on, so the tables may hold zeros and NO_ID wherever there was a problem.
#pragma once

#include "content/schema.h"

// One named thing, as every pack that mentions it has it.
typedef struct {
    const char *name;
    const yaml_node *name_node; // where it was last named
    const yaml_node **layers;   // its maps, earliest first, as a growable array
    int first_pack, last_pack;
    system_id system; // what it is nested in, or NO_ID
    body_id body;
    uint64_t name_hash;
    bool implied; // only ever referred to: a recipe's product, or a location's planetoid
} entry;

// Text that players will read.
typedef struct {
    const yaml_node *node;
    bool proper; // an invented name
} prose;

typedef struct {
    content *data;
    arena *kept;   // lives as long as `data`
    arena scratch; // the YAML trees
    problem_list *problems;
    bool incomplete; // a file could not be read, so a missing name proves nothing

    bool full[SECTION_COUNT];
    bool systems_replaced;

    // Growable arrays.
    const yaml_node **files; // each source, then any draft; NULL where it could not be read
    entry *entries[SECTION_COUNT];
    prose *texts;
    const yaml_node **unknown_types;
} loader;

// Runs every step. `draft`, if not NULL, is one last pack that is not yet in a file.
// `load->data` is sound only if there are no problems.
void loader_run(loader *load, const content_source *sources, int count, const yaml_node *draft,
                problem_list *problems);
// Frees all but the tables, which it returns.
content *loader_finish(loader *load);

// The steps, in order.
void loader_gather(loader *load, const yaml_node *draft);
void loader_read_fields(loader *load);
void loader_settle_ladder(loader *load);
void loader_settle_goods(loader *load);
void loader_settle_news(loader *load);
void loader_settle_space(loader *load);
void loader_settle_factory(loader *load);
void loader_settle_rules(loader *load);
void loader_settle_career(loader *load);
void loader_settle_achievements(loader *load);
void loader_settle_trade(loader *load); // these two only if all is well so far
void loader_settle_jumps(loader *load);

// Reads `rule`, `ground` and `legend` from a plot's or a puzzle's map, after its other fields.
void loader_read_ground(loader *load, const yaml_node *node, const char *noun, plot_def *plot);

#define REPORT(load, node, ...) problem_add((load)->problems, (node)->place, __VA_ARGS__)

// A record to write in. To everyone else the tables are const.
void *loader_record(const loader *load, section_id section, int index);
// Fills a record from its layers, and reports what is wrong or missing.
void loader_read_record(loader *load, const field *fields, const entry *from, const char *noun,
                        void *record);
// Reports unknown keys. False if it is no map at all.
bool loader_check_keys(loader *load, const field *fields, const yaml_node *map, const char *noun);

// With a `system`, only what is nested in that one.
int loader_find(const loader *load, section_id section, system_id system, const char *name);
// The same, and it reports a name that is missing.
int loader_resolve(loader *load, section_id section, system_id system, const yaml_node *name);
// A commodity, or failing that a commodity type.
item_filter loader_resolve_goods(loader *load, const yaml_node *name);

// The field that has this spelling, or NULL.
const field *loader_field(const field *fields, const char *typed);
// The value under any of a field's spellings, or NULL.
const yaml_node *loader_value(const yaml_node *map, const char *keys);
// The last value that any layer gives, or NULL.
const yaml_node *entry_value(const entry *from, const char *keys);
// The same, or else the entry's name: where to report a problem with that field.
const yaml_node *entry_blame(const entry *from, const char *keys);

// A single value counts as a list of one.
int loader_list_length(const yaml_node *node);
const yaml_node *loader_list_item(const yaml_node *node, int index);

// " Did you mean Mars?", or "".
reason loader_suggest(const char *best);
// iron_plate becomes Iron plate.
const char *loader_title(loader *load, const char *name);
int64_t loader_count_characters(const char *text);
// "Vegan Luna". If that is too long it is reported, at `blamed`.
const char *loader_with_possessive(loader *load, const char *possessive, const yaml_node *blamed,
                                   const char *name);
// Equal for names that text_same_name matches.
uint64_t loader_hash_name(const char *name);
// A number that depends only on the name, for defaults that should differ.
int32_t loader_scatter(const char *name, int32_t salt, int32_t range);
uint32_t loader_color(const char *name);
