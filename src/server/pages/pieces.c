#include "server/pages/pieces.h"

#include "base/names.h"
#include "challenge/rules.h"

enum { MOST_DIFFICULT = 5 };

const char *counted(web_page *page, int64_t count, const char *noun) {
    return arena_format(page->pool, "%s", format_counted(count, noun).text);
}

void add_empty_state(web_page *page, const char *title, const char *advice) {
    page_add(page, "<div class='empty'><strong>%s</strong><p>%s</p></div>\n", title, advice);
}

void add_tab(web_page *page, const char *url, const char *label, bool current) {
    page_add(page, "<a href='%s' aria-current='%s'>%s</a>", url, current ? "page" : "false", label);
}

static const char *numbered(web_page *page, const char *url, int number) {
    return url_with(page->pool, url, "page", format_digits(number).text);
}

void add_pager(web_page *page, const char *url, int64_t total, int page_size) {
    int number = page_number(page->asked);
    int last = (int)MAX((total + page_size - 1) / page_size, 1);
    if (number == 1 && last == 1) {
        return;
    }
    page_add(page, "<nav class='pager' aria-label='Pages'>");
    if (number > 1) {
        page_add(page, "<a class='button' rel='prev' href='%s'>← Back</a>",
                 numbered(page, url, MIN(number - 1, last)));
    }
    if (number > last) {
        page_add(page, "<span>The last page is %d</span>", last);
    } else {
        page_add(page, "<span>Page %d of %d</span>", number, last);
    }
    if (number < last) {
        page_add(page, "<a class='button' rel='next' href='%s'>Next →</a>",
                 numbered(page, url, number + 1));
    }
    page_add(page, "</nav>\n");
}

void add_player_name(web_page *page, const char *username, const char *display_name) {
    const char *shown = *display_name ? display_name : username;
    page_add(page, "<bdi>%s</bdi>", player_shown_name(shown).text);
    if (player_needs_handle(username, shown)) {
        page_add(page, " <small class='handle'>@<bdi>%s</bdi></small>", username);
    }
}

void add_player(web_page *page, const char *username, const char *display_name) {
    page_add(page, "<a class='player' href='/players/%s'>", url_part(page->pool, username));
    add_player_name(page, username, display_name);
    page_add(page, "</a>");
}

void add_balanced_note(web_page *page) {
    page_add(page, "<p class='note'>%s</p>\n", RULES_BALANCED_EXPLAINED);
}

void add_rank_cell(web_page *page, int64_t rank) {
    page_add(page, "<td class='rank'><span class='place-%d'>%" PRId64 "</span></td>",
             rank <= 3 ? (int)rank : 0, rank);
}

void add_difficulty(web_page *page, const puzzle_def *puzzle) {
    page_add(page, "<span class='difficulty'><span aria-hidden='true'>");
    for (int i = 0; i < MOST_DIFFICULT; i++) {
        page_add(page, "<i class='%s'></i>", i < puzzle->difficulty ? "lit" : "");
    }
    page_add(page, "</span> %s</span>", puzzle_difficulty_name(puzzle));
}
