#include "platform/exchange.h"
#include "ui/title/title.h"

enum { LOOK_EVERY_MS = 1000, REMIND_MS = 10 * 60 * 1000 };

static const char *const troubles[] = {
    [STORAGE_TEMPORARY] = "This browser keeps your saves only for now, and may clear them.",
    [STORAGE_FULL] = "This browser's storage is full, so your play is not being saved.",
    [STORAGE_REFUSED] = "This browser refuses to store anything, so your play is not being saved.",
};

void storage_note(ui_context *ui, ui_rect *area, const char *advice) {
    storage_state state = storage_now();
    if (state != STORAGE_LASTING) {
        ui_paragraph(ui, area,
                     UI_SMALL | UI_CENTER | (state == STORAGE_TEMPORARY ? UI_MUTED : UI_BAD),
                     ui_format(ui, "%s %s", troubles[state], advice));
    }
}

static bool draw_alarm(storage_alarm *self, ui_context *ui, storage_state state, bool has_career) {
    const char *words = ui_format(
        ui, "%s It lasts until this tab is closed. %s", troubles[state],
        state == STORAGE_FULL
            ? "Export your career to a file, or make room: the game keeps trying."
            : "Export your career to a file before then, or allow this site to keep data.");
    int width = ui_size(ui, 56, 480);
    ui_rect area = ui_begin_dialog(ui, "Not saved", width,
                                   ui_paragraph_height(ui, width, UI_BODY, words) +
                                       ui_sizes(ui)->control + ui_size(ui, 1, 40));
    ui_rect buttons = row_below(ui, &area);
    ui_paragraph(ui, &area, UI_BODY, words);
    // No keys but Esc, since it may open while the player is pressing others.
    bool exports = button_in_column(
        ui, buttons, 0, 2,
        BUTTON("Export", .refusal = has_career ? NULL : "No career yet", .primary = true));
    bool plays_on = button_in_column(ui, buttons, 1, 2, BUTTON("Play on"));
    self->showing = !ui_end_dialog(ui) && !plays_on && !exports;
    self->next_ms = ui_now(ui) + REMIND_MS;
    return exports;
}

bool storage_alarm_draw(storage_alarm *self, ui_context *ui, bool playing, bool has_career) {
    storage_state state = storage_now();
    if (!exchange_is_by_path()) {
        ui_wake_in(ui, LOOK_EVERY_MS);
    }
    if (state < STORAGE_FULL) {
        *self = (storage_alarm){0};
        return false;
    }
    self->showing |= ui_now(ui) >= self->next_ms || (playing && !self->shown_playing);
    self->shown_playing |= playing;
    return self->showing && draw_alarm(self, ui, state, has_career);
}
