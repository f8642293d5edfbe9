// Turns the output of `tmux capture-pane -p -e -N` into a PNG, as a terminal would show it.
#include <pango/pangocairo.h>

#include "art/shapes.h"
#include "platform/files.h"
#include "widgets/backend.h"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, DEFAULT_INK = 0xD0D0D0, MAX_BYTES = 1 << 24 };

typedef struct {
    uint32_t ink, paper;
    bool bold, dim, reverse;
} pen;

static uint32_t palette(long index) {
    static const uint32_t basic[] = {0x000000, 0xE05050, 0x40C070, 0xE0B040,
                                     0x5080F0, 0xC060C0, 0x40C0C0, 0xD0D0D0};
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (index < 16) {
        return basic[index % 8];
    }
    if (index >= 232) {
        return 0x010101 * (uint32_t)(8 + 10 * (index - 232));
    }
    index -= 16;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

// From just after "ESC [" to just after the closing "m".
static const char *read_style(const char *text, pen *style) {
    char *end = NULL;
    do {
        long code = strtol(text, &end, 10);
        uint32_t *color = code / 10 == 3 ? &style->ink : code / 10 == 4 ? &style->paper : NULL;
        if (color && code % 10 == 8) {
            *color = palette(strtol(end + strlen(";5;"), &end, 10));
        } else if (color) {
            *color = code == 39 ? DEFAULT_INK : code == 49 ? 0 : palette(code % 10);
        } else if (code == 0) {
            *style = (pen){DEFAULT_INK};
        }
        style->bold |= code == 1;
        style->dim |= code == 2;
        style->reverse |= code == 7;
        text = end + (*end != '\0');
    } while (*end == ';');
    return text;
}

static void draw_cell(cairo_t *cairo, PangoLayout *layout, ui_rect box, const char *text,
                      pen style) {
    uint32_t ink = style.dim ? ui_mix_colors(style.ink, style.paper, 0.55) : style.ink;
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    art_fill(cairo, style.reverse ? ink : style.paper);
    art_color(cairo, style.reverse ? style.paper : ink, 1);

    // Terminals draw blocks themselves, so that they meet without seams.
    int code = (int)g_utf8_get_char(text);
    if (code >= 0x2580 && code <= 0x2588) {
        double height = code == 0x2580 ? box.height / 2.0 : box.height * (code - 0x2580) / 8.0;
        cairo_rectangle(cairo, box.x, code == 0x2580 ? box.y : box.y + box.height - height,
                        box.width, height);
        cairo_fill(cairo);
        return;
    }
    PangoFontDescription *font = pango_font_description_from_string(
        style.bold ? "DejaVu Sans Mono Bold 16.6px" : "DejaVu Sans Mono 16.6px");
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);
    cairo_move_to(cairo, box.x, box.y + 15.6);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
}

// Gives the size of it all in pixels.
static ui_point draw_screen(cairo_t *cairo, const char *text) {
    PangoLayout *layout = pango_cairo_create_layout(cairo);
    pen style = {DEFAULT_INK};
    ui_point size = {0};
    for (int x = 0; *text;) {
        const char *start = text;
        if (text[0] == '\x1b' && text[1] == '[') {
            text = read_style(text + 2, &style);
        } else if (*text == '\n') {
            text++;
            x = 0;
            size.y += CELL_HEIGHT;
        } else {
            ui_rect box = {x, size.y, CELL_WIDTH * ui_next_character(&text), CELL_HEIGHT};
            char character[32];
            snprintf(character, sizeof character, "%.*s", (int)(text - start), start);
            draw_cell(cairo, layout, box, character, style);
            x += box.width;
            size.x = MAX(size.x, x);
        }
    }
    g_object_unref(layout);
    return size;
}

// Fontconfig keeps its memory until the process ends.
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

int main(int count, char **arguments) {
    reason why = {"Usage: terminal_picture FILE.png <CAPTURE"};
    char *text = count == 2 ? file_read_text("-", MAX_BYTES, &why) : NULL;
    if (!text) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
    ui_point size = draw_screen(cairo_create(recording), text);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
    cairo_t *cairo = cairo_create(picture);
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
    return cairo_surface_write_to_png(picture, arguments[1]) != CAIRO_STATUS_SUCCESS;
}
