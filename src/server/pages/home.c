// The front page: what the game is, a way to play it, and a taste of each part of the site.
#include "challenge/links.h"
#include "server/pages/page.h"

enum { DESIGNS = 3, CHALLENGES = 6, CAREERS = 5 };

#define ABOUT                                                                                 \
    "Click a jar of peanut butter, trade across the solar system, and build factories whose " \
    "every "                                                                                  \
    "bottleneck can be seen and fixed."

static void add_heading(web_page *page, const char *title, const char *url, const char *more) {
    page_add(page, "<div class='heading'><h2>%s</h2><a href='%s'>%s →</a></div>\n", title, url,
             more);
}

static void add_hero(web_page *page) {
    page_add(page,
             "<section class='hero'><div><h1>One jar of peanut butter. <em>Feed the stars.</em>"
             "</h1><p class='lead'>" ABOUT "</p>\n"
             "<a class='button primary play' href='" LINK_SERVER_SITE "'>Play</a>"
             "<p class='note'>Free, in your browser or on your phone. No account is needed.</p>"
             "</div>\n<img src='/kitchen.png' width='1280' height='720' "
             "alt='A big jar of peanut butter in a kitchen, with rockets outside the window'>"
             "</section>\n");
}

static void add_tour(web_page *page) {
    static const struct {
        const char *picture, *alt, *title, *words;
    } stops[] = {
        {"/factory.png", "Belts and machines, with the slowest one ringed", "Find the bottleneck",
         "Every belt shows its rate. The game rings the machine that holds you back, and says "
         "what fixing it would gain."},
        {"/map.png", "The planets and their orbits", "Trade between worlds",
         "Buy low, fly and sell high, then give the route to a ship. Your empire works on while "
         "you are away."},
        {"/puzzle.png", "A small factory on a puzzle's map", "Beat the par",
         "Solve puzzles for speed, cost, space or power. A new one comes each day, and any "
         "design can be sent as a link."}};
    page_add(page, "<div class='cards tour'>");
    for (int i = 0; i < COUNT_OF(stops); i++) {
        page_add(page,
                 "<figure class='card'><a href='%s'><img src='%s' alt='%s' width='1280' "
                 "height='720' loading='lazy'></a><figcaption>%s</figcaption><p>%s</p></figure>\n",
                 stops[i].picture, stops[i].picture, stops[i].alt, stops[i].title, stops[i].words);
    }
    page_add(page, "</div>\n");
}

static void add_community(web_page *page) {
    gallery_query query;
    gallery_query_of(page->pool, NULL, NULL, NULL, &query, NULL);
    query.limit = DESIGNS;
    add_todays_puzzle(page);
    add_heading(page, "Top designs", "/gallery", "Gallery");
    if (add_design_cards(page, &query) == 0) {
        add_empty_state(page, "Nothing has been shared yet",
                        "Publish a blueprint from the game, and it will be the first one here.");
    }

    const puzzle_def *challenges = page->asked->host->book->challenges;
    add_heading(page, "Challenges", "/challenges",
                arena_format(page->pool, "All %d", LENGTH(challenges)));
    page_add(page, "<div class='cards'>");
    for (int i = 0; i < MIN(LENGTH(challenges), CHALLENGES); i++) {
        add_challenge_card(page, &challenges[i]);
    }
    page_add(page, "</div>\n");

    add_heading(page, "The richest", "/careers", "Careers");
    page_add(page, "<section class='panel'>");
    add_richest(page, CAREERS);
    page_add(page, "</section>\n");
}

void home_page(request *asked) {
    web_page page =
        page_begin(asked, (page_head){"Feed the stars", SITE_NONE, ABOUT, "/kitchen.png"});
    add_hero(&page);
    add_tour(&page);
    add_community(&page);
    page_add(&page,
             "<h2>On the desktop</h2><p class='muted'>The same game runs in a window or a "
             "terminal. This joins the shared world here:</p>"
             "<code class='share command' tabindex='0'>starjar --server %s</code>\n",
             page_origin(asked));
    page_send(&page);
}
