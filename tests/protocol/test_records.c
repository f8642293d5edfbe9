// Messages from structs to JSON and back.
#include "protocol/schema.h"
#include "support/support.h"

static void assert_json(json_t *made, const char *wanted) {
    char *text = json_dumps(made, JSON_COMPACT);
    assert_string_equal(text, wanted);
    free(text);
    json_decref(made);
}

TEST(a_request_is_written_from_its_struct) {
    assert_json(ENCODE(action_research_buy, .research = "Nicer Labels"),
                "{\"event\":\"action.research.buy\",\"research\":\"Nicer Labels\"}");
}

TEST(lists_of_any_length_come_back_whole) {
    for (int count = 0; count < 20; count++) {
        arena pool = {0};
        research_info sent = {0};
        for (int i = 0; i < count; i++) {
            *ADD_ROW(&pool, sent.science) =
                (science_row){{arena_format(&pool, "good %d", i), .color = 0x00A0FF}, .stock = i};
        }
        json_t *json = record_encode(&research_info_type, &sent);
        const research_info *got = DECODE(&pool, research_info, json);
        assert_int_equal(got->science.count, count);
        int seen = 0;
        EACH_ROW(row, got->science) {
            assert_int_equal(row->stock, seen++);
            assert_int_equal(row->item.color, 0x00A0FF);
            assert_string_equal(row->locked, "");
        }
        assert_int_equal(seen, count);
        assert_int_equal(ROW_INDEX(got->science, item.commodity, "good 7"), count > 7 ? 7 : -1);
        json_decref(json);
        arena_free(&pool);
    }
}

TEST(what_is_missing_reads_as_blank) {
    arena pool = {0};
    const research_info *none = DECODE(&pool, research_info, NULL);
    assert_string_equal(ROW(none->research, 3)->name, "");
    assert_string_equal(ROW(ROW(none->research, -1)->cost, 0)->item.title, "");
    assert_null(FIND_ROW(none->research, name, ""));
    arena_free(&pool);
}

TEST(an_optional_field_is_there_only_when_it_is_set) {
    manifest_entry entry = {{"Grain", "Grain", 0, NULL}, .price_paid = (money)1 << 70};
    assert_json(record_encode(&manifest_entry_type, &entry),
                "{\"commodity\":\"Grain\",\"title\":\"Grain\",\"color\":\"#000000\",\"shape\":null,"
                "\"quantity\":0,\"price_paid\":\"1180591620717411303424\",\"average_age\":0,"
                "\"value_permille\":0}");
    entry.has_set_aside = true;
    json_t *json = record_encode(&manifest_entry_type, &entry);
    arena pool = {0};
    const manifest_entry *got = DECODE(&pool, manifest_entry, json);
    assert_true(got->has_set_aside && got->set_aside == 0 && got->price_paid == entry.price_paid);
    arena_free(&pool);
    json_decref(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_written_from_its_struct),
        cmocka_unit_test(lists_of_any_length_come_back_whole),
        cmocka_unit_test(what_is_missing_reads_as_blank),
        cmocka_unit_test(an_optional_field_is_there_only_when_it_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
