// A page of the Factory tab besides the floor.
#pragma once

#include "challenge/puzzle.h"
#include "ui/core/stage.h"
#include "ui/editor/editor.h"

typedef struct {
    stage *on;
    const content *data;
    // Of the plot in view. With no plot leased, these are NULL.
    floor_editor *editor;
    const factory_design *design;
    const factory_analysis *analysis; // also NULL until the first is ready

    const puzzle_def *puzzle; // if the floor is one's

    bool leave; // set it to return to the floor, as after editor_start_paste or editor_go_to
} factory_page_context;

// A page has the first pick of keys. Of those left, Escape returns to the floor, and P, O, C, N, B,
// T and M turn to a page.
typedef struct {
    size_t state_size; // it starts zeroed
    void (*draw)(void *state, factory_page_context *page, ui_rect body);
    void (*release)(void *state); // may be NULL; the content is still there
} factory_page_def;

extern const factory_page_def dashboard_tab, ratios_tab, recipes_tab;
