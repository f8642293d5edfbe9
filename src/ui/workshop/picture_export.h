// Exports a blueprint as a picture. starjar-render draws it, so play goes on meanwhile.
#pragma once

#include "platform/files.h"
#include "platform/programs.h"
#include "widgets/ui.h"

// Zeroed, it is idle.
typedef struct {
    const char *const *packs; // whose parts the designs may use
    int pack_count;
    child *renderer;
    file_path path;
} picture_export;

bool picture_export_start(picture_export *self, const char *code, const char *path, reason *why);
// Call each frame. It says when the picture is done, or why it failed.
void picture_export_watch(picture_export *self, ui_context *ui);
void picture_export_close(picture_export *self);
