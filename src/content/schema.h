// The format of a pack, as tables: which keys there are, how each is read, and where it is kept.
#pragma once

#include "content/content.h"
#include "content/yaml.h"

typedef enum {
    SECTION_CATEGORY,
    SECTION_ITEM,
    SECTION_NEWS,
    SECTION_SYSTEM,
    SECTION_BODY,
    SECTION_PLACE,
    SECTION_SHIP,
    SECTION_PIRATE,
    SECTION_BANK,
    SECTION_MACHINE,
    SECTION_RECIPE,
    SECTION_RULE,
    SECTION_TIER,
    SECTION_GOAL,
    SECTION_MILESTONE,
    SECTION_RESEARCH,
    SECTION_PERK,
    SECTION_HEIRLOOM,
    SECTION_HANDICAP,
    SECTION_ACHIEVEMENT,
    SECTION_CAREER, // this and those after it are rules: one nameless record each
    SECTION_KITCHEN,
    SECTION_MARKET,
    SECTION_TRAVEL,
    SECTION_FACTORY,
    SECTION_PORT,
    SECTION_FLEET,
    SECTION_COMBAT,
    SECTION_BANKING,
    SECTION_CONTRACTS,
    SECTION_RIVAL,
    SECTION_COUNT
} section_id;

typedef enum {
    FIELD_NAME,        // what the entry is known by
    FIELD_PROPER_NAME, // the same, but invented, so no dictionary has it
    FIELD_TEXT,        // one line of at most `high` characters
    FIELD_PROPER_TEXT,
    FIELD_STORY,       // paragraphs
    FIELD_WHOLE,       // from `low` to `high`
    FIELD_DECIMAL,     // times `scale` and rounded, then from `low` to `high`
    FIELD_FRACTION,    // a numerator, with the denominator at `second_offset`
    FIELD_COLOR,       // #RRGGBB
    FIELD_CHOICE,      // the index of one of `choices`
    FIELD_WORD,        // one of `choices` itself
    FIELD_REFERENCE,   // the name of an entry in `section`
    FIELD_RECORD,      // one record of `fields`, kept in place
    FIELD_REFERENCES,  // from here on, lists, with their length at `second_offset`
    FIELD_PRODUCTION,  // commodities and weights, merged with those of earlier packs
    FIELD_CONSUMPTION, // the same, and commodity types too
    FIELD_COUNTS,      // commodities and amounts, in a fixed array
    FIELD_RECORDS,     // at most `high` records of `fields`
    FIELD_SECTION,     // entries of `section`, nested here
    FIELD_ELSEWHERE,   // known, and read by other code
    FIELD_TYPE_COUNT
} field_type;

// A field with no `fallback` must be given. With this one it is left empty, or worked out later.
#define OPTIONAL ""

typedef struct field {
    const char *key; // other spellings follow, each after a '|'; NULL ends a table
    field_type type;
    uint32_t offset;
    size_t size;
    const char *fallback;
    money low, high;
    int64_t scale;
    const char *const *choices; // ends in NULL
    section_id section;
    uint32_t second_offset;
    const struct field *fields;
    size_t record_size;
} field;

typedef struct {
    const char *noun;
    const field *fields; // the first is the name, except in rules
    size_t offset;       // in `content`, of the table or the rules
    size_t count_offset, record_size;
    int limit;
} section_schema;

extern const section_schema schema_sections[SECTION_COUNT];
extern const field schema_file[];   // the keys at the top of a file
extern const field schema_effect[]; // one entry of an event's `affects`
