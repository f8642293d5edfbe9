// The screen's own copy of a leased plot. It runs between the world's answers, with the edits that
// they don't yet include, so that building never waits.
#pragma once

#include "ui/core/stage.h"
#include "ui/editor/editor.h"
#include "ui/factory/landing_pads.h"

typedef struct {
    int64_t serial;
    floor_edit *edits;
    bool to_bots; // with `order`; otherwise they are made at once
    bot_order order;
} sent_edits;

typedef struct {
    const content *data;
    factory_engine *engine;
    place_id place;
    int number;

    stage *on;
    answer_stamp answer; // the last that was taken, which gave what follows
    arena texts;
    const char **locked; // by machine
    const char **locked_recipes;
    bool has_bots;
    int tier;
    int64_t target;
    factory_floor *floor;
    factory_warehouse store;
    site_bots bots;
    landing_pads pads;
    sent_edits *unanswered;
    int64_t quiet_until; // no questions in the middle of a run of edits

    // Ready-made lines that were asked for together. Each is planned once the last is built.
    struct {
        int64_t left, until_ms;
        item_id good;
        floor_tile last;
    } queued;
} plot_copy;

plot_copy *plot_copy_new(const content *data, place_id place, int number);
void plot_copy_free(plot_copy *self);

// Brings it up to now. The site has no floor until the world has answered.
editor_site plot_copy_update(plot_copy *self, stage *on);
