// Widgets that only show something: gauges, charts and marked rows.
#pragma once

#include "widgets/ui.h"

// `fraction` runs from 0 to 1. A gauge is centred in the height of its box.
void ui_gauge(ui_context *ui, ui_rect box, ui_style tone, double fraction);
void ui_pips(ui_context *ui, ui_rect box, ui_style tone, int lit, int count);
// A label, a value and their gauge, off the top.
void ui_meter(ui_context *ui, ui_rect *area, const char *label, const char *value, ui_style tone,
              double fraction);

typedef struct {
    const double *values; // oldest first
    int count;
    ui_style tone;
    bool from_zero;   // otherwise the scale fits the values
    double reference; // a dashed line, such as a target; 0 for none
    // Each may be NULL.
    const char *reference_label, *start_label, *end_label;
} ui_chart_spec;

void ui_chart(ui_context *ui, ui_rect box, ui_chart_spec chart);

// A small histogram, from left to right. `marked` stands out, and may be -1. In cells it is a row.
void ui_bars(ui_context *ui, ui_rect box, const int *counts, int count, int marked);

// Rows off the top, whose text wraps. `detail` may be NULL.
void ui_checklist_row(ui_context *ui, ui_rect *area, bool done, const char *text);
void ui_bullet(ui_context *ui, ui_rect *area, ui_style tone, const char *text, const char *detail);

// A message in the middle of an area that has nothing else to show, under an empty jar.
void ui_empty_note(ui_context *ui, ui_rect area, const char *text);

// An item's picture, off the left of a row.
void ui_item_icon(ui_context *ui, ui_rect *row, ui_icon icon);
// The same, as large as the box.
void ui_icon_in(ui_context *ui, ui_rect box, ui_icon icon);
