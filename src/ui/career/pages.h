// The pages of the Career tab.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    ui_table_state table;
    int64_t tier; // the player's when the page was last drawn
    int first_line;
} ladder_page;

typedef struct {
    char commodity[NAME_SIZE]; // empty for the tier's crate
    ui_table_state steps, buyers;
    bool choosing_buyer;
    char advised[NAME_SIZE]; // a row to select once it is listed
    int64_t heeded;
} crafting_page;

typedef struct {
    ui_table_state table;
    int64_t heeded;
} research_page;

// True if the player asks to see the ending again.
bool ladder_page_draw(ladder_page *self, stage *on, ui_rect body);
void crafting_page_draw(crafting_page *self, stage *on, ui_rect body);
// Gives a kind of science whose making the player wants to see, or NULL.
const char *research_page_draw(research_page *self, stage *on, ui_rect body);
void income_page_draw(ui_table_state *state, stage *on, ui_rect body);
