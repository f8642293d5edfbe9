// The daily puzzles: today's card, and the list of earlier days.
#include "challenge/daily/daily.h"
#include "server/challenges/challenges.h"
#include "server/pages/page.h"

enum { DAYS_A_PAGE = 4 * WEEK_DAYS };

void add_todays_puzzle(web_page *page) {
    const puzzle_def *today =
        board_challenge(page->asked->host, day_id(board_today()).text, &page->asked->pool);
    if (today) {
        page_add(page, "<div class='heading'><h2>Today's puzzle</h2>"
                       "<a href='/daily'>Earlier days →</a></div>\n<div class='today'>");
        add_challenge_card(page, today);
        page_add(page, "</div>\n");
    }
}

// From its heading, so that no puzzle is made for a list.
static void add_day_row(web_page *page, int day) {
    const puzzle_book *book = page->asked->host->book;
    formatted id = day_id(day);
    board_page best;
    page->failed |=
        !board_read(page->asked, (board_key){id.text, book->version}, SCORE_BALANCED, 0, 1, &best);
    page_add(page,
             "<tr><td class='muted'>%s</td><td><a href='/challenges/%s'>%s</a></td>"
             "<td class='number'>%s</td><td class='spare'>",
             day_words(day).text, id.text, daily_heading_of(book, day).title,
             format_count(best.total).text);
    if (best.entries.count) {
        add_player(page, best.entries.rows[0].username, best.entries.rows[0].display_name);
    }
    page_add(page, "</td></tr>\n");
}

void days_page(request *asked) {
    static const char about[] =
        "A new puzzle comes at midnight, UTC, and is the same for everyone. "
        "Every earlier day can still be played, and keeps its boards.";
    web_page page = page_begin(asked, (page_head){"Daily puzzles", SITE_CHALLENGES, about});
    page_add(&page,
             "<p class='crumbs'><a href='/challenges'>Challenges</a></p><h1>Daily puzzles</h1>"
             "<p class='lead'>%s</p>\n<section class='panel'><table><thead><tr><th>Day</th>"
             "<th>Puzzle</th><th class='number'>Players</th><th class='spare'>Leader</th></tr>"
             "</thead><tbody>\n",
             about);
    int today = board_today();
    int64_t latest = today - (int64_t)(page_number(asked) - 1) * DAYS_A_PAGE;
    for (int64_t day = latest; day > latest - DAYS_A_PAGE && day >= DAY_FIRST; day--) {
        add_day_row(&page, (int)day);
    }
    page_add(&page, "</tbody></table>\n");
    add_pager(&page, "/daily", today - DAY_FIRST + 1, DAYS_A_PAGE);
    page_add(&page, "</section>\n");
    page_send(&page);
}
