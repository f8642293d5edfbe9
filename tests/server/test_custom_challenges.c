// Players' own challenges in the gallery, and their boards.
#include "challenge_fixture.h"

#include "base/hash.h"
#include "challenge/custom/custom.h"
#include "server/challenges/internal.h"

#define TITLE "<i>'; DROP TABLE x;-- %s"
#define ESCAPED "&lt;i&gt;"

extern const server_area server_area_gallery;

static server *host;
static test_token ann, bob;
static custom_challenge *sample;
static arena pool;

static const char *body_with(const char *code) {
    return arena_format(&pool, "{\"blueprint\":\"%s\"}", code);
}

static const char *body_of(const puzzle_def *puzzle) {
    int fixed = puzzle->fixed_count;
    char *code = custom_write(host->book->data, puzzle, sample->proof.parts + fixed,
                              LENGTH(sample->proof.parts) - fixed);
    const char *body = body_with(code);
    free(code);
    return body;
}

typedef struct {
    const char *id, *slug, *body, *boards;
} published;

static published publish(const char *title) {
    puzzle_def puzzle = sample->puzzle;
    puzzle.title = puzzle.brief = title;
    published out = {.body = body_of(&puzzle)};
    const json_t *answer = test_ask(host, 201, "POST", "/api/v1/gallery", ann.text, out.body);
    assert_picks(answer, "is_challenge", "true");
    out.id = arena_format(&pool, "%s", json_string_value(json_object_get(answer, "challenge")));
    out.slug = arena_format(&pool, "%s", json_string_value(json_object_get(answer, "id")));
    out.boards = arena_format(&pool, "/api/v1/challenges/%s", out.id);
    return out;
}

static void expect(const char *method, const char *start, const char *rest, const char *body,
                   int status, const char *words) {
    const char *target = arena_format(&pool, "%s%s", start, rest);
    test_answers(host, (server_question){method, target, bob.text, body}, status, words);
}

static const char *solution(void) {
    return body_with(sample->puzzle.pars[0].code);
}

TEST(a_published_challenge_has_boards_that_the_server_judges) {
    published made = publish("Boards");
    expect("POST", made.boards, "/solutions", made.body, 422, "short of the target");
    expect("POST", made.boards, "/solutions", solution(), 201, made.id);
    expect("GET", made.boards, "/leaderboard", NULL, 200, "\"username\":\"Bob\"");
    expect("GET", "/challenges/", made.id, NULL, 200, made.slug);
    expect("GET", "/challenges", "", NULL, 200, made.slug);
    expect("GET", "/api/v1/gallery?tag=challenge&q=", made.id, NULL, 200, made.slug);
    expect("GET", "/players/Bob", "", NULL, 200, made.id);
    expect("POST", "/api/v1/gallery", "", made.body, 409, made.slug);
}

TEST(an_unsolved_challenge_is_refused) {
    puzzle_def puzzle = sample->puzzle;
    puzzle.targets[0].count = 11;
    expect("POST", "/api/v1/gallery", "", body_of(&puzzle), 422, "proof does not solve it");
    puzzle.map.width = CUSTOM_MAX_SIDE + 1;
    expect("POST", "/api/v1/gallery", "", body_of(&puzzle), 422, "128");
}

TEST(its_texts_stay_text_and_its_proof_is_not_shown) {
    published made = publish(TITLE);
    expect("POST", made.boards, "/solutions", solution(), 201, made.id);
    const char *pages[] = {"/gallery",
                           "/challenges",
                           "/players/Bob",
                           "/entries/2",
                           arena_format(&pool, "/d/%s", made.slug),
                           arena_format(&pool, "/challenges/%s", made.id)};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        server_answer page = server_call(host, (server_question){"GET", pages[i]});
        assert_int_equal(page.status, 200);
        assert_contains(page.body, ESCAPED);
        assert_null(strstr(page.body, "<i>'"));
        assert_null(strstr(page.body, "<title>Assembler"));
        server_answer_free(&page);
    }
}

TEST(its_boards_leave_the_gallery_with_it) {
    published made = publish("Taken down");
    expect("POST", made.boards, "/solutions", solution(), 201, made.id);
    test_ask(host, 200, "DELETE", arena_format(&pool, "/api/v1/gallery/%s", made.slug), ann.text,
             NULL);
    expect("GET", made.boards, "/leaderboard", NULL, 404, "only while it is in");
    made = publish("Taken down");
    expect("GET", made.boards, "/leaderboard", NULL, 200, "Bob");

    assert_true(server_area_gallery.removables[0].remove(host, host->db, made.slug, NULL));
    expect("POST", made.boards, "/solutions", solution(), 404, "only while it is in");
    expect("GET", "/challenges/", made.id, NULL, 404, "");
    expect("GET", "/challenges/CUSTOM_", made.id + strlen(CUSTOM_PREFIX), NULL, 404, "");
    expect("POST", "/api/v1/gallery", "", made.body, 403, "operator removed");
    server_answer page = server_call(host, (server_question){"GET", "/players/Bob"});
    assert_null(strstr(page.body, "Taken down"));
    server_answer_free(&page);
}

TEST(one_takes_the_place_of_another_in_memory) {
    const char *ids[RECENT_CHALLENGES] = {0}, *titles[RECENT_CHALLENGES] = {0};
    for (int number = 0;; number++) {
        const char *title = arena_format(&pool, "Number %d.", number), *id = publish(title).id;
        size_t slot = (size_t)(hash_text(0, id) % RECENT_CHALLENGES);
        expect("GET", "/challenges/", id, NULL, 200, title);
        assert_null(puzzle_book_held(host->book, id));
        if (ids[slot]) {
            expect("GET", "/challenges/", ids[slot], NULL, 200, titles[slot]);
            return;
        }
        ids[slot] = id;
        titles[slot] = title;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_published_challenge_has_boards_that_the_server_judges),
        cmocka_unit_test(an_unsolved_challenge_is_refused),
        cmocka_unit_test(its_texts_stay_text_and_its_proof_is_not_shown),
        cmocka_unit_test(its_boards_leave_the_gallery_with_it),
        cmocka_unit_test(one_takes_the_place_of_another_in_memory)};
    host = test_server_start("quick-check", "10000", NULL);
    char *text =
        file_read_text(SOURCE_ROOT "/tests/challenge/custom/gears.json", CUSTOM_MAX_BYTES, NULL);
    sample = custom_read(host->book->data, text, NULL);
    (void)custom_prove(host->book->data, sample, NULL);
    ann = test_account(host, "Ann");
    bob = test_account(host, "Bob");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    custom_free(sample);
    free(text);
    arena_free(&pool);
    test_server_stop(host);
    return failed;
}
