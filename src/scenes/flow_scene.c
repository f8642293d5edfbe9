#include "scenes/flow_scene.h"

#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

enum { PIXEL_MS = 50, CELL_MS = 500 }; // that a good takes to cross one

static double ribbon_y(const flow_ribbon *ribbon, double x) {
    double along = (x - ribbon->bend_start) / MAX(ribbon->bend_end - ribbon->bend_start, 1);
    along = CLAMP_TO(along, 0.0, 1.0);
    return ribbon->from.y + (ribbon->to.y - ribbon->from.y) * along * along * (3 - 2 * along);
}

void ui_flow_ribbons(ui_context *ui, ui_rect box, const flow_ribbon *ribbons, int count) {
    flow_ribbon *kept = ARENA_ARRAY(&ui->memory, flow_ribbon, count + 1);
    for (int i = 0; i < count; i++) {
        kept[i] = ribbons[i];
    }
    scene_draw(ui, box, 0, "[flow]", (scene_picture){PICTURE_FLOW, .flow = {kept, count}});
}

// The steps that moving goods have taken, with a frame asked for at the next.
static int64_t steps_taken(ui_context *ui, int step_ms) {
    if (ui_preferences(ui)->reduced_motion) {
        return 0;
    }
    ui_wake_in(ui, step_ms - ui->now % step_ms);
    return ui->now / step_ms;
}

void ui_flow_icon(ui_context *ui, ui_rect box, ui_icon icon) {
    if (icon.shape) {
        ui_draw(ui, (draw_command){DRAW_ICON, box, .icon = icon});
    }
}

void ui_flow_goods(ui_context *ui, const flow_ribbon *ribbon, ui_icon icon) {
    if (!ribbon->width) {
        return;
    }
    int side = CLAMP_TO(ribbon->width * 4 / 5, ui_size(ui, 0, 20), ui_size(ui, 0, 32));
    int pitch = ui_size(ui, 0, ribbon->width > side ? 42 : 64);
    double next = (double)((steps_taken(ui, PIXEL_MS) + ribbon->from.y) % pitch);
    double travelled = 0;
    // Measured along the curve, so that goods keep their pace and spacing on a steep one.
    for (int x = ribbon->from.x; x < ribbon->to.x; x++) {
        double y = ribbon_y(ribbon, x);
        double rise = ribbon_y(ribbon, x + 1) - y;
        double length = hypot(1, rise);
        if (next < travelled + length) {
            int middle = (int)lround(y + rise * (next - travelled) / length);
            ui_flow_icon(ui, (ui_rect){x - side / 2, middle - side / 2, side, side}, icon);
            next += pitch;
        }
        travelled += length;
    }
}

void ui_flow_pile(ui_context *ui, ui_point corner, int side, int count, ui_icon icon) {
    int pitch = side * 3 / 4;
    for (int row = 0, across = count > 6 ? 4 : 3; across > 0; row++, across--) {
        for (int i = 0; i < across && count > 0; i++, count--) {
            ui_flow_icon(ui,
                         (ui_rect){corner.x - side - i * pitch - row * pitch / 2,
                                   corner.y - side - row * side / 2, side, side},
                         icon);
        }
    }
}

void ui_flow_world(ui_context *ui, ui_point at, int radius, world_picture world, int plots) {
    static const double angles[] = {0, -0.62, 0.62};
    int side = radius * 3 / 4;
    for (int i = 0; i < MIN(plots, COUNT_OF(angles)); i++) {
        ui_rect site = {at.x + (int)(radius * sin(angles[i])) - side / 2,
                        at.y - (int)(radius * cos(angles[i])) - side * 3 / 4, side, side};
        ui_sprite(ui, site, (sprite_look){i == 1 ? SPRITE_RIG : SPRITE_WORKS});
    }
    int half = (radius * 10 + 6) / 7; // a world's picture leaves room for rings
    scene_draw(ui, (ui_rect){at.x - 2 * radius, at.y - half, 4 * radius, 2 * half}, 0, NULL,
               (scene_picture){PICTURE_WORLD, .world = world});
}

void ui_flow_jar(ui_context *ui, ui_rect box, jar_look look) {
    enum { COINS = 5, RISE_STEPS = 70 };
    int64_t step = steps_taken(ui, PIXEL_MS);
    for (int i = 0; i < COINS; i++) {
        double risen = (double)((step + i * RISE_STEPS / COINS) % RISE_STEPS) / RISE_STEPS;
        int side = (int)(box.width * (0.16 + 0.02 * (i % 3)) * sqrt(1 - risen));
        int x = ui_middle(box).x + (int)((i * 2 % COINS - 2) * box.width * (0.1 + 0.08 * risen));
        int y = box.y + box.height / 5 - (int)(risen * box.height * 0.62);
        ui_sprite(ui, (ui_rect){x - side / 2, y - side / 2, side, side},
                  (sprite_look){SPRITE_COIN});
    }
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_JAR, .jar = {look}});
}

void ui_flow_arrow(ui_context *ui, ui_rect box, ui_icon icon, bool flows, bool heavy, int piled) {
    int length = box.width - 1;
    const char *shaft = "";
    for (int i = 0; i < length; i++) {
        shaft = ui_format(ui, "%s%s", shaft, !flows ? "·" : heavy ? "═" : "─");
    }
    ui_text(ui, box, UI_MUTED, "%s%s", shaft, flows ? ">" : " ");
    if (piled) {
        piled = MIN(piled, length);
        ui_flow_icon(ui, (ui_rect){box.x + length - piled, box.y, piled, 1}, icon);
    } else if (flows && length > 0) {
        int place = (int)(steps_taken(ui, CELL_MS) % length);
        ui_flow_icon(ui, (ui_rect){box.x + place, box.y, 1, 1}, icon);
    }
}

void ui_flow_card(ui_context *ui, ui_rect box, ui_style tone) {
    ui_draw_surface(ui, box, tone, (surface_look){tone ? SURFACE_NOTICE : SURFACE_PANEL});
}

node_input ui_flow_node(ui_context *ui, ui_rect box, ui_style tone, bool selected) {
    if (ui->display->cells) {
        surface_look look = ui_pointed_look(ui, box, SURFACE_ROW, selected);
        look.focused = true;
        ui_draw_surface(ui, box, 0, look);
    } else if (selected || ui_is_hovering(ui, box)) {
        int rim = ui_size(ui, 0, 3);
        ui_draw_surface(ui, ui_inset(box, -rim, -rim), selected ? tone : UI_PLAIN,
                        (surface_look){selected ? SURFACE_NOTICE : SURFACE_KEY_CAP});
    }
    return !ui_click_if(ui, ui_take_click(ui, box)) ? NODE_LEFT_ALONE
           : selected                               ? NODE_OPENED
                                                    : NODE_CLICKED;
}
