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
void app_frame(ui_context *ui, void *context);
// Saves. False if that failed.
bool app_close(app *self, reason *why);
