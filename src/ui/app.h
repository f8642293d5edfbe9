// The whole game as a front end sees it: the title screen, and the places that it leads to.
#pragma once

#include "net/account.h"
#include "protocol/lobby.h"
#include "widgets/ui.h"

typedef struct app app;

app *app_open(game_lobby *lobby);
// For the Workshop, which has no career to take its content from. They must outlive the app.
void app_use_packs(app *self, const char *const *packs, int count);
// For all that is online. It must outlive the app.
void app_use_account(app *self, net_account *who);
// Goes to that shared world on the account's server; with NULL, to the list of them.
void app_join_world(app *self, const char *name);
// The address of the page that the game is in, for the links that it copies. It must outlive the
// app, and comes after the account.
void app_use_site(app *self, const char *site);
// Shows what follows a link's #, as challenge/links.h has it, over whatever is being played.
void app_open_link(app *self, const char *fragment);
bool app_shows_link(const app *self);
bool app_asks_whether_to_quit(const app *self); // as it does after Esc on the title screen
void app_frame(ui_context *ui, void *context);
// Saves. False if that failed.
bool app_close(app *self, reason *why);
