#include "scenes/hotbar.h"

#include "base/text.h"
#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/floating.h"

enum { WORDS_WIDTH = 150 }; // in cells, over all the rows of a bar

static formatted key_of(const ui_context *ui, ui_slot_spec slot) {
    formatted name = slot.key ? ui_key_name(ui_bound_key(ui, slot.key)) : (formatted){""};
    formatted once = name;
    for (int i = 1; i < slot.presses; i++) {
        text_append(name.text, sizeof name.text, ",%s", once.text);
    }
    return name;
}

// With a cell at each end for the brackets round the selected one.
static int words_width(ui_context *ui, ui_slot_spec slot) {
    return ui_text_width(ui, 0, ui_format(ui, "[%s %s]", key_of(ui, slot).text, slot.label));
}

static void draw_words(ui_context *ui, ui_rect box, ui_slot_spec slot, ui_style tone) {
    ui_rect row = ui_cut_top(&box, 1);
    bool fits = words_width(ui, slot) <= row.width;
    if (fits && slot.others && !slot.selected) { // in the bracket's cell
        ui_draw_text(ui, row, UI_MUTED | UI_RIGHT, "+");
    }
    row = ui_inset(row, fits, 0);
    int key_width = ui_draw_text(ui, row, UI_STRONG | UI_ACCENT, key_of(ui, slot).text).width;
    bool roomy = key_width + ui_text_width(ui, tone, slot.label) < row.width;
    ui_cut_left(&row, key_width + roomy);
    ui_draw_text(ui, row, tone, slot.label);
    ui_draw_text(ui, box, UI_MUTED | UI_CENTER, slot.note);
}

static void draw_part(ui_context *ui, ui_rect box, ui_slot_spec slot, ui_style tone) {
    scene_part part = {slot.kind, .length = slot.length, .grade = slot.grade, .look = slot.look,
                       .trim = slot.trim};
    scene_draw(ui, box, tone, NULL, (scene_picture){PICTURE_PART, .part = floor_place_part(&part)});
}

static void draw_picture(ui_context *ui, ui_rect box, ui_slot_spec slot, ui_style tone) {
    int line = ui_line_height(ui, UI_SMALL);
    box = ui_inset(box, ui_size(ui, 0, 3), ui_size(ui, 0, 4));
    ui_draw_text(ui, ui_cut_bottom(&box, line), UI_SMALL_STRONG | UI_CENTER | tone, slot.label);

    ui_rect picture = ui_centered(box, box.height, box.height);
    ui_rect row = ui_inset(ui_cut_top(&box, line), ui_size(ui, 0, 4), 0);
    int key_width = ui_draw_text(ui, row, UI_SMALL_STRONG | UI_MUTED, key_of(ui, slot).text).width;
    // The picture moves aside for the note and shrinks to fit, or at the worst goes under it.
    int note_x = row.x + row.width - ui_text_width(ui, UI_SMALL, slot.note) - ui_size(ui, 0, 2);
    int between = note_x - row.x - key_width, under = box.height + ui_size(ui, 0, 8);
    int side = MIN(MAX(between, under), picture.width);
    picture = (ui_rect){picture.x + (picture.width - side) / 2, picture.y + picture.height - side,
                        side, side};
    picture.x = between >= under ? MIN(picture.x, note_x - side) : picture.x;
    ui_draw_text(ui, row, UI_SMALL | UI_MUTED | UI_RIGHT, slot.note);
    draw_part(ui, picture, slot, tone);
    if (slot.others) {
        row.y += line;
        ui_draw_text(ui, row, UI_SMALL_STRONG | UI_ACCENT | UI_RIGHT,
                     ui_format(ui, "+%d", slot.others));
    }
}

// Under a pointer, its price is in its tip.
static void draw_desk_picture(ui_context *ui, ui_rect box, ui_slot_spec slot, ui_style tone) {
    ui_style ink = slot.selected ? UI_ON_ACCENT : tone;
    ui_rect face = ui_inset(box, 0, ui_size(ui, 0, 2));
    ui_draw_text(ui, ui_cut_bottom(&face, ui_size(ui, 0, 16)), UI_SMALL | UI_CENTER | ink,
                 slot.label);
    int side = ui_size(ui, 0, 34);
    ui_rect picture = {ui_middle(face).x - side / 2, face.y + face.height - side, side, side};
    picture.x += slot.presses > 1 ? ui_size(ui, 0, 8) : 0;
    draw_part(ui, picture, slot, tone);
    ui_rect row = ui_inset(ui_cut_top(&face, ui_size(ui, 0, 15)), ui_size(ui, 0, 4), 0);
    ui_draw_text(ui, row, UI_SMALL_STRONG | ink, key_of(ui, slot).text);
    if (slot.others) {
        ui_draw_text(ui, row, UI_SMALL_STRONG | UI_RIGHT | (slot.selected ? ink : UI_ACCENT), "+");
    }
}

static bool draw_slot(ui_context *ui, ui_rect box, ui_slot_spec slot) {
    slot.note = slot.note ? slot.note : "";
    if (slot.place) {
        *slot.place = box;
    }
    bool on_desk = !ui->display->cells && !ui_is_compact(ui);
    surface_look look =
        ui_pointed_look(ui, box, ui_is_compact(ui) ? SURFACE_BUTTON : SURFACE_SLOT, slot.selected);
    if (on_desk && slot.selected) {
        look = (surface_look){SURFACE_PRIMARY_BUTTON};
    }
    ui_draw_surface(ui, box, 0, look);
    (on_desk              ? draw_desk_picture
     : ui->display->cells ? draw_words
                          : draw_picture)(ui, box, slot, slot.dimmed ? UI_MUTED : 0);
    if (slot.tip) {
        ui_offer_tip(ui, box, slot.tip);
    }
    return ui_click_if(ui, ui_key(ui, slot.key, NULL) || ui_take_click(ui, box));
}

// Words flow on to further rows. Sets their places, from 0, 0, and gives the number of rows.
static int flow_words(ui_context *ui, int width, int widest, const ui_slot_spec *slots, int count,
                      ui_rect *places) {
    ui_point at = {0};
    for (int i = 0; i < count; i++) {
        int needed = MIN(words_width(ui, slots[i]), widest);
        at = at.x + needed > width && at.x > 0 ? (ui_point){0, at.y + 1} : at;
        places[i] = (ui_rect){at.x, at.y, needed, 1};
        at.x += needed;
    }
    return at.y + 1;
}

static void float_row(ui_context *ui, ui_rect area, const ui_slot_spec *slots, int count,
                      ui_rect *places) {
    int gap = ui_size(ui, 0, 3), width = -gap;
    for (int i = 0; i < count; i++) {
        int label = ui_text_width(ui, UI_SMALL, slots[i].label) + ui_size(ui, 0, 6);
        places[i].width = MAX(label, ui_size(ui, 0, slots[i].presses > 1 ? 70 : 56));
        places[i].width = MIN(places[i].width, area.width / count - gap);
        width += places[i].width + gap;
    }
    ui_rect bar = ui_float(ui, area, UI_BOTTOM_MIDDLE, width, ui_size(ui, 0, 60));
    for (int i = 0; i < count; i++) {
        places[i] = ui_cut_left(&bar, places[i].width);
        ui_cut_left(&bar, gap);
    }
}

// It scrolls sideways, and shows no keys.
static int draw_compact_bar(ui_context *ui, ui_rect *area, const ui_slot_spec *slots, int count) {
    ui_rect row = ui_cut_bottom(area, ui_size(ui, 0, 60));
    ui_cut_bottom(area, ui_size(ui, 0, 4));
    int chosen = -1;
    for (int turn = 0; turn < 2 * count; turn++) {
        int i = turn % count;
        if (slots[i].locked != (turn >= count)) {
            continue;
        }
        int label = ui_text_width(ui, UI_SMALL_STRONG, slots[i].label) + ui_size(ui, 0, 12);
        ui_rect box =
            ui_begin_strip_item(ui, &row, MAX(label, ui_size(ui, 0, 68)), slots[i].selected);
        ui_slot_spec slot = slots[i];
        slot.key = slot.presses = 0;
        chosen = draw_slot(ui, ui_inset(box, ui_size(ui, 0, 1), 0), slot) ? i : chosen;
        ui_end_strip_item(ui);
    }
    return chosen;
}

int ui_hotbar(ui_context *ui, ui_rect *area, const ui_slot_spec *slots, int count) {
    if (ui_is_compact(ui)) {
        return draw_compact_bar(ui, area, slots, count);
    }
    ui_rect *places = ARENA_ARRAY(&ui->memory, ui_rect, count);
    if (ui->display->cells) {
        // Labels are cut short sooner than take a row from what is above.
        int rows = (WORDS_WIDTH + area->width - 1) / MAX(area->width, 1), widest = area->width;
        while (flow_words(ui, area->width, widest, slots, count, places) > rows && widest > 1) {
            widest--;
        }
        ui_rect bar = ui_cut_bottom(area, rows);
        for (int i = 0; i < count; i++) {
            places[i].x += bar.x;
            places[i].y += bar.y;
            places[i] = ui_overlap(places[i], bar);
        }
    } else {
        float_row(ui, *area, slots, count, places);
    }
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        chosen = draw_slot(ui, places[i], slots[i]) ? i : chosen;
    }
    return chosen;
}

static int menu_row_height(const ui_context *ui) {
    return ui_target_size(ui, 1, 40);
}

static ui_rect menu_box(ui_context *ui, ui_rect over, const ui_slot_spec *rows, int count) {
    int width = 0, edge = ui_size(ui, 1, 8);
    for (int i = 0; i < count; i++) {
        width = MAX(width, ui_text_width(ui, UI_STRONG, rows[i].label) +
                               ui_text_width(ui, UI_SMALL, rows[i].note));
    }
    width = MIN(width + ui_size(ui, 4, 76) + 2 * edge, ui_screen(ui).width);
    int height = MIN(count * menu_row_height(ui) + 2 * edge, over.y);
    return (ui_rect){CLAMP_TO(over.x, 0, ui_screen(ui).width - width), over.y - height, width,
                     height};
}

static ui_rect menu_row(const ui_context *ui, ui_rect menu, int index) {
    ui_rect area = ui_inset(menu, ui_size(ui, 1, 8), ui_size(ui, 1, 8));
    ui_cut_top(&area, index * menu_row_height(ui));
    return ui_cut_top(&area, menu_row_height(ui));
}

int ui_slot_menu_take(ui_context *ui, ui_rect over, const ui_slot_spec *rows, int count) {
    ui_rect menu = menu_box(ui, over, rows, count);
    for (int i = 0; i < count; i++) {
        if (ui_click_if(ui, ui_take_click(ui, menu_row(ui, menu, i)))) {
            return i;
        }
    }
    // No button of the mouse reaches what lies beneath.
    if (ui->event.kind == UI_EVENT_PRESS && ui_is_hovering(ui, menu)) {
        ui_use_event(ui);
    }
    return -1;
}

ui_rect ui_slot_menu_draw(ui_context *ui, ui_rect over, const ui_slot_spec *rows, int count) {
    ui_rect menu = menu_box(ui, over, rows, count);
    ui_draw_surface(ui, menu, 0, (surface_look){SURFACE_DIALOG});
    for (int i = 0; i < count; i++) {
        ui_rect row = menu_row(ui, menu, i);
        ui_style tone = rows[i].dimmed ? UI_MUTED : 0;
        row = ui_inset(row, 0, ui_size(ui, 0, 1));
        ui_draw_surface(ui, row, 0, ui_pointed_look(ui, row, SURFACE_SLOT, rows[i].selected));
        row = ui_inset(row, ui_size(ui, 1, 8), ui_size(ui, 0, 3));
        if (!ui->display->cells) {
            draw_part(ui, ui_cut_left(&row, row.height), rows[i], tone);
            ui_cut_left(&row, ui_size(ui, 0, 10));
        }
        row = ui_centered(row, row.width, ui_line_height(ui, UI_STRONG));
        ui_span(ui, &row, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", rows[i].note);
        ui_draw_text(ui, row, UI_STRONG | tone, rows[i].label);
    }
    return menu;
}

bool ui_is_pointing_at(const ui_context *ui, ui_rect box) {
    return ui->pointing && ui_is_hovering(ui, box);
}
