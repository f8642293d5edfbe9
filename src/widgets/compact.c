// A screen asks for sizes that suit a desk, and nothing measures it beforehand. So each widget
// reports the height that it lacks, the pane around it grows, and the frame runs again.
#include "widgets/compact.h"

#include "base/hash.h"
#include "widgets/context.h"

enum {
    NARROW_BELOW = 720,
    LEAST_REST = 96, // what a pane leaves of the area that it is cut from
    LEAST_GROWTH = 12,
    MOST_GROWTH = 4000,
    MOST_TRIES = 4, // growth may go to gaps before it reaches the widget that asked
    WHEEL_STEP = 60,
};

bool ui_is_compact(const ui_context *ui) {
    return ui->display->compact;
}

bool ui_is_narrow(const ui_context *ui) {
    return ui_is_compact(ui) && ui->display->width < ui_size(ui, 0, NARROW_BELOW);
}

int ui_size_or(const ui_context *ui, int cells, int pixels, int compact) {
    return ui_size(ui, cells, ui_is_compact(ui) ? compact : pixels);
}

int ui_target_size(const ui_context *ui, int cells, int pixels) {
    return ui_size_or(ui, cells, pixels, MAX(pixels, UI_LEAST_TARGET));
}

// Views.

static int view_index(const ui_context *ui) {
    return MIN(ui->layer, MOST_VIEWS - 1);
}

static scrolling_view *view_here(ui_context *ui) {
    return &ui->views[view_index(ui)];
}

ui_rect ui_visible_part(const ui_context *ui, ui_rect box) {
    const scrolling_view *view = &ui->views[view_index(ui)];
    return view->clipped ? ui_overlap(box, view->clip) : box;
}

int ui_grown_height(ui_context *ui, int height) {
    return height + view_here(ui)->panes[0].grown;
}

void ui_name_view(ui_context *ui, const char *name) {
    scrolling_view *view = view_here(ui);
    if (view->clipped) {
        view->next_identity = hash_text(view->next_identity, name);
    }
}

void ui_begin_view(ui_context *ui, ui_rect box, ui_rect *content, const char *name) {
    scrolling_view *view = view_here(ui);
    view->drawn = view->clipped = true;
    ui_name_view(ui, name);
    view->box = view->clip = box;
    view->offset = CLAMP_TO(view->offset, 0, MAX(content->height - box.height, 0));
    content->y -= view->offset;
    view->panes[0].box = *content;
    view->pane_count = 1;
}

void ui_begin_scroll(ui_context *ui, ui_rect *body, const char *name) {
    if (!ui_is_compact(ui)) {
        return;
    }
    ui_rect box = {0, body->y, ui->display->width, body->height};
    body->height = ui_grown_height(ui, body->height);
    ui_begin_view(ui, box, body, name);
    *body = ui_inset(*body, ui->sizes.gap, ui->sizes.gap);
}

void ui_end_scroll(ui_context *ui) {
    view_here(ui)->clipped = false;
}

void ui_keep_in_view(ui_context *ui) {
    view_here(ui)->fixed = true;
}

void ui_unfold(ui_context *ui, const void *owner) {
    scrolling_view *view = view_here(ui);
    view->unfolded.owner = owner;
    if (owner) {
        view->unfolded.offset = view->offset;
    } else {
        view->unfolded.stage = FOLD_SHRINKING;
        ui->taps_from = ui->now + SETTLING_MS;
    }
}

bool ui_is_unfolded(ui_context *ui, const void *owner) {
    return view_here(ui)->unfolded.owner == owner;
}

// Panes.

void ui_need_height(ui_context *ui, ui_rect box, int height) {
    scrolling_view *view = view_here(ui);
    if (!view->clipped || view->cramped || box.width <= 0 || box.height >= height) {
        return;
    }
    int inner = view->pane_count - 1;
    // An area that is used up lies on its pane's lower edge.
    while (inner > 0 &&
           !ui_contains(ui_inset(view->panes[inner].box, 0, -1), (ui_point){box.x, box.y})) {
        inner--;
    }
    pane_fit *pane = &view->panes[inner];
    pane->lacks += height - box.height;
    pane->worst = MAX(pane->worst, height - box.height);
}

static ui_rect stack(ui_context *ui, ui_rect *from, int height, bool off_bottom) {
    scrolling_view *view = view_here(ui);
    pane_fit *pane = NULL;
    if (view->clipped && view->pane_count < MOST_PANES) {
        pane = &view->panes[view->pane_count];
        height += pane->grown;
        int needed = height + ui_size(ui, 0, LEAST_REST);
        ui_need_height(ui, *from, needed);
        view->cramped |= from->height < needed;
        view->pane_count++;
    }
    ui_rect box = (off_bottom ? ui_take_bottom : ui_take_top)(ui, from, height);
    if (pane) {
        pane->box = box;
    }
    return box;
}

ui_rect ui_top_pane(ui_context *ui, ui_rect *from, int height) {
    return stack(ui, from, height, false);
}

ui_rect ui_bottom_pane(ui_context *ui, ui_rect *from, int height) {
    return stack(ui, from, height, true);
}

ui_rect ui_left_pane(ui_context *ui, ui_rect *from, int width, int height) {
    return ui_is_narrow(ui) ? stack(ui, from, ui_size(ui, 0, height), false)
                            : ui_take_left(ui, from, width);
}

ui_rect ui_right_pane(ui_context *ui, ui_rect *from, int width, int height) {
    return ui_is_narrow(ui) ? stack(ui, from, ui_size(ui, 0, height), true)
                            : ui_take_right(ui, from, width);
}

// True if its height changed.
static bool fit_pane(const ui_context *ui, pane_fit *pane) {
    int before = pane->grown;
    if (pane->lacks != pane->lacked) {
        pane->lacked = pane->lacks;
        pane->useful = pane->grown;
        pane->tries = 0;
    }
    if (pane->lacks <= pane->incurable) {
        return false;
    }
    if (pane->tries++ == MOST_TRIES || pane->grown > ui_size(ui, 0, MOST_GROWTH)) {
        pane->grown = pane->useful;
        pane->incurable = pane->lacks;
    } else {
        // Widgets side by side lack the same height, so their sum would be too much.
        pane->grown +=
            MAX(MIN(pane->lacks - pane->incurable, pane->worst), ui_size(ui, 0, LEAST_GROWTH));
    }
    return pane->grown != before;
}

// Rows of controls.

static int row_pitch(const ui_context *ui) {
    return ui->sizes.control + ui->sizes.gap;
}

ui_rect ui_take_control_row(ui_context *ui, ui_rect *area, bool off_bottom) {
    scrolling_view *view = view_here(ui);
    bool wraps = ui_is_compact(ui) && view->row_count < MOST_CONTROL_ROWS;
    int lines = wraps ? MAX(view->rows[view->row_count].lines, 1) : 1;
    int height = lines * row_pitch(ui) - ui->sizes.gap;
    ui_need_height(ui, *area, height);
    ui_rect row = (off_bottom ? ui_take_bottom : ui_take_top)(ui, area, height);
    row.height = MIN(row.height, ui->sizes.control);
    if (wraps) {
        view->rows[view->row_count++] = (control_row){row, lines, 1};
    }
    return row;
}

static control_row *whole_row(ui_context *ui, ui_rect part) {
    scrolling_view *view = view_here(ui);
    for (int i = view->row_count - 1; i >= 0; i--) {
        control_row *row = &view->rows[i];
        if (part.y == row->box.y + (row->needed - 1) * row_pitch(ui) && part.x >= row->box.x &&
            part.x <= row->box.x + row->box.width) {
            return row;
        }
    }
    return NULL;
}

ui_rect ui_cut_from_row(ui_context *ui, ui_rect *row, int width, bool off_right) {
    if (ui_is_compact(ui) && width > row->width) {
        control_row *whole = whole_row(ui, *row);
        if (!whole) {
            return (ui_rect){row->x, row->y, 0, row->height};
        }
        if (row->width < whole->box.width) {
            *row = whole->box;
            row->y += whole->needed++ * row_pitch(ui);
        }
    }
    return (off_right ? ui_cut_right : ui_cut_left)(row, width);
}

// Strips.

void ui_begin_strip(ui_context *ui, ui_rect box) {
    scrolling_view *view = view_here(ui);
    view->strip_count = MIN(view->strip_count + 1, MOST_STRIPS);
    scrolling_strip *strip = &view->strips[view->strip_count - 1];
    strip->box = box;
    strip->clip = ui_visible_part(ui, box);
    strip->next = (ui_point){box.x, box.y};
    strip->count = 0;
}

static scrolling_strip *strip_continued_by(ui_context *ui, ui_rect row) {
    scrolling_view *view = view_here(ui);
    for (int i = 0; i < view->strip_count; i++) {
        if (ui_same_point(view->strips[i].next, (ui_point){row.x, row.y})) {
            return &view->strips[i];
        }
    }
    ui_begin_strip(ui, row);
    return &view->strips[view->strip_count - 1];
}

ui_rect ui_begin_strip_item(ui_context *ui, ui_rect *row, int width, bool selected) {
    scrolling_strip *strip = strip_continued_by(ui, *row);
    ui_rect box = {row->x - strip->offset, row->y, width, row->height};
    strip->count++;
    if (selected && strip->selected != strip->count) {
        int start = row->x - strip->box.x;
        int peek = ui->sizes.control / 2;
        strip->selected = strip->count;
        strip->offset =
            CLAMP_TO(strip->offset, start + width + peek - strip->box.width, start - peek);
        ui->again = true;
    }
    strip->next.x = row->x += width;
    row->width = MAX(row->width - width, 0);
    view_here(ui)->clip = ui_overlap(strip->clip, ui_inset(box, -1, -1));
    ui->strip_was_clipped = view_here(ui)->clipped;
    view_here(ui)->clipped = true;
    return box;
}

void ui_end_strip_item(ui_context *ui) {
    scrolling_view *view = view_here(ui);
    view->clip = view->box;
    view->clipped = ui->strip_was_clipped;
}

// The end of a frame, when any drag that no table wanted moves a strip or the view.

static int take_scroll(ui_context *ui, ui_rect box, bool across) {
    ui_event event = ui->event;
    bool dragged = event.kind == UI_EVENT_SCROLL && ui->drag.across == across;
    if ((!dragged && event.kind != UI_EVENT_WHEEL) || !ui_is_over(ui, box, event.at)) {
        return 0;
    }
    ui_use_event(ui);
    ui->drag.moves_view = dragged;
    return dragged ? -event.by.x - event.by.y : event.steps_down * ui_size(ui, 0, WHEEL_STEP);
}

static void move_offset(ui_context *ui, int *offset, int by, int most) {
    int moved = CLAMP_TO(*offset + by, 0, MAX(most, 0));
    ui->again |= moved != *offset;
    ui->drag.scrolled |= moved != *offset;
    *offset = moved;
}

static void mark_more(ui_context *ui, ui_rect box, const char *sign) {
    box = ui_centered(box, box.width, ui_size(ui, 0, 34));
    ui_draw_surface(ui, box, UI_MUTED, (surface_look){SURFACE_NOTICE});
    ui_draw_text(ui, box, UI_STRONG | UI_ACCENT | UI_CENTER, sign);
}

static void finish_strip(ui_context *ui, scrolling_strip *strip) {
    int most = strip->next.x - strip->box.x - strip->box.width;
    move_offset(ui, &strip->offset, most > 0 ? take_scroll(ui, strip->clip, true) : 0, most);
    ui_rect ends = strip->clip;
    if (strip->offset > 0 && ends.height == strip->box.height) {
        mark_more(ui, ui_cut_left(&ends, ui_size(ui, 0, 16)), "‹");
    }
    if (strip->offset < most && ends.height == strip->box.height) {
        mark_more(ui, ui_cut_right(&ends, ui_size(ui, 0, 16)), "›");
    }
}

// The keyboard takes the lower part of the screen, and the field must stay in the rest.
static int scroll_to_caret(const ui_context *ui, const scrolling_view *view) {
    ui_rect field = ui_inset(ui->caret, 0, -ui->sizes.control / 2);
    if (ui_is_empty(ui->caret) || !ui_is_active(ui) || !ui->field_was_tapped) {
        return 0;
    }
    return MAX(field.y + field.height - view->box.y - view->box.height, 0);
}

static void finish_scrolling(ui_context *ui, scrolling_view *view) {
    int height = view->panes[0].box.height;
    int by = take_scroll(ui, view->box, false) + scroll_to_caret(ui, view);
    move_offset(ui, &view->offset, by, height - view->box.height);
    if (height > view->box.height) {
        ui_rect edge = view->box;
        edge = ui_inset(ui_cut_right(&edge, ui_size(ui, 0, 10)), 1, 1);
        double start = (double)view->offset / height;
        ui_draw(ui,
                (draw_command){DRAW_SCROLLBAR, edge,
                               .scrollbar = {start, start + (double)view->box.height / height}});
    }
}

static void refit(ui_context *ui, scrolling_view *view) {
    uint64_t identity = hash_int(view->next_identity, ui->display->width);
    if (identity != view->identity || (view->fixed && view->panes[0].grown)) {
        memset(view->panes, 0, sizeof view->panes);
        view->identity = identity;
        view->offset = 0;
        view->unfolded = (typeof(view->unfolded)){0};
        ui->again = true;
        return;
    }
    if (view->unfolded.stage == FOLD_SHRINKING) {
        memset(view->panes, 0, sizeof view->panes);
        view->unfolded.stage = FOLD_REFITTING;
        ui->again = true;
        return;
    }
    bool rewrapped = false;
    for (int i = 0; i < view->row_count; i++) {
        rewrapped |= view->rows[i].lines != view->rows[i].needed;
        view->rows[i].lines = view->rows[i].needed;
    }
    // One at a time, from the inside, or a pane would take what the page had grown for another.
    bool changed = rewrapped;
    for (int i = view->pane_count - 1; i >= view->fixed; i--) {
        pane_fit *pane = &view->panes[i];
        if (changed) {
            pane->lacked = 0; // what it lacks next is a new lack, even if it is the same amount
        } else {
            changed = (pane->lacks || !view->cramped) && fit_pane(ui, pane);
        }
    }
    if (!changed && view->unfolded.stage == FOLD_REFITTING) {
        view->offset = view->unfolded.offset;
        view->unfolded.stage = FOLD_STILL;
        changed = true;
    }
    ui->again |= changed;
}

void ui_finish_view(ui_context *ui) {
    scrolling_view *view = view_here(ui);
    if (!view->drawn) {
        return;
    }
    view->clipped = false;
    for (int i = 0; i < view->strip_count; i++) {
        finish_strip(ui, &view->strips[i]);
    }
    finish_scrolling(ui, view);
    refit(ui, view);
}

void ui_start_views(ui_context *ui) {
    for (scrolling_view *view = ui->views; view < ui->views + MOST_VIEWS; view++) {
        if (!view->drawn) {
            *view = (scrolling_view){0};
        }
        view->drawn = view->clipped = view->fixed = view->cramped = false;
        view->pane_count = view->row_count = view->strip_count = 0;
        view->next_identity = 0;
        for (int i = 0; i < MOST_PANES; i++) {
            view->panes[i].lacks = view->panes[i].worst = 0;
        }
    }
}
