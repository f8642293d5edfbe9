// The whole game as a front end sees it: the title screen, and then a career.
#pragma once

#include "protocol/lobby.h"
#include "widgets/ui.h"

typedef struct app app;

app *app_open(game_lobby *lobby);
void app_frame(ui_context *ui, void *context);
// Saves. False if that failed.
bool app_close(app *self, reason *why);
