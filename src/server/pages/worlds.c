// The shared worlds, and who is richest in each.
#include "protocol/wire.h"
#include "server/pages/pieces.h"
#include "server/worlds/storage.h"

static void add_rows(web_page *page, const json_t *board) {
    page_add(page, "<table><thead><tr><th class='rank'>#</th><th>Player</th>"
                   "<th class='number spare'>Tier</th><th class='number spare'>Plots</th>"
                   "<th class='number'>Wealth</th></tr></thead><tbody>\n");
    for (int i = 0; i < wire_count(board, "entries"); i++) {
        const json_t *row = wire_row(board, "entries", i);
        page_add(page, "<tr>");
        add_rank_cell(page, wire_int(row, "rank"));
        page_add(page, "<td>");
        add_player(page, wire_text(row, "username"), "");
        if (wire_bool(row, "online")) {
            page_add(page, " <small class='online'>online</small>");
        }
        page_add(page,
                 "</td><td class='number spare'>%" PRId64 "</td><td class='number spare'>%" PRId64
                 "</td><td class='number'><strong>%s</strong></td></tr>\n",
                 wire_int(row, "tier"), wire_int(row, "plots"),
                 format_money(wire_money(row, "wealth")).text);
    }
    page_add(page, "</tbody></table>\n");
}

static void add_world(web_page *page, const json_t *worlds, const json_t *board) {
    page_add(page, "<section class='panel'>");
    if (wire_count(worlds, "worlds") > 1) {
        page_add(page, "<nav class='tabs' aria-label='Worlds'>");
        for (int i = 0; i < wire_count(worlds, "worlds"); i++) {
            const char *name = wire_text(wire_row(worlds, "worlds", i), "name");
            add_tab(page, arena_format(page->pool, "/worlds/%s", url_part(page->pool, name)), name,
                    text_equal(name, wire_text(board, "name")));
        }
        page_add(page, "</nav>");
    }
    page_add(page, "<h2>%s</h2><p class='muted'>%s · %s online · %s old</p>\n",
             wire_text(board, "name"), counted(page, wire_int(board, "players"), "player"),
             format_count(wire_int(board, "online")).text,
             format_duration(wire_int(board, "tick") / TICKS_PER_SECOND).text);
    if (wire_count(board, "entries")) {
        add_rows(page, board);
    } else {
        add_empty_state(page, "Nobody has landed here yet",
                        "Join it from the game, and have its markets to yourself.");
    }
    page_add(page, "</section>\n");
}

void worlds_page(request *asked) {
    static const char about[] =
        "Worlds that never stop, where everyone trades in the same markets.";
    json_t *worlds = json_pack("{so}", "worlds", storage_list_worlds(asked->host->db));
    const char *named = request_part(asked, "name");
    const char *name = named ? named : wire_text(wire_row(worlds, "worlds", 0), "name");
    bool known = wire_find(worlds, "worlds", "name", name) != NULL;
    if (page_found(asked, worlds ? known || !named : -1)) {
        web_page page = page_begin(asked, (page_head){"Shared worlds", SITE_WORLDS, about});
        page_add(&page, "<h1>Shared worlds</h1><p class='lead'>%s</p>\n", about);
        if (known) {
            json_t *board = storage_board(asked->host->db, name);
            page.failed |= !board;
            add_world(&page, worlds, board);
            json_decref(board);
        } else {
            add_empty_state(&page, "No worlds", "This server runs no shared world.");
        }
        page_send(&page);
    }
    json_decref(worlds);
}
