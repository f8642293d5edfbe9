// The front page: how to join, and a taste of each part of the site.
#include "server/pages/pieces.h"

enum { DESIGNS = 3, CHALLENGES = 6, CAREERS = 5 };

static void add_heading(web_page *page, const char *title, const char *url, const char *more) {
    page_add(page, "<div class='heading'><h2>%s</h2><a href='%s'>%s →</a></div>\n", title, url,
             more);
}

void home_page(request *asked) {
    static const char about[] = "Boards, fronts and blueprints from the players of Starjar. The "
                                "server runs every design and replays every career itself.";
    web_page page = page_begin(asked, (page_head){"Community", SITE_NONE, about});
    page_add(&page,
             "<section class='hero'><div><h1>One jar of peanut butter. <em>Feed the stars.</em>"
             "</h1><p class='lead'>%s</p><p class='caption'>Play here</p>"
             "<code class='share' tabindex='0'>starjar --server %s</code></div>"
             "<img src='/jar.svg' alt=''></section>\n",
             about, page_origin(asked));

    gallery_query query;
    gallery_query_of(page.pool, NULL, NULL, NULL, &query, NULL);
    query.limit = DESIGNS;
    add_heading(&page, "Top designs", "/gallery", "Gallery");
    if (add_design_cards(&page, &query) == 0) {
        add_empty_state(&page, "Nothing has been shared yet",
                        "Publish a blueprint from the game, and it will be the first one here.");
    }

    const puzzle_def *challenges = asked->host->book->challenges;
    add_heading(&page, "Challenges", "/challenges",
                arena_format(page.pool, "All %d", LENGTH(challenges)));
    page_add(&page, "<div class='cards'>");
    for (int i = 0; i < MIN(LENGTH(challenges), CHALLENGES); i++) {
        add_challenge_card(&page, &challenges[i]);
    }
    page_add(&page, "</div>\n");

    add_heading(&page, "The richest", "/careers", "Careers");
    page_add(&page, "<section class='panel'>");
    add_richest(&page, CAREERS);
    page_add(&page, "</section>\n");
    page_send(&page);
}
