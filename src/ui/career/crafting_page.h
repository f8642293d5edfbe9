// How a crate or a kind of science is made, with one key each to build, supply and sell it.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    char commodity[NAME_SIZE]; // empty for the tier's crate
    ui_table_state steps, buyers;
    bool choosing_buyer;
    char advised[NAME_SIZE]; // a row to select once it is listed
    int64_t advised_visit;
} crafting_page;

void crafting_page_draw(crafting_page *self, stage *on, ui_rect body);
