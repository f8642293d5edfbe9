// The boards of ranked careers: by wealth, and by time to each tier.
#include "protocol/wire.h"
#include "server/pages/pieces.h"
#include "server/ranked/board.h"

enum { ROWS = 50, FIRST_BOUGHT_TIER = 2, MAX_TIER = 1000 };

static const char *listed(const json_t *board, const char *list, int64_t index) {
    const char *text = json_string_value(wire_row(board, list, (int)index));
    return text ? text : "";
}

static void add_rows(web_page *page, const json_t *board, bool by_time) {
    page_add(page,
             "<table><thead><tr><th class='rank'>#</th><th>Player</th><th class='spare'>Tier</th>"
             "<th class='number spare'>%s</th><th class='number'>%s</th></tr></thead><tbody>\n",
             by_time ? "Wealth" : "Age", by_time ? "Time" : "Wealth");
    for (int i = 0; i < wire_count(board, "entries"); i++) {
        const json_t *row = wire_row(board, "entries", i);
        formatted wealth = format_money(wire_money(row, "wealth"));
        formatted time = (by_time ? format_countdown : format_duration)(wire_int(row, "seconds"));
        page_add(page, "<tr>");
        add_rank_cell(page, wire_int(row, "rank"));
        page_add(page, "<td>");
        add_player(page, wire_text(row, "username"), wire_text(row, "display_name"));
        page_add(page,
                 "</td><td class='spare'>%s</td><td class='number spare'>%s</td>"
                 "<td class='number'><strong>%s</strong></td></tr>\n",
                 listed(board, "tiers", wire_int(row, "tier") - 1),
                 by_time ? wealth.text : time.text, by_time ? time.text : wealth.text);
    }
    page_add(page, "</tbody></table>\n");
}

static void add_board(web_page *page, const json_t *board, bool by_time) {
    if (wire_count(board, "entries")) {
        add_rows(page, board, by_time);
    } else if (wire_int(board, "total") == 0) {
        add_empty_state(page, by_time ? "Nobody has got this far yet" : "No ranked careers yet",
                        "Start a ranked career in the game. It plays offline, and the server "
                        "replays it when you send it.");
    }
}

void add_richest(web_page *page, int count) {
    json_t *board = ranked_board_read(page->asked->host, (ranked_excerpt){.limit = count});
    page->failed |= !board;
    add_board(page, board, false);
    json_decref(board);
}

static const char *url_of(web_page *page, const char *version, int64_t tier) {
    return url_with(page->pool, url_with(page->pool, "/careers", "board", version), "tier",
                    tier ? format_digits(tier).text : NULL);
}

static void add_versions(web_page *page, const json_t *board) {
    const char *shown = wire_text(board, "board");
    int count = wire_count(board, "boards");
    if (count == 0 || (count == 1 && text_equal(listed(board, "boards", 0), shown))) {
        return;
    }
    page_add(page, "<p class='muted'>Each version of the rules has boards of its own.</p>"
                   "<nav class='tags' aria-label='Versions'>");
    for (int i = 0; i < count; i++) {
        const char *version = listed(board, "boards", i);
        add_tab(page, url_of(page, version, 0), version, text_equal(version, shown));
    }
    page_add(page, "</nav>\n");
}

void careers_page(request *asked) {
    static const char about[] = "Every career here was replayed by the server, command by command, "
                                "and ran no faster than real time.";
    const char *version = request_query(asked, "board"), *typed = request_query(asked, "tier");
    int64_t tier = 0;
    if (typed && (!text_to_int(typed, &tier) || tier < FIRST_BOUGHT_TIER || tier > MAX_TIER)) {
        page_not_found(asked);
        return;
    }
    json_t *board = ranked_board_read(
        asked->host, (ranked_excerpt){tier, version, (page_number(asked) - 1) * ROWS, ROWS});
    if (page_found(asked, board ? tier <= wire_count(board, "tiers") : -1)) {
        web_page page = page_begin(asked, (page_head){"Ranked careers", SITE_CAREERS, about});
        page_add(&page,
                 "<h1>Ranked careers</h1><p class='lead'>%s</p>\n"
                 "<section class='panel'><nav class='tabs' aria-label='Boards'>",
                 about);
        add_tab(&page, url_of(&page, version, 0), "Wealth", tier == 0);
        for (int i = FIRST_BOUGHT_TIER; i <= wire_count(board, "tiers"); i++) {
            add_tab(&page, url_of(&page, version, i), arena_format(page.pool, "Tier %d", i),
                    tier == i);
        }
        page_add(&page, "</nav><h2>%s%s</h2>\n", tier ? "Quickest to " : "The richest",
                 tier ? listed(board, "tiers", tier - 1) : "");
        add_board(&page, board, tier != 0);
        add_pager(&page, url_of(&page, version, tier), wire_int(board, "total"), ROWS);
        page_add(&page, "</section>\n");
        add_versions(&page, board);
        page_send(&page);
    }
    json_decref(board);
}
