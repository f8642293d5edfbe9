// Ranked careers: the richest, and the quickest to each tier.
#include "ui/community/inside.h"

enum { FIRST_TIMED_TIER = 2 };

static const char *tier_name(const json_t *board, int tier) {
    return json_string_value(wire_row(board, "tiers", tier - 1)) ?: "";
}

static void draw_table(community *self, const json_t *board, ui_rect area) {
    ui_context *ui = self->ui;
    bool timed = self->wealth.tier;
    ui_column columns[] = {{"#", 6, 0, UI_RIGHT},
                           {"Player", 16, 1},
                           {"Now at", 24, 1, 0, 1},
                           {"Wealth", 8, 0, UI_RIGHT},
                           {timed ? "Took" : "Career", 13, 0, UI_RIGHT}};
    ui_table table = ui_begin_table(ui, area, &self->wealth.list.table, columns, COUNT_OF(columns),
                                    wire_count(board, "entries"));
    for (int row = table.first; row < table.end; row++) {
        const json_t *listed = wire_row(board, "entries", row);
        int rank = remote_int(listed, "rank"), tier = remote_int(listed, "tier");
        ui_cell(&table, row, 0, rank <= 3 ? UI_STRONG | UI_ACCENT : UI_MUTED, "%s",
                count_text(ui, rank));
        player_cell(self, &table, row, 1, listed);
        ui_cell(&table, row, 2, UI_MUTED, "%d. %s", tier, tier_name(board, tier));
        ui_cell(&table, row, 3, timed ? UI_MUTED : UI_STRONG, "%s",
                money_text(ui, wire_money(listed, "wealth")));
        ui_cell(&table, row, 4, timed ? UI_STRONG : UI_MUTED, "%s",
                duration_text(ui, remote_int(listed, "seconds")));
    }
}

// Each version of the rules has boards of its own. The empty name is today's.
static void offer_versions(community *self, const json_t *today, ui_rect *row) {
    wealth_page *page = &self->wealth;
    const char *label = *page->board ? page->board : "Today's rules";
    if (wire_count(today, "boards") == 0 ||
        (wire_count(today, "boards") == 1 &&
         json_equal(wire_row(today, "boards", 0), json_object_get(today, "board"))) ||
        !button_in_row(self->ui, row, (ui_button_spec){label, 'b', "version"})) {
        return;
    }
    const char *next = "";
    bool passed = !*page->board;
    for (int i = 0; i < wire_count(today, "boards") && !*next; i++) {
        const char *name = json_string_value(wire_row(today, "boards", i)) ?: "";
        next = passed && !text_equal(name, wire_text(today, "board")) ? name : "";
        passed |= text_equal(name, page->board);
    }
    text_copy(page->board, sizeof page->board, next);
    page->list = (paged_list){0};
}

static const char *board_path(ui_context *ui, const wealth_page *page) {
    const char *path =
        ui_format(ui, "/api/v1/wealth?offset=%d&limit=%d", page->list.offset, PAGE_ROWS);
    path = page->tier ? ui_format(ui, "%s&tier=%d", path, page->tier) : path;
    return *page->board ? ui_format(ui, "%s&board=%s", path, net_escape(page->board).text) : path;
}

void wealth_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    wealth_page *page = &self->wealth;
    const json_t *today = community_view(self, board_path(ui, &(wealth_page){0})).data;
    remote_view asked = community_view(self, board_path(ui, page));
    ui_rect top = ui_take_top(ui, &body, ui_sizes(ui)->control);
    ui_rect area = list_panel(self, body, &page->list, asked, "Ranked careers");
    int rank = remote_int(json_object_get(asked.data, "you"), "rank");
    if (rank) {
        ui_text(ui, ui_cut_bottom(&area, ui_size(ui, 1, 28)), UI_STRONG | UI_ACCENT,
                "You are #%s of %s", count_text(ui, rank),
                count_text(ui, remote_int(asked.data, "total")));
    }
    if (wire_count(asked.data, "entries")) {
        list_offer_finding_me(self, &page->list, asked.data);
        draw_table(self, asked.data, area);
    } else if (!view_draw_absence(ui, area, asked)) {
        say_empty(ui, area,
                  page->tier ? "No ranked career has got this far yet."
                             : "No ranked career has been sent yet. Start one from the title "
                               "screen.");
    }
    const char *title = page->tier ? ui_format(ui, "Quickest to tier %d", page->tier) : "Richest";
    int step = stepper(ui, &top, title, "board"), count = MAX(wire_count(today, "tiers"), 1);
    offer_versions(self, today, &top);
    ui_span(ui, &top, UI_MUTED, "%s", page->tier ? tier_name(today, page->tier) : "");
    if (step) {
        // Wealth stands in the first tier's place.
        int place = (MAX(page->tier, 1) - 1 + step + count) % count + 1;
        page->tier = place >= FIRST_TIMED_TIER ? place : 0;
        page->list = (paged_list){0};
    }
}
