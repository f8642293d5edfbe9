// Prices over many seeds, against the figures that their content states.
#include "careers/sitting.h"
#include "world/trade/price.h"

#include <math.h>

enum { MEAN = 1000, DEVIATION = 50, CYCLE_SECONDS = 1200, SEEDS = 200 };

// Tea is made by agriculture and used by population. At Even the two cancel out.
static const char pack[] =
    "market: {news_percent: %d, cycle_seconds: 1200}\n"
    "commodity: [{name: Tea, type: crop, mean_price: 1000, standard_deviation: 50}]\n"
    "event: [{msg: Tea is in fashion., commodity_name: Tea, adjustment: 150,\n"
    "         adjustment_type: percent}]\n"
    "system:\n"
    "  - name: Test\n"
    "    planetoid: [{name: Rock, type: rocky}]\n"
    "    location:\n"
    "      - {name: Even, place: Rock, type: dome, population: 5, agriculture: 3, production: "
    "{Tea: 1}}\n"
    "      - {name: Farm, place: Rock, type: dome, population: 5, agriculture: 9, production: "
    "{Tea: 1}}\n"
    "      - {name: Town, place: Rock, type: dome, population: 9, agriculture: 3, production: "
    "{Tea: 1}}\n"
    "      - {name: Cafe, place: Rock, type: dome, population: 5, agriculture: 3, production: "
    "{Tea: 1},\n"
    "         consumption: {Tea: 5}}\n"
    "      - {name: Mill, place: Rock, type: dome, population: 5, production: {Grain: 5}}\n"
    "      - {name: Deli, place: Rock, type: dome, population: 5, production: {Moon Salt: 5}}\n"
    "      - {name: Mine, place: Rock, type: dome, population: 5, production: {iron_ore: 5}}\n";

static sitting *sit_down_to_tea(int news_percent) {
    char text[2048];
    text_format(text, sizeof text, pack, news_percent);
    return sit_down((setup){.pack = text});
}

// A price depends on nothing but these, so one world can stand for every seed.
static world reseeded(const sitting *game, int seed) {
    world copy = *game->host->career.game;
    copy.seed = (uint64_t)seed;
    return copy;
}

static good_at tea_at(const sitting *game, const char *port) {
    const content *data = game->host->career.content;
    return (good_at){content_find_place(data, port, NULL), content_find_item(data, "Tea", NULL)};
}

static double price(const sitting *game, int seed, good_at good, int64_t seconds) {
    world copy = reseeded(game, seed);
    return (double)price_at(&copy, good, seconds * TICKS_PER_SECOND) / MILLS_PER_DOLLAR;
}

enum { SAMPLES = 20, SAMPLE_SECONDS = 1013 };

static double mean_price(const sitting *game, const char *port) {
    good_at good = tea_at(game, port);
    double sum = 0;
    for (int i = 0; i < SEEDS * SAMPLES; i++) {
        sum += price(game, i / SAMPLES, good, i % SAMPLES * SAMPLE_SECONDS);
    }
    return sum / (SEEDS * SAMPLES);
}

// In units of the stated variance.
static double covariance(const sitting *game, int64_t lag_seconds) {
    good_at good = tea_at(game, "Even");
    double sum = 0;
    for (int i = 0; i < SEEDS * SAMPLES; i++) {
        int64_t when = i % SAMPLES * SAMPLE_SECONDS;
        sum += (price(game, i / SAMPLES, good, when) - MEAN) *
               (price(game, i / SAMPLES, good, when + lag_seconds) - MEAN);
    }
    return sum / (SEEDS * SAMPLES) / (DEVIATION * DEVIATION);
}

TEST(prices_have_the_stated_mean_and_spread) {
    sitting *game = sit_down_to_tea(0);
    assert_float_equal(mean_price(game, "Even"), MEAN, 3);
    assert_float_equal(sqrt(covariance(game, 0)), 1, 0.03);
    stand_up(game);
}

// The cycle is half of the variance, and the noise has forgotten itself long before it turns.
TEST(prices_have_the_stated_cycle) {
    sitting *game = sit_down_to_tea(0);
    assert_float_equal(covariance(game, CYCLE_SECONDS / 4), 0, 0.05);
    assert_float_equal(covariance(game, CYCLE_SECONDS / 2), -0.5, 0.05);
    assert_float_equal(covariance(game, CYCLE_SECONDS), 0.5, 0.05);
    stand_up(game);
}

TEST(ratings_and_weights_move_prices_the_right_way) {
    sitting *game = sit_down_to_tea(0);
    assert_true(mean_price(game, "Farm") < MEAN - DEVIATION);
    assert_true(mean_price(game, "Town") > MEAN + DEVIATION);
    assert_true(mean_price(game, "Cafe") > MEAN + DEVIATION);
    stand_up(game);
}

TEST(a_market_wants_a_good_less_the_farther_it_is_from_its_own) {
    sitting *game = sit_down_to_tea(0);
    assert_true(mean_price(game, "Mill") > mean_price(game, "Deli") + DEVIATION);
    assert_true(mean_price(game, "Deli") > mean_price(game, "Mine") + DEVIATION);
    stand_up(game);
}

TEST(news_moves_a_price_by_what_it_says_while_it_lasts) {
    sitting *quiet = sit_down_to_tea(0);
    sitting *loud = sit_down_to_tea(50);
    good_at good = tea_at(loud, "Even");
    int stories = 0;
    int about_tea = 0;
    for (int seed = 0; seed < 4000; seed++) {
        world copy = reseeded(loud, seed);
        story told = price_story(&copy, good.place, TICKS_PER_HOUR);
        double ratio = price(loud, seed, good, HOUR) / price(quiet, seed, good, HOUR);
        stories += told.news != NO_ID;
        if (!price_story_affects(copy.content, told.news, good.item)) {
            assert_float_equal(ratio, 1, 0);
        } else if (strstr(copy.content->news[told.news].msg, "Tea is")) {
            assert_float_equal(ratio, 1.5, 0.0001);
            about_tea++;
        }
    }
    assert_in_range(stories, 1900, 2100);
    assert_true(about_tea > 0);
    stand_up(quiet);
    stand_up(loud);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prices_have_the_stated_mean_and_spread),
        cmocka_unit_test(prices_have_the_stated_cycle),
        cmocka_unit_test(ratings_and_weights_move_prices_the_right_way),
        cmocka_unit_test(a_market_wants_a_good_less_the_farther_it_is_from_its_own),
        cmocka_unit_test(news_moves_a_price_by_what_it_says_while_it_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
