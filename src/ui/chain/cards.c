// The Chain in the compact layout: a strip of sky for each lane, from its world to its shelf.
#include "scenes/space_scene.h"
#include "ui/chain/internal.h"
#include "ui/core/port_view.h"
#include "ui/core/story.h"

#include <math.h>

int cards_height(const ui_context *ui) {
    return ui_size(ui, 0, 84);
}

// Off the bottom. The limit has a mark as well as its colour.
static void draw_label(ui_context *ui, ui_rect *box, ui_style style, bool limits,
                       const char *text) {
    ui_text(ui, ui_cut_bottom(box, ui_line_height(ui, UI_SMALL)),
            UI_CENTER | (limits ? UI_SMALL_STRONG | UI_BAD : style), "%s%s", limits ? "! " : "",
            text);
}

// As on the large picture, its width goes by the root of its rate.
static void draw_ribbon(const chain_view *view, const chain_lane *lane, ui_point from, int to,
                        int64_t rate) {
    ui_context *ui = view->on->ui;
    space_lane ribbon = lane_between(from, (ui_point){to, from.y}, 0);
    if (rate <= 0) {
        ribbon.width = ui_size(ui, 0, 3);
        ribbon.color = ui_tone_color(UI_MUTED);
        ribbon.dotted = true;
        ui_lane(ui, ribbon);
        return;
    }
    ribbon.width = ui_size(ui, 0, 10 + (int)(22 * sqrt(fraction_done(rate, view->busiest))));
    ui_lane_ribbon(ui, ribbon, label_icon(lane->item), false);
    ui_lane_goods(ui, &ribbon, label_icon(lane->item), NULL);
}

static void draw_end(chain_view *view, int index, ui_rect box) {
    ui_context *ui = view->on->ui;
    const chain_lane *lane = &view->lanes[index];
    chain_node node = {index, STEP_END};
    ui_style tone = node_place(view, node, box);
    ui_flow_card(ui, box, tone);
    box = ui_inset(box, ui_size(ui, 0, 2), ui_size(ui, 0, 3));
    draw_label(ui, &box, UI_SMALL | (lane->market && !lane->shelf ? UI_GOOD : UI_MUTED), false,
               lane_end_figure(ui, lane));
    draw_label(ui, &box, UI_SMALL_STRONG, tone, node_name(view, node));
    ui_rect picture = ui_centered(box, box.height, box.height);
    if (lane->shelf) {
        ui_flow_icon(ui, picture, label_icon(lane->item));
    } else {
        ui_sprite(ui, picture, (sprite_look){SPRITE_STALL, {lane->item.color}});
    }
}

void cards_draw_lane(chain_view *view, int index, ui_rect box) {
    ui_context *ui = view->on->ui;
    const chain_lane *lane = &view->lanes[index];
    world_picture globe = world_of_port(view->on, lane->source);
    ui_space(ui, box, globe, VIEW_OPEN);
    ui_rect way = ui_inset(box, ui_size(ui, 0, 5), ui_size(ui, 0, 5));
    ui_rect end = ui_cut_right(&way, ui_size(ui, 0, 116));
    ui_rect world = ui_cut_left(&way, ui_size(ui, 0, 66));
    way = ui_inset(way, ui_size(ui, 0, 4), 0);
    chain_node source = {index, STEP_WORLD}, fleet = {index, STEP_FLEET};
    bool source_limits = node_place(view, source, world);
    bool fleet_limits = node_place(view, fleet, way);
    draw_label(ui, &world, UI_SMALL_STRONG, source_limits, node_name(view, source));
    const char *name = node_name(view, fleet);
    if (lane->fleets &&
        ui_text_width(ui, UI_SMALL_STRONG, ui_format(ui, "! %s", name)) > way.width) {
        name = counted_text(ui, lane->ships, "ship");
    }
    draw_label(ui, &way, UI_SMALL | (lane->fleets ? UI_PLAIN : UI_MUTED), fleet_limits, name);

    ui_point start = ui_middle(world), ship = ui_middle(way);
    start.y = ship.y += ui_size(ui, 0, 4);
    draw_ribbon(view, lane, start, lane->fleets ? ship.x : end.x, lane_supply(lane));
    if (lane->fleets) {
        draw_ribbon(view, lane, ship, end.x, MAX(lane->carried, lane->delivered));
        int side = ui_size(ui, 0, 18);
        ui_flow_pile(ui, (ui_point){ship.x - 2 * side, ship.y + side / 2}, side, lane_pile(lane, 6),
                     label_icon(lane->item));
        ui_sprite(ui, box_around(ship, ui_size(ui, 0, 81), ui_size(ui, 0, 36)),
                  (sprite_look){SPRITE_FREIGHTER, {lane->item.color}});
    }
    ui_flow_world(ui, start, ui_size(ui, 0, 21), globe, lane->world ? lane->world->plots.count : 0);
    draw_end(view, index, end);
}

// Gives the place for its picture.
static ui_rect draw_income(chain_view *view, int lane, ui_rect box, money income) {
    ui_context *ui = view->on->ui;
    chain_node node = {lane, STEP_INCOME};
    bool limits = node_place(view, node, box);
    ui_rect picture = ui_inset(ui_cut_left(&box, box.height), ui_size(ui, 0, 6), ui_size(ui, 0, 6));
    box = ui_centered(box, box.width, 2 * ui_line_height(ui, UI_SMALL));
    draw_label(ui, &box, UI_SMALL_STRONG | gain_tone(income), false, earnings_text(ui, income));
    draw_label(ui, &box, UI_SMALL_STRONG, limits, node_name(view, node));
    return picture;
}

void cards_draw_incomes(chain_view *view, ui_rect row) {
    ui_context *ui = view->on->ui;
    int last = LENGTH(view->lanes) - 1;
    bool both = view->lanes[0].shelf && !view->lanes[last].shelf;
    ui_panel(ui, row, NULL);
    row = ui_inset(row, ui_size(ui, 0, 6), ui_size(ui, 0, 5));
    if (view->lanes[0].shelf) {
        ui_flow_jar(
            ui,
            draw_income(view, 0, ui_grid_column(ui, row, 0, 1 + both), view->flow->kitchen_income),
            story_jar(&view->kitchen->jar));
    }
    if (!view->lanes[last].shelf) {
        ui_sprite(ui,
                  draw_income(view, last, ui_grid_column(ui, row, both, 1 + both),
                              view->flow->market_income),
                  (sprite_look){SPRITE_STALL, {view->lanes[last].item.color}});
    }
}
