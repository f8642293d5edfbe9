#include "world/trade/price.h"

#include "base/fixed.h"
#include "base/hash.h"

enum {
    // A moving sum of uniform draws is bell-shaped and drifts rather than jumps. Six draws of
    // unit width have variance 1/2, as does a unit sine, so together they have variance 1.
    NOISE_DRAWS = 6,
    LOWEST_PERCENT = 10, // of the normal price
};

int64_t price_step_ticks(const content *data) {
    return (int64_t)data->market.step_seconds * TICKS_PER_SECOND;
}

static story story_of(const world *game, uint64_t subject, int64_t tick) {
    const content *data = game->content;
    int64_t step = price_step_ticks(data);
    int64_t steps = divide_up(data->market.news_seconds, data->market.step_seconds);

    // Each port's stories start at their own moments, so that the news doesn't come all at once.
    int64_t offset = (int64_t)(subject % (uint64_t)steps);
    int64_t slot = divide_down(divide_down(tick, step) + offset, steps);
    story found = {NO_ID, (slot * steps - offset) * step, ((slot + 1) * steps - offset) * step};

    // A career opens on a quiet day, so that the first trade is a plain one.
    uint64_t draw = random_at(game->seed, RANDOM_NEWS, subject, slot);
    if (found.began > 0 && data->news_count && (int32_t)(draw % 100) < data->market.news_percent) {
        found.news = (news_id)(draw / 100 % (uint64_t)data->news_count);
    }
    return found;
}

story price_story(const world *game, place_id place, int64_t tick) {
    return story_of(game, hash_text(0, game->content->places[place].name), tick);
}

bool price_story_affects(const content *data, news_id news, item_id item) {
    for (int i = 0; news != NO_ID && i < data->news[news].effect_count; i++) {
        if (content_filter_matches(data, data->news[news].effects[i].goods, item)) {
            return true;
        }
    }
    return false;
}

static money after_news(const content *data, news_id news, item_id item, money price) {
    for (int i = 0; news != NO_ID && i < data->news[news].effect_count; i++) {
        const news_effect *effect = &data->news[news].effects[i];
        if (content_filter_matches(data, effect->goods, item)) {
            price = effect->percent
                        ? money_multiply(price, effect->adjustment) / 100
                        : money_add(price, (money)effect->adjustment * MILLS_PER_DOLLAR);
        }
    }
    return price;
}

// In standard deviations, scaled by FIXED_ONE.
static int64_t swing(const world *game, uint64_t subject, int64_t step) {
    const content *data = game->content;
    int64_t start = (int64_t)(random_at(game->seed, RANDOM_CYCLE, subject, 0) % FIXED_ONE);
    int64_t sum = fixed_sine(
        start + fixed_phase(step * data->market.step_seconds, data->market.cycle_seconds));
    for (int back = 0; back < NOISE_DRAWS; back++) {
        uint64_t draw = random_at(game->seed, RANDOM_NOISE, subject, step - back);
        sum += (int64_t)(draw % FIXED_ONE) - FIXED_ONE / 2;
    }
    return sum;
}

money price_at(const world *game, good_at good, int64_t tick) {
    const listing *listed = listing_of(game, good);
    int64_t step = divide_down(tick, price_step_ticks(game->content));
    money price = listed->normal + listed->deviation * swing(game, listed->hash, step) / FIXED_ONE;
    price =
        after_news(game->content, story_of(game, listed->port_hash, tick).news, good.item, price);
    return MAX(price, listed->normal * LOWEST_PERCENT / 100);
}
