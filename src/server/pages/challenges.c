// The list of challenges, and each one's boards, histograms and front.
#include "server/accounts/accounts.h"
#include "server/pages/charts.h"
#include "server/pages/pieces.h"

#include <utf8proc.h>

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
        page_add(page, "<p class='foot'><span>%s · ", counted(page, best.total, "player"));
        add_player_name(page, best.rows[0].username, best.rows[0].display_name);
        page_add(page, " leads</span><strong title='Balanced score'>%s</strong></p>",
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
    add_balanced_note(&page);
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

// The pages have no sign-in, so anyone's place is shown by name.
typedef struct {
    const puzzle_def *puzzle;
    int metric;
    const char *typed; // in the Compare field
    board_page found;  // those who go by that name; the first is compared
} board_view;

static const board_row *compared(const board_view *view) {
    return LENGTH(view->found.rows) ? &view->found.rows[0] : NULL;
}

static const char *board_url(web_page *page, const board_view *view, int metric,
                             const char *player) {
    const char *path =
        arena_format(page->pool, "/challenges/%s", url_part(page->pool, view->puzzle->id));
    return url_with(page->pool, url_with(page->pool, path, "metric", metric_name(metric)), "player",
                    player);
}

// The other scores are left out where the screen is narrow.
static void add_row(web_page *page, const board_row *row, int metric, const char *class) {
    page_add(page, "<tr class='%s'>", class);
    add_rank_cell(page, row->rank);
    page_add(page, "<td>");
    add_player(page, row->username, row->display_name);
    page_add(page, "</td>");
    for (int other = 0; other < SCORE_BALANCED; other++) {
        if (other != metric) {
            page_add(page, "<td class='number spare'>%s</td>", board_score_text(row, other).text);
        }
    }
    page_add(page,
             "<td class='number'><a class='score' href='/entries/%" PRId64
             "' title='Open the design'>%s</a></td></tr>\n",
             row->entry, board_score_text(row, metric).text);
}

// The compared player's row is marked, and is shown first if it is on another page.
static void add_rows(web_page *page, const board_view *view, const board_row *rows) {
    page_add(page, "<table><thead><tr><th class='rank'>#</th><th>Player</th>");
    for (int other = 0; other < SCORE_BALANCED; other++) {
        if (other != view->metric) {
            page_add(page, "<th class='number spare'>%s</th>", metric_title(other));
        }
    }
    page_add(page, "<th class='number'>%s</th></tr></thead><tbody>\n", metric_title(view->metric));
    const board_row *own = compared(view);
    int own_index = NO_ID;
    for (int i = 0; own && i < LENGTH(rows); i++) {
        own_index = rows[i].account == own->account ? i : own_index;
    }
    if (own && own->rank && own_index == NO_ID) {
        add_row(page, own, view->metric, "compared apart");
    }
    for (int i = 0; i < LENGTH(rows); i++) {
        add_row(page, &rows[i], view->metric, i == own_index ? "compared" : "");
    }
    page_add(page, "</tbody></table>\n");
}

static void add_place(web_page *page, const board_view *view) {
    const board_row *own = compared(view);
    page_add(page, "<p class='placing'>");
    add_player(page, own->username, own->display_name);
    if (own->rank) {
        page_add(page, " is <strong>#%d of %d</strong> by %s.", own->rank, view->found.total,
                 metric_name(view->metric));
    } else {
        page_add(page, " has no votes yet.");
    }
    page_add(page, " <a class='more' href='#spread'>See the histograms</a></p>\n");
    if (LENGTH(view->found.rows) == 1) {
        return;
    }
    page_add(page, "<p class='muted namesakes'>Others go by that name:");
    for (int i = 1; i < LENGTH(view->found.rows); i++) {
        const char *username = view->found.rows[i].username;
        page_add(page, " <a class='more' href='%s#board'>@<bdi>%s</bdi></a>",
                 board_url(page, view, view->metric, arena_format(page->pool, "@%s", username)),
                 username);
    }
    page_add(page, "</p>\n");
}

static void add_comparing(web_page *page, const board_view *view) {
    page_add(
        page,
        "<form class='search' action='#board'><input name='player' value='%s' dir='auto' "
        "placeholder='Your name or @name' aria-label='Player' autocapitalize='none'>"
        "<input type='hidden' name='metric' value='%s'><input type='hidden' name='page' value='%d'>"
        "<button class='button'>Compare</button></form>\n",
        view->typed, metric_name(view->metric), page_number(page->asked));
    if (compared(view)) {
        add_place(page, view);
    } else if (*view->typed) {
        page_add(page, "<p class='muted'>Nobody called <bdi>%s</bdi> has solved it.</p>",
                 view->typed);
    }
}

static void add_board(web_page *page, const board_view *view) {
    static const int shown[METRIC_COUNT] = {SCORE_BALANCED,  SCORE_THROUGHPUT, SCORE_COST,
                                            SCORE_FOOTPRINT, SCORE_POWER,      METRIC_VOTES};
    page_add(page, "<section class='panel' id='board'><nav class='tabs' aria-label='Boards'>");
    for (int i = 0; i < METRIC_COUNT; i++) {
        add_tab(page,
                arena_format(page->pool, "%s#board", board_url(page, view, shown[i], view->typed)),
                metric_title(shown[i]), shown[i] == view->metric);
    }
    page_add(page, "</nav>\n");
    add_comparing(page, view);
    board_page board = {0};
    page->failed |= !board_read(page->asked->host, view->puzzle, view->metric,
                                (page_number(page->asked) - 1) * ROWS, ROWS, &board);
    if (LENGTH(board.rows)) {
        add_rows(page, view, board.rows);
    } else if (board.total == 0) {
        add_empty_state(page, "No votes yet",
                        "Open a solution from these boards in the game, and vote for it there.");
    }
    add_pager(page, board_url(page, view, view->metric, view->typed), board.total, ROWS);
    add_balanced_note(page);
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
        page_add(page, "<tr><td><a href='/entries/%" PRId64 "'>", front->rows[i].entry);
        add_player_name(page, front->rows[i].username, front->rows[i].display_name);
        page_add(page, "</a></td>");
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

static void add_spread(web_page *page, const board_spread *spread, const board_row *own) {
    page_add(page,
             "<section class='panel' id='spread'><h2>How everyone did</h2>"
             "<p class='muted'>How many players' best falls in each range, from %s.",
             counted(page, spread->entries, "solution"));
    if (own) {
        page_add(page, " The orange bars hold ");
        add_player_name(page, own->username, own->display_name);
        page_add(page, ".");
    }
    page_add(page, "</p><div class='charts'>");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        add_histogram(page, kind, spread);
    }
    page_add(page, "</div></section>\n");
}

// What follows an '@' is an account's name, as in "@wren" or "Pip @wren". Failing that, the whole
// is an account's name, a display name or part of one.
static bool find_players(server *host, arena *pool, board_view *view) {
    account owner;
    account_lookup found = ACCOUNT_UNKNOWN;
    for (const char *at = view->typed; found == ACCOUNT_UNKNOWN && (at = strchr(at, '@'));) {
        found = account_by_name(host->db, ++at, &owner);
    }
    const char *display_name = found == ACCOUNT_FOUND ? "" : wording_folded(pool, view->typed);
    if (found == ACCOUNT_UNKNOWN) {
        found = account_by_name(host->db, view->typed, &owner);
    }
    return found != ACCOUNT_FAILED &&
           board_find(host, view->puzzle, view->metric, found == ACCOUNT_FOUND ? owner.id : 0,
                      display_name, &view->found);
}

// Composed and trimmed, as names are kept.
static const char *typed_name(request *asked) {
    const char *typed = request_query(asked, "player");
    char printable[2 * NAME_SIZE + 2];
    text_printable(printable, sizeof printable, typed ? typed + strspn(typed, " ") : "");
    char *composed = (char *)utf8proc_NFC((const uint8_t *)printable);
    size_t size = composed ? strlen(composed) : 0;
    while (size && composed[size - 1] == ' ') {
        size--;
    }
    const char *name = arena_text(&asked->pool, composed ? composed : "", size);
    free(composed);
    return name;
}

static void send_challenge(request *asked, const board_view *view, const board_spread *spread) {
    const puzzle_def *puzzle = view->puzzle;
    web_page page = page_begin(asked, (page_head){puzzle->title, SITE_CHALLENGES, puzzle->brief});
    add_terms(&page, puzzle);
    if (spread->players) {
        add_board(&page, view);
        add_spread(&page, spread, compared(view));
        add_front(&page, puzzle);
    } else {
        add_empty_state(&page, "Nobody has solved it yet",
                        "Solve it in the game, and every board here is yours.");
    }
    page_send(&page);
}

void challenge_page(request *asked) {
    const char *named = request_query(asked, "metric");
    board_view view = {board_challenge(asked->host, request_part(asked, "id")),
                       named ? metric_named(named) : SCORE_BALANCED, typed_name(asked)};
    if (!page_found(asked, view.puzzle && view.metric != NO_ID)) {
        return;
    }
    board_spread spread;
    bool read = (!*view.typed || find_players(asked->host, &asked->pool, &view)) &&
                board_spread_of(asked->host, view.puzzle,
                                compared(&view) ? compared(&view)->account : 0, &spread);
    if (page_found(asked, read ? 1 : -1)) {
        send_challenge(asked, &view, &spread);
    }
    arrfree(view.found.rows);
}
