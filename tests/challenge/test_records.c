// Keeping a player's solutions.
#include "challenge/records.h"
#include "fixture.h"

#define PUZZLE(target)                                                             \
    "id: test\ntitle: Test\nbrief: Dig.\nwidth: 9\nheight: 3\n"                    \
    "deposits: {item: coal, x: 0, y: 0, height: 3}\nparts: [miner, belt, chest]\n" \
    "limits: {cost: 900, footprint: 20, power: 9}\ntargets: {coal: " #target "}\n" \
    "par: {name: Twin, throughput: 60, cost: 178, footprint: 5, power: 2}\n"
#define MINE "{'type':'miner','x':0,'y':0},{'type':'belt','x':1,'y':0},"
#define SHORT MINE "{'type':'chest','x':2,'y':0}"
#define LONG MINE "{'type':'belt','x':2,'y':0},{'type':'chest','x':3,'y':0}"
#define DOUBLE \
    SHORT ",{'type':'miner','x':0,'y':2},{'type':'belt','x':1,'y':2},{'type':'chest','x':2,'y':2}"

static puzzle_records open_in(const puzzle_book *book, const char *folder) {
    puzzle_records records;
    reason why;
    if (!records_open(&records, book, book->challenges, scratch_path(folder).text, &why)) {
        fail_msg("%s", why.text);
    }
    return records;
}

static bool try_keep(puzzle_records *records, const char *name, const char *entities,
                     record_news *news, reason *why) {
    factory_design design = design_with(records->book, entities);
    puzzle_verdict verdict = verdict_on(records->book, records->puzzle, &design);
    bool kept = records_keep(records, name, &design, &verdict, news, why);
    verdict_free(&verdict);
    design_free(&design);
    return kept;
}

static record_news keep(puzzle_records *records, const char *name, const char *entities) {
    record_news news;
    reason why;
    if (!try_keep(records, name, entities, &news, &why)) {
        fail_msg("%s", why.text);
    }
    return news;
}

TEST(bests_and_the_front_follow_what_is_kept) {
    puzzle_book *book = book_with(1, PUZZLE(30), NULL);
    puzzle_records records = open_in(book, "bests");
    assert_false(keep(&records, NULL, "{'type':'belt','x':1,'y':0}").first);
    assert_false(records_solved(&records));

    record_news news = keep(&records, NULL, LONG);
    assert_true(news.first && news.on_front && news.new_best[SCORE_COST]);
    news = keep(&records, "Kurz ✂", SHORT);
    assert_true(!news.first && news.new_best[SCORE_COST] && !news.new_best[SCORE_THROUGHPUT]);
    news = keep(&records, "", DOUBLE);
    assert_true(news.new_best[SCORE_THROUGHPUT] && !news.on_front); // the par is better
    news = keep(&records, NULL,
                "{'type':'chest','x':2,'y':0},{'type':'belt','x':1,'y':0},"
                "{'type':'miner','x':0,'y':0,'recipe':'coal'}");
    assert_true(news.known && news.index == 2 && !news.new_best[SCORE_COST]);
    records_close(&records);

    records = open_in(book, "bests");
    assert_string_equal(records.solutions[0].name, "Draft 1");
    assert_int_equal(records_best(&records, SCORE_COST), 2);
    record_standings standings = records_standings(&records);
    char seen[128] = "";
    for (int i = 0; i < LENGTH(standings.cards); i++) {
        text_append(seen, sizeof seen, "%s%s, ", standings.names[i],
                    standings.on_front[i] ? "*" : "");
    }
    assert_string_equal(seen, "Solution 2, Kurz ✂*, Solution 4, Twin*, ");
    factory_design design;
    assert_true(records_design(&records, 2, &design, NULL));
    assert_int_equal(LENGTH(design.parts), 3);
    design_free(&design);
    standings_free(&standings);
    records_close(&records);
    puzzle_book_free(book);
}

TEST(two_games_keep_each_others_solutions) {
    puzzle_book *book = book_with(1, PUZZLE(30), NULL);
    puzzle_records one = open_in(book, "two"), other = open_in(book, "two");
    keep(&one, "Long", LONG);
    keep(&other, "Short", SHORT);
    assert_true(records_remove(&one, 0, NULL));
    assert_true(records_rename(&other, 1, "Shortest", NULL));
    assert_false(records_rename(&other, 0, "\x1b[2J", NULL));
    assert_int_equal(LENGTH(other.solutions), 1);
    assert_string_equal(other.solutions[0].name, "Shortest");
    records_close(&one);
    records_close(&other);
    puzzle_book_free(book);
}

TEST(a_new_version_judges_them_again_and_loses_none) {
    puzzle_book *book = book_with(1, PUZZLE(30), NULL);
    puzzle_records records = open_in(book, "versions");
    keep(&records, NULL, SHORT);
    keep(&records, NULL, DOUBLE);
    fraction balanced = records.solutions[1].scores.of[SCORE_BALANCED];
    records_close(&records);
    puzzle_book_free(book);

    book = book_with(2, PUZZLE(60), NULL);
    records = open_in(book, "versions");
    assert_true(!records.solutions[0].valid && records.solutions[1].valid);
    assert_string_equal(
        fraction_exact(fraction_subtract(balanced, records.solutions[1].scores.of[SCORE_BALANCED]))
            .text,
        "2/5");
    // The new scores are stored, so that they are judged only once.
    char *text = file_read_text(records.path, 1 << 20, NULL);
    assert_contains(text, "\"version\": 2");
    free(text);
    records_close(&records);
    records = open_in(book, "versions");
    assert_true(!records.solutions[0].valid && records.solutions[1].valid);
    records_close(&records);
    puzzle_book_free(book);
}

TEST(a_damaged_file_is_named_and_left_alone) {
    static const char *const damaged[] = {"", "[]", "{\"format\": 1", "{\"format\": 2}",
                                          "{\"format\": 1, \"solutions\": [7]}"};
    puzzle_book *book = book_with(1, PUZZLE(30), NULL);
    puzzle_records records = open_in(book, "damaged"), refused;
    keep(&records, NULL, SHORT);
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        reason why;
        assert_true(file_write(records.path, damaged[i], strlen(damaged[i]), NULL));
        assert_false(
            records_open(&refused, book, book->challenges, scratch_path("damaged").text, &why));
        assert_contains(why.text, "damaged/test.json: ");
        assert_false(try_keep(&records, NULL, LONG, &(record_news){0}, &why));
        assert_int_equal(LENGTH(records.solutions), 1);
        char *text = file_read_text(records.path, 100, NULL);
        assert_string_equal(text, damaged[i]);
        free(text);
    }
    records_close(&records);
    puzzle_book_free(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bests_and_the_front_follow_what_is_kept),
        cmocka_unit_test(two_games_keep_each_others_solutions),
        cmocka_unit_test(a_new_version_judges_them_again_and_loses_none),
        cmocka_unit_test(a_damaged_file_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
