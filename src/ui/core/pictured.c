#include "ui/core/pictured.h"

enum { TABLES_KEY = 'z' };

bool page_is_pictured(const ui_context *ui) {
    return ui_has_pictures(ui) && !ui_preferences(ui)->tables;
}

static void offer_tables(ui_context *ui, ui_rect *row, ui_keycode key) {
    bool *tables = &ui_preferences(ui)->tables;
    const char *hint = *tables ? "pictures" : "tables";
    if (ui_is_compact(ui)) {
        *tables ^= key && ui_key(ui, key, hint);
    } else if (ui_has_pictures(ui)) {
        ui_rect box = ui_take_right(ui, row, ui_size(ui, 0, 126));
        box = ui_inset(ui_tight_panel(ui, box, NULL), 0, -ui_size(ui, 0, 6));
        *tables ^= ui_switch(ui, &box, "Tables", key, key ? hint : NULL, *tables);
    }
}

void page_offer_tables(ui_context *ui, ui_rect *row) {
    offer_tables(ui, row, TABLES_KEY);
}

void page_offer_tables_by_click(ui_context *ui, ui_rect *row) {
    offer_tables(ui, row, 0);
}

void page_draw_scenery(ui_context *ui, ui_rect *body, sprite_look look) {
    if (ui_has_pictures(ui)) {
        ui_scenery(ui, ui_page_whole(ui, *body), look);
        ui_cut_bottom(body, ui_size_or(ui, 0, 8, 0));
    }
}

void page_draw_podium(ui_context *ui, ui_rect *area, const podium_place *places, int count) {
    if (count && page_is_pictured(ui) && !ui_is_compact(ui) &&
        area->height >= ui_size(ui, 0, 330)) {
        ui_podium(ui, ui_take_top(ui, area, ui_size(ui, 0, 140)), places, count);
    }
}
