// The careers of players who have lost their place in a world. They are kept in the database, so a
// world's memory doesn't grow with all who have ever played in it.
//
// Departures are numbered, and each has a row. So a replay of the journal finds a career as it was
// then, even if its player has since come back and left again.
#pragma once

#include "base/text.h"
#include "server/worlds/storage.h"

// A departure is an object of `number`, `member`, `rules_version` and `career`, which is text.
write_outcome archive_add(const held_lease *held, const char *name, const json_t *departure);

// These look at departures up to that number.

// The account whose career it is: 0 if there is none, and -1 if the database failed.
int64_t archive_account(const held_lease *held, const char *name, int64_t up_to);
// The player's last departure, or NULL if there is none. False if it could not be read.
bool archive_find(const held_lease *held, const char *name, int64_t up_to, json_t **out);
// Moves on to the next name, from the empty one, and back to that after the last. False if the
// database failed.
bool archive_next_name(const held_lease *held, int64_t up_to, char name[NAME_SIZE]);
// Drops those that a later one has replaced. No checkpoint may be from before that number.
void archive_trim(const held_lease *held, int64_t up_to);
