// All of a shared world that must outlive its server: the game, its content, and whose account
// each player is. It has no lock, so each copy belongs to one thread.
//
// Restoring a checkpoint and applying the journal entries since gives exactly the state that play
// had reached.
#pragma once

#include "content/sources.h"
#include "world/world.h"

#include <jansson.h>

typedef struct shared_state {
    content *content;
    world *game;
    json_t *members; // by player: `account`, the tick last `seen`, and `topics` once they have any
    // Those who gave up their place; see archive.h.
    int64_t departures;
    json_t *stored;                   // by name, the departures that are not in the archive yet
    const struct held_lease *archive; // with NULL, they all stay here
    bool other_rules;                 // it was stored by an older version
} shared_state;

// Today's base game with these packs, named without the folders that they lie in.
content *shared_state_load_content(const char *const *packs, int pack_count, reason *why);

// Takes a copy of the content, and a seed that nobody can guess.
void shared_state_create(shared_state *self, const content *data);
void shared_state_free(shared_state *self);

// Whose career is stored under that name: 0 if none is, and -1 if the database failed.
int64_t shared_state_stored_account(const shared_state *self, const char *username);
// Moves stored careers out of memory. The journal must hold all that has happened.
void shared_state_archive(shared_state *self);

// Journal entries, at the present tick. All but the last take effect by shared_state_apply.
// `place` is the next free one, or else that of a player whose career is to be stored.
json_t *shared_state_join_entry(const shared_state *self, int64_t account_id, const char *username,
                                player_id place);
json_t *shared_state_seen_entry(const shared_state *self, player_id id);
json_t *shared_state_topics_entry(const shared_state *self, player_id id, json_t *topics);
json_t *shared_state_command_entry(const shared_state *self, player_id id, const json_t *message);
bool shared_state_apply(shared_state *self, const json_t *entry, reason *why);

// The caller frees the text.
char *shared_state_checkpoint(const shared_state *self);
// `spare`, unless it is NULL, stands in for stored content that only an older version could read.
bool shared_state_restore(shared_state *self, const char *checkpoint, const content *spare,
                          reason *why);

// Moves on to other content. If the state doesn't suit it, nothing changes.
bool shared_state_adopt(shared_state *self, const content *data, reason *why);
