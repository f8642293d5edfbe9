#include "widgets/figures.h"

#include "widgets/context.h"

// Written so that a fraction that is no number, such as 0 / 0, comes out as 0.
static double within_one(double fraction) {
    return fraction > 0 ? MIN(fraction, 1) : 0;
}

static void draw_gauge(ui_context *ui, ui_rect box, ui_style tone, double fraction, int pips) {
    box = ui_centered(box, box.width, ui->sizes.gauge);
    ui_draw(ui, (draw_command){DRAW_GAUGE, box, tone, .gauge = {within_one(fraction), pips}});
}

void ui_gauge(ui_context *ui, ui_rect box, ui_style tone, double fraction) {
    draw_gauge(ui, box, tone, fraction, 0);
}

void ui_pips(ui_context *ui, ui_rect box, ui_style tone, int lit, int count) {
    bool room = count * ui_size(ui, 1, 5) <= box.width;
    draw_gauge(ui, box, tone, (double)lit / MAX(count, 1), room ? count : 0);
}

void ui_meter(ui_context *ui, ui_rect *area, const char *label, const char *value, ui_style tone,
              double fraction) {
    ui_need_height(ui, *area, ui_size(ui, 1, 24) + ui->sizes.gauge);
    ui_rect row = ui_cut_top(area, ui_size(ui, 1, 24));
    row = ui_centered(row, row.width, ui_line_height(ui, UI_BODY));
    ui_span(ui, &row, UI_STRONG | UI_MUTED | UI_RIGHT, "%s", value);
    ui_span(ui, &row, UI_BODY, "%s", label);
    ui_gauge(ui, ui_cut_top(area, ui->sizes.gauge), tone, fraction);
    ui_cut_top(area, ui_size(ui, 0, 8));
}

void ui_bars(ui_context *ui, ui_rect box, const int *counts, int count, int marked) {
    static const char *const blocks[] = {"_", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    int tallest = 1, pitch = box.width / MAX(count, 1);
    for (int i = 0; i < count; i++) {
        tallest = MAX(tallest, counts[i]);
    }
    int steps = ui->display->cells ? COUNT_OF(blocks) - 1 : box.height;
    for (int i = 0; i < count; i++) {
        ui_style tone = i == marked ? UI_ACCENT : counts[i] ? UI_INFO : UI_MUTED;
        int height = (int)(((int64_t)counts[i] * steps + tallest - 1) / tallest);
        if (ui->display->cells) {
            ui_draw_text(ui, ui_cut_left(&box, 1), tone, i == marked ? "▲" : blocks[height]);
            continue;
        }
        ui_rect bar = ui_cut_left(&box, pitch);
        bar = ui_cut_bottom(&bar, MAX(height, ui_size(ui, 0, i == marked ? 8 : counts[i] ? 3 : 1)));
        bar.width -= ui_size(ui, 0, 2);
        ui_draw(ui, (draw_command){DRAW_GAUGE, bar, tone, .gauge = {1, 1}});
    }
}

static chart_picture scale_chart(ui_context *ui, ui_chart_spec chart) {
    bool has_reference = chart.reference != 0;
    double low = has_reference || chart.count == 0 ? chart.reference : chart.values[0];
    double high = low;
    for (int i = 0; i < chart.count; i++) {
        low = MIN(low, chart.values[i]);
        high = MAX(high, chart.values[i]);
    }
    low = chart.from_zero ? MIN(low, 0) : low - (high - low) / 8;
    if (high <= low) { // a level line runs through the middle, or along zero
        low -= !chart.from_zero;
        high += 1;
    }
    double *heights = ARENA_ARRAY(&ui->memory, double, chart.count);
    for (int i = 0; i < chart.count; i++) {
        heights[i] = within_one((chart.values[i] - low) / (high - low));
    }
    return (chart_picture){heights, chart.count,
                           has_reference ? (chart.reference - low) / (high - low) : -1};
}

void ui_chart(ui_context *ui, ui_rect box, ui_chart_spec chart) {
    ui_style small = UI_SMALL | UI_MUTED;
    int line = ui_line_height(ui, small);
    ui_rect axis = {0};
    if (chart.start_label || chart.end_label) {
        axis = ui_cut_bottom(&box, line);
        ui_cut_bottom(&box, ui_size(ui, 0, 5));
    }
    chart_picture picture = scale_chart(ui, chart);
    if (chart.reference_label && picture.reference >= 0 && box.height >= line) {
        ui_rect side = ui_cut_right(&box, ui_text_width(ui, small, chart.reference_label));
        ui_cut_right(&box, ui->sizes.space);
        int y = (int)((1 - picture.reference) * side.height) - line / 2;
        ui_cut_top(&side, MIN(y, side.height - line));
        ui_line(ui, &side, small, "%s", chart.reference_label);
    }
    axis.width = box.width;
    ui_span(ui, &axis, small | UI_RIGHT, "%s", chart.end_label ? chart.end_label : "");
    if (chart.start_label && ui_text_width(ui, small, chart.start_label) <= axis.width) {
        ui_span(ui, &axis, small, "%s", chart.start_label);
    }
    ui_draw(ui, (draw_command){DRAW_CHART, box, chart.tone, .chart = picture});
}

// Draws the mark beside the first line, and gives what is left for the text.
static ui_rect indent_for_mark(ui_context *ui, ui_rect area, ui_style tone, mark_kind mark) {
    int size = ui_size(ui, 1, 20);
    ui_rect margin = ui_cut_left(&area, size);
    margin = ui_cut_top(&margin, ui_line_height(ui, UI_STRONG));
    if (margin.height == ui_line_height(ui, UI_STRONG)) {
        ui_draw_mark(ui, ui_centered(margin, size, size), tone, mark);
    }
    ui_cut_left(&area, ui_size(ui, 1, 10));
    return area;
}

void ui_checklist_row(ui_context *ui, ui_rect *area, bool done, const char *text) {
    ui_cut_top(area, ui_size(ui, 0, 7));
    ui_rect rest =
        indent_for_mark(ui, *area, done ? UI_GOOD : UI_MUTED, done ? MARK_DONE : MARK_TO_DO);
    ui_paragraph(ui, &rest, done ? UI_MUTED : UI_STRONG, text);
    ui_cut_top(area, rest.y - area->y + ui_size(ui, 0, 9));
}

void ui_bullet(ui_context *ui, ui_rect *area, ui_style tone, const char *text, const char *detail) {
    ui_rect rest = indent_for_mark(ui, *area, tone, MARK_DOT);
    ui_paragraph(ui, &rest, UI_STRONG, text);
    ui_paragraph(ui, &rest, UI_SMALL | UI_MUTED, detail ? detail : "");
    ui_cut_top(area, rest.y - area->y + ui->sizes.gap);
}

void ui_empty_note(ui_context *ui, ui_rect area, const char *text) {
    ui_style style = UI_MUTED | UI_CENTER;
    int width = MIN(area.width, ui_size(ui, 56, 480));
    int height = ui_paragraph_height(ui, width, style, text);
    ui_need_height(ui, area, height);
    int side = area.height >= height + ui_size(ui, 0, 170) ? ui_size(ui, 0, 72) : 0;
    ui_rect box = ui_centered(area, width, height + side * 5 / 4);
    ui_rect jar = ui_centered(ui_cut_top(&box, side * 5 / 4), side, side);
    ui_draw(ui, (draw_command){DRAW_ICON, jar, .icon = {0x6A5782, "jar"}});
    ui_paragraph(ui, &box, style, text);
}

void ui_item_icon(ui_context *ui, ui_rect *row, ui_icon icon) {
    if (!icon.shape) {
        return;
    }
    int size = ui_size(ui, 1, 20);
    ui_rect box = ui_centered(ui_cut_left(row, size), size, size);
    ui_cut_left(row, ui->sizes.space);
    ui_icon_in(ui, box, icon);
}

void ui_icon_in(ui_context *ui, ui_rect box, ui_icon icon) {
    icon.shape = ui_printable(ui, icon.shape);
    ui_draw(ui, (draw_command){DRAW_ICON, box, .icon = icon});
}
