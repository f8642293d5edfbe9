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

TEST(a_wrapper_is_written_as_its_member) {
    arena pool = {0};
    json_t *json = json_pack("{s:[[],[{s:i}]]}", "turns", "damage", 7);
    const fight_full_report *got = DECODE(&pool, fight_full_report, json);
    assert_int_equal(ROW(got->turns, 0)->volleys.count, 0);
    json_t *again = record_encode(&fight_full_report_type, got);
    assert_json(json_incref(json_object_get(again, "turns")),
                "[[],[{\"ours\":false,\"from\":0,\"to\":0,\"damage\":7}]]");
    json_decref(again);
    json_t *prices = json_pack("{s:{s:n,s:s}}", "upgrade_prices", "top", "free", "0");
    const kitchen_info *kitchen = DECODE(&pool, kitchen_info, prices);
    assert_false(ENTRY(kitchen->upgrade_prices, "top")->has_price);
    assert_true(ENTRY(kitchen->upgrade_prices, "free")->has_price);
    json_decref(prices);
    arena_free(&pool);
    json_decref(json);
}

TEST(optional_inline_fields_come_and_go_together) {
    for (int present = 0; present <= 1; present++) {
        arena pool = {0};
        json_t *json = ENCODE(port_row, .flight.fuel = 9, .has_flight = present);
        assert_null(json_object_get(json, "refusal"));
        const port_row *got = DECODE(&pool, port_row, json);
        assert_int_equal(got->has_flight, present);
        assert_int_equal(got->flight.fuel, 9 * present);
        assert_string_equal(got->flight.gate, "");
        arena_free(&pool);
        json_decref(json);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_written_from_its_struct),
        cmocka_unit_test(lists_of_any_length_come_back_whole),
        cmocka_unit_test(what_is_missing_reads_as_blank),
        cmocka_unit_test(an_optional_field_is_there_only_when_it_is_set),
        cmocka_unit_test(a_wrapper_is_written_as_its_member),
        cmocka_unit_test(optional_inline_fields_come_and_go_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
