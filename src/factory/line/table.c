#include "factory/line/table.h"

#include "base/memory.h"

static table_entry **chain_of(const hash_table *table, uint64_t hash) {
    return &table->chains[hash & (table->chain_count - 1)];
}

static void link_entry(hash_table *table, table_entry *entry) {
    table_entry **chain = chain_of(table, entry->hash);
    entry->next = *chain;
    *chain = entry;
}

static void grow(hash_table *table) {
    hash_table old = *table;
    table->chain_count = MAX(16, 2 * old.chain_count);
    table->chains = NEW_ARRAY(table_entry *, table->chain_count);
    for (size_t i = 0; i < old.chain_count; i++) {
        for (table_entry *entry = old.chains[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(table, entry);
        }
    }
    free(old.chains);
}

table_entry *table_chain(const hash_table *table, uint64_t hash) {
    return table->chain_count ? *chain_of(table, hash) : NULL;
}

void table_add(hash_table *table, table_entry *entry, uint64_t hash) {
    if (table->entry_count++ == table->chain_count) {
        grow(table);
    }
    entry->hash = hash;
    link_entry(table, entry);
}

void table_remove(hash_table *table, table_entry *entry) {
    table_entry **place = chain_of(table, entry->hash);
    while (*place != entry) {
        place = &(*place)->next;
    }
    *place = entry->next;
    table->entry_count--;
}

void table_free(hash_table *table) {
    free(table->chains);
    *table = (hash_table){0};
}
