#include "ui/preferences/pages.h"

static void explain(ui_context *ui, ui_rect *area, const char *text) {
    ui_rect row =
        ui_inset(ui_cut_top(area, ui_size(ui, 2, 42)), ui_size(ui, 1, 12), ui_size(ui, 0, 4));
    ui_line(ui, &row, UI_SMALL | UI_MUTED, "%s", text);
}

void display_page_draw(int *row, ui_context *ui, ui_rect area) {
    enum { ROW_COUNT = 4 };
    preferences *chosen = ui_preferences(ui);
    ui_form form = ui_begin_form(ui, &area, row, ROW_COUNT);
    ui_form_stepper(&form, "Interface scale", &chosen->scale, UI_LEAST_SCALE, UI_MOST_SCALE);
    explain(ui, &area, "Above 100% the window grows too, as far as the desktop allows.");
    ui_form_switch(&form, "Full screen", &chosen->full_screen);
    explain(ui, &area, "The window fills the display. F11 does the same on any screen.");
    ui_form_switch(&form, "Reduced motion", &chosen->reduced_motion);
    explain(ui, &area, "Stills what moves only for show, such as fireworks and pulses.");
    ui_form_switch(&form, "Colour-blind palette", &chosen->color_blind);
    explain(ui, &area, "Tells good from bad without relying on red and green.");
}
