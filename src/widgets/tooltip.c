// The whole of a text that was cut short, shown once the pointer has rested on it.
#include "widgets/context.h"

enum { REST_MS = 450 };

void ui_offer_whole_text(ui_context *ui, ui_rect box, const char *text) {
    if (ui->tooltip.resting && ui_is_hovering(ui, box)) {
        ui->tooltip.text = text;
        ui->tooltip.beside = box;
    }
}

void ui_finish_tooltip(ui_context *ui) {
    const char *text = ui->tooltip.text;
    int64_t wait = ui->tooltip.since + REST_MS - ui->now;
    if (text && wait > 0) {
        ui_wake_in(ui, wait);
    }
    if (!text || wait > 0) {
        return;
    }
    ui_rect screen = ui_screen(ui);
    ui_rect beside = ui->tooltip.beside;
    ui_point padding = {ui_size(ui, 2, 12), ui_size(ui, 0, 7)};
    int width = MIN(ui_text_width(ui, UI_BODY, text), ui_size(ui, 60, 520));
    int height = MIN(ui_paragraph_height(ui, width, UI_BODY, text), screen.height / 3);
    ui_rect box = {0, beside.y + beside.height, width + 2 * padding.x, height + 2 * padding.y};
    box.x = CLAMP_TO(beside.x - padding.x, 0, screen.width - box.width);
    box.y = box.y + box.height <= screen.height ? box.y : MAX(beside.y - box.height, 0);
    ui_draw_surface(ui, box, UI_MUTED, (surface_look){SURFACE_NOTICE});
    box = ui_inset(box, padding.x, padding.y);
    ui_paragraph(ui, &box, UI_BODY, text);
}
