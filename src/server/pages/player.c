// A player's page: their career, their places on the boards, and what they have shared.
#include "base/names.h"
#include "challenge/daily/daily.h"
#include "server/accounts/accounts.h"
#include "server/challenges/challenges.h"
#include "server/pages/page.h"
#include "server/ranked/board.h"

enum { CARDS = 12 };

static void add_career(web_page *page, const account *player) {
    const api_wealth *board =
        ranked_board_read(page->asked, (ranked_excerpt){.viewer = player->id});
    page->failed |= !board;
    if (board && board->has_you) {
        const api_wealth_row *career = &board->you;
        page_add(page,
                 "<h2>Ranked career</h2><dl class='scores'>"
                 "<div class='throughput'><dt>Wealth</dt><dd>%s</dd></div>"
                 "<div><dt>Rank</dt><dd>#%" PRId64 "</dd></div>"
                 "<div><dt>Tier</dt><dd>%" PRId64 "</dd></div>"
                 "<div><dt>Age</dt><dd>%s</dd></div></dl>\n",
                 format_money(career->wealth).text, career->rank, career->tier,
                 format_duration(career->seconds).text);
    }
}

// Their entry, if it is among the first of those that share its rank. Otherwise the board.
static const char *link_to_best(web_page *page, const puzzle_def *puzzle, const account *player,
                                score_kind kind, int rank) {
    const char *link = arena_format(page->pool, "/challenges/%s?metric=%s",
                                    url_part(page->pool, puzzle->id), score_name(kind));
    board_page ties;
    page->failed |= !board_read(page->asked, board_open_for(page->asked->host, puzzle), (int)kind,
                                rank - 1, BOARD_USUAL_PAGE, &ties);
    EACH_ROW(row, ties.entries) {
        if (row->account == player->id) {
            link = arena_format(page->pool, "/entries/%" PRId64, row->entry);
        }
    }
    return link;
}

static void add_standing(web_page *page, const puzzle_def *puzzle, const account *player,
                         const board_spread *spread) {
    page_add(page,
             "<section class='card'><h3><a "
             "href='/challenges/%s?player=%%40%s#board'>%s</a></h3><table class='dense'>"
             "<tbody>",
             url_part(page->pool, puzzle->id), url_part(page->pool, player->username),
             puzzle->title);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        page_add(page,
                 "<tr><td>%s</td><td class='number muted'>#%d of %d</td>"
                 "<td class='number'><a class='score' href='%s'>%s</a></td></tr>",
                 score_title(kind), spread->ranks[kind], spread->players,
                 link_to_best(page, puzzle, player, kind, spread->ranks[kind]),
                 score_format(kind, spread->best.of[kind]).text);
    }
    page_add(page, "</tbody></table></section>\n");
}

static bool add_any_standing(web_page *page, const puzzle_def *puzzle, const account *player) {
    server *host = page->asked->host;
    board_spread spread = {0};
    page->failed |= !board_spread_of(host, board_open_for(host, puzzle), player->id, &spread);
    if (spread.placed) {
        add_standing(page, puzzle, player, &spread);
    }
    return spread.placed;
}

// The latest few. Gives how many it added.
static int add_days(web_page *page, const account *player) {
    enum { MOST_DAYS = 6 };
    server *host = page->asked->host;
    db_rows rows = db_query(host->db,
                            "SELECT DISTINCT challenge FROM entries WHERE account = $1"
                            " AND version = $2 AND status = $3 AND challenge LIKE $4"
                            " ORDER BY challenge DESC LIMIT $5",
                            DB_INT(player->id), DB_INT(host->book->version), DB_INT(ENTRY_ACCEPTED),
                            DB_TEXT(DAY_PREFIX "%"), DB_INT(MOST_DAYS));
    page->failed |= !rows.ok;
    int added = 0;
    for (int i = 0, day; i < rows.count && day_from_id(db_text(&rows, i, 0), &day, NULL); i++) {
        // Only these two are shown, so the puzzle need not be made.
        puzzle_def heading = {db_text(&rows, i, 0),
                              arena_format(page->pool, "%s, %s", day_text(day).text,
                                           daily_heading_of(host->book, day).title)};
        added += add_any_standing(page, &heading, player);
    }
    db_rows_free(&rows);
    return added;
}

// Those that they entered most lately. Gives how many it added.
static int add_players_challenges(web_page *page, const account *player) {
    enum { MOST_CHALLENGES = 12 };
    server *host = page->asked->host;
    db_rows rows = db_query(host->db,
                            "SELECT challenge FROM entries WHERE account = $1"
                            " AND version = $2 AND status = $3 AND challenge LIKE $4"
                            " GROUP BY challenge ORDER BY max(id) DESC LIMIT $5",
                            DB_INT(player->id), DB_INT(host->book->version), DB_INT(ENTRY_ACCEPTED),
                            DB_TEXT(CUSTOM_PREFIX "%"), DB_INT(MOST_CHALLENGES));
    page->failed |= !rows.ok;
    int added = 0;
    for (int i = 0; i < rows.count; i++) {
        const puzzle_def *puzzle = board_challenge(host, db_text(&rows, i, 0), &page->asked->pool);
        added += puzzle && add_any_standing(page, puzzle, player);
    }
    db_rows_free(&rows);
    return added;
}

static void add_standings(web_page *page, const account *player) {
    server *host = page->asked->host;
    int solved = 0;
    page_add(page, "<h2>Challenges</h2><div class='cards'>");
    for (int i = 0; i < LENGTH(host->book->challenges); i++) {
        solved += add_any_standing(page, &host->book->challenges[i], player);
    }
    solved += add_days(page, player);
    solved += add_players_challenges(page, player);
    page_add(page, "</div>\n");
    if (solved) {
        add_balanced_note(page);
    } else {
        add_empty_state(page, "No solutions yet", "Their best scores will be listed here.");
    }
}

static void add_shared(web_page *page, const account *player) {
    gallery_query query;
    gallery_query_of(page->pool, NULL, NULL, NULL, &query, NULL);
    query.account = player->id;
    query.limit = CARDS;
    query.offset = (int64_t)(page_number(page->asked) - 1) * CARDS;
    page_add(page, "<h2>Shared designs</h2>");
    int64_t total = add_design_cards(page, &query);
    if (total == 0) {
        add_empty_state(page, "Nothing shared yet",
                        "Designs that they publish will be shown here.");
    }
    add_pager(page, arena_format(page->pool, "/players/%s", url_part(page->pool, player->username)),
              total, CARDS);
}

void player_page(request *asked) {
    account player;
    account_lookup found = account_by_name(asked->host->db, request_part(asked, "name"), &player);
    if (!page_found(asked, found == ACCOUNT_FAILED ? -1 : found == ACCOUNT_FOUND)) {
        return;
    }
    web_page page = page_begin(
        asked, (page_head){wording_player(&asked->pool, player.username, player.display_name)});
    page_add(&page, "<h1><bdi>%s</bdi></h1><p class='byline'>@<bdi>%s</bdi></p>\n",
             player_shown_name(player.display_name).text, player.username);
    add_career(&page, &player);
    add_standings(&page, &player);
    add_shared(&page, &player);
    page_send(&page);
}
