// Text, fitted to its box: single lines, paragraphs, and a tooltip for what is cut short.
#include "base/text.h"
#include "base/array.h"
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
    bool in_sum = false; // $5Qa stays as it is
    for (char *end = capitals; *printable;) {
        int32_t code = 0;
        printable += utf8proc_iterate((const uint8_t *)printable, -1, &code);
        in_sum = code == '$' || (in_sum && code != ' ');
        end += utf8proc_encode_char(in_sum ? code : utf8proc_toupper(code), (uint8_t *)end);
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
    return ends[BISECT(
        i, high,
        ui_text_width(ui, style, ui_format(ui, "%.*s%s", ends[i + 1], text, suffix)) <= width)];
}

void ui_offer_tip(ui_context *ui, ui_rect box, const char *text) {
    if (ui->tooltip.resting && ui_is_hovering(ui, box)) {
        ui->tooltip.text = text;
        ui->tooltip.beside = box;
    }
}

ui_rect ui_draw_text(ui_context *ui, ui_rect box, ui_style style, const char *text) {
    int height = ui_line_height(ui, style);
    if (!*text || box.width <= 0 || 4 * box.height < 3 * height) {
        return (ui_rect){box.x, box.y};
    }
    char buffer[NOTATION_BUFFER_SIZE];
    const char *whole = ui_printable(ui, ui_in_notation(ui, text, buffer, sizeof buffer));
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
        ui_offer_tip(ui, box, whole);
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
    if (!ui->tooltip.text && ui_is_hovering(ui, taken)) {
        ui_offer_tip(ui, taken, ui_sum_in_words(ui, text));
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
    if (ui_is_compact(ui) && ui_text_width(ui, style, text) > area->width &&
        (style & UI_FONT_MASK) != UI_CAPTION) {
        ui_paragraph(ui, area, style, text);
        return;
    }
    ui_need_height(ui, *area, *text ? ui_line_height(ui, style) : 0);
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
    ui_need_height(ui, *area, MAX(ui->sizes.row, ui_line_height(ui, style)));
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

// Wrapped text.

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

// An array for the caller to free. An empty line parts paragraphs, but not the items of a list,
// which start with a bullet.
static const char **wrap(ui_context *ui, ui_style style, const char *text, int width) {
    const char **lines = NULL;
    for (text += strspn(text, "\n"); *text; text += strspn(text, "\n")) {
        if (lines && strncmp(text, "• ", strlen("• ")) != 0) {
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
                    ui_offer_tip(ui, box, ui_format(ui, "%s", text));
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
        ui_offer_tip(ui, box, ui_format(ui, "%s", list));
    }
    return shown;
}

void ui_paragraph(ui_context *ui, ui_rect *area, ui_style style, const char *text) {
    const char **lines = wrap(ui, style, text, area->width);
    int height = ui_line_height(ui, style);
    ui_rect room = *area;
    ui_need_height(ui, room, LENGTH(lines) * height);
    for (int i = 0; i < LENGTH(lines) && area->height >= height; i++) {
        ui_rect row = ui_cut_top(area, height);
        bool cut_short = i + 1 < LENGTH(lines) && area->height < height;
        ui_draw_text(ui, row, style, cut_short ? ui_format(ui, "%s…", lines[i]) : lines[i]);
        if (cut_short) {
            ui_offer_tip(ui, room, ui_format(ui, "%s", text));
        }
    }
    arrfree(lines);
}

void ui_scrolling_text(ui_context *ui, ui_rect box, ui_style style, const char *text,
                       int *first_line) {
    ui_growing_text(ui, box, style, text, first_line, 0);
}

void ui_growing_text(ui_context *ui, ui_rect box, ui_style style, const char *text, int *first_line,
                     int old_lines) {
    const char **lines = wrap(ui, style, text, box.width - ui_size(ui, 2, 16));
    int height = ui_line_height(ui, style);
    int shown = box.height / height;
    ui_need_height(ui, box, LENGTH(lines) * height);
    if (LENGTH(lines) > shown) {
        bool focused = ui_join_focus(ui, box, CLAIMS_SCROLLING);
        *first_line += ui_take_scroll_keys(ui, focused, "scroll", shown, LENGTH(lines));
    }
    ui_scroll(ui, &box, shown, LENGTH(lines), first_line);
    for (int i = *first_line; i < MIN(LENGTH(lines), *first_line + shown); i++) {
        ui_draw_text(ui, ui_cut_top(&box, height), i < old_lines ? style | UI_MUTED : style,
                     lines[i]);
    }
    arrfree(lines);
}

// The whole of a text that was cut short, shown once the pointer has rested on it.

enum { REST_MS = 450 };

void ui_finish_tooltip(ui_context *ui) {
    const char *text = ui->tooltip.text;
    int64_t wait = ui->tooltip.since + REST_MS - ui->now;
    if (text && wait > 0) {
        ui_wake_in(ui, wait);
    }
    if (!text || wait > 0) {
        return;
    }
    ui_rect screen = ui_screen(ui);
    ui_rect beside = ui->tooltip.beside;
    ui_point padding = {ui_size(ui, 2, 12), ui_size(ui, 0, 7)};
    int width = MIN(ui_text_width(ui, UI_BODY, text), ui_size(ui, 60, 520));
    width = MIN(width, screen.width - 2 * padding.x);
    int height = MIN(ui_paragraph_height(ui, width, UI_BODY, text), screen.height / 3);
    ui_rect box = {0, beside.y + beside.height, width + 2 * padding.x, height + 2 * padding.y};
    box.x = CLAMP_TO(beside.x - padding.x, 0, screen.width - box.width);
    box.y = box.y + box.height <= screen.height ? box.y : MAX(beside.y - box.height, 0);
    ui_rect above = {box.x, beside.y - box.height, box.width, box.height};
    if (above.y >= 0 && ui_cost_of_covering(ui, above) < ui_cost_of_covering(ui, box)) {
        box = above;
    }
    if (ui_is_compact(ui) && beside.y >= box.height + ui->sizes.row) { // clear of the finger
        box.y = beside.y - box.height - ui->sizes.row;
    }
    ui_draw_surface(ui, box, UI_MUTED, (surface_look){SURFACE_NOTICE});
    box = ui_inset(box, padding.x, padding.y);
    ui_paragraph(ui, &box, UI_BODY, text);
}
