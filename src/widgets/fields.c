// Fields for text and for numbers.
#include "base/amount.h"
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/controls.h"
#include "widgets/panels.h"

#include <utf8proc.h>

static int after_character(const char *text, int offset) {
    const char *next = text + offset;
    if (*next) {
        ui_next_character(&next);
    }
    return (int)(next - text);
}

static int before_character(const char *text, int offset) {
    int start = 0;
    while (after_character(text, start) < offset) {
        start = after_character(text, start);
    }
    return start;
}

static int cursor_of(const ui_field *field) {
    return MAX((int)strlen(field->text) - field->bytes_after_cursor, 0);
}

static void move_cursor(ui_field *field, int offset) {
    field->bytes_after_cursor = (int)strlen(field->text + offset);
}

// Puts as much of `text` as fits in place of the bytes between two offsets.
static void replace(ui_field *field, int from, int to, const char *text) {
    ui_field before = *field;
    const char *tail = before.text + to;
    text_copy(field->text + from, sizeof field->text - (size_t)from - strlen(tail), text);
    text_append(field->text, sizeof field->text, "%s", tail);
    field->bytes_after_cursor = (int)strlen(tail);
}

// The first line of what was pasted, since a copied name often brings its line break along.
static const char *pasted_line(ui_context *ui) {
    const char *text = ui->event.text + strspn(ui->event.text, "\r\n");
    ui_use_event(ui);
    const char *line = arena_text(&ui->memory, text, strcspn(text, "\r\n"));
    if (!text_equal(line, ui_printable(ui, line))) {
        ui_toast(ui, UI_BAD, "Not pasted: this can't hold control characters or broken UTF-8.");
        return "";
    }
    return line;
}

// Only dialogs ask for a file by name.
static void take_dropped_path(ui_context *ui, ui_field *field) {
    if (ui->layer == 0) {
        return;
    }
    const char *path = pasted_line(ui);
    if (strlen(path) >= sizeof field->text) {
        ui_toast(ui, UI_BAD, "That file's path is over the limit of %zu bytes.",
                 sizeof field->text - 1);
    } else if (*path) {
        replace(field, 0, (int)strlen(field->text), path);
    }
}

// A hotkey that is still held from opening the field must not fill it.
static void take_character(ui_context *ui, ui_field *field) {
    if (ui_take_press(ui, ui->event.key == ui->typed_key)) {
        char typed[5] = "";
        utf8proc_encode_char(ui->event.key, (uint8_t *)typed);
        replace(field, cursor_of(field), cursor_of(field), ui_printable(ui, typed));
        ui->typed_key = ui->event.key;
    }
}

static void edit_text(ui_context *ui, ui_field *field) {
    int cursor = cursor_of(field);
    if (ui->event.kind == UI_EVENT_PASTE && ui->event.dropped) {
        take_dropped_path(ui, field);
    } else if (ui->event.kind == UI_EVENT_PASTE) {
        replace(field, cursor, cursor, pasted_line(ui));
    } else if (ui->event.kind == UI_EVENT_KEY && ui_key_is_character(ui->event.key)) {
        take_character(ui, field);
    } else if (ui_take_key(ui, UI_KEY_BACKSPACE, true)) {
        replace(field, before_character(field->text, cursor), cursor, "");
    } else if (ui_take_key(ui, UI_KEY_DELETE, true)) {
        replace(field, cursor, after_character(field->text, cursor), "");
    } else if (ui_take_key(ui, UI_KEY_CTRL | 'u', true)) {
        replace(field, 0, cursor, "");
    } else if (ui_take_key(ui, UI_KEY_LEFT, true)) {
        move_cursor(field, before_character(field->text, cursor));
    } else if (ui_take_key(ui, UI_KEY_RIGHT, true)) {
        move_cursor(field, after_character(field->text, cursor));
    } else if (ui_take_key(ui, UI_KEY_HOME, true)) {
        move_cursor(field, 0);
    } else if (ui_take_key(ui, UI_KEY_END, true)) {
        field->bytes_after_cursor = 0;
    }
}

static int width_between(ui_context *ui, const char *text, int from, int to) {
    return ui_text_width(ui, UI_BODY, ui_format(ui, "%.*s", to - from, text + from));
}

static ui_rect draw_caret(ui_context *ui, ui_rect face, int x) {
    face = ui_centered(face, face.width, ui_line_height(ui, UI_BODY));
    ui_rect caret = {x, face.y, ui_size(ui, 1, 2), face.height};
    ui_draw_mark(ui, caret, UI_ACCENT, MARK_CARET);
    return caret;
}

// The last `unsettled` bytes before the cursor are an input method's, and are underlined.
static void draw_field(ui_context *ui, ui_rect box, ui_field *field, const char *placeholder,
                       bool focused, int unsettled) {
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_FIELD, .focused = focused});
    ui_rect face = ui_inset(box, ui_size(ui, 1, 14), 0);

    int cursor = cursor_of(field);
    int start = 0;
    while (start < cursor &&
           width_between(ui, field->text, start, cursor) > face.width - ui_size(ui, 2, 20)) {
        start = after_character(field->text, start);
    }
    const char *shown = field->text + start;
    if (ui_take_click(ui, box)) {
        ui->field_was_tapped = true;
        int x = ui->pointer.x - face.x + ui_size(ui, 0, 4);
        move_cursor(field, start + ui_bytes_that_fit(ui, UI_BODY, shown, "", x));
    }
    ui_draw_text(ui, face, UI_BODY, shown);
    if (!*shown && placeholder) { // clear of the caret
        ui_draw_text(ui, ui_inset(face, ui_size(ui, 0, 4), 0), UI_MUTED, placeholder);
    }
    if (focused) {
        ui->caret = draw_caret(ui, face, face.x + width_between(ui, field->text, start, cursor));
    }
    if (unsettled > 0) {
        int width = width_between(ui, field->text, MAX(cursor - unsettled, start), cursor);
        ui_rect line = {ui->caret.x - width, ui->caret.y + ui->caret.height, width,
                        ui->caret.width};
        ui_draw_mark(ui, line, UI_ACCENT, MARK_CARET);
    }
}

void ui_set_composition(ui_context *ui, const char *text) {
    text_printable(ui->composition, sizeof ui->composition, text);
    if (*text && ui_is_empty(ui->caret)) {
        ui_toast(ui, UI_WARNING, "Your input method is taking the keys. Switch it off to play.");
    }
}

ui_rect ui_caret(const ui_context *ui) {
    return ui->caret;
}

bool ui_text_field(ui_context *ui, ui_rect box, ui_field *field, const char *placeholder) {
    ui_field before = *field;
    bool focused = ui_join_focus(ui, box, CLAIMS_TYPING);
    if (focused) {
        edit_text(ui, field);
    }
    if (focused && *ui->composition) {
        ui_field shown = *field;
        replace(&shown, cursor_of(field), cursor_of(field), ui->composition);
        draw_field(ui, box, &shown, placeholder, true, cursor_of(&shown) - cursor_of(field));
    } else {
        draw_field(ui, box, field, placeholder, focused, 0);
    }
    return !text_equal(before.text, field->text);
}

bool ui_password_field(ui_context *ui, ui_rect box, ui_field *field, const char *placeholder) {
    ui_field before = *field;
    bool focused = ui_join_focus(ui, box, CLAIMS_TYPING);
    if (focused) {
        edit_text(ui, field);
    }
    ui_field stars = {0};
    for (int at = 0, count = 0; field->text[at]; at = after_character(field->text, at)) {
        stars.text[count++] = '*';
        stars.bytes_after_cursor += at >= cursor_of(field);
    }
    draw_field(ui, box, &stars, placeholder, focused, 0);
    return !text_equal(before.text, field->text);
}

// What has been typed, with one more character.
static formatted typed_with(const ui_context *ui, ui_keycode key) {
    formatted longer;
    text_format(longer.text, sizeof longer.text, "%s%c", ui->typed_number.text, (char)key);
    return longer;
}

// A size that the field could never hold is left to be a hotkey.
bool ui_continues_number(const ui_context *ui, ui_keycode key) {
    if (!*ui->typed_number.text || (key != '.' && (key < 'a' || key > 'z'))) {
        return false;
    }
    money least = 0;
    return amount_parse_begun(typed_with(ui, key).text, &least) && least <= ui->typed_number.most;
}

// An unfinished size, like the Q of 5Qa, counts for nothing yet.
static money retype(ui_context *ui, const char *text, money most) {
    formatted finished;
    text_format(finished.text, sizeof finished.text, "%.*s", amount_read(text).length, text);
    money value = 0;
    (void)amount_parse(finished.text, &value);
    bool leading_zero = text[0] == '0' && text[1] >= '0' && text[1] <= '9';
    text_copy(ui->typed_number.text, sizeof ui->typed_number.text,
              value > most ? format_digits(most).text : text + leading_zero);
    ui->typed_number.most = most;
    return ui->typed_number.value = MIN(value, most);
}

static money edit_number(ui_context *ui, money value, money most) {
    if (value != ui->typed_number.value) { // something else set it, so digits start afresh
        ui->typed_number.text[0] = '\0';
    }
    if (ui->event.kind == UI_EVENT_PASTE && !ui->event.dropped) {
        const char *line = pasted_line(ui);
        bool negative = *line == '-';
        money pasted = 0;
        return !amount_parse(line + negative, &pasted) ? value : negative ? -pasted : pasted;
    }
    ui_keycode key = ui->event.kind == UI_EVENT_KEY ? ui_pressed_hotkey(ui) : 0;
    if (((key >= '0' && key <= '9') || ui_continues_number(ui, key)) &&
        ui_take_key(ui, key, true)) {
        formatted longer = typed_with(ui, key);
        money least = 0;
        return amount_parse_begun(longer.text, &least) ? retype(ui, longer.text, most) : value;
    }
    if (ui_take_key(ui, UI_KEY_BACKSPACE, true)) {
        formatted shorter = format_digits(value);
        if (*ui->typed_number.text) {
            text_copy(shorter.text, sizeof shorter.text, ui->typed_number.text);
        }
        shorter.text[strlen(shorter.text) - 1] = '\0';
        return retype(ui, shorter.text, most);
    }
    if (ui_take_key(ui, UI_KEY_DELETE, true) || ui_take_key(ui, UI_KEY_HOME, true)) {
        return retype(ui, "", most);
    }
    if (ui_take_key(ui, UI_KEY_END, true)) {
        return most;
    }
    return value - ui_take_scroll_keys(ui, true, "change", 10, 0) + ui_take_key(ui, '+', true) -
           ui_take_key(ui, '-', true);
}

enum { LONG_NUMBER = 1000000 };

static int step_button(ui_context *ui, ui_rect box, const char *sign) {
    ui_rect face = ui_inset(box, ui_size(ui, 0, 4), ui_size(ui, 0, 4));
    box = ui_is_compact(ui) ? box : face;
    ui_draw_surface(ui, face, 0,
                    (surface_look){SURFACE_BUTTON, .hovered = ui_is_hovering(ui, box)});
    ui_draw_text(ui, box, UI_STRONG | UI_CENTER, sign);
    return ui_take_click(ui, box);
}

// To the next sum that has two figures and then zeros, up or down.
static money step_by_share(money value, int direction) {
    money unit = 1;
    while ((value - (direction < 0)) / unit >= 100) {
        unit *= 10;
    }
    return direction > 0 ? money_add(value / unit * unit, unit) : (value - 1) / unit * unit;
}

// A long number is grouped, or shortened on a phone or if that doesn't fit.
static const char *number_text(ui_context *ui, money value, int width) {
    formatted digits = format_digits(value);
    if (value < LONG_NUMBER) {
        return ui_format(ui, "%s", digits.text);
    }
    int first = ((int)strlen(digits.text) - 1) % 3 + 1;
    const char *grouped = ui_format(ui, "%.*s", first, digits.text);
    for (const char *group = digits.text + first; *group; group += 3) {
        grouped = ui_format(ui, "%s,%.3s", grouped, group);
    }
    return !ui_is_compact(ui) && ui_text_width(ui, UI_STRONG, grouped) < width
               ? grouped
               : ui_format(ui, "%s", format_count(value).text);
}

static bool amount_field(ui_context *ui, ui_rect box, money *value, money most, bool is_money) {
    bool focused = ui_join_focus(ui, box, CLAIMS_DIGITS);
    money edited = focused ? edit_number(ui, *value, most) : *value;
    if (focused) {
        ui->field_has_sizes = is_money && most >= LONG_NUMBER;
    }
    // A slip on a phone's keyboard must not be a hotkey.
    if (focused && ui_is_compact(ui) && ui_wanted_keyboard(ui) == KEYBOARD_TEXT &&
        ui->event.kind == UI_EVENT_KEY && ui_key_is_character(ui->event.key)) {
        ui_use_event(ui);
    }
    int steps = -ui_take_wheel(ui, box);

    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_FIELD, .focused = focused});
    steps += step_button(ui, ui_cut_right(&box, ui_target_size(ui, 3, 40)), "+");
    ui_cut_right(&box, ui_size(ui, 1, 0));
    steps -= step_button(ui, ui_cut_right(&box, ui_target_size(ui, 3, 40)), "−");
    edited = is_money && steps ? step_by_share(edited, steps) : edited + steps;
    ui->field_was_tapped |= ui_take_click(ui, box);
    money before = *value;
    *value = MAX(MIN(edited, most), 0);

    ui_rect face = ui_inset(box, ui_size(ui, 1, 14), 0);
    bool typing = focused && *ui->typed_number.text && *value == ui->typed_number.value;
    const char *text = typing ? ui->typed_number.text : number_text(ui, *value, face.width);
    ui_rect digits = ui_draw_text(ui, face, UI_STRONG, text);
    const char *brief =
        *value < LONG_NUMBER ? text : ui_format(ui, "%s", format_count(*value).text);
    if (!text_equal(text, brief) &&
        digits.width + ui_size(ui, 2, 12) + ui_text_width(ui, UI_MUTED, brief) <= face.width) {
        ui_draw_text(ui, face, UI_MUTED | UI_RIGHT, brief);
    }
    if (focused) {
        draw_caret(ui, face, digits.x + digits.width);
    }
    return *value != before;
}

bool ui_money_field(ui_context *ui, ui_rect box, money *value, money most) {
    return amount_field(ui, box, value, most, true);
}

bool ui_number_field(ui_context *ui, ui_rect box, int64_t *value, int64_t most) {
    money wide = *value;
    bool changed = amount_field(ui, box, &wide, most, false);
    *value = (int64_t)wide;
    return changed;
}
