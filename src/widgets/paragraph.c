// Wrapped text.
#include "widgets/context.h"

// The bytes of `text`, which has no line break, that make its first line.
static int first_line_length(ui_context *ui, ui_style style, const char *text, int width) {
    int length = 0;
    while (text[length]) {
        int end = length + (int)strspn(text + length, " ");
        end += (int)strcspn(text + end, " ");
        if (ui_text_width(ui, style, ui_format(ui, "%.*s", end, text)) > width) {
            break;
        }
        length = end;
    }
    if (length > 0 || !*text) {
        return length;
    }
    // One word is wider than the line, as in scripts written without spaces.
    const char *second = text;
    ui_next_character(&second);
    int fitting = ui_bytes_that_fit(ui, style, text, "", width);
    return MAX(fitting, (int)(second - text));
}

// An array for the caller to free. An empty line parts paragraphs.
static const char **wrap(ui_context *ui, ui_style style, const char *text, int width) {
    const char **lines = NULL;
    for (text += strspn(text, "\n"); *text; text += strspn(text, "\n")) {
        if (lines) {
            arrput(lines, "");
        }
        size_t paragraph_length = strcspn(text, "\n");
        const char *rest = ui_printable(ui, arena_text(&ui->memory, text, paragraph_length));
        text += paragraph_length;
        while (*rest) {
            int length = first_line_length(ui, style, rest, width);
            arrput(lines, arena_text(&ui->memory, rest, (size_t)length));
            rest += length + (int)strspn(rest + length, " ");
        }
    }
    return lines;
}

int ui_paragraph_height(ui_context *ui, int width, ui_style style, const char *text) {
    const char **lines = wrap(ui, style, text, width);
    int count = LENGTH(lines);
    arrfree(lines);
    return count * ui_line_height(ui, style);
}

void ui_paragraph(ui_context *ui, ui_rect *area, ui_style style, const char *text) {
    const char **lines = wrap(ui, style, text, area->width);
    int height = ui_line_height(ui, style);
    ui_rect room = *area;
    for (int i = 0; i < LENGTH(lines) && area->height >= height; i++) {
        ui_rect row = ui_cut_top(area, height);
        bool cut_short = i + 1 < LENGTH(lines) && area->height < height;
        ui_draw_text(ui, row, style, cut_short ? ui_format(ui, "%s…", lines[i]) : lines[i]);
        if (cut_short) {
            ui_offer_whole_text(ui, room, ui_format(ui, "%s", text));
        }
    }
    arrfree(lines);
}

void ui_scrolling_text(ui_context *ui, ui_rect box, ui_style style, const char *text,
                       int *first_line) {
    const char **lines = wrap(ui, style, text, box.width - ui_size(ui, 2, 16));
    int height = ui_line_height(ui, style);
    int shown = box.height / height;
    if (LENGTH(lines) > shown) {
        bool focused = ui_join_focus(ui, box, CLAIMS_SCROLLING);
        *first_line += ui_take_scroll_keys(ui, focused, "scroll", shown, LENGTH(lines));
    }
    ui_scroll(ui, &box, shown, LENGTH(lines), first_line);
    for (int i = *first_line; i < MIN(LENGTH(lines), *first_line + shown); i++) {
        ui_draw_text(ui, ui_cut_top(&box, height), style, lines[i]);
    }
    arrfree(lines);
}
