// Histograms and fronts, of a player's own solutions or of the whole world's.
#pragma once

#include "challenge/score.h"
#include "widgets/ui.h"

const char *score_text(ui_context *ui, score_kind kind, fraction value); // lasts for the frame

// Neighbouring bins are joined until they fit. `marked` may be -1.
void histogram_draw(ui_context *ui, ui_rect area, score_kind kind, score_histogram bins, int marked,
                    const char *mark);

typedef struct {
    score_card scores;
    bool on_front, own;
} front_point;

// A panel that plots the score against another, each with its better end up or to the right.
void front_draw(ui_context *ui, ui_rect box, score_kind kind, const front_point *points, int count,
                int chosen);
