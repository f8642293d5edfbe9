// Coming back: the catch-up, the report of what happened, and a clock that was set back.
#include "platform/clock.h"
#include "ui/play/internal.h"
#include "widgets/celebration.h"

enum { LEAST_REPORTED_SECONDS = 60 };

void away_free(away_dialogs *self) {
    json_decref(self->reports);
    self->reports = NULL;
}

static bool is_worth_reporting(const clock_summary *report) {
    return report->seconds >= LEAST_REPORTED_SECONDS || report->dropped_seconds ||
           report->bank_losses.count;
}

void away_notice(away_dialogs *self, const stage *on, const json_t *event) {
    const clock_catching_up *progress = EVENT_AS(on->client, clock_catching_up, event);
    const clock_summary *report = EVENT_AS(on->client, clock_summary, event);
    const clock_date_ahead *date = EVENT_AS(on->client, clock_date_ahead, event);
    if (progress) {
        self->seconds_done = progress->seconds_done;
        self->seconds = MAX(progress->seconds, 1);
    } else if (report) {
        self->seconds_done = self->seconds = 0;
        self->cutting_short = false;
        if (is_worth_reporting(report)) {
            self->reports = self->reports ?: json_array();
            json_array_append_new(self->reports, json_deep_copy(event));
        }
    } else if (date) {
        self->date = *date;
    }
}

// The one that a report names, or NULL.
static const fleet_summary_row *stuck_fleet(const clock_summary *report) {
    return FIND_ROW(report->fleets, status.state, "paused")
               ?: FIND_ROW(report->fleets, status.state, "laid up");
}

bool away_has_told(const away_dialogs *self, const stage *on, const json_t *event) {
    size_t unread = json_array_size(self->reports);
    if (!unread) {
        return false;
    }
    const clock_summary *report =
        EVENT_AS(on->client, clock_summary, json_array_get(self->reports, unread - 1));
    const ship_moved *landing = EVENT_AS(on->client, ship_moved, event);
    const bank_loss *loss = EVENT_AS(on->client, bank_loss, event);
    const fleet_paused *paused = EVENT_AS(on->client, fleet_paused, event);
    const fleet_summary_row *stuck = stuck_fleet(report);
    return (MESSAGE_IS(kitchen_pantry_empty, event) && report->pantry_ran_out) ||
           (MESSAGE_IS(kitchen_shelf_level, event) && report->shelves.count) ||
           (MESSAGE_IS(achievements_won, event) && report->achievements.count) ||
           (MESSAGE_IS(contract_ended, event) &&
            (report->contracts.filled || report->contracts.missed)) ||
           (MESSAGE_IS(rival_moved, event) && *report->rival) ||
           (landing && text_equal(landing->new_location, report->arrived)) ||
           (loss && FIND_ROW(report->bank_losses, msg, loss->msg)) ||
           (paused && stuck && text_equal(paused->status.name, stuck->status.name));
}

static void ask_to_cut_short(away_dialogs *self, const stage *on, ui_rect buttons, ui_rect area) {
    ui_context *ui = on->ui;
    bool keeps_on = button_in_column(ui, buttons, 0, 2, ENTER_BUTTON("Keep going", "keep going"));
    bool gives_up = button_in_column(ui, buttons, 1, 2, BUTTON("Give up", 'y', "give up"));
    ui_paragraph(ui, &area, UI_SMALL_STRONG | UI_WARNING,
                 ui_format(ui, "Give up all that the other %s would earn? This can't be undone.",
                           duration_text(ui, self->seconds - self->seconds_done)));
    if (gives_up) {
        SEND(on->client, action_clock_cut_short);
    }
    self->cutting_short = !gives_up && !keeps_on;
}

// The page behind is left empty. Drawing it would take as long as the catching up does.
bool away_draw_catch_up(away_dialogs *self, stage *on) {
    if (!self->seconds) {
        return false;
    }
    ui_context *ui = on->ui;
    ui_begin_page(ui, "Starjar");
    ui_rect area = ui_begin_dialog(ui, "Catching up", ui_size(ui, 52, 480), ui_size(ui, 7, 170));
    ui_meter(ui, &area, ui_format(ui, "Playing through %s", duration_text(ui, self->seconds)),
             ui_format(ui, "%d%%", (int)(100 * fraction_done(self->seconds_done, self->seconds))),
             UI_ACCENT, fraction_done(self->seconds_done, self->seconds));
    ui_rect buttons = row_below(ui, &area);
    if (self->cutting_short) {
        ask_to_cut_short(self, on, buttons, area);
    } else {
        if (button_in_column(ui, buttons, 1, 2, BUTTON("Quit", 'q', "quit"))) {
            ui_quit(ui);
        }
        self->cutting_short =
            button_in_column(ui, buttons, 0, 2, BUTTON("Cut short", 'c', "cut short"));
        ui_paragraph(
            ui, &area, UI_SMALL | UI_MUTED,
            "Cutting it short keeps what is done and gives up the rest. Quitting loses nothing.");
    }
    self->cutting_short ^= ui_end_dialog(ui);
    ui_wake_in(ui, 0);
    return true;
}

static int by_revenue(const void *left, const void *right) {
    const good_summary_row *a = left;
    const good_summary_row *b = right;
    money more = b->revenue - a->revenue;
    return more ? (more > 0 ? 1 : -1) : strcmp(a->item.title, b->item.title);
}

static void draw_goods(away_dialogs *self, ui_context *ui, good_summary_row_list goods,
                       ui_rect box) {
    static const ui_column columns[] = {{"Good", 14, 1},           {"Made", 7, 0, UI_RIGHT},
                                        {"Sold", 7, 0, UI_RIGHT},  {"Takings", 8, 0, UI_RIGHT},
                                        {"Spent", 8, 0, UI_RIGHT}, {"Scrapped", 8, 0, UI_RIGHT}};
    qsort(goods.rows, (size_t)goods.count, sizeof *goods.rows, by_revenue);
    ui_table table = BEGIN_TABLE(ui, box, &self->goods, columns, goods.count);
    for (int i = table.first; i < table.end; i++) {
        const good_summary_row *row = ROW(goods, i);
        ui_icon_cell(&table, i, 0, label_icon(row->item), UI_STRONG, row->item.title);
        ui_cell(&table, i, 1, row->made ? UI_GOOD : UI_MUTED, "%s", count_text(ui, row->made));
        ui_cell(&table, i, 2, UI_BODY, "%s", count_text(ui, row->sold));
        ui_cell(&table, i, 3, UI_BODY, "%s", row->sold ? money_text(ui, row->revenue) : "");
        ui_cell(&table, i, 4, UI_BODY, "%s", row->spent ? money_text(ui, row->spent) : "");
        ui_cell(&table, i, 5, row->scrapped ? UI_WARNING : UI_MUTED, "%s",
                count_text(ui, row->scrapped));
    }
}

static const char *fights_text(ui_context *ui, const clock_summary *report) {
    return ui_format(ui, "Pirates met: %s; beaten: %s; in all %s.",
                     count_text(ui, report->fights.count), count_text(ui, report->fights.won),
                     signed_money_text(ui, report->fights.gain));
}

static const shelf_summary_row *furthest_fallen(const clock_summary *report) {
    const shelf_summary_row *worst = NULL;
    EACH_ROW(row, report->shelves) {
        if (row->old_level - row->level > (worst ? worst->old_level - worst->level : 0)) {
            worst = row;
        }
    }
    return worst;
}

static void warn_of_shelves(const clock_summary *report, char *text, size_t size) {
    enum { MOST_NAMED = 3 };
    const shelf_summary_row *worst = furthest_fallen(report);
    if (!worst || (!worst->level && report->pantry_ran_out && report->shelves.count == 1)) {
        return;
    }
    text_append(text, size, "\n• %s fell from level %" PRId64 " to %" PRId64 ". %s",
                worst->item.title, worst->old_level, worst->level, worst->cause);
    int others = 0;
    EACH_ROW(row, report->shelves) {
        if (row != worst && row->level < row->old_level && others++ < MOST_NAMED) {
            text_append(text, size, "%s%s %" PRId64 " to %" PRId64,
                        others > 1 ? ", " : " Also fell: ", row->item.title, row->old_level,
                        row->level);
        }
    }
    if (others > MOST_NAMED) {
        text_append(text, size, " and %d more", others - MOST_NAMED);
    }
    text_append(text, size, "%s", others ? "." : "");
}

// What the player should act on, a line for each.
static const char *troubles(ui_context *ui, const clock_summary *report) {
    char text[1280] = "";
    if (report->dropped_seconds) {
        text_append(text, sizeof text, "\n• The last %s was given up.",
                    duration_text(ui, report->dropped_seconds));
    }
    warn_of_shelves(report, text, sizeof text);
    if (*report->slow_line) {
        text_append(text, sizeof text, "\n• %s", report->slow_line);
    }
    const fleet_summary_row *stuck = stuck_fleet(report);
    if (stuck) {
        text_append(text, sizeof text, "\n• %s is %s.", stuck->status.name, stuck->status.state);
    }
    if (report->fights.count && report->fights.gain < 0) {
        const char *robbed = report->most_robbed;
        text_append(
            text, sizeof text, "\n• %s %s%s%s", fights_text(ui, report), robbed,
            *robbed ? " lost most lately. " : "",
            ui_with_page_keys(ui, "Fit lasers in the Port ({career_fleet}, {fleet_port})."));
    }
    return ui_format(ui, "%s", text);
}

static void remark_on_fleets(ui_context *ui, const clock_summary *report, char *text, size_t size) {
    money profit = 0;
    int64_t delivered = 0;
    const fleet_summary_row *moved = NULL;
    int dispatched = 0;
    EACH_ROW(row, report->fleets) {
        moved = *row->dispatched ? row : moved;
        dispatched += *row->dispatched != '\0';
        profit += row->profit;
        delivered += row->delivered;
    }
    if (delivered || profit) {
        text_append(text, size, "\n• %s delivered %s, for %s.",
                    ui_with_page_keys(ui, "Fleets ({career_fleet})"),
                    counted_text(ui, delivered, "good"), signed_money_text(ui, profit));
    }
    if (dispatched > 1) {
        text_append(text, size, "\n• The dispatcher moved %d fleets to better routes.", dispatched);
    } else if (dispatched) {
        text_append(text, size, "\n• %s: %s", moved->status.name, moved->dispatched);
    }
    if (report->fights.count && report->fights.gain >= 0) {
        text_append(text, size, "\n• %s", fights_text(ui, report));
    }
}

static void remark_on_shelves(ui_context *ui, const clock_summary *report, char *text,
                              size_t size) {
    int64_t drawn = 0, before = 0, after = 0;
    EACH_ROW(row, report->shelves) {
        drawn += row->drawn;
        before += row->old_level;
        after += row->level;
    }
    if (drawn) {
        text_append(text, size, "\n• Shelves took %s, and have %s in all (%+" PRId64 ").",
                    counted_text(ui, drawn, "good"), counted_text(ui, after, "level"),
                    after - before);
    }
}

static void remark_on_kitchen(ui_context *ui, const clock_summary *report, char *text,
                              size_t size) {
    remark_on_shelves(ui, report, text, size);
    if (report->upgrades) {
        text_append(text, size, "\n• Buyers got %s for %s.",
                    counted_text(ui, report->upgrades, "upgrade"),
                    money_text(ui, report->upgrades_cost));
    }
}

static void remark_on_achievements(ui_context *ui, text_list names, char *text, size_t size) {
    enum { MOST_NAMED = 4 };
    for (int i = 0; i < MIN(names.count, MOST_NAMED); i++) {
        text_append(text, size, "%s\"%s\"", i ? ", " : "\n• Achievements earned: ", *ROW(names, i));
    }
    if (names.count > MOST_NAMED) {
        text_append(text, size, " and %d more %s", names.count - MOST_NAMED,
                    ui_with_page_keys(ui, "({career_ladder}, {A})"));
    }
    text_append(text, size, "%s", names.count ? "." : "");
}

static void remark_on_goods(ui_context *ui, const clock_summary *report, char *text, size_t size) {
    const char *keys = ui_with_page_keys(ui, "({career_market}, {market_warehouse})");
    const good_summary_row *pile = NULL;
    bool scrapped = false;
    EACH_ROW(good, report->goods) {
        // A pile worth under a twentieth of what came in isn't worth a word.
        money least = pile ? pile->unsold_worth : MAX(report->cash, 0) / 20;
        pile = good->unsold_worth > least ? good : pile;
        scrapped |= good->scrapped > 0;
    }
    if (pile) {
        text_append(
            text, size,
            "\n• %s: %s piled up unsold, worth about %s. A fleet or a standing order %s can "
            "sell them.",
            pile->item.title, count_text(ui, pile->unsold), money_text(ui, pile->unsold_worth),
            keys);
    }
    if (scrapped) {
        text_append(
            text, size,
            "\n• What the warehouses couldn't take was scrapped, for %s. A standing order %s "
            "would sell it.",
            report->scrap ? money_text(ui, report->scrap) : "nothing", keys);
    }
    EACH_ROW(good, report->goods) {
        if (good->collapsed) {
            text_append(text, size, "\n• %s %s collapsed in holds; faster ships lose less.",
                        count_text(ui, good->collapsed), good->item.title);
        }
    }
}

static const char *remarks(ui_context *ui, const clock_summary *report) {
    char text[2048] = "";
    remark_on_achievements(ui, report->achievements, text, sizeof text);
    remark_on_goods(ui, report, text, sizeof text);
    remark_on_kitchen(ui, report, text, sizeof text);
    remark_on_fleets(ui, report, text, sizeof text);
    if (report->contracts.filled || report->contracts.missed) {
        text_append(text, sizeof text, "\n• Contracts filled: %s; missed: %s; in all %s.",
                    count_text(ui, report->contracts.filled),
                    count_text(ui, report->contracts.missed),
                    signed_money_text(ui, report->contracts.gain));
    }
    if (*report->rival) {
        text_append(text, sizeof text, "\n• %s", report->rival);
    }
    if (*report->arrived) {
        text_append(text, sizeof text, "\n• Your ship landed at %s.", report->arrived);
    }
    if (report->pantry_ran_out) {
        text_append(text, sizeof text, "\n• The pantry ran out.");
    }
    EACH_ROW(loss, report->bank_losses) {
        text_append(text, sizeof text, "\n• %s", loss->msg);
    }
    const char *in_words = ui_sum_in_words(ui, money_text(ui, report->cash));
    if (in_words) {
        text_append(text, sizeof text, "\n• %s is %s. %s", money_text(ui, report->cash), in_words,
                    ui_with_page_keys(ui, "Help ({career_help}) names every size, in The idea."));
    }
    return ui_format(ui, "%s", text);
}

static int sums_height(const ui_context *ui) {
    return (ui_is_compact(ui) ? 6 : 3) * ui_sizes(ui)->row;
}

// The sums of money add up to the last.
static void draw_sums(ui_context *ui, const clock_summary *report, ui_rect box) {
    money sales = 0, purchases = 0;
    EACH_ROW(good, report->goods) {
        sales += good->revenue;
        purchases += good->spent;
    }
    ui_rect left = box;
    if (!ui_is_compact(ui)) {
        left = ui_cut_left(&box, box.width / 2);
        ui_cut_right(&left, ui_size(ui, 2, 16));
        ui_cut_left(&box, ui_size(ui, 2, 16));
    }
    ui_pair(ui, &left, "Jars made", UI_STRONG, "%s", count_text(ui, report->jars));
    ui_pair(ui, &left, report->till ? "Sold by the till for" : "Worth", UI_STRONG | UI_GOOD, "%s",
            money_text(ui, report->till ?: report->jars_value));
    ui_pair(ui, &left, "Goods sold for", UI_STRONG | gain_tone(sales), "%s", money_text(ui, sales));
    ui_rect *right = ui_is_compact(ui) ? &left : &box;
    money rest = report->cash - report->till - sales + purchases;
    ui_pair(ui, right, "Goods bought", UI_STRONG, "%s", money_text(ui, -purchases));
    ui_pair(ui, right, rest > 0 ? "Other gains" : "Other costs", UI_STRONG, "%s",
            money_text(ui, rest));
    ui_pair(ui, right, "Change in cash", UI_STRONG | gain_tone(report->cash), "%s",
            signed_money_text(ui, report->cash));
}

static void draw_report(away_dialogs *self, const stage *on) {
    ui_context *ui = on->ui;
    const clock_summary *report =
        EVENT_AS(on->client, clock_summary, json_array_get(self->reports, 0));
    ui_hold_notices(ui);
    const ui_metrics *sizes = ui_sizes(ui);
    const char *notes = remarks(ui, report);
    const char *warnings = troubles(ui, report);
    int width = ui_dialog_width(ui, 74, 780);
    int goods = MIN(report->goods.count, *warnings ? 3 : 5);
    int goods_height = goods ? (goods + 1) * sizes->row + ui_size(ui, 1, 16) : 0;
    int notes_width = width - ui_size(ui, 2, 16); // beside their scroll bar
    int notes_height = *notes ? ui_paragraph_height(ui, notes_width, UI_SMALL, notes) : 0;
    notes_height += *warnings ? ui_paragraph_height(ui, width, UI_SMALL_STRONG, warnings) : 0;
    int waiting = (int)json_array_size(self->reports) - 1;
    const char *more = waiting ? ui_format(ui, " (%d more to read)", waiting) : "";
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "While you were away%s", more), width,
                                   ui_line_height(ui, UI_FIGURE) + sums_height(ui) + goods_height +
                                       notes_height + sizes->control + ui_size(ui, 1, 24));
    bool done = button_below(ui, &area, ENTER_BUTTON("Carry on", "carry on"));
    ui_line(ui, &area, UI_FIGURE | UI_ACCENT, "%s", duration_text(ui, report->seconds));
    draw_sums(ui, report, ui_cut_top(&area, sums_height(ui)));
    if (goods) {
        ui_rect box = ui_is_compact(ui) ? ui_top_pane(ui, &area, goods_height)
                                        : ui_cut_top(&area, goods_height);
        ui_cut_top(&box, ui_size(ui, 1, 8));
        draw_goods(self, ui, report->goods, box);
    }
    if (*warnings) {
        ui_paragraph(ui, &area, UI_SMALL_STRONG | UI_WARNING, warnings);
    }
    ui_scrolling_text(ui, area, UI_SMALL | UI_MUTED, notes, &self->first_note);
    if (ui_end_dialog(ui) || done) {
        json_array_remove(self->reports, 0);
        self->goods = (ui_table_state){0};
        self->first_note = 0;
    }
}

static const char *describe_going_back(const clock_date_ahead *date, ui_context *ui) {
    if (!date->backup && !date->ranked) {
        return "";
    }
    const char *whence = date->backup ? ui_format(ui, "where you were on %s",
                                                  date_local(date->backup_played_until * 1000).text)
                                      : "the state that the server last checked";
    return ui_format(ui, "Go back plays on from %s%s. Later play is kept as a backup.\n", whence,
                     date->ranked ? ", still ranked" : "");
}

static void draw_wrong_date(clock_date_ahead *date, stage *on) {
    ui_context *ui = on->ui;
    const char *going_back = describe_going_back(date, ui);
    const char *words =
        ui_format(ui,
                  "This career was last seen %s in the future. It runs as usual while you play, "
                  "but time away won't be paid until then. If today's date is right:\n%sReset "
                  "keeps everything, but the career then can't be ranked.",
                  duration_text(ui, date->seconds), going_back);
    int width = ui_size(ui, 62, 560);
    int control = ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, "The clock has gone back", width,
                                   ui_paragraph_height(ui, width, UI_BODY, words) + control +
                                       ui_size(ui, 1, 24));
    ui_rect buttons = ui_take_bottom(ui, &area, control);
    ui_paragraph(ui, &area, UI_BODY, words);

    int count = *going_back ? 3 : 2;
    if (*going_back && button_in_column(ui, buttons, 0, count,
                                        BUTTON("Go back", 'g', "go back", .primary = true))) {
        on->goes_back = true;
        on->backup_ms = date->backup * 1000;
    }
    bool reset = button_in_column(ui, buttons, count - 2, count,
                                  BUTTON("Reset to today", 'r', "reset", .primary = !*going_back));
    bool leave = button_in_column(ui, buttons, count - 1, count,
                                  BUTTON("Leave it", UI_KEY_ENTER, "leave it"));
    if (reset) {
        SEND(on->client, action_clock_reset_date);
    }
    if (ui_end_dialog(ui) || reset || leave) {
        date->seconds = 0;
    }
}

bool away_draw(away_dialogs *self, stage *on) {
    if (json_array_size(self->reports)) {
        draw_report(self, on);
    } else if (self->date.seconds) {
        draw_wrong_date(&self->date, on);
    } else {
        return false;
    }
    return true;
}
