// The Chain in the window: worlds on the left, the depot in the middle and the jar on the right.
#include "scenes/sprites.h"
#include "ui/chain/internal.h"
#include "ui/core/story.h"

#include <math.h>

// Places across the picture, in thousandths of its width.
enum {
    AT_WORLD = 120,
    AT_FLEET = 270,
    AT_BEND = 325,
    AT_CARD = 400,
    AT_DEPOT = 535,
    AT_CARD_END = 660,
    AT_SHELF = 712,
    AT_SHELF_END = 866,
    AT_INCOME = 888,
};

// The depot's frame in assets/art/chain.svg, and the places on it that the game fills.
static const ui_point depot_size = {180, 382};
static const ui_rect depot_sign = {28, 108, 124, 26}, depot_shelves = {32, 140, 116, 156},
                     depot_counter = {32, 310, 116, 38}, depot_wall = {14, 116, 152, 236},
                     depot_ground = {-34, 350, 248, 124};

typedef enum { TO_FLEET, TO_DEPOT, TO_END, TO_INCOME, RIBBONS_A_LANE } ribbon_part;

typedef struct {
    chain_view *view;
    ui_context *ui;
    ui_rect area, card, depot, jar, kitchen, markets;
    int count, shelves;
    int pitch; // from one lane to the next
} diagram;

static int across(ui_rect area, int thousandths) {
    return area.x + area.width * thousandths / 1000;
}

static ui_rect column(ui_rect area, int from, int to) {
    return (ui_rect){across(area, from), area.y, across(area, to) - across(area, from),
                     area.height};
}

ui_rect diagram_card_column(ui_rect area) {
    return column(area, AT_CARD, AT_CARD_END);
}

static int pixels(const diagram *self, int size) {
    return ui_size(self->ui, 0, size);
}

static ui_rect around(int x, int y, int width, int height) {
    return (ui_rect){x - width / 2, y - height / 2, width, height};
}

static ui_rect on_depot(const diagram *self, ui_rect part) {
    int height = self->depot.height;
    return (ui_rect){self->depot.x + part.x * height / depot_size.y,
                     self->depot.y + part.y * height / depot_size.y,
                     part.width * height / depot_size.y, part.height * height / depot_size.y};
}

// A few lanes keep to the upper part, level with the depot.
static int lane_y(const diagram *self, int lane) {
    int spare = self->area.height - self->count * self->pitch;
    return self->area.y + spare * 2 / 5 + lane * self->pitch + self->pitch / 2;
}

// Neighbouring lanes from one world share its picture.
typedef struct {
    ui_point at;
    int radius;
    bool first, last; // of those lanes
} globe;

static bool share_world(const chain_lane *a, const chain_lane *b) {
    return a->goods == 1 && b->goods == 1 && text_equal(a->source, b->source);
}

static globe globe_of(const diagram *self, int index) {
    const chain_lane *lanes = self->view->lanes;
    int first = index;
    int last = index;
    while (first > 0 && share_world(&lanes[first - 1], &lanes[index])) {
        first--;
    }
    while (last + 1 < self->count && share_world(&lanes[last + 1], &lanes[index])) {
        last++;
    }
    return (globe){
        {across(self->area, AT_WORLD), (lane_y(self, first) + lane_y(self, last)) / 2},
        MIN(self->pitch * (last - first + 1) * 3 / 8, pixels(self, first < last ? 48 : 40)),
        index == first,
        index == last};
}

static ui_rect end_box(const diagram *self, int lane) {
    ui_rect box = column(self->area, AT_SHELF, AT_SHELF_END);
    box.height = MIN(self->pitch - pixels(self, 4), pixels(self, 62));
    box.y = lane_y(self, lane) - box.height / 2;
    return box;
}

// Every ribbon has one scale. Shelves' rates double with each level, so it goes by the root.
static int width_for(const diagram *self, int64_t rate) {
    enum { FULL_RATE = 60 }; // a first line doesn't fill its lane
    int widest = MIN(self->pitch * 3 / 4, pixels(self, 52));
    double share = sqrt(fraction_done(rate, MAX(self->view->busiest, FULL_RATE)));
    return rate > 0 ? MAX((int)(widest * share), pixels(self, 8)) : 0;
}

static int door_height(const diagram *self, const chain_lane *lane) {
    return MAX(width_for(self, lane->shelf ? lane->shelf->supply : lane->delivered),
               pixels(self, 6)) +
           pixels(self, 2);
}

// Where a lane passes the depot: through its wall, or for markets, behind the ground below it.
static int door_y(const diagram *self, int index) {
    bool inside = index < self->shelves;
    int before = 0;
    int total = 0;
    for (int i = inside ? 0 : self->shelves; i < (inside ? self->shelves : self->count); i++) {
        int height = door_height(self, &self->view->lanes[i]);
        before += i < index ? height : i == index ? height / 2 : 0;
        total += height;
    }
    ui_rect way = on_depot(self, inside ? depot_wall : depot_ground);
    if (!inside) {
        ui_cut_top(&way, way.height / 5);
        way.height = MAX(self->card.y - way.y, 1);
    }
    int used = MIN(total, way.height);
    return way.y + (inside ? (way.height - used) / 2 : 0) + before * used / total;
}

static void lay_ribbons(const diagram *self, int index, flow_ribbon *ribbons) {
    const chain_lane *lane = &self->view->lanes[index];
    ui_rect wall = on_depot(self, depot_wall);
    ui_rect end = end_box(self, index);
    int y = lane_y(self, index);
    globe source = globe_of(self, index);
    ui_point world = {
        source.at.x, CLAMP_TO(y, source.at.y - source.radius / 2, source.at.y + source.radius / 2)};
    ui_point fleet = {across(self->area, AT_FLEET), y};
    ui_point door = {across(self->area, AT_DEPOT), door_y(self, index)};
    ui_point takings = ui_middle(lane->shelf ? self->jar : self->markets);
    int64_t onward = lane->shelf ? lane->shelf->supply : MAX(lane->carried, lane->delivered);
    uint32_t hue = lane->item.color;
    // A lane that is level with the card climbs clear of it.
    bool low = y + self->pitch / 2 > self->card.y;
    int risen = low ? self->card.x : wall.x;
    int falling = low ? self->card.x + self->card.width : wall.x + wall.width;
    ribbons[TO_FLEET] = (flow_ribbon){world,
                                      fleet,
                                      world.x + source.radius / 2,
                                      fleet.x - pixels(self, 50),
                                      width_for(self, lane_supply(lane)),
                                      hue};
    ribbons[TO_DEPOT] = (flow_ribbon){
        fleet, door, across(self->area, AT_BEND), risen, width_for(self, onward), hue};
    ribbons[TO_END] = (flow_ribbon){door,  {end.x + pixels(self, 4), y},     falling,
                                    end.x, width_for(self, lane->delivered), hue};
    ribbons[TO_INCOME] = (flow_ribbon){{end.x + end.width, y},
                                       takings,
                                       end.x + end.width,
                                       across(self->area, AT_INCOME + 22),
                                       lane->delivered ? pixels(self, lane->shelf ? 6 : 3) : 0,
                                       ui_tone_color(UI_ACCENT)};
}

// A line between the limit and the card that explains it. It has no width if there is no way.
static flow_ribbon leader(const diagram *self) {
    chain_node limit = self->view->limit;
    if (limit.lane < 0 || (limit.step != STEP_FLEET && limit.step != STEP_END)) {
        return (flow_ribbon){0};
    }
    int y = lane_y(self, limit.lane), card_y = self->card.y + pixels(self, 20);
    bool before = limit.step == STEP_FLEET;
    ui_point from = before ? (ui_point){across(self->area, AT_FLEET), y}
                           : (ui_point){self->card.x + self->card.width, card_y};
    ui_point to =
        before ? (ui_point){self->card.x, card_y} : (ui_point){end_box(self, limit.lane).x, y};
    return (flow_ribbon){from,
                         to,
                         before ? across(self->area, AT_BEND) : from.x,
                         to.x,
                         pixels(self, 3),
                         ui_tone_color(UI_BAD)};
}

static void draw_ribbons(const diagram *self, ui_rect sky) {
    flow_ribbon *ribbons = NEW_ARRAY(flow_ribbon, self->count * RIBBONS_A_LANE + 1);
    for (int i = 0; i < self->count; i++) {
        lay_ribbons(self, i, &ribbons[i * RIBBONS_A_LANE]);
    }
    int count = self->count * RIBBONS_A_LANE;
    ribbons[count] = leader(self);
    ui_flow_ribbons(self->ui, sky, ribbons, count + (ribbons[count].width > 0));
    for (int i = 0; i < count; i++) {
        if (i % RIBBONS_A_LANE != TO_INCOME) {
            ui_flow_goods(self->ui, &ribbons[i],
                          label_icon(self->view->lanes[i / RIBBONS_A_LANE].item));
        }
    }
    free(ribbons);
}

static void draw_alert(const diagram *self, ui_style tone, int x, int y) {
    if (tone) {
        ui_sprite(self->ui, around(x, y, pixels(self, 20), pixels(self, 20)),
                  (sprite_look){SPRITE_ALERT, {ui_tone_color(UI_BAD)}});
    }
}

// The middle of the box, as high as that many small lines, or as many of them as fit.
static ui_rect small_lines(const diagram *self, ui_rect box, int count) {
    int line = ui_line_height(self->ui, UI_SMALL);
    return ui_centered(box, box.width, MIN(count, MAX(box.height / line, 1)) * line);
}

static void draw_world(const diagram *self, int index) {
    ui_context *ui = self->ui;
    const chain_lane *lane = &self->view->lanes[index];
    chain_node node = {index, STEP_WORLD};
    globe source = globe_of(self, index);
    int height = MIN(self->pitch - pixels(self, 6), pixels(self, 64));
    ui_rect box = {self->area.x, lane_y(self, index) - height / 2, source.at.x - self->area.x,
                   height};
    ui_rect outline =
        box; // takes in a globe that is the lane's own, and stops short of a shared one
    outline.width += source.first && source.last ? source.radius + pixels(self, 4)
                                                 : -source.radius - pixels(self, 4);
    ui_style tone = node_place(self->view, node, outline);
    int plots = lane->world ? lane->world->plots.count : 0;
    body_row_list bodies = ASK_EVERY(self->view->on->client, 0, query_map_info)->bodies;
    int found = ROW_INDEX(bodies, name, lane->source);
    if (source.last && found >= 0) {
        const body_row *body = &bodies.rows[found];
        ui_flow_world(ui, source.at, source.radius,
                      world_picture_of(body->name, body->type, body->look, body->color), plots);
    }

    ui_cut_right(&box, source.radius);
    draw_alert(self, tone, box.x + box.width - pixels(self, 14), box.y);
    ui_cut_left(&box, pixels(self, 8));
    ui_rect text = small_lines(self, ui_inset(box, 0, pixels(self, 2)), 3);
    const char *name = node_name(self->view, node);
    bool fits = ui_text_width(ui, UI_STRONG, name) <= text.width;
    if (text.height < 2 * ui_line_height(ui, UI_SMALL)) {
        ui_cut_right(&text, pixels(self, source.first && source.last ? 10 : 2));
        if (source.first || tone) {
            ui_span(ui, &text, UI_SMALL_STRONG | UI_RIGHT | tone, "%s", name);
        }
        const char *figure = ui_format(ui, "%s/min", count_text(ui, lane_supply(lane)));
        if (ui_text_width(ui, UI_SMALL, figure) <= text.width) {
            ui_text(ui, text, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", figure);
        }
        return;
    }
    if (source.first || tone) {
        ui_text(ui, ui_cut_top(&text, ui_line_height(ui, UI_SMALL)),
                (fits ? UI_STRONG : UI_SMALL_STRONG) | tone, "%s", name);
    }
    if (lane->made || !lane->bought) {
        ui_line(ui, &text, UI_SMALL, "%s made", lane->made ? count_text(ui, lane->made) : "None");
    }
    if (lane->bought) {
        ui_line(ui, &text, UI_SMALL, "%s bought", count_text(ui, lane->bought));
    }
    if (plots && lane->goods == 1 && source.last) {
        ui_line(ui, &text, UI_SMALL | UI_MUTED, "%s", counted_text(ui, plots, "plot"));
    }
}

static void draw_backlog(const diagram *self, int index) {
    const chain_lane *lane = &self->view->lanes[index];
    int side = MIN(self->pitch * 2 / 5, pixels(self, 24));
    ui_point corner = {across(self->area, AT_FLEET) - pixels(self, 44),
                       lane_y(self, index) + side / 2};
    ui_flow_pile(self->ui, corner, side, lane_pile(lane, 10), label_icon(lane->item));
}

// Its label goes under it where there is room, and otherwise ahead of it.
static void draw_fleet(const diagram *self, int index) {
    ui_context *ui = self->ui;
    const chain_lane *lane = &self->view->lanes[index];
    chain_node node = {index, STEP_FLEET};
    ui_point at = {across(self->area, AT_FLEET), lane_y(self, index)};
    int line = ui_line_height(ui, UI_SMALL);
    bool roomy = self->pitch >= 3 * line;
    int height = MIN(roomy ? self->pitch - line : self->pitch * 3 / 4, pixels(self, 58));
    ui_rect ship = around(at.x, at.y, height * 9 / 4, height);
    bool limits = node_is_limit(self->view, node);
    const char *name = node_name(self->view, node);
    const char *label = !lane->fleets ? name
                        : limits
                            ? ui_format(ui, "%s · %s of %s", name, count_text(ui, lane->carried),
                                        count_text(ui, MAX(lane_supply(lane), lane->carried)))
                            : ui_format(ui, "%s · %s", name, counted_text(ui, lane->ships, "ship"));
    int widest = roomy || !lane->fleets ? column(self->area, 0, 160).width : pixels(self, 96);
    const char *shorter[] = {name, counted_text(ui, lane->ships, "ship")};
    for (int i = 0; i < COUNT_OF(shorter); i++) {
        label = ui_text_width(ui, UI_SMALL_STRONG, label) + line <= widest ? label : shorter[i];
    }
    int width = MIN(ui_text_width(ui, UI_SMALL_STRONG, label) + line, widest);
    ui_rect tag = around(at.x, at.y, width, line + pixels(self, 2));
    ui_rect box = tag;
    if (lane->fleets && roomy) {
        tag.y = ship.y + height - line / 4;
        box = (ui_rect){tag.x, ship.y, width, tag.y + tag.height - ship.y};
    } else if (roomy && lane_supply(lane)) {
        box.y = tag.y = at.y + width_for(self, lane_supply(lane)) / 2 - line / 4;
    } else if (lane->fleets) {
        tag.x = ship.x + ship.width;
        box = (ui_rect){ship.x, ship.y, ship.width + tag.width, height};
    }
    ui_style tone = node_place(self->view, node, box);
    if (lane->fleets) {
        ui_sprite(ui, ship, (sprite_look){SPRITE_FREIGHTER, {lane->item.color}});
    }
    bool in_the_way =
        !lane->fleets && !roomy && lane_supply(lane) && lane_is_local(self->view, lane);
    if (in_the_way && !tone && !nodes_coincide(self->view, node, self->view->selected)) {
        return;
    }
    ui_flow_card(ui, tag, tone);
    ui_text(ui, ui_inset(tag, line / 3, 0),
            UI_SMALL_STRONG | UI_CENTER | (tone || lane->fleets ? tone : UI_MUTED), "%s", label);
    draw_alert(self, tone, box.x + box.width, box.y);
}

static void draw_depot(const diagram *self) {
    enum { BOARDS = 3 };
    ui_context *ui = self->ui;
    const career_flow *flow = self->view->flow;
    ui_sprite(ui, on_depot(self, depot_ground), (sprite_look){SPRITE_HOME});
    ui_sprite(ui, self->depot, (sprite_look){SPRITE_DEPOT});
    ui_text(ui, on_depot(self, depot_sign), UI_CAPTION | UI_ON_ACCENT | UI_CENTER, "%s",
            flow->home);
    ui_text(ui, on_depot(self, depot_counter), UI_SMALL_STRONG | UI_CENTER, "%s/min",
            count_text(ui, ROW(flow->worlds, 0)->inflow));
    ui_rect boards = on_depot(self, depot_shelves);
    int abreast = MAX((self->shelves + BOARDS - 1) / BOARDS, 2);
    int side = MIN(boards.width / abreast, boards.height / 4);
    for (int i = 0; i < self->shelves; i++) {
        int x = boards.x + boards.width * (2 * (i % abreast) + 1) / (2 * abreast);
        int y = boards.y + boards.height * (i / abreast + 1) / BOARDS - boards.height / 36;
        ui_rect box = around(x, y - side / 2, side, side);
        ui_style tone = node_place(self->view, (chain_node){i, STEP_STOCK}, box);
        ui_flow_icon(ui, box, label_icon(self->view->lanes[i].item));
        draw_alert(self, tone, box.x + side, box.y);
    }
}

static void draw_shelf_figures(const diagram *self, const flow_shelf *shelf, ui_rect text) {
    ui_context *ui = self->ui;
    int line = ui_line_height(ui, UI_SMALL);
    ui_rect row = ui_cut_top(&text, line);
    ui_span(ui, &row, UI_SMALL_STRONG | UI_RIGHT | (shelf->level ? UI_ACCENT : UI_MUTED), "%s",
            multiplier_text(ui, shelf->multiplier));
    bool tall = text.height >= line;
    if (tall) {
        int most = MAX((int)self->view->kitchen->shelf_rules.levels, 1);
        ui_pips(ui, row, UI_GOOD, (int)shelf->level, most);
        row = text;
    }
    const char *supply = count_text(ui, shelf->supply);
    const char *share = shelf->has_next_rate
                            ? ui_format(ui, "%s of %s", supply, count_text(ui, shelf->next_rate))
                            : supply;
    const char *wordings[] = {ui_format(ui, "%s a minute", share), share, supply};
    int fitting = 0;
    while (fitting < COUNT_OF(wordings) - 1 &&
           ui_text_width(ui, UI_SMALL, wordings[fitting]) > row.width) {
        fitting++;
    }
    ui_text(ui, row, UI_SMALL | UI_MUTED, "%s", wordings[fitting]);
}

static void draw_end(const diagram *self, int index) {
    ui_context *ui = self->ui;
    const chain_lane *lane = &self->view->lanes[index];
    chain_node node = {index, STEP_END};
    ui_rect box = end_box(self, index);
    ui_style tone = node_place(self->view, node, box);
    ui_flow_card(ui, box, lane->shelf && index == self->view->limit.lane ? UI_BAD : tone);
    draw_alert(self, tone, box.x, box.y + pixels(self, 4));
    ui_rect text = ui_inset(box, pixels(self, 6), 0);
    int side = MIN(box.height - pixels(self, 8), pixels(self, 40));
    ui_rect picture = ui_centered(ui_cut_left(&text, side), side, side);
    if (!lane->shelf) {
        ui_sprite(ui, picture, (sprite_look){SPRITE_STALL, {lane->item.color}});
        picture = ui_inset(picture, side / 4, side / 4);
        picture.y += side / 10;
    }
    ui_flow_icon(ui, picture, label_icon(lane->item));
    ui_cut_left(&text, pixels(self, 6));
    text = small_lines(self, text, 3);
    ui_line(ui, &text, UI_SMALL_STRONG, "%s", node_name(self->view, node));
    if (lane->shelf) {
        draw_shelf_figures(self, lane->shelf, text);
    } else if (lane->market) {
        ui_line(ui, &text, UI_SMALL_STRONG | UI_GOOD, "%s", earnings_text(ui, lane->revenue));
        ui_line(ui, &text, UI_SMALL | UI_MUTED, "%s sold", count_text(ui, lane->delivered));
    } else {
        ui_line(ui, &text, UI_SMALL | UI_MUTED, "Not sold");
    }
}

static void draw_income(const diagram *self, int lane, ui_rect box, const char *title,
                        money income) {
    ui_context *ui = self->ui;
    if (lane >= 0) {
        node_place(self->view, (chain_node){lane, STEP_INCOME}, box);
    }
    ui_flow_card(ui, box, UI_PLAIN);
    ui_rect text =
        ui_centered(box, box.width, ui_line_height(ui, UI_SMALL) + ui_line_height(ui, UI_STRONG));
    ui_line(ui, &text, UI_SMALL_STRONG | UI_CENTER, "%s", title);
    ui_line(ui, &text, UI_STRONG | UI_CENTER | gain_tone(income), "%s", earnings_text(ui, income));
}

static void draw_headings(const diagram *self, ui_rect row) {
    static const struct {
        const char *title;
        int at;
    } headings[] = {{"Worlds", 28},
                    {"Fleets", AT_FLEET},
                    {"Warehouse", AT_DEPOT},
                    {"Shelves, markets", (AT_SHELF + AT_SHELF_END) / 2},
                    {"Income, left alone", (AT_INCOME + 1000) / 2}};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        ui_text(self->ui, column(row, headings[i].at - 75, headings[i].at + 75),
                UI_CAPTION | UI_MUTED | UI_CENTER, "%s", headings[i].title);
        if (i > 0) {
            int between =
                (headings[i - 1].at + headings[i].at) / 2 + (i + 1 == COUNT_OF(headings)) * 12;
            ui_text(self->ui, column(row, between - 10, between + 10),
                    UI_STRONG | UI_MUTED | UI_CENTER, "›");
        }
    }
}

static void lay_out(diagram *self, ui_rect card) {
    ui_rect area = self->area;
    self->pitch = MIN(area.height / self->count, pixels(self, 130));
    int height = (card.y - area.y) * depot_size.y / (depot_ground.y + depot_ground.height * 3 / 4);
    int width = height * depot_size.x / depot_size.y;
    self->depot = (ui_rect){across(area, AT_DEPOT) - width / 2, area.y, width, height};
    ui_rect right = column(area, AT_INCOME, 1000);
    self->markets = ui_cut_bottom(&right, pixels(self, 56));
    if (self->count > self->shelves) {
        int level = (lane_y(self, self->shelves) + lane_y(self, self->count - 1)) / 2;
        self->markets.y = CLAMP_TO(level - self->markets.height / 2, area.y + area.height * 3 / 4,
                                   self->markets.y);
    }
    ui_cut_top(&right, area.height / 6);
    self->jar = ui_cut_top(&right, right.width * 5 / 4);
    self->kitchen = ui_cut_top(&right, pixels(self, 56));
}

void diagram_draw(chain_view *view, ui_rect sky, ui_rect area, ui_rect card) {
    ui_context *ui = view->on->ui;
    const career_flow *flow = view->flow;
    ui_rect headings = ui_cut_top(&area, ui_size(ui, 0, 22));
    diagram self = {
        view, ui, area, card, .count = LENGTH(view->lanes), .shelves = flow->shelves.count};
    if (self.count == 0) {
        return;
    }
    lay_out(&self, card);
    draw_ribbons(&self, sky);
    draw_headings(&self, headings);
    draw_depot(&self);
    for (int i = 0; i < self.count; i++) {
        draw_backlog(&self, i);
    }
    for (int i = 0; i < self.count; i++) {
        draw_world(&self, i);
        draw_fleet(&self, i);
        draw_end(&self, i);
    }
    ui_flow_jar(ui, self.jar, story_jar(&view->kitchen->jar));
    draw_income(&self, self.shelves ? 0 : -1, self.kitchen,
                ui_format(ui, "Shelves %s", multiplier_text(ui, flow->multiplier)),
                flow->kitchen_income);
    if (self.count > self.shelves) {
        draw_income(&self, self.shelves, self.markets, "Markets, net", flow->market_income);
    }
}
