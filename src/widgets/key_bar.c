// The line that lists a frame's hotkeys. It is drawn last, once they have all been offered.
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/panels.h"

void ui_key_bar(ui_context *ui, ui_rect *area) {
    ui->key_bar = ui_inset(ui_cut_bottom(area, ui_size(ui, 1, 30)), ui_size(ui, 1, 20), 0);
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

static bool offers_fit(const ui_context *ui) {
    int width = 0;
    for (int i = 0; i < LENGTH(ui->offers); i++) {
        width += key_width(ui, ui->offers[i].key) + label_width(ui, i);
    }
    return width - group_gap(ui) <= ui->key_bar.width;
}

static void choose_offers(ui_context *ui) {
    for (int i = LENGTH(ui->offers) - 1; i >= 0; i--) {
        if (ui->offers[i].layer != ui->top_layer) {
            arrdel(ui->offers, (size_t)i);
        }
    }
    // Keys that their widgets show make room for the rest, a whole group at a time.
    const char *dropped = "";
    for (int i = LENGTH(ui->offers) - 1; i >= 0; i--) {
        key_offer offer = ui->offers[i];
        if (offer.shown && (text_equal(offer.label, dropped) || !offers_fit(ui))) {
            dropped = offer.label;
            arrdel(ui->offers, (size_t)i);
        }
    }
}

void ui_finish_key_bar(ui_context *ui) {
    if (ui_is_empty(ui->key_bar)) {
        return;
    }
    choose_offers(ui);
    ui_rect row = ui->key_bar;
    for (int i = 0; i < LENGTH(ui->offers); i++) {
        const key_offer *offer = &ui->offers[i];
        ui_rect box = ui_cut_left(&row, key_width(ui, offer->key) + label_width(ui, i));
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
}
