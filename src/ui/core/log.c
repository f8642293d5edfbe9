#include "ui/core/log.h"

#include "base/text.h"

void log_add(message_log *log, int64_t tick, severity level, const char *text) {
    log_entry *entry = &log->entries[log->written++ % LOG_KEPT];
    *entry = (log_entry){.severity = level, .tick = tick};
    text_printable(entry->text, sizeof entry->text, text);
}

int log_count(const message_log *log) {
    return (int)MIN(log->written, LOG_KEPT);
}

const log_entry *log_newest(const message_log *log, int back) {
    assert(back >= 0 && back < log_count(log));
    return &log->entries[(log->written - 1 - back) % LOG_KEPT];
}

const char *severity_mark(severity level) {
    return (const char *[]){"", "+ ", "! ", "!! "}[level];
}

ui_style severity_tone(severity level) {
    return (const ui_style[]){UI_MUTED, UI_GOOD, UI_WARNING, UI_BAD}[level];
}

void log_draw_panel(const message_log *log, ui_context *ui, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "Messages");
    if (log_count(log) == 0) {
        ui_line(ui, &area, UI_SMALL | UI_MUTED, "All quiet.");
    }
    bool whole = true;
    for (int back = 0; back < log_count(log) && whole; back++) {
        const log_entry *entry = log_newest(log, back);
        const char *text = ui_format(ui, "%s%s", severity_mark(entry->severity), entry->text);
        const char *fitting = ui_sentences_to_fit(ui, area, UI_SMALL, text);
        whole = text_equal(fitting, text);
        // The newest shows even if it must be cut.
        ui_paragraph(ui, &area, UI_SMALL | severity_tone(entry->severity),
                     *fitting || back > 0 ? fitting : text);
        ui_cut_top(&area, ui_size(ui, 0, 6));
    }
}
