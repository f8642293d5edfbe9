// The pictures on the server's pages that are not of anyone's design. Each is a PNG.
#pragma once

#include "art/export/export.h"

enum { SCENERY_MAP_WIDTH = 640, SCENERY_MAP_HEIGHT = 400 };

// A puzzle's ground, deposits and fixed parts.
bool scenery_draw_map(art_context *art, const content *data, const puzzle_def *puzzle,
                      export_file *out, reason *why);

// A banner of a world at work, such as mars.png, or a face, such as marge.png.
bool scenery_exists(const char *file);
bool scenery_draw(art_context *art, const char *file, export_file *out, reason *why);
