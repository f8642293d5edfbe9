#include "ui/career/ladder_page.h"

#include "scenes/jar_scene.h"
#include "ui/core/pictured.h"
#include "ui/core/story.h"

static const char *delivery_text(ui_context *ui, const tier_row *tier) {
    int kinds = tier->delivery.count;
    int64_t total = 0;
    EACH_ROW(good, tier->delivery) {
        total += good->needed;
    }
    const char *what =
        kinds == 1 ? tier->delivery.rows[0].item.title : ui_format(ui, "of %d kinds", kinds);
    return kinds ? ui_format(ui, "%s %s", count_text(ui, total), what) : "";
}

static const char *reached_text(ui_context *ui, const career_info *career, int index) {
    int64_t ticks = career->history.rows[index].tick - career->history.rows[0].tick;
    return ui_format(ui, "✓ %s", index ? duration_text(ui, ticks / TICKS_PER_SECOND) : "");
}

static void draw_tier(const ui_table *table, int i, const tier_row *tier,
                      const career_info *career) {
    ui_context *ui = table->ui;
    bool reached = i < career->history.count;
    bool next = i == career->history.count;
    ui_style tone = reached || next ? UI_PLAIN : UI_MUTED;
    ui_icon jar = {tier->lid_color, "jar"};
    ui_cell(table, i, 0, UI_MUTED, "%d", i + 1);
    ui_icon_cell(table, i, 1, jar, UI_STRONG | tone, tier->name);
    ui_cell(table, i, 2, tone, "%s", tier->world);
    ui_cell(table, i, 3, tone, "%s", i ? price_text(ui, tier->price) : "");
    ui_cell(table, i, 4, tone, "%s", delivery_text(ui, tier));
    if (reached) {
        ui_cell(table, i, 5, UI_GOOD, "%s", reached_text(ui, career, i));
    } else if (next) {
        ui_cell(table, i, 5, UI_STRONG | UI_ACCENT, "next");
    }
}

static void draw_openings(ladder_page *self, ui_context *ui, const tier_row *tier, ui_rect box) {
    const struct {
        const char *title;
        text_list names;
    } lists[] = {{"Goods", tier->goods},       {"Ships", tier->ships},
                 {"Plots", tier->plots},       {"Parts", tier->machines},
                 {"Products", tier->products}, {"Research", tier->research}};
    ui_rect area = ui_panel(ui, box, ui_format(ui, "%s opens", tier->name));
    // Pixels have room for a row each; cells run them together.
    bool in_rows = ui_size_or(ui, 0, 1, 0);
    const char *text = "";
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const char *names = names_text(ui, lists[i].names);
        if (*names && in_rows) {
            ui_rect row = ui_cut_top(&area, ui_size(ui, 1, 26));
            ui_text(ui, ui_cut_left(&row, ui_size(ui, 9, 84)), UI_MUTED, "%s", lists[i].title);
            ui_text(ui, row, UI_BODY, "%s", names);
        } else if (*names) {
            text = ui_format(ui, "%s%s%s: %s.", text, *text ? " " : "", lists[i].title, names);
        }
    }
    if (!in_rows) {
        ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    }
}

// There is room for a meter only if it is the only one.
static void draw_delivery(ui_context *ui, const delivery_row *owed, bool alone, ui_rect *area) {
    int64_t needed = owed->needed;
    int64_t ready = owed->delivered + owed->at_hand;
    const char *figure = ui_format(
        ui, "%s of %s%s", count_text(ui, owed->delivered), count_text(ui, needed),
        owed->at_hand ? ui_format(ui, ", %s at hand", count_text(ui, owed->at_hand)) : "");
    ui_style tone = owed->delivered >= needed ? UI_GOOD : UI_INFO;
    if (alone) {
        ui_meter(ui, area, owed->item.title, figure, tone, fraction_done(owed->delivered, needed));
    } else {
        ui_pair(ui, area, owed->item.title, tone, "%s", figure);
    }
    if (alone && ready < needed && owed->sold_at.count) {
        ui_line(ui, area, UI_SMALL | UI_MUTED, "Make them (%s), or buy at %s.",
                ui_with_page_keys(ui, "{C}"), names_text(ui, owed->sold_at));
    }
}

static void draw_next(stage *on, const tier_progress *next, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Next: %s", next->name));
    ui_rect buttons = row_below(ui, &area);
    money price = next->price, funds = next->funds;
    ui_meter(ui, &area, "Money",
             ui_format(ui, "%s of %s",
                       funds < price ? money_text(ui, funds) : price_text(ui, price),
                       price_text(ui, price)),
             funds >= price ? UI_GOOD : UI_ACCENT, fraction_done(funds, price));
    int64_t at_hand = 0;
    EACH_ROW(owed, next->delivery) {
        draw_delivery(ui, owed, next->delivery.count == 1, &area);
        at_hand += owed->at_hand;
    }
    // Neither is ever disabled: the world's refusal says exactly what is missing.
    if (button_in_row(ui, &buttons, BUTTON("Buy it", 'n', "buy tier", .primary = next->can_buy))) {
        SEND(on->client, action_kitchen_next_tier);
        on->tab = next->can_buy ? SCREEN_KITCHEN : on->tab;
    }
    const char *label = at_hand ? ui_format(ui, "Deliver %s", count_text(ui, at_hand)) : "Deliver";
    if (next->delivery.count &&
        button_in_row(ui, &buttons, BUTTON(label, 'd', "deliver", .primary = at_hand))) {
        SEND(on->client, action_career_deliver);
    }
}

static bool draw_finished(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "The top of the ladder");
    if (*story_port(on)) {
        if (button_below(ui, &area, BUTTON("Go on with the story", ACTION_CAREER_STORY, "story"))) {
            story_open(on);
        }
        ui_paragraph(ui, &area, UI_BODY, ui_format(ui, "The story waits at %s.", story_port(on)));
        return false;
    }
    bool again = button_below(ui, &area, BUTTON("See the ending", 'e', "ending"));
    ui_paragraph(
        ui, &area, UI_BODY,
        on->shared_world
            ? "The story is told. The jars, ships and factories carry on."
            : ui_with_page_keys(
                  ui,
                  "The story is told. Stay and raise your shelves, or go on the Milk Run ({G})."));
    return again;
}

// Each gives whether the player chose another tier.

// The jars climb into the sky, each on its own step. Those after the next are only shadows.
static bool draw_stairs(ladder_page *self, ui_context *ui, const career_ladder *ladder,
                        const career_info *career, ui_rect box) {
    int height = ui_size(ui, 0, 196);
    ui_point size = {ui_size(ui, 0, 140), MAX(box.height, height)};
    ui_tiles tiles = ui_begin_tiles(ui, box, &self->table, size, ladder->tiers.count);
    for (int i = tiles.first; i < tiles.end; i++) {
        const tier_row *tier = ROW(ladder->tiers, i);
        bool reached = i < career->history.count, next = i == career->history.count;
        ui_rect place = ui_tile_box(&tiles, i);
        ui_cut_bottom(&place,
                      (box.height - height) * (i - tiles.first) / MAX(tiles.columns - 1, 1));
        place = ui_cut_bottom(&place, height);
        ui_text(ui, ui_cut_bottom(&place, ui_size(ui, 0, 18)),
                UI_SMALL_STRONG | UI_CENTER |
                    (reached ? UI_GOOD
                     : next  ? UI_ACCENT
                             : UI_MUTED),
                "%s",
                reached ? reached_text(ui, career, i)
                        : ui_format(ui, "%s%s", next ? "next: " : "", price_text(ui, tier->price)));
        ui_name_plate(ui, ui_cut_bottom(&place, ui_size(ui, 0, 24)), reached || next ? 0 : UI_MUTED,
                      tier->name, i == self->table.selected);
        ui_sprite(ui, ui_cut_bottom(&place, ui_size(ui, 0, 40)),
                  (sprite_look){SPRITE_STEP, {reached ? tier->lid_color : 0x7D68B0}});
        place.height += ui_size(ui, 0, 6);
        if (i == self->table.selected) {
            ui_sprite(ui, place, (sprite_look){SPRITE_HALO});
        }
        if (reached || next) {
            ui_jar_picture(ui, place,
                           (jar_look){tier->butter_color, tier->lid_color, tier->label_color,
                                      "STARJAR", "", tier->look});
        } else {
            ui_sprite(ui, place, (sprite_look){SPRITE_JAR_SHADOW});
        }
    }
    ui_tiles_take_sideways(ui, &tiles, &self->table);
    return tiles.moved;
}

static bool draw_table(ladder_page *self, ui_context *ui, const career_ladder *ladder,
                       const career_info *career, ui_rect box) {
    static const ui_column columns[] = {{"", 1},
                                        {"Tier", 23, 2},
                                        {"World", 7, 1},
                                        {"Price", 8, 1, UI_RIGHT},
                                        {"Delivery", 18, 2, UI_RIGHT},
                                        {"Reached", 13, 1, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(ui, ui_inset(ui_tight_panel(ui, box, NULL), ui_size(ui, 1, 8), 0),
                                 &self->table, columns, ladder->tiers.count);
    for (int i = table.first; i < table.end; i++) {
        draw_tier(&table, i, ROW(ladder->tiers, i), career);
    }
    return table.moved;
}

bool ladder_page_draw(ladder_page *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    const career_info *career = ASK(on->client, query_career_info);
    const career_ladder *ladder = ASK_EVERY(on->client, 0, query_career_ladder);
    if (!career->stamp.arrived || !ladder->stamp.arrived) {
        return false;
    }
    int count = ladder->tiers.count;
    if (self->tier != career->tier) {
        self->tier = career->tier;
        self->table.selected = (int)MIN(self->tier, count - 1);
    }
    ui_rect lower = ui_bottom_pane(ui, &body, ui_size(ui, 8, 228));
    if ((page_is_pictured(ui) ? draw_stairs : draw_table)(self, ui, ladder, career, body)) {
        self->first_line = 0;
    }
    ui_rect progress = ui_left_pane(ui, &lower, ui_size(ui, 35, 420), 150);
    draw_openings(self, ui, ROW(ladder->tiers, self->table.selected), lower);
    if (!career->has_next) {
        return draw_finished(on, progress);
    }
    draw_next(on, &career->next, progress);
    return false;
}
