#include "widgets/clipboard.h"

#include "platform/paths.h"
#include "widgets/context.h"
#include "widgets/panels.h"

enum { LARGEST_DROPPED_FILE = 8 << 20 };

void ui_copy(ui_context *ui, const char *text) {
    free(ui->copied);
    ui->copied = memory_copy_text(text);
    ui->copy_announced = false;
}

void ui_keep_copy_in_file(ui_context *ui, const char *text) {
    const char *news = ui->copy_announced ? ui->toast.text : "Copied as a share code too.";
    const char *line = ui_format(ui, "%s\n", text);
    file_path path;
    reason why;
    bool kept = file_of_player("copied.txt", &path, &why) &&
                file_make_folders(path_folder(path.text).text, &why) &&
                file_write(path.text, line, strlen(line), &why);
    // Parts are copied all the time while building, and once is enough to hear of it.
    if (!ui->copy_announced && ui->copy_file_named) {
        return;
    }
    ui->copy_file_named = kept;
    if (kept) {
        ui_toast(ui, UI_GOOD, "%s If it won't paste, it is in %s", news,
                 pictures_short_path(path.text).text);
    } else {
        ui_toast(ui, UI_WARNING, "It may not be on the clipboard, and no file could be made. %s",
                 why.text);
    }
}

static const char *read_dropped(ui_context *ui, const char *path) {
    reason why;
    reason_set(&why, "%s is not a file.", path);
    char *text =
        file_inspect(path).is_ordinary ? file_read_text(path, LARGEST_DROPPED_FILE, &why) : NULL;
    if (!text) {
        ui_toast(ui, UI_WARNING, "%s", why.text);
        return NULL;
    }
    const char *kept = ui_format(ui, "%s", text);
    free(text);
    return kept;
}

void ui_finish_drop(ui_context *ui) {
    if (ui->event.kind == UI_EVENT_PASTE && ui->event.dropped) {
        ui_use_event(ui);
        ui_toast(ui, UI_INFO,
                 "Drop a design on a floor or among the blueprints, or a career on Saves.");
    }
}

const char *ui_take_paste(ui_context *ui) {
    if (ui->event.kind != UI_EVENT_PASTE || !ui_is_active(ui)) {
        return NULL;
    }
    ui_use_event(ui);
    return ui->event.dropped && ui->layer == 0 ? read_dropped(ui, ui->event.text) : ui->event.text;
}

const char *ui_take_file(ui_context *ui) {
    if (ui->event.kind != UI_EVENT_PASTE || !ui->event.dropped || !ui_is_active(ui)) {
        return NULL;
    }
    ui_use_event(ui);
    return ui->event.text;
}

bool ui_request_paste(ui_context *ui) {
    ui->paste_requested = !ui->display->cells;
    return ui->paste_requested;
}

char *ui_collect_copied(ui_context *ui) {
    char *text = ui->copied;
    ui->copied = NULL;
    return text;
}

bool ui_collect_paste_request(ui_context *ui) {
    bool requested = ui->paste_requested;
    ui->paste_requested = false;
    return requested;
}
