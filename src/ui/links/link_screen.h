// Where a link lands: its design running, or why it can't be opened. Nothing of the player's is
// touched until they choose to take it.
#pragma once

#include "challenge/rules.h"
#include "widgets/ui.h"

typedef struct link_screen link_screen;

// From what follows the link's #. The packs must outlive it.
link_screen *link_screen_open(const char *fragment, const char *const *packs, int pack_count);
void link_screen_close(link_screen *self); // it may be NULL

// What it points to lasts as long as the screen.
typedef struct {
    enum { LINK_STAYS, LINK_LEFT, LINK_TO_BENCH, LINK_TO_PUZZLE, LINK_TO_CUSTOM } way;
    const char *puzzle; // its id
    const char *code;   // NULL for a link to a puzzle alone
    design_rules rules;
    const factory_design *design;
} link_choice;

link_choice link_screen_draw(link_screen *self, ui_context *ui);
// Says why the choice could not be followed.
void link_screen_refuse(link_screen *self, const reason *why);
