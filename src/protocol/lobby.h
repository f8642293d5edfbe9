// The careers that a title screen can offer, and the way into them.
#pragma once

#include "protocol/link.h"

typedef struct {
    char name[256];
    int64_t idle_seconds; // since it was last played
} career_listing;

typedef struct game_lobby game_lobby;
struct game_lobby {
    const career_listing *careers; // the last played first
    int career_count;
    bool can_start; // false where one save was named, and holds a career already

    game_link *(*resume)(game_lobby *self, int index, reason *why);
    game_link *(*start)(game_lobby *self, const char *name, reason *why);
};
