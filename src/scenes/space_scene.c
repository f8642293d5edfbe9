#include "scenes/space_scene.h"

#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"

#include <math.h>

enum { NIGHT = 0x2E1D5C, DIVE_STEP = 4, STEEPEST_DIVE = 48 };

void ui_space(ui_context *ui, ui_rect box, world_picture world, space_view view) {
    int corner = box.width < ui_screen(ui).width ? ui_size(ui, 0, 14) : 0;
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_SPACE, .space = {world, view, corner}});
}

space_lane lane_between(ui_point from, ui_point to, double bow) {
    double pull = 2 * bow / MAX(hypot(to.x - from.x, to.y - from.y), 1);
    return (space_lane){from,
                        {(int)lround((from.x + to.x) / 2.0 + (to.y - from.y) * pull),
                         (int)lround((from.y + to.y) / 2.0 - (to.x - from.x) * pull)},
                        to};
}

// The curve's blossom: a point of it if `a` is `b`, and otherwise the `via` of the part between.
static ui_point blend(const space_lane *lane, double a, double b) {
    double first = (1 - a) * (1 - b), last = a * b, middle = 1 - first - last;
    return (ui_point){(int)lround(first * lane->from.x + middle * lane->via.x + last * lane->to.x),
                      (int)lround(first * lane->from.y + middle * lane->via.y + last * lane->to.y)};
}

ui_point lane_point(const space_lane *lane, double progress) {
    return blend(lane, progress, progress);
}

space_lane lane_part(space_lane lane, double start, double end) {
    space_lane part = lane;
    part.from = lane_point(&lane, start);
    part.via = blend(&lane, start, end);
    part.to = lane_point(&lane, end);
    return part;
}

void ui_lane(ui_context *ui, space_lane lane) {
    int left = MIN(MIN(lane.from.x, lane.to.x), lane.via.x);
    int top = MIN(MIN(lane.from.y, lane.to.y), lane.via.y);
    ui_rect box = {left, top, MAX(MAX(lane.from.x, lane.to.x), lane.via.x) - left + 1,
                   MAX(MAX(lane.from.y, lane.to.y), lane.via.y) - top + 1};
    int reach = lane.width / 2 + lane.rim_width + 2;
    scene_draw(ui,
               (ui_rect){left - reach, top - reach, box.width + 2 * reach, box.height + 2 * reach},
               0, NULL, (scene_picture){PICTURE_LANE, .lane = lane});
}

void ui_lane_ribbon(ui_context *ui, space_lane lane, ui_icon good, bool is_limit) {
    lane.color = ui_mix_colors(good.color, NIGHT, 0.3);
    lane.rim = is_limit ? ui_tone_color(UI_BAD) : ui_mix_colors(good.color, 0xFFFFFF, 0.15);
    lane.rim_width = MAX(ui_size(ui, 0, is_limit ? 3 : 1), 1);
    ui_lane(ui, lane);
}

void ui_lane_goods(ui_context *ui, const space_lane *lane, ui_icon good, const char *tip) {
    ui_point middle = lane_point(lane, 0.5);
    double length = hypot(middle.x - lane->from.x, middle.y - lane->from.y) +
                    hypot(lane->to.x - middle.x, lane->to.y - middle.y);
    int side = CLAMP_TO(lane->width, ui_size_or(ui, 0, 18, 14), ui_size(ui, 0, 28));
    int pitch = ui_size(ui, 0, lane->width >= side ? 48 : 84);
    int64_t steps = ui_preferences(ui)->reduced_motion ? 0 : ui->now / LANE_STEP_MS;
    if (!ui_preferences(ui)->reduced_motion) {
        ui_animate_every(ui, LANE_STEP_MS);
    }
    for (int along = (int)((steps + good.color) % pitch); along < length; along += pitch) {
        ui_rect box = box_around(lane_point(lane, along / length), side, side);
        ui_icon_in(ui, box, good);
        if (tip) {
            ui_offer_tip(ui, ui_inset(box, -pitch / 4, -pitch / 4), tip);
        }
    }
}

ui_rect box_around(ui_point at, int width, int height) {
    return (ui_rect){at.x - width / 2, at.y - height / 2, width, height};
}

ship_picture ship_on_lane(ship_picture ship, const space_lane *lane, double progress) {
    ui_point behind = blend(lane, progress, 0), ahead = blend(lane, progress, 1);
    double degrees = atan2(ahead.y - behind.y, abs(ahead.x - behind.x)) * 180 / M_PI;
    ship.leftward = ahead.x < behind.x;
    // In steps, since each is a bitmap.
    ship.dive = (int)CLAMP_TO(degrees, -STEEPEST_DIVE, STEEPEST_DIVE) / DIVE_STEP * DIVE_STEP;
    return ship;
}

void ui_ship_at(ui_context *ui, ui_point at, int length, ship_picture ship) {
    scene_draw(ui, box_around(at, length, ship.dive ? length : length * 60 / 104 + 1), 0, NULL,
               (scene_picture){PICTURE_SHIP, .ship = ship});
}

void ui_world_at(ui_context *ui, ui_point at, int radius, world_picture world) {
    int half = (radius * 10 + 6) / 7; // a world's picture leaves room for rings
    scene_draw(ui, box_around(at, 4 * radius, 2 * half), 0, NULL,
               (scene_picture){PICTURE_WORLD, .world = world});
}

ui_point ui_nameplate_size(const ui_context *ui, const char *text) {
    return (ui_point){ui_text_width(ui, UI_SMALL_STRONG, text) + ui_size_or(ui, 0, 14, 8),
                      ui_line_height(ui, UI_SMALL_STRONG) + ui_size_or(ui, 0, 2, 0)};
}

void ui_nameplate(ui_context *ui, ui_rect box, ui_style tone, const char *text) {
    if (!ui->display->cells) {
        ui_draw_surface(ui, box, tone, (surface_look){tone ? SURFACE_NOTICE : SURFACE_PANEL});
    }
    ui_draw_text(ui, box, UI_SMALL_STRONG | UI_CENTER | tone, text);
}
