// The list of challenges, and each one's boards, histograms and front.
#include "server/accounts/accounts.h"
#include "server/pages/charts.h"
#include "server/pages/pieces.h"

enum { ROWS = 25 };

static const char *metric_title(int metric) {
    return metric == METRIC_VOTES ? "Votes" : score_title((score_kind)metric);
}

void add_challenge_card(web_page *page, const puzzle_def *puzzle) {
    server *host = page->asked->host;
    board_page best = {0};
    page->failed |= !board_read(host, puzzle, SCORE_BALANCED, 0, 1, &best);
    page_add(page, "<a class='card challenge' href='/challenges/%s'><h3>%s</h3>",
             url_part(page->pool, puzzle->id), puzzle->title);
    add_difficulty(page, puzzle);
    page_add(page, "<p>%s a minute</p>", puzzle_describe_targets(host->book->data, puzzle).text);
    if (LENGTH(best.rows)) {
        page_add(page,
                 "<p class='foot'><span>%s · <bdi>%s</bdi> leads</span><strong>%s</strong></p>",
                 counted(page, best.total, "player"), best.rows[0].display_name,
                 board_score_text(&best.rows[0], SCORE_BALANCED).text);
    } else {
        page_add(page, "<p class='foot'>Nobody has solved it yet</p>");
    }
    page_add(page, "</a>\n");
    arrfree(best.rows);
}

void challenges_page(request *asked) {
    static const char about[] = "Meet the target within the limits. Then do it cheaper, smaller, "
                                "faster or on less power: each has a board of its own.";
    web_page page = page_begin(asked, (page_head){"Challenges", SITE_CHALLENGES, about});
    page_add(&page, "<h1>Challenges</h1><p class='lead'>%s</p>\n<div class='cards'>", about);
    for (int i = 0; i < LENGTH(asked->host->book->challenges); i++) {
        add_challenge_card(&page, &asked->host->book->challenges[i]);
    }
    page_add(&page, "</div>\n");
    page_send(&page);
}

static void add_terms(web_page *page, const puzzle_def *puzzle) {
    page_add(page, "<p class='crumbs'><a href='/challenges'>Challenges</a></p><h1>%s</h1>",
             puzzle->title);
    add_difficulty(page, puzzle);
    page_add(page,
             "<p class='lead prose'>%s</p>\n<dl class='terms'>"
             "<div><dt>Target</dt><dd>%s a minute</dd></div>",
             puzzle->brief, puzzle_describe_targets(page->asked->host->book->data, puzzle).text);
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        if (puzzle->limits[kind]) {
            page_add(page, "<div><dt>%s</dt><dd>up to %s</dd></div>", score_title(kind),
                     score_format(kind, fraction_of(puzzle->limits[kind], 1)).text);
        }
    }
    page_add(page, "</dl>\n");
}

// The other scores are left out where the screen is narrow.
static void add_rows(web_page *page, const board_row *rows, int metric) {
    page_add(page, "<table><thead><tr><th class='rank'>#</th><th>Player</th>");
    for (int other = 0; other < SCORE_BALANCED; other++) {
        if (other != metric) {
            page_add(page, "<th class='number spare'>%s</th>", metric_title(other));
        }
    }
    page_add(page, "<th class='number'>%s</th></tr></thead><tbody>\n", metric_title(metric));
    for (int i = 0; i < LENGTH(rows); i++) {
        page_add(page, "<tr>");
        add_rank_cell(page, rows[i].rank);
        page_add(page, "<td>");
        add_player(page, rows[i].username, rows[i].display_name);
        page_add(page, "</td>");
        for (int other = 0; other < SCORE_BALANCED; other++) {
            if (other != metric) {
                page_add(page, "<td class='number spare'>%s</td>",
                         board_score_text(&rows[i], other).text);
            }
        }
        page_add(page,
                 "<td class='number'><a class='score' href='/entries/%" PRId64
                 "' title='Open the design'>%s</a></td></tr>\n",
                 rows[i].entry, board_score_text(&rows[i], metric).text);
    }
    page_add(page, "</tbody></table>\n");
}

static void add_board(web_page *page, const puzzle_def *puzzle, int metric) {
    static const int shown[METRIC_COUNT] = {SCORE_BALANCED,  SCORE_THROUGHPUT, SCORE_COST,
                                            SCORE_FOOTPRINT, SCORE_POWER,      METRIC_VOTES};
    const char *path = arena_format(page->pool, "/challenges/%s", url_part(page->pool, puzzle->id));
    page_add(page, "<section class='panel' id='board'><nav class='tabs' aria-label='Boards'>");
    for (int i = 0; i < METRIC_COUNT; i++) {
        const char *url = url_with(page->pool, path, "metric", metric_name(shown[i]));
        add_tab(page, arena_format(page->pool, "%s#board", url), metric_title(shown[i]),
                shown[i] == metric);
    }
    page_add(page, "</nav>\n");
    board_page board = {0};
    page->failed |= !board_read(page->asked->host, puzzle, metric,
                                (page_number(page->asked) - 1) * ROWS, ROWS, &board);
    if (LENGTH(board.rows)) {
        add_rows(page, board.rows, metric);
    } else if (board.total == 0) {
        add_empty_state(page, "No votes yet",
                        "Open a solution from these boards in the game, and vote for it there.");
    }
    add_pager(page, url_with(page->pool, path, "metric", metric_name(metric)), board.total, ROWS);
    page_add(page, "</section>\n");
    arrfree(board.rows);
}

static void add_front_rows(web_page *page, const board_page *front) {
    page_add(page,
             "<details><summary>List %s</summary><table class='dense'><thead><tr><th>Player</th>"
             "<th class='number'>/ min</th><th class='number'>Cost</th>"
             "<th class='number'>Tiles</th><th class='number'>Power</th></tr></thead><tbody>\n",
             counted(page, LENGTH(front->rows), "design"));
    for (int i = 0; i < LENGTH(front->rows); i++) {
        page_add(page, "<tr><td><a href='/entries/%" PRId64 "'><bdi>%s</bdi></a></td>",
                 front->rows[i].entry, front->rows[i].display_name);
        for (int metric = 0; metric < SCORE_BALANCED; metric++) {
            page_add(page, "<td class='number'>%s</td>",
                     board_score_text(&front->rows[i], metric).text);
        }
        page_add(page, "</tr>\n");
    }
    page_add(page, "</tbody></table></details>\n");
}

static void add_front(web_page *page, const puzzle_def *puzzle) {
    static const score_kind views[][2] = {{SCORE_COST, SCORE_FOOTPRINT},
                                          {SCORE_COST, SCORE_THROUGHPUT},
                                          {SCORE_POWER, SCORE_THROUGHPUT}};
    board_page front = {0};
    page->failed |= !board_front(page->asked->host, puzzle, &front);
    if (LENGTH(front.rows)) {
        page_add(page, "<section class='panel' id='front'><h2>Pareto front</h2><p class='muted'>"
                       "No other design matches these on all four measures. The large points are "
                       "unbeaten on the two that a chart shows. Each opens its design.</p>"
                       "<div class='charts'>");
        for (int i = 0; i < COUNT_OF(views); i++) {
            add_front_chart(page, front.rows, LENGTH(front.rows), views[i][0], views[i][1]);
        }
        page_add(page, "</div>");
        add_front_rows(page, &front);
        page_add(page, "</section>\n");
    }
    arrfree(front.rows);
}

// The pages have no sign-in, so anyone's place is shown by name.
static void add_spread(web_page *page, const board_spread *spread, const char *player) {
    page_add(page,
             "<section class='panel' id='spread'><h2>How everyone did</h2>"
             "<p class='muted'>Each player's best, from %s.</p>"
             "<form class='search' action='#spread'><input name='player' value='%s' "
             "placeholder='Your username' aria-label='Username' autocapitalize='none'>"
             "<button class='button'>Compare</button></form>",
             counted(page, spread->entries, "solution"), player);
    if (*player && !spread->placed) {
        page_add(page, "<p class='muted'>Nobody called <bdi>%s</bdi> has solved it.</p>", player);
    }
    page_add(page, "<div class='charts'>");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        add_histogram(page, kind, spread);
    }
    page_add(page, "</div></section>\n");
}

static bool read_spread(server *host, const puzzle_def *puzzle, const char *name,
                        board_spread *out) {
    account player;
    account_lookup found = *name ? account_by_name(host->db, name, &player) : ACCOUNT_UNKNOWN;
    return found != ACCOUNT_FAILED &&
           board_spread_of(host, puzzle, found == ACCOUNT_FOUND ? player.id : 0, out);
}

void challenge_page(request *asked) {
    const puzzle_def *puzzle = board_challenge(asked->host, request_part(asked, "id"));
    const char *named = request_query(asked, "metric");
    int metric = named ? metric_named(named) : SCORE_BALANCED;
    const char *typed = request_query(asked, "player");
    char player[NAME_SIZE];
    text_printable(player, sizeof player, typed ? typed : "");
    board_spread spread = {0};
    if (!page_found(asked, puzzle && metric != NO_ID) ||
        !page_found(asked, read_spread(asked->host, puzzle, player, &spread) ? 1 : -1)) {
        return;
    }
    web_page page = page_begin(asked, (page_head){puzzle->title, SITE_CHALLENGES, puzzle->brief});
    add_terms(&page, puzzle);
    if (spread.players) {
        add_board(&page, puzzle, metric);
        add_front(&page, puzzle);
        add_spread(&page, &spread, player);
    } else {
        add_empty_state(&page, "Nobody has solved it yet",
                        "Solve it in the game, and every board here is yours.");
    }
    page_send(&page);
}
