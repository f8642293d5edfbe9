// The advice in the editor: its ghost, its key, and the price that it names.
#include "base/text.h"
#include "sandbox.h"

// A miner, a smelter that can't keep up with it, and a chest.
static sandbox *open_with_a_line(void) {
    sandbox *box = sandbox_open(80, 24);
    box->site.charged = true;
    box->site.cash = 1000;
    sandbox_keys_at(box, 3, 3, "5 1 >>6 1 >>8 ~");
    sandbox_run(box, 600);
    sandbox_measure(box);
    return box;
}

TEST(one_key_makes_the_fix_for_the_price_named_and_one_undoes_it) {
    sandbox *box = open_with_a_line();
    int parts = floor_part_count(box->site.floor);
    const floor_edit *edits = editor_bottleneck(box->editor, 0)->edits;
    edit_quote quote;
    assert_true(floor_check_edits(box->site.floor, edits, LENGTH(edits), &quote, NULL));
    // An old belt is refunded only in part, so the career pays more than the list price.
    money price = quote.cost - quote.refund, cash = box->site.cash;
    assert_true(price > editor_bottleneck(box->editor, 0)->price);
    char offer[64];
    text_format(offer, sizeof offer, "+10 / min for %s", format_money(price).text);
    assert_sees(box, offer);

    sandbox_keys_at(box, 12, 6, "f");
    assert_string_equal(sandbox_rate(box, "iron_plate").text, "30");
    assert_true(cash - box->site.cash == price);
    sandbox_keys(box, "z");
    assert_string_equal(sandbox_rate(box, "iron_plate").text, "20");
    assert_int_equal(floor_part_count(box->site.floor), parts);
    sandbox_close(box);
}

TEST(no_fix_is_made_without_its_ghost_or_the_cash_for_it) {
    sandbox *box = open_with_a_line();
    sandbox_keys(box, "1f~");
    assert_string_equal(sandbox_rate(box, "iron_plate").text, "20");
    box->site.cash = 5;
    sandbox_keys(box, "f");
    assert_sees(box, "short");
    assert_string_equal(sandbox_rate(box, "iron_plate").text, "20");
    sandbox_close(box);
}

TEST(the_upgrade_key_on_any_member_of_a_tie_fixes_them_all) {
    sandbox *box = sandbox_open(80, 24);
    sandbox_keys_at(box, 3, 3, "5 1 >>6 1 >>7 >1 >>8 ~");
    assert_string_equal(sandbox_rate(box, "gear_wheel").text, "10");
    const bottleneck *tie = editor_bottleneck(box->editor, 0);
    assert_null(editor_bottleneck(box->editor, 1));
    assert_int_equal(LENGTH(tie->ties), 1);
    sandbox_keys_at(box, tie->ties[0].x, tie->ties[0].y, "u");
    assert_string_equal(sandbox_rate(box, "gear_wheel").text, "15");
    sandbox_close(box);
}

TEST(with_two_targets_each_products_own_change_is_named) {
    sandbox *box = open_with_a_line();
    const content *data = box->data;
    static puzzle_def puzzle = {.target_count = 2};
    puzzle.targets[0] = (item_count){content_find_item(data, "iron_plate", NULL), 40};
    puzzle.targets[1] = (item_count){content_find_item(data, "copper_plate", NULL), 10};
    box->site.puzzle = &puzzle;
    editor_reset(box->editor);
    sandbox_keys(box, ">");
    sandbox_measure(box);
    assert_sees(box, "+10 Iron plate / min");
    sandbox_close(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_makes_the_fix_for_the_price_named_and_one_undoes_it),
        cmocka_unit_test(no_fix_is_made_without_its_ghost_or_the_cash_for_it),
        cmocka_unit_test(the_upgrade_key_on_any_member_of_a_tie_fixes_them_all),
        cmocka_unit_test(with_two_targets_each_products_own_change_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
