// The menu that Escape opens, and the help page.
#pragma once

#include "ui/core/navigation.h"
#include "ui/core/stage.h"

typedef struct {
    enum { MENU_CLOSED, MENU_MAIN, MENU_HELP } page;
    int first_line;
    nav_target leaving; // for the caller to act on, and clear
    bool unsaved;       // saving fails, so leaving would lose play
} menu_dialog;

void menu_notice(menu_dialog *self, const json_t *event);
void menu_draw(menu_dialog *self, ui_context *ui, const char *help);
