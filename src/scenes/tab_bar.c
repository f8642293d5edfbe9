#include "scenes/tab_bar.h"

#include "widgets/context.h"

enum { PADDING = 9, PICTURE_SIDE = 17, SPACE = 5 };

static int sign_width(const ui_context *ui, ui_keycode key) {
    return MAX(ui_size(ui, 0, PICTURE_SIDE),
               ui_text_width(ui, UI_CAPTION, ui_key_name(ui_bound_key(ui, key)).text));
}

int ui_window_tab_width(const ui_context *ui, ui_keycode key, const char *label) {
    return sign_width(ui, key) + ui_text_width(ui, UI_STRONG, label) + 2 * ui_size(ui, 0, PADDING) +
           ui_size(ui, 0, SPACE);
}

bool ui_window_tab(ui_context *ui, ui_rect *row, sprite_id picture, ui_keycode key,
                   const char *label, bool selected) {
    ui_rect box =
        ui_inset(ui_cut_left(row, ui_window_tab_width(ui, key, label)), 0, -ui_size(ui, 0, 2));
    ui_style tone = selected ? UI_ON_ACCENT : UI_MUTED;
    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_TAB, selected));
    ui_rect face = ui_inset(box, ui_size(ui, 0, PADDING), ui_size(ui, 0, 3));
    ui_rect sign = ui_cut_left(&face, sign_width(ui, key));
    ui_cut_left(&face, ui_size(ui, 0, SPACE));
    ui_draw_text(ui, ui_cut_bottom(&sign, ui_size(ui, 0, 13)), UI_CAPTION | UI_CENTER | tone,
                 ui_key_name(ui_bound_key(ui, key)).text);
    ui_sprite(ui, sign, (sprite_look){picture, {ui_tone_color(tone)}});
    ui_draw_text(ui, face, UI_STRONG | (selected ? UI_ON_ACCENT : UI_PLAIN), label);
    return ui_click_if(ui, ui_take_click(ui, box) || ui_key(ui, key, NULL));
}

bool ui_picture_tab(ui_context *ui, ui_rect box, sprite_id picture, const char *label,
                    bool selected) {
    int line = ui_line_height(ui, UI_SMALL);
    int side = ui_size(ui, 0, 22);
    ui_rect face = ui_centered(box, box.width, ui_size(ui, 0, 28) + line);
    ui_style font =
        ui_text_width(ui, UI_SMALL_STRONG, label) <= box.width ? UI_SMALL_STRONG : UI_SMALL;
    ui_draw_text(ui, ui_cut_bottom(&face, line),
                 font | UI_CENTER | (selected ? UI_ACCENT : UI_MUTED), label);
    face = ui_centered(face, ui->sizes.control, face.height);
    ui_draw_surface(ui, face, 0, ui_pointed_look(ui, box, SURFACE_TAB, selected));
    ui_sprite(ui, ui_centered(face, side, side),
              (sprite_look){picture, {ui_tone_color(selected ? UI_ON_ACCENT : UI_MUTED)}});
    return ui_click_if(ui, ui_take_click(ui, box));
}

void ui_tab_bar(ui_context *ui, ui_rect box) {
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_TOP_BAR});
}
