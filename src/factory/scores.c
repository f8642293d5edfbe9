#include "factory/scores.h"

#include "base/memory.h"
#include "base/text.h"

enum { COMPACT_PERCENT = 80, BALANCED_PERCENT = 95, LARGE_TILES = 400 };

fraction scores_item_rate(const item_report *item) {
    return fraction_add(item->delivered, item->estimated);
}

static void tag_if(design_scores *scores, bool deserved, const char *tag) {
    if (deserved) {
        text_append(scores->tags, sizeof scores->tags, "%s%s", scores->tags[0] ? ", " : "", tag);
    }
}

static void add_products(design_scores *scores, const content *data,
                         const factory_analysis *analysis) {
    fraction most = FRACTION_ZERO;
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        item_id item = analysis->items[i].item;
        fraction rate = scores_item_rate(&analysis->items[i]);
        scores->rate = fraction_add(scores->rate, rate);
        scores->product_count += rate.numerator > 0;
        tag_if(scores, rate.numerator > 0, data->items[item].title);
        if (rate.numerator > 0) {
            text_append(scores->makes, sizeof scores->makes, "%s%s %s", *scores->makes ? ", " : "",
                        fraction_decimal(rate).text, data->items[item].title);
        }
        if (fraction_compare(rate, most) > 0) {
            most = rate;
            scores->product = item;
        }
    }
}

static void add_layout(design_scores *scores, const content *data, const factory_design *design) {
    bool has[PART_KIND_COUNT] = {0};
    grid_rect bounds = design_bounds(data, design);
    scores->width = bounds.width;
    scores->height = bounds.height;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        has[data->machines[design->parts[i].type].kind] = true;
    }
    int64_t area = (int64_t)scores->width * scores->height;
    tag_if(scores, has[PART_MINER], "mining");
    tag_if(scores, has[PART_SUPPLY], "supplied");
    tag_if(scores, has[PART_GENERATOR], "generator");
    tag_if(scores, has[PART_SOLAR], "solar");
    tag_if(scores, has[PART_TRAIN], "trains");
    tag_if(scores, has[PART_TUNNEL_IN], "tunnels");
    tag_if(scores, area && 100 * scores->footprint >= COMPACT_PERCENT * area, "compact");
    tag_if(scores, scores->footprint >= LARGE_TILES, "large");
}

design_scores scores_of(const content *data, const factory_design *design,
                        const factory_analysis *analysis) {
    design_scores scores = {.settled = analysis->settled,
                            .product = NO_ID,
                            .rate = FRACTION_ZERO,
                            .cost = analysis->cost,
                            .footprint = analysis->footprint,
                            .power = analysis->power};
    add_products(&scores, data, analysis);
    add_layout(&scores, data, design);
    tag_if(&scores, scores.product_count && fraction_scaled(analysis->use, 100) >= BALANCED_PERCENT,
           "balanced");
    tag_if(&scores, design->caps.power_capped || design->caps.supply_count, "capped");
    tag_if(&scores, !scores.settled, "unsettled");
    tag_if(&scores, !scores.product_count, "no output");
    return scores;
}
