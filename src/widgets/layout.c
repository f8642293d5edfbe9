// Sizes, and cutting with gaps.
#include "widgets/context.h"

#include <math.h>

const ui_metrics *ui_sizes(const ui_context *ui) {
    return &ui->sizes;
}

ui_rect ui_screen(const ui_context *ui) {
    return (ui_rect){0, 0, ui->display->width, ui->display->height};
}

int ui_size(const ui_context *ui, int cells, int pixels) {
    return ui->display->cells ? cells : (int)lround(pixels * ui->display->scale);
}

int ui_line_height(const ui_context *ui, ui_style style) {
    return ui->display->line_heights[style & UI_FONT_MASK];
}

int ui_text_width(const ui_context *ui, ui_style style, const char *text) {
    char buffer[NOTATION_BUFFER_SIZE];
    text = ui_in_notation(ui, text, buffer, sizeof buffer);
    return ui->display->measure(ui->display->measurer, style, text);
}

ui_rect ui_take_top(const ui_context *ui, ui_rect *from, int height) {
    ui_rect strip = ui_cut_top(from, height);
    ui_cut_top(from, ui->sizes.gap);
    return strip;
}

ui_rect ui_take_bottom(const ui_context *ui, ui_rect *from, int height) {
    ui_rect strip = ui_cut_bottom(from, height);
    ui_cut_bottom(from, ui->sizes.gap);
    return strip;
}

// Panels part themselves by their borders, but controls side by side on one row would run together.
static int gap_across(const ui_context *ui, ui_rect area) {
    return ui_size(ui, area.height < 3, 12);
}

ui_rect ui_take_left(const ui_context *ui, ui_rect *from, int width) {
    ui_rect strip = ui_cut_left(from, width);
    ui_cut_left(from, gap_across(ui, strip));
    return strip;
}

ui_rect ui_take_right(const ui_context *ui, ui_rect *from, int width) {
    ui_rect strip = ui_cut_right(from, width);
    ui_cut_right(from, gap_across(ui, strip));
    return strip;
}

static void share(int *start, int *length, int gap, int index, int count) {
    assert(index >= 0 && index < count);
    int from = (*length + gap) * index / count;
    int to = (*length + gap) * (index + 1) / count - gap;
    *start += from;
    *length = MAX(to - from, 0);
}

ui_rect ui_grid_row(const ui_context *ui, ui_rect area, int index, int count) {
    share(&area.y, &area.height, ui->sizes.gap, index, count);
    return area;
}

ui_rect ui_grid_column(const ui_context *ui, ui_rect area, int index, int count) {
    share(&area.x, &area.width, gap_across(ui, area), index, count);
    return area;
}
