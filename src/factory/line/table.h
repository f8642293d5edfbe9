// A hash table of entries that their owners allocate and compare. stb_ds's tables won't do here:
// making one writes to a global seed, and analysis runs on other threads. Zeroed, it is empty.
#pragma once

#include "base/base.h"

typedef struct table_entry {
    struct table_entry *next;
    uint64_t hash;
} table_entry;

typedef struct {
    table_entry **chains;
    size_t chain_count, entry_count;
} hash_table;

// Every entry with this hash is on the chain, among others.
table_entry *table_chain(const hash_table *table, uint64_t hash);
void table_add(hash_table *table, table_entry *entry, uint64_t hash);
void table_remove(hash_table *table, table_entry *entry);
void table_free(hash_table *table);
