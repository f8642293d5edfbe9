// What the rival is doing, what it costs, and the answers to it.
#include "scenes/portraits.h"
#include "ui/market/pages.h"

enum { MOST_LINES = 4, REFRESH_SECONDS = 2 };

typedef struct {
    const char *text[MOST_LINES];
    int count;
} raid_notes;

static const char *doing_text(const stage *on, const raid_row *raid) {
    ui_context *ui = on->ui;
    const char *market = ui_format(ui, "%s at %s", raid->item.title, raid->location);
    if (client_tick(on->client) < raid->lands) {
        return ui_format(ui, "%s will fall %" PRId64 "%% in %s.", market, raid->cut_percent,
                         countdown_to(on, raid->lands));
    }
    return ui_format(ui, "%s is down %" PRId64 "%% for %s. Lost so far: %s.", market,
                     raid->cut_percent, countdown_to(on, raid->leaves), money_text(ui, raid->cost));
}

const rival_answers *rival_ask_costs(const stage *on) {
    return ASK_EVERY(on->client, REFRESH_SECONDS, query_rival_answers);
}

static raid_notes notes_on(const stage *on, const raid_row *raid) {
    ui_context *ui = on->ui;
    raid_notes notes = {{doing_text(on, raid)}, 1};
    const rival_answers *costs = rival_ask_costs(on);
    notes.text[notes.count++] =
        raid->undercut
            ? ui_format(ui, "That will cost about %s more.", money_text(ui, costs->undercutting))
            : ui_format(ui, "Waiting costs about %s, and undercutting %s. %s",
                        money_text(ui, costs->waiting), money_text(ui, costs->undercutting),
                        *costs->no_avoiding ? "No route pays more." : "Other routes pay more.");
    notes.text[notes.count++] =
        ui_format(ui, "She goes if you %s, or shelves gain %s.",
                  raid->undercut ? ui_format(ui, "sell %s more", count_text(ui, raid->quota))
                                 : ui_format(ui, "undercut (sell %s at %" PRId64 "%% off)",
                                             count_text(ui, raid->quota), raid->undercut_percent),
                  counted_text(ui, raid->levels, "level"));
    if (raid->has_bid) {
        const char *usual = price_text(ui, costs->plot_price);
        const char *raised =
            price_text(ui, money_scale_up(costs->plot_price, raid->bid.percent, 100));
        notes.text[notes.count++] =
            ui_format(ui,
                      client_tick(on->client) < raid->lands
                          ? "She bids for plot %" PRId64 " on %s: %s now, %s while she is here."
                          : "She bids for plot %" PRId64 " on %s: %s once she goes, %s now.",
                      raid->bid.plot, raid->bid.location, usual, raised);
    }
    return notes;
}

static void draw_answers(stage *on, const raid_row *raid, ui_rect *row) {
    ui_context *ui = on->ui;
    if (button_on_right(ui, row,
                        BUTTON("Avoid her", ACTION_MARKET_AVOID, "avoid",
                               .dimmed = *rival_ask_costs(on)->no_avoiding != '\0'))) {
        SEND(on->client, action_rival_answer, .answer = "avoid");
    }
    if (button_on_right(ui, row,
                        BUTTON("Undercut", ACTION_MARKET_UNDERCUT, "undercut",
                               raid->undercut ? "Undercutting" : NULL))) {
        on->offers_undercut = true;
    }
}

static const char *title_of(ui_context *ui, const rival_info *rival) {
    return rival->cost
               ? ui_format(ui, "%s has cost you %s", rival->name, money_text(ui, rival->cost))
               : rival->name;
}

void rival_draw(stage *on, ui_rect *box) {
    ui_context *ui = on->ui;
    const rival_info *rival = ASK(on->client, query_rival_info);
    bool wide = stage_is_wide(on);
    if (!*rival->name || (!rival->has_raid && !wide)) {
        return;
    }
    raid_notes notes = rival->has_raid ? notes_on(on, &rival->raid) : (raid_notes){0};
    int height = (notes.count + wide) * ui_line_height(ui, UI_BODY) +
                 (rival->has_raid ? ui_sizes(ui)->control : 0);
    height = MAX(height, ui_size(ui, 0, 40)); // for her face
    ui_rect area =
        ui_panel(ui, ui_top_pane(ui, box, ui_panel_height(ui, height)), title_of(ui, rival));
    if (!ui_is_narrow(ui)) {
        ui_face(ui, &area, MIN(area.height, ui_size(ui, 0, 88)), rival->face);
    }
    if (wide) {
        ui_line(ui, &area, UI_MUTED, "\"%s\"", rival->says);
    }
    for (int i = 0; i < notes.count; i++) {
        ui_line(ui, &area, i ? UI_BODY : UI_STRONG | UI_WARNING, "%s", notes.text[i]);
    }
    if (rival->has_raid) {
        ui_rect row = row_above(ui, &area);
        draw_answers(on, &rival->raid, &row);
    }
}

// At the port.

enum { PADDING_ACROSS = 12, PADDING_DOWN = 10 }; // of a card
enum { FACE_SIDE = 56 };

// What she is doing, and what each answer costs. The list of all contracts has the rest.
static raid_notes brief_notes(const stage *on, const rival_info *rival) {
    raid_notes notes = rival->has_raid ? notes_on(on, &rival->raid) : (raid_notes){0};
    notes.count = MIN(notes.count, 2);
    return notes;
}

static ui_style note_style(int index) {
    return index ? UI_SMALL : UI_SMALL_STRONG | UI_WARNING;
}

static const char *quoted(ui_context *ui, const rival_info *rival) {
    return ui_format(ui, "“%s”", rival->says);
}

// Of what she says, with her name and face if they go beside it, or else with the answers.
static int head_height(ui_context *ui, const rival_info *rival, int width, bool with_face) {
    if (!with_face) {
        return rival->has_raid ? ui_sizes(ui)->control
                               : ui_paragraph_height(ui, width, UI_STRONG, quoted(ui, rival));
    }
    int side = ui_can_show_face(ui, rival->face) ? ui_size(ui, 0, FACE_SIDE) : 0;
    width -= side ? side + ui_sizes(ui)->gap : 0;
    return MAX(side, ui_line_height(ui, UI_SMALL_STRONG) +
                         ui_paragraph_height(ui, width, UI_STRONG, quoted(ui, rival)));
}

int rival_speech_height(const stage *on, int width, bool with_face) {
    ui_context *ui = on->ui;
    const rival_info *rival = ASK(on->client, query_rival_info);
    if (!*rival->name) {
        return 0;
    }
    width -= 2 * ui_size(ui, 0, PADDING_ACROSS);
    int height = head_height(ui, rival, width, with_face) + 2 * ui_size(ui, 0, PADDING_DOWN);
    raid_notes notes = brief_notes(on, rival);
    for (int i = 0; i < notes.count; i++) {
        height += ui_paragraph_height(ui, width, note_style(i), notes.text[i]);
    }
    return height + (rival->has_raid && with_face ? ui_sizes(ui)->control + ui_sizes(ui)->gap : 0);
}

void rival_draw_speech(stage *on, ui_rect box, bool with_face) {
    ui_context *ui = on->ui;
    const rival_info *rival = ASK(on->client, query_rival_info);
    if (ui_is_empty(box)) {
        return;
    }
    ui_rect area = ui_card(ui, box, NULL);
    ui_rect head = ui_cut_top(&area, head_height(ui, rival, area.width, with_face));
    if (with_face) {
        ui_face(ui, &head, ui_size(ui, 0, FACE_SIDE), rival->face);
        ui_line(ui, &head, UI_SMALL_STRONG | UI_ACCENT, "%s", title_of(ui, rival));
    }
    if (rival->has_raid && !with_face) {
        draw_answers(on, &rival->raid, &head);
        ui_text(ui, head, UI_STRONG, "%s", quoted(ui, rival));
    } else {
        ui_paragraph(ui, &head, UI_STRONG, quoted(ui, rival));
    }
    if (rival->has_raid && with_face) {
        ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
        draw_answers(on, &rival->raid, &row);
    }
    raid_notes notes = brief_notes(on, rival);
    for (int i = 0; i < notes.count; i++) {
        ui_paragraph(ui, &area, note_style(i), notes.text[i]);
    }
}

void rival_draw_bust(stage *on, ui_rect column) {
    ui_context *ui = on->ui;
    const rival_info *rival = ASK(on->client, query_rival_info);
    ui_rect plate = ui_cut_bottom(&column, ui_size(ui, 0, 44));
    column.height += ui_size(ui, 0, 14); // under the plate's corners
    ui_bust(ui, ui_cut_bottom(&column, column.width * 6 / 5), rival->face);
    plate = ui_inset(ui_tight_panel(ui, plate, NULL), 0, -ui_size(ui, 0, 6));
    ui_line(ui, &plate, UI_STRONG | UI_ACCENT | UI_CENTER, "%s", rival->name);
    ui_text(ui, plate, UI_SMALL | UI_MUTED | UI_CENTER, "%s",
            rival->cost ? ui_format(ui, "has cost you %s", money_text(ui, rival->cost))
                        : "Your rival");
}
