// The plots on the worlds that the player has seen: leasing one, and choosing which to work on.
#pragma once

#include "scenes/floor_scene.h"
#include "ui/core/stage.h"

typedef struct {
    ui_table_state table;
    floor_camera camera;
    int previewed;
    scene_part *parts; // what is built on that plot
    int64_t read_at;   // the tick of the answer that they came from
    bool shows_rules, confirming;
    int rules_scroll;
} plots_page;

// Gives the row of `plots` that the player has opened or asked to lease, or NULL.
const plot_row *plots_page_draw(plots_page *self, stage *on, const content *data,
                                const factory_plots *plots, ui_rect body);
void plots_page_free(plots_page *self);
