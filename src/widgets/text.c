// Single lines of text.
#include "base/text.h"
#include "widgets/context.h"

#include <utf8proc.h>

// More than any line can show, so that a huge text costs no more than a long one.
enum { MAX_LINE_CHARACTERS = 1024 };

const char *ui_format_list(ui_context *ui, const char *format, va_list arguments) {
    return arena_format_list(&ui->memory, format, arguments);
}

const char *ui_format(ui_context *ui, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    return text;
}

char *ui_printable(ui_context *ui, const char *text) {
    size_t size = strlen(text) + 1;
    char *printable = ARENA_ARRAY(&ui->memory, char, size);
    text_printable(printable, size, text);
    return printable;
}

static char *in_capitals(ui_context *ui, const char *printable) {
    char *capitals = ARENA_ARRAY(&ui->memory, char, 2 * strlen(printable) + 1);
    for (char *end = capitals; *printable;) {
        int32_t code = 0;
        printable += utf8proc_iterate((const uint8_t *)printable, -1, &code);
        end += utf8proc_encode_char(utf8proc_toupper(code), (uint8_t *)end);
    }
    return capitals;
}

int ui_bytes_that_fit(ui_context *ui, ui_style style, const char *text, const char *suffix,
                      int width) {
    int ends[MAX_LINE_CHARACTERS + 1] = {0};
    int high = 0;
    for (const char *next = text; *next && high < MAX_LINE_CHARACTERS;) {
        ui_next_character(&next);
        ends[++high] = (int)(next - text);
    }
    int low = 0;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (ui_text_width(ui, style, ui_format(ui, "%.*s%s", ends[middle], text, suffix)) > width) {
            high = middle - 1;
        } else {
            low = middle;
        }
    }
    return ends[low];
}

ui_rect ui_draw_text(ui_context *ui, ui_rect box, ui_style style, const char *text) {
    int height = ui_line_height(ui, style);
    if (!*text || box.width <= 0 || 4 * box.height < 3 * height) {
        return (ui_rect){box.x, box.y};
    }
    const char *whole = ui_printable(ui, text);
    text = whole;
    if ((style & UI_FONT_MASK) == UI_CAPTION && !ui->display->cells) {
        text = in_capitals(ui, text);
    }
    int width = ui_text_width(ui, style, text);
    if (width > box.width) {
        int kept = ui_bytes_that_fit(ui, style, text, "…", box.width);
        while (kept > 0 && strchr(" ,", text[kept - 1])) {
            kept--;
        }
        ui_offer_whole_text(ui, box, whole);
        text = ui_format(ui, "%.*s…", kept, text);
        width = MIN(ui_text_width(ui, style, text), box.width);
    }

    ui_rect taken = {box.x, box.y + (box.height - height) / 2, width, height};
    if (style & UI_BASELINE && !ui->display->cells) {
        taken.y = box.y + (box.height - height) * 3 / 4;
    }
    if (style & (UI_CENTER | UI_RIGHT)) {
        taken.x += (box.width - width) / (style & UI_CENTER ? 2 : 1);
    }
    ui_draw(ui, (draw_command){DRAW_TEXT, taken, style, text});
    return taken;
}

void ui_text(ui_context *ui, ui_rect box, ui_style style, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    ui_draw_text(ui, box, style, text);
}

void ui_line(ui_context *ui, ui_rect *area, ui_style style, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    ui_draw_text(ui, ui_cut_top(area, ui_line_height(ui, style)), style, text);
}

static void draw_span(ui_context *ui, ui_rect *row, ui_style style, const char *text) {
    int width = ui_draw_text(ui, *row, style, text).width;
    if (width > 0) {
        (style & UI_RIGHT ? ui_cut_right : ui_cut_left)(row, width + ui->sizes.space);
    }
}

void ui_span(ui_context *ui, ui_rect *row, ui_style style, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    draw_span(ui, row, style | UI_BASELINE, text);
}

void ui_pair(ui_context *ui, ui_rect *area, const char *label, ui_style style, const char *format,
             ...) {
    FORMATTED_TEXT(value, ui, format);
    ui_rect row = ui_cut_top(area, MAX(ui->sizes.row, ui_line_height(ui, style)));
    draw_span(ui, &row, style | UI_RIGHT, value);
    int label_width = ui_draw_text(ui, row, UI_MUTED, label).width;
    // Across a wide panel, a rule leads the eye from one to the other.
    ui_cut_left(&row, label_width + 2 * ui->sizes.space);
    ui_cut_right(&row, ui->sizes.space);
    if (!ui->display->cells && label_width && *value && row.width > ui_size(ui, 0, 300)) {
        ui_draw_mark(ui, ui_centered(row, row.width, 1), 0, MARK_RULE);
    }
}
