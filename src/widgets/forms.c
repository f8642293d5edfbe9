#include "widgets/forms.h"

#include "widgets/context.h"
#include "widgets/figures.h"
#include "widgets/panels.h"

enum { STEP = 5 };

static void draw_knob(ui_context *ui, ui_rect box, ui_rect track, int percent) {
    int size = MIN(ui_size(ui, 1, 16), box.height);
    ui_rect knob = ui_centered(box, size, size);
    knob.x = track.x + MIN(track.width * percent / 100, track.width - 1) - size / 2;
    if (ui->display->cells) {
        ui_draw_text(ui, knob, UI_STRONG | UI_ACCENT, "●");
    } else {
        ui_draw_surface(ui, knob, 0, ui_pointed_look(ui, box, SURFACE_PRIMARY_BUTTON, false));
    }
}

bool ui_slider(ui_context *ui, ui_rect box, int *percent) {
    int before = *percent;
    ui_rect track = ui_inset(box, ui_size(ui, 0, 8), 0);
    ui_take_drags(ui, box);
    int span = track.width - ui_size(ui, 1, 0);
    if (span > 0 && ui_is_holding(ui, box) && ui->press.button == UI_MOUSE_LEFT) {
        (void)ui_take_click(ui, box);
        *percent = ((ui->pointer.x - track.x) * 100 + span / 2) / span;
    }
    *percent -= STEP * ui_take_wheel(ui, box);
    *percent = CLAMP_TO(*percent, 0, 100);
    ui_gauge(ui, track, UI_ACCENT, *percent / 100.0);
    draw_knob(ui, box, track, *percent);
    ui->again |= *percent != before;
    return *percent != before;
}

ui_form ui_begin_form(ui_context *ui, ui_rect *area, int *chosen, int row_count) {
    *chosen -= ui_key(ui, UI_KEY_UP, "choose");
    *chosen += ui_key(ui, UI_KEY_DOWN, "choose");
    *chosen = (*chosen + row_count) % row_count;
    return (ui_form){ui, area, chosen};
}

// Gives the box for the control.
static ui_rect begin_row(ui_form *form, const char *label, bool *is_chosen) {
    ui_context *ui = form->ui;
    ui_need_height(ui, *form->area, ui_size_or(ui, 1, 36, 52));
    ui_rect row = ui_cut_top(form->area, ui_size_or(ui, 1, 36, 52));
    if (ui->event.kind == UI_EVENT_PRESS && ui_is_hovering(ui, row)) {
        *form->chosen = form->next;
        ui->again = true;
    }
    *is_chosen = *form->chosen == form->next++;
    // In cells the highlight stops at the label, or it would hide a slider's bar.
    ui_rect lit = {row.x, row.y, ui->display->cells ? 23 : row.width, row.height};
    ui_draw_surface(ui, lit, 0, ui_pointed_look(ui, lit, SURFACE_ROW, *is_chosen));
    row = ui_inset(row, ui_size(ui, 1, 12), ui_size(ui, 0, 4));
    ui_draw_text(ui, ui_cut_left(&row, ui_size_or(ui, 23, 220, 156)), *is_chosen ? UI_STRONG : 0,
                 label);
    return row;
}

static int take_sideways(ui_context *ui, bool is_chosen) {
    int step = -(is_chosen && ui_key(ui, UI_KEY_LEFT, "change"));
    return step + (is_chosen && ui_key(ui, UI_KEY_RIGHT, "change"));
}

bool ui_form_slider(ui_form *form, const char *label, int *percent) {
    ui_context *ui = form->ui;
    bool is_chosen;
    ui_rect box = begin_row(form, label, &is_chosen);
    ui_rect figure = ui_cut_right(&box, ui_size(ui, 5, 56));
    int before = *percent;
    *percent += STEP * take_sideways(ui, is_chosen);
    ui_slider(ui, box, percent);
    ui_text(ui, figure, UI_STRONG | UI_RIGHT, "%d%%", *percent);
    return ui_click_if(ui, *percent != before);
}

static bool small_button(ui_context *ui, ui_rect box, const char *text) {
    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_BUTTON, false));
    ui_draw_text(ui, box, UI_STRONG | UI_CENTER, text);
    return ui_take_click(ui, box);
}

bool ui_form_stepper(ui_form *form, const char *label, int *percent, int least, int most) {
    ui_context *ui = form->ui;
    bool is_chosen;
    ui_rect box = begin_row(form, label, &is_chosen);
    int before = *percent;
    int steps = take_sideways(ui, is_chosen);
    steps -= small_button(ui, ui_cut_left(&box, ui_size(ui, 5, 44)), "−");
    ui_rect figure = ui_cut_left(&box, ui_size(ui, 8, 72));
    steps += small_button(ui, ui_cut_left(&box, ui_size(ui, 5, 44)), "+");
    *percent = CLAMP_TO(before + STEP * steps, least, most);
    ui_text(ui, figure, UI_STRONG | UI_CENTER, "%d%%", *percent);
    return ui_click_if(ui, *percent != before);
}

bool ui_form_switch(ui_form *form, const char *label, bool *on) {
    ui_context *ui = form->ui;
    bool is_chosen;
    ui_rect box = begin_row(form, label, &is_chosen);
    box = ui_cut_left(&box, ui_size(ui, 18, 160));
    bool flipped = take_sideways(ui, is_chosen) || ui_take_click(ui, box) ||
                   (is_chosen && (ui_key(ui, UI_KEY_ENTER, NULL) || ui_key(ui, ' ', NULL)));
    *on ^= flipped;
    ui_draw_surface(ui, box, 0,
                    ui_pointed_look(ui, box, *on ? SURFACE_PRIMARY_BUTTON : SURFACE_BUTTON, false));
    ui_draw_text(ui, box, UI_STRONG | UI_CENTER | (*on ? UI_ON_ACCENT : 0), *on ? "On" : "Off");
    return ui_click_if(ui, flipped);
}

bool ui_form_link(ui_form *form, const char *label, const char *value) {
    ui_context *ui = form->ui;
    bool is_chosen;
    ui_rect box = begin_row(form, label, &is_chosen);
    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_BUTTON, false));
    ui_text(ui, ui_inset(box, ui_size(ui, 1, 10), 0), UI_BODY, "%s", value);
    return ui_click_if(ui,
                       ui_take_click(ui, box) || (is_chosen && ui_key(ui, UI_KEY_ENTER, "change")));
}

bool ui_end_top_dialog(ui_context *ui) {
    bool dismissed = ui_end_dialog(ui);
    ui->layer = 0;
    return dismissed;
}
