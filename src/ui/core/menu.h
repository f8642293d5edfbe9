// The menu that Escape opens, and the help page.
#pragma once

#include "ui/core/stage.h"

// The places that one screen can send the player to. app.c takes them there.
typedef enum {
    NAV_NONE,
    NAV_TITLE,
    NAV_ACADEMY,
    NAV_CHALLENGES,
    NAV_DAILY,
    NAV_WORKSHOP,
    NAV_COMMUNITY,
    NAV_SETTINGS,
    NAV_SAVES,
    NAV_RANKED,
    NAV_SHARED_WORLDS,
} nav_target;

typedef struct {
    enum { MENU_CLOSED, MENU_MAIN, MENU_HELP } page;
    int first_line;
    nav_target leaving; // for the caller to act on, and clear
    bool unsaved;       // saving fails, so leaving would lose play
} menu_dialog;

extern const char menu_about_fingers[]; // the compact layout's help on how to work it

void menu_notice(menu_dialog *self, const json_t *event);
void menu_draw(menu_dialog *self, ui_context *ui, const char *help);
void menu_draw_help(menu_dialog *self, ui_context *ui, const char *help); // with no menu
