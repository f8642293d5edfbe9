// How one of a career's screens (protocol/screens.h) is drawn.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    const char *help;  // paragraphs for the help page, with placeholders for keys
    size_t state_size; // it starts zeroed, and each call below is given it
    void (*draw)(void *state, stage *on, ui_rect body);

    // These may be NULL.
    void (*notice)(void *state, stage *on, const json_t *event); // whichever tab is showing
    bool (*interrupt)(void *state, stage *on); // draws a dialog over any tab; true if it did
    void (*release)(void *state);
} tab_def;

#define DECLARE_TAB(id, tab, ...) extern const tab_def tab;
SCREENS(DECLARE_TAB)
