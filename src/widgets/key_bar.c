// The line that lists a frame's hotkeys. It is drawn last, once they have all been offered.
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/panels.h"

void ui_key_bar(ui_context *ui, ui_rect *area) {
    if (ui_is_compact(ui)) {
        int side = ui->sizes.control;
        ui->key_bar = (ui_rect){area->x + area->width - side, area->y, side, side};
        return;
    }
    int height = ui_size(ui, 1, 24) + ui->tall_key_bar * ui_line_height(ui, UI_SMALL);
    ui_rect bar = ui_cut_bottom(area, height);
    ui_tune_strip(ui, &bar);
    ui->key_bar = ui_inset(bar, ui_size(ui, 1, 20), ui_size(ui, 0, 3));
}

void ui_keep_key_bar_tall(ui_context *ui) {
    ui->keeps_key_bar_tall = true;
}

static bool is_last_of_group(const ui_context *ui, int index) {
    return index + 1 == LENGTH(ui->offers) ||
           !text_equal(ui->offers[index].label, ui->offers[index + 1].label);
}

static int key_width(const ui_context *ui, ui_keycode key) {
    return ui_text_width(ui, UI_SMALL_STRONG, ui_key_name(key).text) + ui_size(ui, 1, 5);
}

static int group_gap(const ui_context *ui) {
    return ui_size(ui, 2, 16);
}

static int label_width(const ui_context *ui, int index) {
    return is_last_of_group(ui, index)
               ? ui_text_width(ui, UI_SMALL, ui->offers[index].label) + group_gap(ui)
               : 0;
}

// From this key to the end of its label.
static int rest_of_group_width(const ui_context *ui, int index) {
    int width = key_width(ui, ui->offers[index].key);
    while (!is_last_of_group(ui, index)) {
        width += key_width(ui, ui->offers[++index].key);
    }
    return width + label_width(ui, index) - group_gap(ui);
}

static bool fits_one_row(const ui_context *ui) {
    int width = 0;
    for (int i = 0; i < LENGTH(ui->offers); i++) {
        width += key_width(ui, ui->offers[i].key) + label_width(ui, i);
    }
    return width - group_gap(ui) <= ui->key_bar.width;
}

// From the end, a whole group at a time, until the rest fit.
static void make_room(ui_context *ui, offer_worth worth) {
    const char *dropped = "";
    for (int i = LENGTH(ui->offers) - 1; i >= 0; i--) {
        key_offer offer = ui->offers[i];
        if (offer.worth == worth && (text_equal(offer.label, dropped) || !fits_one_row(ui))) {
            dropped = offer.label;
            arrdel(ui->offers, (size_t)i);
        }
    }
}

static void choose_offers(ui_context *ui) {
    for (int i = LENGTH(ui->offers) - 1; i >= 0; i--) {
        if (ui->offers[i].layer != ui->top_layer) {
            arrdel(ui->offers, (size_t)i);
        }
    }
    make_room(ui, OFFER_OBVIOUS);
    make_room(ui, OFFER_ON_WIDGET);
    // A dialog may add a row but takes none away, which would shift the page under it.
    bool tall =
        ui->keeps_key_bar_tall || !fits_one_row(ui) || (ui->tall_key_bar && ui->top_layer > 0);
    ui->again |= tall != ui->tall_key_bar;
    ui->tall_key_bar = tall;
}

static void draw_offer(ui_context *ui, ui_rect box, const key_offer *offer) {
    bool hovered = ui_contains(box, ui->pointer);
    if (hovered && ui->event.kind == UI_EVENT_PRESS && ui->event.button == UI_MOUSE_LEFT) {
        ui_use_event(ui);
        ui->clicked_key = offer->key;
    }
    ui_draw_text(ui, ui_cut_left(&box, key_width(ui, offer->key)),
                 UI_SMALL_STRONG | (hovered || ui->display->cells ? UI_ACCENT : UI_PLAIN),
                 ui_key_name(offer->key).text);
    ui_draw_text(ui, box, UI_SMALL | UI_MUTED, offer->label);
}

void ui_finish_key_bar(ui_context *ui) {
    if (ui_is_empty(ui->key_bar) || ui_is_compact(ui)) {
        return;
    }
    choose_offers(ui);
    ui_rect rest = ui->key_bar;
    ui_rect row = ui_cut_top(&rest, ui_line_height(ui, UI_SMALL));
    for (int i = 0; i < LENGTH(ui->offers); i++) {
        if (rest_of_group_width(ui, i) > row.width && 2 * rest.height > row.height) {
            row = ui_cut_top(&rest, row.height);
        }
        int width = key_width(ui, ui->offers[i].key) + label_width(ui, i);
        draw_offer(ui, ui_cut_left(&row, width), &ui->offers[i]);
    }
}
