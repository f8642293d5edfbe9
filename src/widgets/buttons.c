// Buttons, and their relatives: switches, tabs and choices.
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/controls.h"
#include "widgets/panels.h"

surface_look ui_pointed_look(const ui_context *ui, ui_rect box, surface_kind kind, bool selected) {
    return (surface_look){kind, .hovered = ui_is_hovering(ui, box),
                          .pressed = ui_is_holding(ui, box), .selected = selected};
}

static formatted key_cap_text(const ui_context *ui, ui_keycode key) {
    formatted cap;
    text_format(cap.text, sizeof cap.text, ui->display->cells ? "(%s)" : "%s",
                ui_key_name(ui_bound_key(ui, key)).text);
    return cap;
}

static int key_cap_width(const ui_context *ui, ui_keycode key) {
    return ui_text_width(ui, UI_SMALL, key_cap_text(ui, key).text) + ui_size(ui, 0, 12);
}

static void draw_key_cap(ui_context *ui, ui_rect box, ui_style tone, ui_keycode key) {
    box = ui_centered(box, box.width, ui_size(ui, 1, 19));
    ui_draw_surface(ui, box, tone, (surface_look){SURFACE_KEY_CAP});
    ui_draw_text(ui, box, UI_SMALL | UI_CENTER | tone, key_cap_text(ui, key).text);
}

static const char *button_text(ui_button_spec button) {
    return button.refusal ? button.refusal : button.label;
}

int ui_button_width(const ui_context *ui, ui_button_spec button) {
    if (ui_is_compact(ui)) {
        return MAX(ui_text_width(ui, UI_STRONG, button_text(button)) + ui_size(ui, 0, 24),
                   ui->sizes.control);
    }
    return ui_text_width(ui, UI_STRONG, button_text(button)) + 2 * ui_size(ui, 1, 18) +
           (button.key ? key_cap_width(ui, button.key) + ui->sizes.space : 0);
}

// With no key to show, a label that is too long takes smaller letters and a second line,
// which a line break may begin.
static void draw_compact_face(ui_context *ui, ui_rect box, ui_style tone, const char *text) {
    ui_rect face = ui_inset(box, ui_size(ui, 0, 3), 0);
    const char *second = strchr(text, '\n');
    if (!second && ui_text_width(ui, UI_STRONG, text) <= face.width - ui->sizes.space) {
        ui_draw_text(ui, face, UI_STRONG | UI_CENTER | tone, text);
        return;
    }
    const char *given[] = {ui_format(ui, "%.*s", (int)strcspn(text, "\n"), text),
                           second ? second + 1 : NULL, NULL};
    const char **lines = second ? given : ui_wrap(ui, face.width, UI_SMALL_STRONG, text);
    int height = ui_line_height(ui, UI_SMALL_STRONG);
    bool two = lines[0] && lines[1];
    face = ui_centered(face, face.width, (1 + two) * height);
    ui_draw_text(ui, ui_cut_top(&face, height), UI_SMALL_STRONG | UI_CENTER | tone,
                 two ? lines[0] : text);
    if (two) {
        const char *rest = lines[1];
        for (int i = 2; lines[i]; i++) {
            rest = ui_format(ui, "%s %s", rest, lines[i]);
        }
        ui_draw_text(ui, face, UI_SMALL_STRONG | UI_CENTER | tone, rest);
    }
}

// Says whether there was room for the key, or where none is shown, for the button.
static bool draw_button_face(ui_context *ui, ui_rect box, ui_button_spec button) {
    ui_style tone = button.refusal || button.dimmed ? UI_MUTED
                    : button.primary                ? UI_ON_ACCENT
                                                    : UI_PLAIN;
    if (ui_is_compact(ui)) {
        draw_compact_face(ui, box, tone, button_text(button));
        ui_note_label(ui, button.key, button.label);
        return !ui_is_empty(box);
    }
    ui_style font = box.height >= ui_size(ui, 3, 56) ? UI_HEADING : UI_STRONG;
    ui_rect face = ui_inset(box, ui_size(ui, 1, 8), 0);
    int width = ui_text_width(ui, font, button_text(button));
    int cap_width = button.key ? key_cap_width(ui, button.key) : 0;
    // The key may take the padding and the space before it, but none of the label.
    bool has_cap = button.key && width + cap_width <= box.width;
    if (has_cap) {
        face = ui_centered(box, width + ui->sizes.space + cap_width, box.height);
        draw_key_cap(ui, ui_cut_right(&face, cap_width), tone, button.key);
    }
    ui_draw_text(ui, face, font | tone | (has_cap ? 0 : UI_CENTER), button_text(button));
    return has_cap;
}

bool ui_button(ui_context *ui, ui_rect box, ui_button_spec button) {
    surface_kind kind = button.refusal || button.dimmed ? SURFACE_DISABLED_BUTTON
                        : button.primary                ? SURFACE_PRIMARY_BUTTON
                                                        : SURFACE_BUTTON;
    surface_look look = ui_pointed_look(ui, box, kind, button.selected);
    look.focused = ui_join_focus(ui, box, CLAIMS_ENTER);
    look.percent = button.refusal ? (int)(100 * CLAMP_TO(button.progress, 0, 1)) : 0;
    ui_draw_surface(ui, box, 0, look);
    bool key_shown = draw_button_face(ui, box, button);

    const char *hint = button.hint && !ui_is_compact(ui) ? button.hint : button.label;
    bool pressed = ui_take_hotkey(ui, button.key, hint, key_shown) ||
                   (ui_is_compact(ui) && !key_shown && !button.key && ui_take_unplaced(ui, hint)) ||
                   ui_take_click(ui, box) || (look.focused && ui_take_key(ui, UI_KEY_ENTER, true));
    if (pressed && button.refusal && !button.counts_down) {
        ui_toast(ui, UI_WARNING, "%s", button.refusal);
        ui->toast.wanted = box;
    }
    return ui_click_if(ui, pressed && !button.refusal);
}

bool ui_switch(ui_context *ui, ui_rect *row, const char *label, ui_keycode key, const char *hint,
               bool on) {
    int track = ui_size(ui, 3, 32);
    int space = ui_size(ui, 0, 6);
    int cap = key && !ui_is_compact(ui) ? key_cap_width(ui, key) : 0;
    ui_rect box = ui_cut_right(row, ui_text_width(ui, UI_SMALL, label) + cap + track + 2 * space);
    surface_look look = ui_pointed_look(ui, box, SURFACE_SWITCH, on);
    look.focused = ui_join_focus(ui, box, CLAIMS_ENTER);

    ui_rect face = box;
    ui_draw_surface(ui, ui_centered(ui_cut_right(&face, track), track, ui_size(ui, 1, 18)), UI_GOOD,
                    look);
    ui_cut_right(&face, space);
    draw_key_cap(ui, ui_cut_right(&face, cap), UI_MUTED, key);
    ui_draw_text(ui, face, UI_SMALL | (on ? UI_PLAIN : UI_MUTED), label);
    return ui_click_if(ui, ui_take_hotkey(ui, key, hint, true) || ui_take_click(ui, box) ||
                               (look.focused && ui_take_key(ui, UI_KEY_ENTER, true)));
}

static formatted tab_key_name(const ui_context *ui, ui_keycode key) {
    return key && !ui_is_compact(ui) ? ui_key_name(ui_bound_key(ui, key)) : (formatted){""};
}

static int tab_padding(const ui_context *ui) {
    return ui_size(ui, 1, 10);
}

static int tab_gap(const ui_context *ui) {
    return ui_size(ui, 0, 4);
}

int ui_tab_width(const ui_context *ui, ui_keycode key, const char *label) {
    int name = key && !ui_is_compact(ui)
                   ? ui_text_width(ui, UI_SMALL, tab_key_name(ui, key).text) + ui->sizes.space
                   : 0;
    int width = name + ui_text_width(ui, UI_STRONG, label) + 2 * tab_padding(ui) + tab_gap(ui);
    return MAX(width, ui_target_size(ui, 0, 0));
}

// Its face is slimmer than what a finger may hit.
static bool draw_compact_tab(ui_context *ui, ui_rect *row, const char *label, bool selected) {
    ui_rect box = ui_begin_strip_item(ui, row, ui_tab_width(ui, 0, label), selected);
    ui_rect face = ui_centered(box, box.width - tab_gap(ui), ui_size(ui, 0, 34));
    ui_draw_surface(ui, face, 0, ui_pointed_look(ui, box, SURFACE_TAB, selected));
    ui_draw_text(ui, face, UI_STRONG | UI_CENTER | (selected ? UI_ON_ACCENT : UI_MUTED), label);
    bool tapped = ui_take_click(ui, box);
    ui_end_strip_item(ui);
    if (selected) {
        ui_name_view(ui, label);
    }
    return tapped;
}

bool ui_tab(ui_context *ui, ui_rect *row, ui_keycode key, const char *label, bool selected) {
    if (ui_is_compact(ui)) {
        ui_note_label(ui, key, label);
        return ui_click_if(ui, draw_compact_tab(ui, row, label, selected) || ui_key(ui, key, NULL));
    }
    ui_rect box = ui_cut_left(row, ui_tab_width(ui, key, label) - tab_gap(ui));
    ui_cut_left(row, tab_gap(ui));

    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_TAB, selected));
    ui_rect face = ui_inset(box, tab_padding(ui), 0);
    face = ui_centered(face, face.width, ui_line_height(ui, UI_STRONG));
    bool lit = selected && !ui->display->cells;
    ui_span(ui, &face, UI_SMALL | (lit ? UI_ON_ACCENT : UI_MUTED), "%s",
            tab_key_name(ui, key).text);
    ui_draw_text(ui, face,
                 lit                  ? UI_STRONG | UI_ON_ACCENT
                 : selected           ? UI_STRONG
                 : ui->display->cells ? 0
                                      : UI_STRONG | UI_MUTED,
                 label);
    return ui_click_if(ui, ui_key(ui, key, NULL) || ui_take_click(ui, box));
}

// In cells it is a radio button, so that the choice can be read from the characters alone.
static void draw_option(ui_context *ui, ui_rect box, const char *text, bool chosen, bool roomy) {
    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_OPTION, chosen));
    if (ui->display->cells) {
        const char *marks[2][2] = {{"", "• "}, {"( ) ", "(•) "}};
        text = ui_format(ui, "%s%s", marks[roomy][chosen], text);
    }
    if (ui_is_compact(ui)) {
        draw_compact_face(ui, box, chosen ? UI_PLAIN : UI_MUTED, text);
    } else {
        ui_draw_text(ui, box, UI_CENTER | UI_STRONG | (chosen ? 0 : UI_MUTED), text);
    }
}

// Where even the smaller letters would break a word, the options are tabs that scroll.
static bool is_crowded(const ui_context *ui, int width, const char *const *options, int count) {
    bool crowded = width < ui->sizes.control;
    for (int i = 0; i < count; i++) {
        crowded |= !strchr(options[i], ' ') &&
                   ui_text_width(ui, UI_SMALL_STRONG, options[i]) > width - ui->sizes.space;
    }
    return crowded;
}

bool ui_choice(ui_context *ui, ui_rect box, const char *const *options, int count, int *chosen,
               ui_keycode key, const char *hint) {
    assert(count > 0);
    int before = *chosen;
    bool focused = ui_join_focus(ui, box, CLAIMS_SIDEWAYS);
    if (ui_take_hotkey(ui, key, hint, ui_is_compact(ui)) ||
        (focused && ui_take_key(ui, UI_KEY_RIGHT, true))) {
        *chosen = (*chosen + 1) % count;
    } else if (focused && ui_take_key(ui, UI_KEY_LEFT, true)) {
        *chosen = (*chosen + count - 1) % count;
    }

    if (ui_is_compact(ui) && is_crowded(ui, box.width / count, options, count)) {
        for (int i = 0; i < count; i++) {
            *chosen = draw_compact_tab(ui, &box, options[i], i == before) ? i : *chosen;
        }
        return ui_click_if(ui, *chosen != before);
    }
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_FIELD, .focused = focused});
    ui_rect row = ui_inset(box, ui_size(ui, 1, 4), ui_size(ui, 0, 4));
    bool roomy = true; // all have their brackets, or none
    for (int i = 0; i < count; i++) {
        roomy &= ui_text_width(ui, UI_STRONG, options[i]) + 4 <= row.width / count;
    }
    for (int i = 0; i < count; i++) {
        ui_rect option = ui_cut_left(&row, row.width / (count - i));
        ui_rect target = ui_inset(option, 0, -ui_size_or(ui, 0, 0, 4));
        *chosen = ui_take_click(ui, target) ? i : *chosen;
        draw_option(ui, option, options[i], i == *chosen, roomy);
    }
    return ui_click_if(ui, *chosen != before);
}
