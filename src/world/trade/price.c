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

static story story_of(const world *game, uint64_t subject, int64_t step_number) {
    const content *data = game->content;
    int64_t step = price_step_ticks(data);
    int64_t steps = divide_up(data->market.news_seconds, data->market.step_seconds);

    // Each port's stories start at their own moments, so that the news doesn't come all at once.
    int64_t offset = (int64_t)(subject % (uint64_t)steps);
    int64_t slot = divide_down(step_number + offset, steps);
    story found = {NO_ID, (slot * steps - offset) * step, ((slot + 1) * steps - offset) * step};

    // A career opens on a quiet day, so that the first trade is a plain one.
    uint64_t draw = random_at(game->seed, RANDOM_NEWS, subject, slot);
    if (found.began > 0 && data->news_count && (int32_t)(draw % 100) < data->market.news_percent) {
        found.news = (news_id)(draw / 100 % (uint64_t)data->news_count);
    }
    return found;
}

story price_story(const world *game, place_id place, int64_t tick) {
    return story_of(game, hash_text(0, game->content->places[place].name),
                    divide_down(tick, price_step_ticks(game->content)));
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
static int64_t swing(const world *game, const listing *listed, int64_t step) {
    const content *data = game->content;
    int64_t sum = fixed_sine(&data->sines, listed->memo.cycle_start +
                                               fixed_phase(step * data->market.step_seconds,
                                                           data->market.cycle_seconds));
    uint64_t draws[NOISE_DRAWS];
    random_series(game->seed, RANDOM_NOISE, listed->hash, step - NOISE_DRAWS + 1, NOISE_DRAWS,
                  draws);
    for (int i = 0; i < NOISE_DRAWS; i++) {
        sum += (int64_t)(draws[i] % FIXED_ONE) - FIXED_ONE / 2;
    }
    return sum;
}

static void reprice(const world *game, good_at good, int64_t tick, listing_memo *memo) {
    const listing *listed = listing_of(game, good);
    if (!memo->priced_until || memo->seed != game->seed) {
        memo->seed = game->seed;
        memo->cycle_start =
            (int32_t)(random_at(game->seed, RANDOM_CYCLE, listed->hash, 0) % FIXED_ONE);
        memo->story = (story){0};
    }
    int64_t step_ticks = price_step_ticks(game->content), step = divide_down(tick, step_ticks);
    if (tick < memo->story.began || tick >= memo->story.ends) {
        memo->story = story_of(game, listed->port_hash, step);
        if (!price_story_affects(game->content, memo->story.news, good.item)) {
            memo->story.news = NO_ID;
        }
    }
    money price = listed->normal + listed->deviation * swing(game, listed, step) / FIXED_ONE;
    price = after_news(game->content, memo->story.news, good.item, price);
    bool is_above_floor = price > listed->normal / 2; // nearly always, and it saves a division
    memo->price = is_above_floor ? price : MAX(price, listed->normal * LOWEST_PERCENT / 100);
    memo->priced_until = (step + 1) * step_ticks;
}

money price_at(const world *game, good_at good, int64_t tick) {
    listing_memo *memo = listing_memo_of(game, good);
    if (!memo->priced_until || memo->seed != game->seed || tick >= memo->priced_until ||
        tick < memo->priced_until - price_step_ticks(game->content)) {
        reprice(game, good, tick, memo);
    }
    return memo->price;
}
