// The way into a shared world: the server's worlds, who is in them, and logging in.
#pragma once

#include "ui/community/fetch.h"
#include "ui/community/sign_in.h"
#include "widgets/table.h"

typedef struct {
    net_account *account;
    fetch_cache cache;
    sign_in_dialog sign_in;
    ui_table_state worlds, players;
    char world[160];
    bool wants_in; // to that world, as soon as the player is signed in
    net_call *login;
    int64_t retry_at;
    reason refusal;
} world_lobby;

// With a `name`, which may be NULL, it goes straight to that world.
void world_lobby_open(world_lobby *self, net_account *account, const char *name);
void world_lobby_close(world_lobby *self);

typedef enum { LOBBY_STAYS, LOBBY_JOINED, LOBBY_LEFT } lobby_outcome;
lobby_outcome world_lobby_draw(world_lobby *self, ui_context *ui);
