// The community server inside the game: its screens, and the outbox that works behind every other.
// Nothing here waits for the network, or contacts anything before the player has named a server.
#pragma once

#include "challenge/puzzle.h"
#include "factory/blueprint.h"
#include "net/account.h"
#include "widgets/ui.h"

typedef struct community community;

// For the app. The account and the packs must outlive it.

community *community_open(net_account *account, const char *const *packs, int pack_count);
// The address of the page that the game is in, for links. It must outlive it too.
void community_use_site(community *self, const char *site);
void community_close(community *self); // it may be NULL
// Call these first and last in every frame. The first is true if it has drawn the whole screen.
bool community_begin_frame(community *self, ui_context *ui);
void community_end_frame(community *self);
// The code of a challenge that the player chose to play in this frame, or NULL.
const char *community_challenge(const community *self);

// For any screen.

community *community_of(const ui_context *ui); // NULL in an app that has none
// Covers the screen, until the player comes back.
void community_show(community *self);
void community_hide(community *self);

// Each copies a link to the browser's game, or says why it can't. On the desktop it leads to the
// player's server.
void community_copy_link(community *self, const content *data, const blueprint *plan);
void community_copy_code_link(community *self, const char *code);

// These ask for a sign-in if they need one.
void community_publish(community *self, const content *data, const blueprint *plan);
void community_publish_challenge(community *self, const char *title, const char *code);
void community_submit(community *self, const puzzle_def *puzzle, int version, const char *name,
                      const char *code);

// As far as is known since the game started.
bool community_has_submitted(const community *self, const puzzle_def *puzzle, const char *code);
// "World: #3 of 40" by the balanced score, "Waits to be sent", or "". It lasts for the frame.
const char *community_standing(community *self, const char *challenge);
// One challenge's boards. Gives what is left of their top row, for a button of the caller's.
ui_rect community_draw_board(community *self, const puzzle_def *challenge, ui_rect body);
