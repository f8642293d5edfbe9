// Ranked careers: the richest, and the quickest to each tier.
#include "ui/community/inside.h"

enum { FIRST_TIMED_TIER = 2 };

static const char *tier_name(const api_wealth *board, int64_t tier) {
    return *ROW(board->heading.tiers, (int)MIN(tier - 1, FETCH_MAX_ROWS));
}

static void draw_table(community *self, const api_wealth *board, ui_rect area) {
    ui_context *ui = self->ui;
    bool timed = self->wealth.tier;
    ui_column columns[] = {{"#", 6, 0, UI_RIGHT},
                           {"Player", 16, 1},
                           {"Now at", 24, 1, 0, 1},
                           {"Wealth", 8, 0, UI_RIGHT},
                           {timed ? "Took" : "Career", 13, 0, UI_RIGHT}};
    ui_table table = ui_begin_table(ui, area, &self->wealth.list.table, columns, COUNT_OF(columns),
                                    board->entries.count);
    for (int row = table.first; row < table.end; row++) {
        const api_wealth_row *listed = ROW(board->entries, row);
        ui_cell(&table, row, 0, listed->rank <= 3 ? UI_STRONG | UI_ACCENT : UI_MUTED, "%s",
                count_text(ui, listed->rank));
        player_draw(self, ui_cell_box(&table, row, 1), &listed->player);
        ui_cell(&table, row, 2, UI_MUTED, "%" PRId64 ". %s", listed->tier,
                tier_name(board, listed->tier));
        ui_cell(&table, row, 3, timed ? UI_MUTED : UI_STRONG, "%s", money_text(ui, listed->wealth));
        ui_cell(&table, row, 4, timed ? UI_STRONG : UI_MUTED, "%s",
                duration_text(ui, listed->seconds));
    }
}

// Each version of the rules has boards of its own. The empty name is today's.
static void offer_versions(community *self, const api_wealth_heading *today, ui_rect *row) {
    wealth_page *page = &self->wealth;
    const char *label = *page->board ? page->board : "Today's rules";
    if (today->boards.count == 0 ||
        (today->boards.count == 1 && text_equal(today->boards.rows[0], today->board)) ||
        !button_in_row(self->ui, row, (ui_button_spec){label, 'b', "version"})) {
        return;
    }
    const char *next = "";
    bool passed = !*page->board;
    for (int i = 0; i < today->boards.count && !*next; i++) {
        const char *name = today->boards.rows[i];
        next = passed && !text_equal(name, today->board) ? name : "";
        passed |= text_equal(name, page->board);
    }
    text_copy(page->board, sizeof page->board, next);
    page->list = (paged_list){0};
}

static const char *board_path(ui_context *ui, const wealth_page *page) {
    const char *path =
        ui_format(ui, "/api/v1/wealth?offset=%" PRId64 "&limit=%d", page->list.offset, PAGE_ROWS);
    path = page->tier ? ui_format(ui, "%s&tier=%d", path, page->tier) : path;
    return *page->board ? ui_format(ui, "%s&board=%s", path, net_escape(page->board).text) : path;
}

void wealth_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    wealth_page *page = &self->wealth;
    fetch_status asked;
    const api_wealth *today =
        FETCH(&self->cache, api_wealth, board_path(ui, &(wealth_page){0}), NULL);
    const api_wealth *board = FETCH(&self->cache, api_wealth, board_path(ui, page), &asked);
    ui_rect top = ui_take_top(ui, &body, ui_sizes(ui)->control);
    ui_rect area =
        list_panel(self, body, &page->list, asked, board->heading.total, "Ranked careers");
    if (board->you.rank) {
        ui_text(ui, ui_cut_bottom(&area, ui_size(ui, 1, 28)), UI_STRONG | UI_ACCENT,
                "You are #%s of %s", count_text(ui, board->you.rank),
                count_text(ui, board->heading.total));
    }
    if (board->entries.count) {
        OFFER_FINDING_ME(self, &page->list, board, board->heading.total);
        draw_table(self, board, area);
    } else if (!fetch_draw_absence(ui, area, asked)) {
        say_empty(ui, area,
                  page->tier ? "No ranked career has got this far yet."
                             : "No ranked career has been sent yet. Start one from the title "
                               "screen.");
    }
    const char *title = page->tier ? ui_format(ui, "Quickest to tier %d", page->tier) : "Richest";
    int step = stepper(ui, &top, title, "board"), count = MAX(today->heading.tiers.count, 1);
    offer_versions(self, &today->heading, &top);
    ui_span(ui, &top, UI_MUTED, "%s", page->tier ? tier_name(today, page->tier) : "");
    if (step) {
        // Wealth stands in the first tier's place.
        int place = (MAX(page->tier, 1) - 1 + step + count) % count + 1;
        page->tier = place >= FIRST_TIMED_TIER ? place : 0;
        page->list = (paged_list){0};
    }
}
