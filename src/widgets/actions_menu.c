// The compact layout's key bar: a menu of whatever a frame offers by key alone, and of the buttons
// that found no room.
#include "base/array.h"
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/controls.h"
#include "widgets/panels.h"

#include <ctype.h>

bool ui_take_choice(ui_context *ui, ui_keycode key) {
    bool chosen =
        ui->event.kind == UI_EVENT_CHOICE && ui->event.key == key && ui->layer == ui->choice.layer;
    if (chosen) {
        ui_use_event(ui);
    }
    return chosen;
}

static void choose(ui_context *ui, const key_offer *offer) {
    ui->choice.key = offer->key;
    ui->choice.layer = offer->layer;
}

static key_offer *find_offer(const ui_context *ui, ui_keycode key, int layer) {
    return FIND(offer, ui->offers, offer->key == key && offer->layer == layer);
}

static bool shares_label(const ui_context *ui, const key_offer *offer) {
    return FIND(other, ui->offers,
                other->key != offer->key && other->layer == offer->layer &&
                    text_equal(other->label, offer->label)) != NULL;
}

static const char *label_of(ui_context *ui, const key_offer *offer) {
    const char *label = ui_format(ui, "%c%s", toupper((unsigned char)*offer->label),
                                  offer->label + !!*offer->label);
    if (offer->key == UI_KEY_LEFT || offer->key == UI_KEY_RIGHT) {
        return ui_format(ui, offer->key == UI_KEY_LEFT ? "← %s" : "%s →", label);
    }
    if (!shares_label(ui, offer)) {
        return label;
    }
    return offer->hotkey > ACTION_NONE
               ? action_get(offer->hotkey)->title
               : ui_format(ui, "%s %s", label, ui_key_name(offer->key).text);
}

// Up and Down move a cursor, as do the arrows that go with them. A finger goes straight there.
static bool moves_cursor(const ui_context *ui, const key_offer *offer) {
    const key_offer *up = find_offer(ui, UI_KEY_UP, offer->layer);
    return offer->key >= UI_KEY_UP && offer->key <= UI_KEY_RIGHT && up &&
           text_equal(up->label, offer->label);
}

static bool is_listed(const ui_context *ui, const key_offer *offer, int layer) {
    return offer->layer == layer && offer->worth == OFFER_ESSENTIAL && !moves_cursor(ui, offer);
}

static int count_listed(const ui_context *ui, int layer) {
    int count = 0;
    EACH(offer, ui->offers) {
        count += is_listed(ui, offer, layer);
    }
    return count;
}

void ui_action_bar(ui_context *ui, ui_rect box, const ui_keycode *hotkeys, int count) {
    int gap = ui_size(ui, 0, 4);
    int across = MAX(box.width / ui_size(ui, 0, 60), 1);
    int room = across * ((box.height + gap) / (ui->sizes.control + gap));
    for (int i = 0, placed = 0; i < count && placed < room; i++) {
        key_offer *found = find_offer(ui, ui_bound_key(ui, hotkeys[i]), ui->layer);
        if (!found || found->worth != OFFER_ESSENTIAL) {
            continue;
        }
        found->worth = OFFER_ON_WIDGET;
        key_offer offer = *found;
        int pitch = (box.width + gap) / across;
        ui_rect place = {box.x + placed % across * pitch,
                         box.y + placed / across * (ui->sizes.control + gap), pitch - gap,
                         ui->sizes.control};
        placed++;
        if (ui_button(ui, place, (ui_button_spec){label_of(ui, &offer)})) {
            choose(ui, &offer);
        }
    }
}

bool ui_sign_button(ui_context *ui, ui_rect box, const char *sign) {
    bool fits = ui_text_width(ui, UI_HEADING, sign) < box.width * 3 / 5;
    ui_draw_text(ui, box, (fits ? UI_HEADING : UI_STRONG) | UI_CENTER, sign);
    return ui_click_if(ui, ui_take_click(ui, box));
}

static void draw_back_button(ui_context *ui) {
    key_offer *back = find_offer(ui, UI_KEY_ESCAPE, 0);
    if (back && !ui_is_empty(ui->back_button)) {
        back->worth = OFFER_ON_WIDGET;
        if (ui_sign_button(ui, ui->back_button, "←")) {
            choose(ui, back);
        }
    }
}

void ui_draw_menu_button(ui_context *ui, ui_rect box) {
    if (ui->layer == 0) {
        draw_back_button(ui);
    }
    if (count_listed(ui, ui->layer) && !ui_is_empty(box) && ui_sign_button(ui, box, "•••")) {
        ui->menu_is_open = true;
    }
}

// The page's first offers are its own, and so go lowest, nearest the thumb.
void ui_finish_actions_menu(ui_context *ui) {
    enum { COLUMNS = 2 };
    int layer = ui->top_layer;
    int count = count_listed(ui, layer);
    ui->menu_is_open &= count > 0;
    if (!ui->menu_is_open) {
        return;
    }
    int rows = (count + COLUMNS - 1) / COLUMNS;
    int height = rows * (ui->sizes.control + ui->sizes.gap) - ui->sizes.gap;
    ui_rect area = ui_begin_dialog(ui, "Actions", ui_size(ui, 0, 420), height);
    ui_rect row = {0};
    for (int i = 0, placed = 0; placed < count; i++) {
        key_offer offer = ui->offers[i];
        if (!is_listed(ui, &offer, layer)) {
            continue;
        }
        row = placed % COLUMNS ? row : ui_take_bottom(ui, &area, ui->sizes.control);
        if (ui_button(ui, ui_grid_column(ui, row, placed++ % COLUMNS, COLUMNS),
                      (ui_button_spec){label_of(ui, &offer)})) {
            choose(ui, &offer);
            ui->menu_is_open = false;
        }
    }
    ui->menu_is_open &= !ui_end_dialog(ui);
}
