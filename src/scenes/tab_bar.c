#include "scenes/tab_bar.h"

#include "widgets/context.h"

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
