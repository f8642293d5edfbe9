// A design as a file to show off: a PNG, an SVG, or a GIF of it running.
#pragma once

#include "art/context.h"
#include "base/long_text.h"
#include "challenge/judge.h"

enum {
    EXPORT_MAX_PARTS = 50000,
    EXPORT_MAX_SIDE = 1000, // in tiles, once empty stretches are shortened
    EXPORT_MAX_GIF_PARTS = 5000,
    EXPORT_MAX_GIF_SIDE = 160,
};

typedef enum { EXPORT_PNG, EXPORT_SVG, EXPORT_GIF, EXPORT_FORMAT_COUNT } export_format;

typedef enum {
    EXPORT_CAPTIONED, // with its name and scores
    EXPORT_BARE,      // the floor alone, for a page that gives the rest as text
    EXPORT_THUMBNAIL, // the same, small, and always of one size
} export_style;

typedef struct {
    export_format format;
    export_style style;
    const content *data;
    const factory_design *design; // it must have passed design_check
    const puzzle_def *puzzle;     // to be judged against; may be NULL
    const char *author;           // may be NULL
    int64_t effort;               // for measuring it, as in analysis_options
} export_order;

typedef struct {
    long_text bytes;
    ui_point size;
    reason fault; // why it does not solve the puzzle, or ""
} export_file;

// By the extension, in any case.
bool export_format_of(const char *path, export_format *out);

// Whether there is something to draw, and not too much. It is quick.
bool export_check(const export_order *order, reason *why);
// Checks, measures and draws it. On failure there is nothing to free.
bool export_design(art_context *art, const export_order *order, export_file *out, reason *why);
void export_file_free(export_file *file);
