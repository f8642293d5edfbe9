// All of a shared world that must outlive its server: the game, its content, and whose account
// each player is. It is stored as a checkpoint and the journal entries since.
#pragma once

#include "content/sources.h"
#include "world/world.h"

#include <jansson.h>

typedef struct {
    content *content;
    world *game;
    json_t *members; // by player: `account`, the tick last `seen`, and `topics` once they have any
    json_t *stored;  // by name, those who gave up their place: their `member`, and `career` as text
    bool other_rules; // it was stored by an older version
} realm;

// Today's base game with these packs, named without the folders that they lie in.
content *realm_load_content(const char *const *packs, int pack_count, reason *why);

// Takes a copy of the content, and a seed that nobody can guess.
void realm_create(realm *self, const content *data);
void realm_free(realm *self);

// NULL unless a career of that name is stored.
const json_t *realm_stored_member(const realm *self, const char *username);

// Journal entries, at the present tick. All but the last take effect by realm_apply.
// `place` is the next free one, or else that of a player whose career is to be stored.
json_t *realm_join_entry(const realm *self, int64_t account_id, const char *username,
                         player_id place);
json_t *realm_seen_entry(const realm *self, player_id id);
json_t *realm_topics_entry(const realm *self, player_id id, json_t *topics);
json_t *realm_command_entry(const realm *self, player_id id, const json_t *message);
bool realm_apply(realm *self, const json_t *entry, reason *why);

// The caller frees the text.
char *realm_checkpoint(const realm *self);
// `spare`, unless it is NULL, stands in for stored content that only an older version could read.
bool realm_restore(realm *self, const char *checkpoint, const content *spare, reason *why);

// Moves on to other content. If the state doesn't suit it, nothing changes.
bool realm_adopt(realm *self, const content *data, reason *why);
