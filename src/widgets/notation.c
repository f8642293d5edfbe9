// Sums of money in the player's notation. The rules and servers write $412.8Qa whoever is reading,
// so the setting is applied here, to every text on its way to the screen.
#include "base/amount.h"
#include "widgets/context.h"

// The digits of the first sum that has a named size, or NULL.
static const char *find_sum(const char *text, written_amount *sum) {
    while ((text = strchr(text, '$'))) {
        *sum = amount_read(++text);
        if (sum->size) {
            return text;
        }
    }
    return NULL;
}

const char *ui_in_notation(const ui_context *ui, const char *text, char *buffer, size_t size) {
    written_amount sum;
    if (!ui->preferences->scientific || !find_sum(text, &sum)) {
        return text;
    }
    const char *rest = text;
    size_t used = 0;
    for (const char *at; used < size && (at = find_sum(rest, &sum)); rest = at + sum.length) {
        used += (size_t)snprintf(buffer + used, size - used, "%.*s%s", (int)(at - rest), rest,
                                 amount_scientific(sum).text);
    }
    used += used < size ? (size_t)snprintf(buffer + used, size - used, "%s", rest) : 0;
    return used < size ? buffer : text;
}

const char *ui_sum_in_words(ui_context *ui, const char *text) {
    written_amount sum;
    const char *at = find_sum(text, &sum);
    return at && sum.size_length > 1
               ? ui_format(ui, "$%.*s %s", sum.length - sum.size_length, at, sum.size)
               : NULL;
}
