// The design format: what it accepts, and how it refuses.
#include "base/long_text.h"
#include "base/text.h"
#include "workshop.h"

static bool read_whole(const char *quoted, factory_design *design, reason *why) {
    char text[512];
    text_copy(text, sizeof text, quoted);
    for (char *c = text; (c = strchr(c, '\''));) {
        *c = '"';
    }
    return design_from_text(test_content(), text, design, why);
}

// `entities` has ' for ", and follows a belt at 0,0.
static bool read(const char *entities, factory_design *design, reason *why) {
    char text[1024];
    text_format(text, sizeof text, "{'entities':[{'type':'belt','x':0,'y':0},%s]}", entities);
    return read_whole(text, design, why);
}

TEST(a_bad_entity_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"{'type':'chest','x':0,'y':0}",
         "Entity 2 (chest at 0,0): It overlaps entity 1 (belt at 0,0)"},
        {"{'type':'assembler','x':0,'y':-1,'dir':'north'}", "on the tile 0,0"},
        {"{'type':'smeltr','x':1,'y':2}", "Entity 2 (smeltr at 1,2)"},
        {"{'type':'smelter','x':1,'y':0,'recipe':'gold'}", "gold"},
        {"{'type':'smelter','x':1,'y':0,'recipe':'circuit'}", "which is for the assembler"},
        {"{'type':'belt','x':30001,'y':0}",
         "(belt at 30001,0): \"x\" must be a whole number from -30000 to 30000"},
        {"{'type':'belt','x':1,'y':4294967296}", "\"y\" must be"},
        {"{'type':'belt','x':1.5,'y':0}", "(belt at 1.5,0)"},
        {"{'type':'belt','x':1e300,'y':0}", "\"x\" must be"},
        {"{'type':'belt','x':1}", "(belt at 1,?): It needs"},
        {"{'type':'belt','x':1,'y':0,'dir':'up'}", "can't be up. Use east, south, west or north."},
        {"{'type':'belt','x':1,'y':0,'direction':'west'}", "no field \"direction\""},
        {"{'type':'belt','x':1,'y':0,'item':'coal'}", "Belt has no \"item\" setting"},
        {"{'type':'belt','x':1,'x':2,'y':0}", "duplicate"},
        {"{'type':'supply','x':1,'y':0,'condition':{'item':'coal'}}",
         "one of \"under\" and \"over\""},
        {"{'type':'train','x':1,'y':0,'schedule':[{'station':1}]}", "Stop 1 needs"},
        {"{'type':'\\u001b[2J','x':1,'y':0}", "(?[2J at 1,0)"},
        {"7", "Entity 2 (? at ?,?): An entity must be an object"},
        {"// mine", "it can't have comments"},
        {"{'type':'a\\u0000'}", "text can't hold \\u0000"},
        {" ", "Line 1, column 43 is not valid JSON: remove the comma before this bracket"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        factory_design design;
        reason why;
        assert_false(read(cases[i][0], &design, &why));
        assert_contains(why.text, cases[i][1]);
    }
}

TEST(a_misspelt_key_is_named_at_any_depth) {
    static const char *const cases[][2] = {
        {"{'entities':[],'cap':{'power':1}}", "no field \"cap\". Did you mean \"caps\"?"},
        {"{'entities':[],'Caps':{}}", "no field \"Caps\". Did you mean \"caps\"?"},
        {"{'entites':[]}", "no field \"entites\". Did you mean \"entities\"?"},
        {"{'entities':[],'chalenge':'x'}", "Did you mean \"challenge\"?"},
        {"{'entities':[],'power':3}", "no field \"power\". Did you mean \"caps\"?"},
        {"{'entities':[],'supply_caps':{'coal':1}}", "Did you mean \"caps\"?"},
        {"{'entities':[],'limits':{'power':1}}", "Did you mean \"caps\"?"},
        {"{'entities':[],'puzzle':'tar-pit'}", "Did you mean \"challenge\"?"},
        {"{'entities':[],'format':2,'future':1}", "in format 2"},
        {"{'entities':[],'caps':{'suplies':{}}}", "Did you mean \"supplies\"?"},
        {"{'entities':[],'caps':{'supplies':{'iron_plat':1}}}", "iron_plate"},
        {"{'entities':[{'type':'smelter','x':0,'y':0,'recipie':'a'}]}", "Did you mean \"recipe\"?"},
        {"{'entities':[{'type':'belt','x':0,'y':0,'dir':'est'}]}", "Did you mean \"east\"?"},
        {"{'entities':[{'type':'supply','x':0,'y':0,'condition':{'ovr':1}}]}",
         "Did you mean \"over\"?"},
        {"{'entities':[{'type':'train','x':0,'y':0,'schedule':[{'wiat':true}]}]}",
         "Did you mean \"wait\"?"}};
    factory_design design;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reason why;
        assert_false(read_whole(cases[i][0], &design, &why));
        assert_contains(why.text, cases[i][1]);
    }
    assert_true(
        read_whole("{'format':1,'name':'a','author':'b','description':'c','notes':[1],'url':'e',"
                   "'challenge':'d','caps':{'supplies':{'coal':null}},'entities':[]}",
                   &design, NULL));
    assert_int_equal(design.caps.supply_count, 0);
}

TEST(it_does_not_matter_how_a_tool_wrote_it) {
    factory_design design;
    assert_true(
        read("{'y':'-3','x':2.0,'type':'Fast Belt','dir':'WEST','recipe':null,'note':'mine'}",
             &design, NULL));
    factory_part part = design.parts[1];
    assert_true(part.type == type_named("fast_belt") && part.x == 2 && part.y == -3 &&
                part.dir == DIR_WEST);
    design_free(&design);
}

TEST(a_design_past_a_limit_is_refused) {
    factory_design design = {0};
    reason why;
    for (int x = 0; x <= DESIGN_MAX_TRAINS; x++) {
        arrput(design.parts, part_make(type_named("train"), x, 0, DIR_EAST));
    }
    assert_false(design_check(test_content(), &design, &why));
    assert_contains(why.text, "Entity 65 (train at 64,0): A floor holds at most 64 trains.");
    design_free(&design);

    char *braces = memory_zeroed(2 * DESIGN_MAX_PARTS + 1, 1);
    memset(braces, '{', 2 * DESIGN_MAX_PARTS);
    assert_false(design_from_text(test_content(), braces, &design, &why));
    assert_contains(why.text, "too large");
    free(braces);
}

TEST(a_design_survives_json_and_four_turns) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        factory_design design = random_design(&(dice){seed}, (random_plan){14, 10, true}), copy;
        design.caps = (design_caps){true, 0, 1, {{item_named("coal"), 5}}};
        text_copy(design.name, sizeof design.name, "花生酱 line");
        json_t *json = design_to_json(test_content(), &design);
        assert_true(design_from_json(test_content(), json, &copy, NULL));
        for (int turn = 0; turn < 4; turn++) {
            design_turn(test_content(), &copy);
        }
        assert_string_equal(copy.name, design.name);
        assert_true(copy.caps.power_capped && copy.caps.supplies[0].count == 5);
        assert_int_equal(LENGTH(copy.parts), LENGTH(design.parts));
        for (int i = 0; i < LENGTH(design.parts); i++) {
            const factory_part *a = &design.parts[i], *b = &copy.parts[i];
            assert_true(a->x == b->x && a->y == b->y && a->dir == b->dir &&
                        part_same_settings(a, b));
        }
        json_decref(json);
        design_free(&design);
        design_free(&copy);
    }
}

TEST(fractions_read_as_people_expect) {
    assert_string_equal(fraction_exact(fraction_of(90, 4)).text, "45/2");
    assert_string_equal(fraction_exact(fraction_of(0, 7)).text, "0");
    assert_string_equal(fraction_decimal(fraction_of(45, 2)).text, "22.5");
    assert_string_equal(fraction_decimal(fraction_of(-20, 3)).text, "-6.67");
    assert_string_equal(fraction_decimal(fraction_of(1, 20)).text, "0.05");
}

// 4,000 belts, which make several batches. `last` comes after them in the list.
static bool read_large(const char *last, factory_design *design, reason *why) {
    long_text text = {0};
    long_text_print(&text,
                    "{\"note\": {\"entities\": [1]}, \"name\": \"entities\", \"entities\" : [");
    for (int x = 0; x < 4000; x++) {
        long_text_print(&text, "%s\n{\"type\":\"belt\",\"x\":%d,\"y\":0,\"note\":\"],\\\"{\\\\\"}",
                        x ? "," : "", x);
    }
    long_text_print(&text, "%s], \"caps\": {\"power\": 7}}", last);
    design_document document;
    if (design_document_open(&document, text.text, why)) {
        assert_in_range(design_document_batch_count(&document), 3, 5);
    }
    bool read = document.root && design_from_document(test_content(), &document, design, why);
    design_document_close(&document);
    return read;
}

TEST(a_large_design_is_read_in_batches_and_its_faults_are_still_placed) {
    factory_design design = {0};
    reason why;
    assert_true(read_large("", &design, &why));
    assert_int_equal(LENGTH(design.parts), 4000);
    for (int i = 0; i < LENGTH(design.parts); i++) {
        assert_int_equal(design.parts[i].x, i);
    }
    assert_int_equal(design.caps.power, 7);
    design_free(&design);

    static const char *const faults[][2] = {
        {",\n", "Line 4002, column 1 is not valid JSON: remove the comma"},
        {",\n{\"x\": 1, \"x\": 2}", "Line 4002, column 12 is not valid JSON: duplicate"},
        {",{\"type\":\"blet\",\"x\":0,\"y\":1}", "Entity 4001 (blet at 0,1)"},
        {"], \"entities\": [", "duplicate"},
        {",{", "is not valid JSON"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_false(read_large(faults[i][0], &design, &why));
        assert_contains(why.text, faults[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_design_is_read_in_batches_and_its_faults_are_still_placed),
        cmocka_unit_test(a_bad_entity_is_refused_by_name),
        cmocka_unit_test(a_misspelt_key_is_named_at_any_depth),
        cmocka_unit_test(it_does_not_matter_how_a_tool_wrote_it),
        cmocka_unit_test(a_design_past_a_limit_is_refused),
        cmocka_unit_test(a_design_survives_json_and_four_turns),
        cmocka_unit_test(fractions_read_as_people_expect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
