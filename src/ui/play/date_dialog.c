#include "ui/play/date_dialog.h"

#include "platform/clock.h"

date_dialog date_dialog_for(const json_t *date_ahead_event) {
    return (date_dialog){wire_int(date_ahead_event, "seconds"),
                         wire_int(date_ahead_event, "backup") * 1000,
                         wire_int(date_ahead_event, "backup_played_until") * 1000,
                         wire_bool(date_ahead_event, "ranked")};
}

static const char *describe_going_back(const date_dialog *self, ui_context *ui) {
    if (!self->backup_ms && !self->ranked) {
        return "";
    }
    const char *whence = self->backup_ms ? ui_format(ui, "where you were on %s",
                                                     date_local(self->played_until_ms).text)
                                         : "the state that the server last checked";
    return ui_format(ui, "Go back plays on from %s%s. Later play is kept as a backup.\n", whence,
                     self->ranked ? ", still ranked" : "");
}

void date_dialog_draw(date_dialog *self, stage *on) {
    ui_context *ui = on->ui;
    const char *going_back = describe_going_back(self, ui);
    const char *words =
        ui_format(ui,
                  "This career was last seen %s in the future. It runs as usual while you play, "
                  "but time away won't be paid until then. If today's date is right:\n%sReset "
                  "keeps everything, but the career then can't be ranked.",
                  duration_text(ui, self->seconds_ahead), going_back);
    int width = ui_size(ui, 62, 560);
    int control = ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, "The clock has gone back", width,
                                   ui_paragraph_height(ui, width, UI_BODY, words) + control +
                                       ui_size(ui, 1, 24));
    ui_rect buttons = ui_take_bottom(ui, &area, control);
    ui_paragraph(ui, &area, UI_BODY, words);

    int count = *going_back ? 3 : 2;
    if (*going_back && ui_button(ui, ui_grid_column(ui, buttons, 0, count),
                                 (ui_button_spec){"Go back", 'g', "go back", .primary = true})) {
        on->goes_back = true;
        on->backup_ms = self->backup_ms;
    }
    bool reset =
        ui_button(ui, ui_grid_column(ui, buttons, count - 2, count),
                  (ui_button_spec){"Reset to today", 'r', "reset", .primary = !*going_back});
    bool leave = ui_button(ui, ui_grid_column(ui, buttons, count - 1, count),
                           (ui_button_spec){"Leave it", UI_KEY_ENTER, "leave it"});
    if (reset) {
        client_do_named(on->client, "action.clock.reset_date");
    }
    if (ui_end_dialog(ui) || reset || leave) {
        self->seconds_ahead = 0;
    }
}
