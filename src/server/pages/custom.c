// Players' own challenges, on the Challenges page.
#include "server/pages/page.h"

enum { CARDS = 6 };

void add_custom_challenges(web_page *page) {
    gallery_query query;
    gallery_query_of(page->pool, NULL, GALLERY_CHALLENGE_TAG, NULL, &query, NULL);
    query.limit = CARDS;
    page_add(page, "<div class='heading'><h2>By players</h2>"
                   "<a href='/gallery?tag=" GALLERY_CHALLENGE_TAG "'>All of them →</a></div>\n");
    if (add_design_cards(page, &query) == 0) {
        add_empty_state(page, "No player has published one yet",
                        "On the game's test bench, choose More and then Make a challenge.");
    }
}
