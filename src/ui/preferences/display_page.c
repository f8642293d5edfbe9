#include "ui/preferences/pages.h"

void display_page_draw(int *row, ui_context *ui, ui_rect area) {
    static const char *const notes[] = {
        "The size of text and controls in the window. Above 100% the window grows too, as far as "
        "the desktop allows.",
        "The window fills the display. F11 does the same on any screen.",
        "Stills what moves only for show, such as fireworks, pulses and floating numbers.",
        "Tells good from bad by colours that don't depend on seeing red and green."};
    preferences *chosen = ui_preferences(ui);
    ui_form form = ui_begin_form(ui, &area, row, COUNT_OF(notes));
    ui_form_stepper(&form, "Interface scale", &chosen->scale, UI_LEAST_SCALE, UI_MOST_SCALE);
    ui_form_switch(&form, "Full screen", &chosen->full_screen);
    ui_form_switch(&form, "Reduced motion", &chosen->reduced_motion);
    ui_form_switch(&form, "Colour-blind palette", &chosen->color_blind);
    ui_cut_top(&area, ui_size(ui, 1, 16));
    area = ui_inset(area, ui_size(ui, 1, 12), 0);
    ui_paragraph(ui, &area, UI_MUTED, notes[*row]);
}
