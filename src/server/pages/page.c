#include "server/pages/page.h"

#include "base/names.h"
#include "challenge/links.h"
#include "challenge/rules.h"
#include "server/play/play.h"
#include "style_version.h"

enum { MAX_PAGE_NUMBER = 100000 };

// Nothing inline may run, and nothing may come from another host.
#define POLICY                                                                                    \
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; " \
    "frame-ancestors 'none'"

const char *page_origin(request *asked) {
    const char *given = flag_text(asked->host->flags, "public-url");
    if (given && *given) {
        int length = (int)strlen(given);
        return arena_format(&asked->pool, "%.*s", length - (given[length - 1] == '/'), given);
    }
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-:[]";
    const char *name = request_header(asked, "Host"), *own = asked->host->url;
    if (!name || !*name || name[strspn(name, allowed)]) {
        return own;
    }
    return arena_format(&asked->pool, "%s://%s", text_starts_with(own, "https") ? "https" : "http",
                        name);
}

static void add_previews(web_page *page, page_head head) {
    page_add(page,
             "<meta property='og:site_name' content='Starjar'>\n"
             "<meta property='og:type' content='website'>\n"
             "<meta property='og:title' content='%s'>\n",
             head.title);
    if (head.description) {
        page_add(page,
                 "<meta name='description' content='%s'>\n"
                 "<meta property='og:description' content='%s'>\n",
                 head.description, head.description);
    }
    if (head.image) {
        page_add(page,
                 "<meta property='og:image' content='%s%s'>\n"
                 "<meta name='twitter:card' content='summary_large_image'>\n",
                 page_origin(page->asked), head.image);
    }
}

web_page page_begin(request *asked, page_head head) {
    static const struct {
        const char *path, *name, *scene; // the last is a class of style.css
    } sections[SITE_SECTIONS] = {[SITE_NONE] = {.scene = "earth"},
                                 [SITE_CHALLENGES] = {"/challenges", "Challenges", "mars"},
                                 [SITE_GALLERY] = {"/gallery", "Gallery", "uranus"},
                                 [SITE_CAREERS] = {"/careers", "Careers", "pluto"},
                                 [SITE_WORLDS] = {"/worlds", "Worlds", "luna"}};
    web_page page = {asked, &asked->pool};
    page_add(&page,
             "<!doctype html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
             "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
             "<meta name='theme-color' content='#24142E'>\n"
             "<title>%s%s · Starjar</title>\n"
             "<link rel='stylesheet' href='/style.css?" STYLE_VERSION "'>\n"
             "<link rel='icon' href='/jar.svg'>\n",
             head.title, direction_mark(head.title));
    add_previews(&page, head);
    page_add(&page, "</head>\n<body>\n<header><div class='bar'>"
                    "<a class='logo' href='/'><img src='/jar.svg' alt=''>Starjar</a>\n<nav>");
    for (page_section section = SITE_CHALLENGES; section < SITE_SECTIONS; section++) {
        page_add(&page, "<a href='%s' aria-current='%s'>%s</a>", sections[section].path,
                 section == head.section ? "page" : "false", sections[section].name);
    }
    if (play_is_offered(asked->host)) {
        page_add(&page, "<a class='play' href='" LINK_SERVER_SITE "'>Play</a>");
    }
    page_add(&page, "</nav></div></header>\n<div class='scene %s'></div>\n<main>\n",
             sections[head.section].scene);
    return page;
}

static void send_as(web_page *page, int status) {
    page_add(page, "</main>\n<footer>Starjar is free software. This server worked out every score "
                   "here by itself.</footer>\n</body>\n</html>\n");
    reply_header(page->asked, "Content-Security-Policy",
                 page->scripted ? POLICY "; script-src 'self'" : POLICY);
    reply_header(page->asked, "Referrer-Policy", "same-origin");
    reply_bytes(page->asked, status, "text/html; charset=utf-8", page->out.markup.text,
                page->out.markup.length);
    html_free(&page->out);
}

void page_refuse(request *asked, int status, const char *title, const char *advice) {
    web_page page = page_begin(asked, (page_head){title});
    page_add(&page,
             "<section class='lost'><img src='/art/grout.png' alt=''><p class='caption'>%d</p>"
             "<h1>%s</h1><p class='muted'>%s</p>"
             "<p><a class='button primary' href='/'>Back to the start</a></p></section>\n",
             status, title, advice);
    send_as(&page, status);
}

void page_not_found(request *asked) {
    page_refuse(asked, 404, "This jar is empty",
                "There is no such page. The link may be mistyped, or what it led to was taken "
                "down.");
}

void page_unavailable(request *asked) {
    page_refuse(asked, 503, "The lid is stuck",
                "The server can't reach its database. Try again in a moment.");
}

void page_send(web_page *page) {
    if (page->failed) {
        html_free(&page->out);
        page_unavailable(page->asked);
    } else {
        send_as(page, 200);
    }
}

int page_number(const request *asked) {
    const char *typed = request_query(asked, "page");
    int64_t number = 1;
    return typed && text_to_int(typed, &number) ? (int)CLAMP_TO(number, 1, MAX_PAGE_NUMBER) : 1;
}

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

void add_play_button(web_page *page, const char *link, const char *label) {
    if (link && play_is_offered(page->asked->host)) {
        page_add(page, "<p class='way-in'><a class='button primary' href='%s'>▶ %s</a></p>\n", link,
                 label);
    }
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
