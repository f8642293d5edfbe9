// Who is richest: among ranked careers, which also race to each tier, and in each shared world.
#include "server/pages/page.h"
#include "server/ranked/board.h"
#include "server/worlds/worlds.h"

#define RUNS_WORD "runs" // in place of a tier, in the address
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

static void add_runs(web_page *page, const api_wealth *board) {
    if (board->entries.count == 0) {
        add_empty_state(page, "Nobody has fetched the milk yet",
                        "Finish a ranked career, take the new run that its ending offers, and "
                        "finish that too.");
        return;
    }
    page_add(page, "<table><thead><tr><th class='rank'>#</th><th>Player</th>"
                   "<th class='spare'>Handicap</th><th class='number spare'>Run</th>"
                   "<th class='number'>Time</th></tr></thead><tbody>\n");
    EACH_ROW(row, board->entries) {
        page_add(page, "<tr>");
        add_rank_cell(page, row->rank);
        page_add(page, "<td>");
        add_player(page, row->player.username, row->player.display_name);
        page_add(page,
                 "</td><td class='spare'>%s</td><td class='number spare'>%" PRId64 "</td>"
                 "<td class='number'><strong>%s</strong></td></tr>\n",
                 row->handicap, row->run, format_countdown(row->seconds).text);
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
                    tier == RANKED_GOAL_RUN ? RUNS_WORD
                    : tier                  ? format_digits(tier).text
                                            : NULL);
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
    if (typed && text_equal(typed, RUNS_WORD)) {
        tier = RANKED_GOAL_RUN;
    } else if (typed &&
               (!text_to_int(typed, &tier) || tier < FIRST_BOUGHT_TIER || tier > MAX_TIER)) {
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
        add_tab(&page, url_of(&page, version, RANKED_GOAL_RUN), "Milk Run",
                tier == RANKED_GOAL_RUN);
        if (tier == RANKED_GOAL_RUN) {
            page_add(&page, "</nav><h2>The quickest Milk Run</h2>\n");
            add_runs(&page, board);
        } else {
            page_add(&page, "</nav><h2>%s%s</h2>\n", tier ? "Quickest to " : "The richest",
                     tier ? board->heading.tiers.rows[tier - 1] : "");
            add_board(&page, board, tier != 0);
        }
        add_pager(&page, url_of(&page, version, tier), board->heading.total, ROWS);
        page_add(&page, "</section>\n");
        add_versions(&page, board->heading.boards, board->heading.board);
        page_send(&page);
    }
}

static void add_world_rows(web_page *page, standing_row_list entries) {
    page_add(page, "<table><thead><tr><th class='rank'>#</th><th>Player</th>"
                   "<th class='number spare'>Tier</th><th class='number spare'>Plots</th>"
                   "<th class='number'>Wealth</th></tr></thead><tbody>\n");
    EACH_ROW(row, entries) {
        page_add(page, "<tr>");
        add_rank_cell(page, row->rank);
        page_add(page, "<td>");
        add_player(page, row->username, "");
        if (row->online) {
            page_add(page, " <small class='online'>online</small>");
        }
        page_add(page,
                 "</td><td class='number spare'>%" PRId64 "</td><td class='number spare'>%" PRId64
                 "</td><td class='number'><strong>%s</strong></td></tr>\n",
                 row->tier, row->plots, format_money(row->wealth).text);
    }
    page_add(page, "</tbody></table>\n");
}

static void add_world(web_page *page, api_world_list worlds, const api_world *board) {
    page_add(page, "<section class='panel'>");
    if (worlds.count > 1) {
        page_add(page, "<nav class='tabs' aria-label='Worlds'>");
        EACH_ROW(listed, worlds) {
            add_tab(page,
                    arena_format(page->pool, "/worlds/%s", url_part(page->pool, listed->name)),
                    listed->name, listed == board);
        }
        page_add(page, "</nav>");
    }
    page_add(page, "<h2>%s</h2><p class='muted'>%s · %s online · %s old</p>\n", board->name,
             counted(page, board->players, "player"), format_count(board->online).text,
             format_duration(board->tick / TICKS_PER_SECOND).text);
    if (board->richest.entries.count) {
        add_world_rows(page, board->richest.entries);
    } else {
        add_empty_state(page, "Nobody has landed here yet",
                        "Join it from the game, and have its markets to yourself.");
    }
    page_add(page, "</section>\n");
}

void worlds_page(request *asked) {
    static const char about[] =
        "Worlds that never stop, where everyone trades in the same markets.";
    api_world_list worlds = {0};
    int count = worlds_list(asked, "", &worlds);
    const char *named = request_part(asked, "name");
    const api_world *shown = named ? FIND_ROW(worlds, name, named) : worlds.rows;
    if (page_found(asked, count < 0 ? -1 : shown || !named)) {
        web_page page = page_begin(asked, (page_head){"Shared worlds", SITE_WORLDS, about});
        page_add(&page, "<h1>Shared worlds</h1><p class='lead'>%s</p>\n", about);
        if (shown) {
            add_world(&page, worlds, shown);
        } else {
            add_empty_state(&page, "No worlds", "This server runs no shared world.");
        }
        page_send(&page);
    }
}
