// The boards of ranked careers: by wealth, and by time to each tier.
#include "server/pages/pieces.h"
#include "server/ranked/board.h"

enum { ROWS = 50, FIRST_BOUGHT_TIER = 2, MAX_TIER = 1000 };

static void add_rows(web_page *page, const api_wealth *board, bool by_time) {
    page_add(page,
             "<table><thead><tr><th class='rank'>#</th><th>Player</th><th class='spare'>Tier</th>"
             "<th class='number spare'>%s</th><th class='number'>%s</th></tr></thead><tbody>\n",
             by_time ? "Wealth" : "Age", by_time ? "Time" : "Wealth");
    EACH_ROW(row, board->entries) {
        formatted wealth = format_money(row->wealth);
        formatted time = (by_time ? format_countdown : format_duration)(row->seconds);
        page_add(page, "<tr>");
        add_rank_cell(page, row->rank);
        page_add(page, "<td>");
        add_player(page, row->player.username, row->player.display_name);
        page_add(page,
                 "</td><td class='spare'>%s</td><td class='number spare'>%s</td>"
                 "<td class='number'><strong>%s</strong></td></tr>\n",
                 *ROW(board->heading.tiers, (int)row->tier - 1), by_time ? wealth.text : time.text,
                 by_time ? time.text : wealth.text);
    }
    page_add(page, "</tbody></table>\n");
}

static void add_board(web_page *page, const api_wealth *board, bool by_time) {
    if (board->entries.count) {
        add_rows(page, board, by_time);
    } else if (board->heading.total == 0) {
        add_empty_state(page, by_time ? "Nobody has got this far yet" : "No ranked careers yet",
                        "Start a ranked career in the game. It plays offline, and the server "
                        "replays it when you send it.");
    }
}

void add_richest(web_page *page, int count) {
    const api_wealth *board = ranked_board_read(page->asked, (ranked_excerpt){.limit = count});
    page->failed |= !board;
    if (board) {
        add_board(page, board, false);
    }
}

static const char *url_of(web_page *page, const char *version, int64_t tier) {
    return url_with(page->pool, url_with(page->pool, "/careers", "board", version), "tier",
                    tier ? format_digits(tier).text : NULL);
}

static void add_versions(web_page *page, text_list versions, const char *shown) {
    if (versions.count == 0 || (versions.count == 1 && text_equal(versions.rows[0], shown))) {
        return;
    }
    page_add(page, "<p class='muted'>Each version of the rules has boards of its own.</p>"
                   "<nav class='tags' aria-label='Versions'>");
    EACH_ROW(version, versions) {
        add_tab(page, url_of(page, *version, 0), *version, text_equal(*version, shown));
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
    const api_wealth *board = ranked_board_read(
        asked, (ranked_excerpt){tier, version, (page_number(asked) - 1) * ROWS, ROWS});
    if (page_found(asked, board ? tier <= board->heading.tiers.count : -1)) {
        web_page page = page_begin(asked, (page_head){"Ranked careers", SITE_CAREERS, about});
        page_add(&page,
                 "<h1>Ranked careers</h1><p class='lead'>%s</p>\n"
                 "<section class='panel'><nav class='tabs' aria-label='Boards'>",
                 about);
        add_tab(&page, url_of(&page, version, 0), "Wealth", tier == 0);
        for (int i = FIRST_BOUGHT_TIER; i <= board->heading.tiers.count; i++) {
            add_tab(&page, url_of(&page, version, i), arena_format(page.pool, "Tier %d", i),
                    tier == i);
        }
        page_add(&page, "</nav><h2>%s%s</h2>\n", tier ? "Quickest to " : "The richest",
                 tier ? board->heading.tiers.rows[tier - 1] : "");
        add_board(&page, board, tier != 0);
        add_pager(&page, url_of(&page, version, tier), board->heading.total, ROWS);
        page_add(&page, "</section>\n");
        add_versions(&page, board->heading.boards, board->heading.board);
        page_send(&page);
    }
}
