#include "widgets/geometry.h"

ui_rect ui_cut_top(ui_rect *from, int height) {
    ui_rect strip = *from;
    strip.height = CLAMP_TO(height, 0, from->height);
    from->y += strip.height;
    from->height -= strip.height;
    return strip;
}

ui_rect ui_cut_bottom(ui_rect *from, int height) {
    height = CLAMP_TO(height, 0, from->height);
    from->height -= height;
    return (ui_rect){from->x, from->y + from->height, from->width, height};
}

ui_rect ui_cut_left(ui_rect *from, int width) {
    ui_rect strip = *from;
    strip.width = CLAMP_TO(width, 0, from->width);
    from->x += strip.width;
    from->width -= strip.width;
    return strip;
}

ui_rect ui_cut_right(ui_rect *from, int width) {
    width = CLAMP_TO(width, 0, from->width);
    from->width -= width;
    return (ui_rect){from->x + from->width, from->y, width, from->height};
}

ui_rect ui_inset(ui_rect box, int x, int y) {
    return (ui_rect){box.x + x, box.y + y, MAX(box.width - 2 * x, 0), MAX(box.height - 2 * y, 0)};
}

ui_rect ui_centered(ui_rect box, int width, int height) {
    width = CLAMP_TO(width, 0, box.width);
    height = CLAMP_TO(height, 0, box.height);
    return (ui_rect){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                     height};
}

ui_rect ui_overlap(ui_rect a, ui_rect b) {
    int left = MAX(a.x, b.x);
    int top = MAX(a.y, b.y);
    int right = MIN(a.x + a.width, b.x + b.width);
    int bottom = MIN(a.y + a.height, b.y + b.height);
    return (ui_rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

ui_point ui_middle(ui_rect box) {
    return (ui_point){box.x + box.width / 2, box.y + box.height / 2};
}

bool ui_is_empty(ui_rect box) {
    return box.width <= 0 || box.height <= 0;
}

bool ui_contains(ui_rect box, ui_point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

bool ui_encloses(ui_rect box, ui_rect inner) {
    ui_rect shared = ui_overlap(box, inner);
    return shared.width == inner.width && shared.height == inner.height;
}

bool ui_intersect(ui_rect a, ui_rect b) {
    return !ui_is_empty(ui_overlap(a, b));
}

bool ui_same_point(ui_point a, ui_point b) {
    return a.x == b.x && a.y == b.y;
}
