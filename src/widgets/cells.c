// Measuring text in character cells, for the terminal and for tests.
#include "widgets/backend.h"

#include <utf8proc.h>

static int read_code(const char *text, int32_t *code) {
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), code);
    *code = length > 0 ? *code : '?';
    return length > 0 ? (int)length : 1;
}

int ui_next_character(const char **text) {
    // Nearly all text is ASCII with no accent after it, and every frame measures all of it.
    if (**text && (unsigned char)**text < 0x80 && (unsigned char)(*text)[1] < 0x80) {
        ++*text;
        return 1;
    }
    int32_t code = 0;
    *text += read_code(*text, &code);
    int columns = MAX(utf8proc_charwidth(code), 1);
    while ((unsigned char)**text >= 0x80) {
        int length = read_code(*text, &code);
        // Terminals give a spacing mark, such as most Indic vowels, a cell of its own.
        if (utf8proc_charwidth(code) > 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_MC) {
            break;
        }
        *text += length;
    }
    return columns;
}

static int measure_columns(void *measurer, ui_style style, const char *text) {
    (void)measurer, (void)style;
    int columns = 0;
    while (*text) {
        columns += ui_next_character(&text);
    }
    return columns;
}

ui_display ui_cell_display(int columns, int rows) {
    ui_display display = {columns, rows, .cells = true, .frame_ms = 80, .measure = measure_columns};
    for (int font = 0; font < UI_FONT_COUNT; font++) {
        display.line_heights[font] = 1;
    }
    return display;
}
