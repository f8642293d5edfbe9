// The message log: what has happened since the game was opened, in words, by severity.
#pragma once

#include "widgets/widgets.h"

typedef enum { SEVERITY_INFO, SEVERITY_GOOD, SEVERITY_WARNING, SEVERITY_ERROR } severity;

enum { LOG_KEPT = 200 };

typedef struct {
    char text[400];
    severity severity;
    int64_t tick;
} log_entry;

typedef struct {
    log_entry entries[LOG_KEPT];
    int64_t written;
} message_log;

void log_add(message_log *log, int64_t tick, severity level, const char *text);
int log_count(const message_log *log);
const log_entry *log_newest(const message_log *log, int back);

// A mark goes with each colour, so that severity never rests on colour alone.
const char *severity_mark(severity level);
ui_style severity_tone(severity level);

void log_draw_panel(const message_log *log, ui_context *ui, ui_rect box);
