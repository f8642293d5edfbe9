// One of a career's main screens. Its place in `main_tabs` gives it its function key.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    const char *name;
    const char *help;  // paragraphs for the help page
    size_t state_size; // it starts zeroed, and each call below is given it
    void (*draw)(void *state, stage *on, ui_rect body);

    // These may be NULL.
    void (*notice)(void *state, stage *on, const json_t *event); // whichever tab is showing
    bool (*interrupt)(void *state, stage *on); // draws a dialog over any tab; true if it did
    void (*release)(void *state);
} tab_def;

extern const tab_def kitchen_tab, market_tab, map_tab, factory_tab, fleet_tab, bank_tab, career_tab,
    players_tab;
extern const tab_def *const main_tabs[TAB_COUNT];
