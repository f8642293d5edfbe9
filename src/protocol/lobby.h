// The careers that a title screen can offer, the way into them, and the care of their saves.
#pragma once

#include "base/format.h"
#include "protocol/link.h"

enum { LOBBY_MAX_BACKUPS = 32, LOBBY_PREPARED = 1000 };

typedef struct {
    char name[256];
    int64_t idle_seconds; // since it was last played
} career_listing;

typedef struct {
    int64_t made_ms, bytes;
} backup_listing;

typedef enum {
    RANKED_NOT,
    RANKED_CHECKED, // the last play sent was accepted
    RANKED_SENDING,
    RANKED_WAITING,    // for the server to come back, or for room on the disk
    RANKED_SIGNED_OUT, // or signed in as someone else
    RANKED_REFUSED,    // until the player goes back to the last checked state
} ranked_state;

// How the career being played stands with its server.
typedef struct {
    ranked_state state;
    reason detail;
    char career[40];
    int64_t checked_seconds, unchecked_seconds;
} ranked_status;

typedef struct game_lobby game_lobby;
struct game_lobby {
    const career_listing *careers; // the last played first
    int career_count;
    bool can_start; // false where one save was named, and holds a career already

    // Does a slice of the work of resuming, and gives how much is done, in thousandths. A refresh
    // gives the work up.
    int (*prepare)(game_lobby *self, int index);
    game_link *(*resume)(game_lobby *self, int index, reason *why);
    game_link *(*start)(game_lobby *self, const char *name, reason *why);

    // These are for when no career is being played, and each brings `careers` up to date.
    void (*refresh)(game_lobby *self);
    int (*list_backups)(game_lobby *self, int index, backup_listing out[LOBBY_MAX_BACKUPS]);
    bool (*restore)(game_lobby *self, int index, int64_t made_ms, reason *why);
    bool (*export_to)(game_lobby *self, int index, const char *path, reason *why);
    bool (*import_from)(game_lobby *self, const char *path, formatted *name, reason *why);
    bool (*remove)(game_lobby *self, int index, reason *why);
    // Plays the career that was played last on from one of its backups.
    game_link *(*go_back)(game_lobby *self, int64_t made_ms, reason *why);

    // The version of the rules and content that a ranked career would be played on.
    formatted (*board)(game_lobby *self);
    // Plays a ranked career on from the state that its server gave, in place of any save of it.
    game_link *(*adopt)(game_lobby *self, const json_t *career, reason *why);
    // These are for the career being played.
    ranked_status (*ranking)(game_lobby *self);
    void (*send_ranking)(game_lobby *self);
};
