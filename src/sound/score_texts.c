#include "sound/score.h"

const char *const score_texts[] = {
#include "score_texts.inc"
};
const int score_text_count = COUNT_OF(score_texts);
