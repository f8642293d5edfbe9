#include "ui/workshop/intake.h"

#include "challenge/custom/shelf.h"

bool intake_start(challenge_intake *self, const content *data, const char *text, reason *why) {
    intake_stop(self);
    custom_challenge *challenge = custom_read(data, text, why);
    if (challenge) {
        *self = (challenge_intake){data, challenge,
                                   judge_job_start(data, &challenge->puzzle, &challenge->proof)};
    }
    return challenge != NULL;
}

custom_challenge *intake_poll(challenge_intake *self, ui_context *ui, reason *why) {
    puzzle_verdict verdict;
    if (!self->judging) {
        return NULL;
    }
    ui_wake_in(ui, JOB_POLL_MS);
    if (!judge_job_take(self->judging, &verdict)) {
        return NULL;
    }
    custom_challenge *taken = NULL;
    if (custom_accept(self->data, self->challenge, &verdict, why) &&
        custom_shelve(self->challenge, why)) {
        taken = self->challenge;
        self->challenge = NULL;
    }
    verdict_free(&verdict);
    intake_stop(self);
    return taken;
}

void intake_stop(challenge_intake *self) {
    judge_job_free(self->judging);
    custom_free(self->challenge);
    *self = (challenge_intake){0};
}
