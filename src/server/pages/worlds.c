// The shared worlds, and who is richest in each.
#include "server/pages/pieces.h"
#include "server/worlds/worlds.h"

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
