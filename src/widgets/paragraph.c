// Wrapped text.
#include "widgets/paragraph.h"

#include "widgets/context.h"

// The bytes of `text`, which has no line break, that make its first line.
static int first_line_length(ui_context *ui, ui_style style, const char *text, int width) {
    if (strlen(text) <= (size_t)MAX(width, 0) && ui_text_width(ui, style, text) <= width) {
        return (int)strlen(text);
    }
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

const char **ui_wrap(ui_context *ui, int width, ui_style style, const char *text) {
    const char **lines = wrap(ui, style, text, width);
    const char **kept = ARENA_ARRAY(&ui->memory, const char *, LENGTH(lines) + 1);
    for (int i = 0; i < LENGTH(lines); i++) {
        kept[i] = lines[i];
    }
    arrfree(lines);
    return kept;
}

const char *ui_sentences_to_fit(ui_context *ui, ui_rect box, ui_style style, const char *text) {
    // Not as far as the start, where "!" is a mark and ends nothing.
    for (int end = (int)strlen(text); end > 2; end--) {
        if (!text[end] || (text[end] == ' ' && strchr(".!?", text[end - 1]))) {
            const char *start = ui_format(ui, "%.*s", end, text);
            if (ui_paragraph_height(ui, box.width, style, start) <= box.height) {
                if (text[end]) {
                    ui_offer_whole_text(ui, box, ui_format(ui, "%s", text));
                }
                return start;
            }
        }
    }
    return "";
}

const char *ui_list_to_fit(ui_context *ui, ui_rect box, ui_style style, const char *list) {
    int room = MAX(box.height, ui_line_height(ui, style));
    const char *shown = list;
    int dropped = 0;
    for (int end = (int)strlen(list) - 1; end > 0 && box.width > 0; end--) {
        if (list[end] == ',' && list[end + 1] == ' ') {
            if (ui_paragraph_height(ui, box.width, style, shown) <= room) {
                break;
            }
            shown = ui_format(ui, "%.*s +%d more", end, list, ++dropped);
        }
    }
    if (dropped) {
        ui_offer_whole_text(ui, box, ui_format(ui, "%s", list));
    }
    return shown;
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
