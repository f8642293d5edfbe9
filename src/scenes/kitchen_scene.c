#include "scenes/kitchen_scene.h"

#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"
#include "widgets/panels.h"

ui_rect ui_cabinet(ui_context *ui, ui_rect box, const char *title, const char *note) {
    if (ui->display->cells) {
        ui_rect inside = ui_tight_panel(ui, box, title);
        ui_text(ui, (ui_rect){inside.x, box.y, inside.width, 1}, UI_ACCENT | UI_RIGHT, " %s ",
                note);
        return inside;
    }
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_CABINET});
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_CLEARING});
    ui_rect inside = ui_inset(box, ui_size(ui, 0, 8), ui_size(ui, 0, 6));
    ui_rect heading = ui_cut_top(&inside, ui_size(ui, 0, 24));
    ui_cut_top(&inside, ui_size(ui, 0, 6));
    ui_rect pill =
        ui_cut_right(&heading, ui_text_width(ui, UI_SMALL_STRONG, note) + ui_size(ui, 0, 24));
    ui_draw_surface(ui, pill, 0, (surface_look){SURFACE_PANEL});
    ui_draw_text(ui, pill, UI_SMALL_STRONG | UI_ACCENT | UI_CENTER, note);
    ui_draw_text(ui, ui_inset(heading, ui_size(ui, 0, 6), 0), UI_STRONG, title);
    return inside;
}

int ui_cabinet_height(const ui_context *ui, int inside) {
    return inside + ui_size(ui, 2, 30) + 2 * ui_size(ui, 0, 6);
}

static void draw_shelf_row(ui_context *ui, ui_rect row, shelf_look look) {
    enum { NEED = 10, ROOMY = 42 };
    bool roomy = row.width >= ROOMY;
    ui_style tone = look.weakest ? UI_BAD : UI_PLAIN;
    ui_draw_surface(ui, row, 0, ui_pointed_look(ui, row, SURFACE_ROW, false));
    ui_span(ui, &row, tone | UI_RIGHT, "%*s", roomy ? NEED : 0,
            look.need ?: ui_format(ui, "%s/%s", look.supply, look.wanted));
    if (roomy) {
        ui_span(ui, &row, UI_ACCENT | UI_RIGHT, "%s", look.multiplier);
        ui_pips(ui, ui_cut_right(&row, SHELF_PIPS + 1), UI_GOOD, look.level,
                MIN(look.most, SHELF_PIPS));
    }
    if (roomy || look.most == 1) {
        ui_item_icon(ui, &row, look.icon);
    } else {
        const char *level = ui_format(ui, "%d", look.level);
        ui_draw_text(ui, ui_cut_left(&row, (int)strlen(level)), UI_STRONG | UI_GOOD, level);
    }
    ui_span(ui, &row, tone, "%s%s", look.weakest ? "!" : look.most == 1 ? "" : " ", look.name);
}

// The weakest is never told by its colour alone.
static const char *tag_of(ui_context *ui, shelf_look look) {
    bool has_room = look.level < 2 && !ui_is_compact(ui);
    return look.weakest ? ui_format(ui, has_room ? "Weakest: %s" : "! %s", look.need) : look.need;
}

// 0 if there is none. A healthy shelf's shows only where it hides no goods, or under the pointer.
static int tag_width(ui_context *ui, ui_rect box, shelf_look look) {
    if (!look.need) {
        return 0;
    }
    int width = ui_text_width(ui, UI_SMALL_STRONG, tag_of(ui, look)) + ui_size(ui, 0, 14);
    bool fits = width + (look.level + 1) * ui_size(ui, 0, 36) <= box.width;
    return look.weakest || (!ui_is_compact(ui) && (fits || ui_is_hovering(ui, box))) ? width : 0;
}

static void draw_tag(ui_context *ui, ui_rect box, shelf_look look, int width) {
    const char *tag = tag_of(ui, look);
    box = ui_inset(box, ui_size(ui, 0, 6), ui_size(ui, 0, 5));
    box = ui_cut_right(&box, width);
    box.height = ui_size(ui, 0, 20);
    if (look.weakest) {
        ui_draw_surface(ui, box, UI_BAD, (surface_look){SURFACE_BANNER, .selected = true});
    } else {
        ui_draw_surface(ui, box, 0, (surface_look){SURFACE_PANEL});
    }
    ui_draw_text(ui, box, UI_SMALL_STRONG | UI_CENTER | (look.weakest ? UI_ON_ACCENT : 0), tag);
}

static void draw_cubbyhole(ui_context *ui, ui_rect box, shelf_look look) {
    int tag = tag_width(ui, box, look);
    shelf_picture picture = {ui_shape_of(look.icon),
                             look.icon.color,
                             look.level,
                             look.most,
                             (int)(100 * CLAMP_TO(look.progress, 0, 1)),
                             .found = true,
                             .weakest = look.weakest,
                             .hovered = ui_is_hovering(ui, box),
                             .tag_width = tag};
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_SHELF, .shelf = picture});
    if (tag) {
        draw_tag(ui, box, look, tag);
    }
    ui_rect label = ui_cut_bottom(&box, ui_size(ui, 0, SHELF_LABEL_HEIGHT));
    label = ui_inset(label, ui_size_or(ui, 0, 11, 6), ui_size(ui, 0, 1));
    ui_rect row = ui_cut_top(&label, ui_line_height(ui, UI_SMALL));
    const char *both = ui_format(ui, "%s  %s", look.name, look.multiplier);
    if (!ui_is_compact(ui) || ui_text_width(ui, UI_SMALL_STRONG, both) < row.width) {
        ui_span(ui, &row, UI_SMALL_STRONG | UI_ACCENT | UI_RIGHT, "%s", look.multiplier);
    }
    ui_span(ui, &row, UI_SMALL_STRONG, "%s", look.name);

    row = ui_cut_top(&label, ui_line_height(ui, UI_SMALL));
    row.y -= ui_size(ui, 0, 2);
    ui_cut_right(&row, ui_size(ui, 0, MIN(look.most, SHELF_PIPS) * SHELF_PIP_PITCH));
    ui_style tone = UI_SMALL_STRONG | (look.weakest ? UI_BAD : UI_PLAIN);
    ui_cut_left(&row, ui_draw_text(ui, row, tone, look.supply).width);
    const char *of = *look.wanted ? ui_format(ui, " of %s", look.wanted) : "";
    const char *rest = ui_format(ui, "%s%s", of, look.unit);
    if (ui_is_compact(ui) && ui_text_width(ui, UI_SMALL, of) > row.width) {
        return; // its gauge says as much
    }
    ui_draw_text(ui, row, UI_SMALL | UI_MUTED,
                 ui_text_width(ui, UI_SMALL, rest) <= row.width ? rest : of);
}

bool ui_shelf(ui_context *ui, ui_rect box, shelf_look look) {
    (ui->display->cells ? draw_shelf_row : draw_cubbyhole)(ui, box, look);
    return ui_click_if(ui, ui_take_click(ui, box));
}

void ui_empty_shelves(ui_context *ui, ui_rect box, int count) {
    enum { MOST_SHOWN = 8 };
    if (ui->display->cells) {
        ui_text(ui, box, UI_MUTED, "? %d more to find", count);
        return;
    }
    count = MIN(count, MOST_SHOWN);
    int rows = count > 2 && box.height >= ui_size(ui, 0, 70) ? 2 : 1;
    for (int gap = ui_size(ui, 0, 4); rows > 0; rows--) {
        ui_rect row = ui_cut_top(&box, (box.height + gap) / rows - gap);
        ui_cut_top(&box, gap);
        for (int left = (count + rows - 1) / rows; left > 0; left--, count--) {
            scene_draw(ui, ui_cut_left(&row, row.width / left), 0, NULL,
                       (scene_picture){PICTURE_SHELF, .shelf = {0}});
        }
    }
}
