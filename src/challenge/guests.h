// The puzzles that a book takes in after it is loaded. Any thread may add or find one, with no
// lock, and each stays where it is until the list is freed.
#pragma once

#include "challenge/puzzle.h"

typedef struct guest_list guest_list;

guest_list *guests_new(void);
void guests_free(guest_list *list);

const puzzle_def *guests_find(const guest_list *list, const char *id); // or NULL
// Gives the list's own copy. If it has a puzzle with that id already, it gives that one.
const puzzle_def *guests_add(guest_list *list, const puzzle_def *puzzle);
