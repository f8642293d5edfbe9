#include "sound/room.h"

#define WALL_RETURN 0.80F
#define WALL_LEVEL 0.16F
#define ECHO_RETURN 0.35F
#define DULLING 0.35F
// Keeps a dying sound out of the denormal numbers, which are very slow.
#define TRACE 1e-12F

static void bounce(room *self, float input, float *left, float *right) {
    static const unsigned delays[ROOM_WALLS] = {1687, 2251, 2903, 3593}; // no common factor
    float sum = 0;
    for (int i = 0; i < ROOM_WALLS; i++) {
        float arriving = self->walls[i][(self->now - delays[i]) % WALL_SIZE];
        self->dulled[i] += DULLING * (arriving - self->dulled[i]);
        sum += self->dulled[i];
    }
    for (int i = 0; i < ROOM_WALLS; i++) {
        self->walls[i][self->now % WALL_SIZE] = input + WALL_RETURN * (self->dulled[i] - sum / 2);
    }
    *left += WALL_LEVEL * (self->dulled[0] - self->dulled[2]);
    *right += WALL_LEVEL * (self->dulled[1] - self->dulled[3]);
}

void room_apply(room *self, sound_block *block, float echo_seconds, float echo_level) {
    int wanted = (int)(echo_seconds * SOUND_RATE);
    unsigned delay = (unsigned)CLAMP_TO(wanted, 1, ECHO_SIZE / 2 - 1);
    float rumble_share = synth_filter_share(250);
    for (int i = 0; i < SOUND_BLOCK; i++, self->now++) {
        // The bass stays dry, or it would blur.
        float input = (block->left[i] + block->right[i]) / 2 + TRACE;
        self->rumble += rumble_share * (input - self->rumble);
        input += TRACE - self->rumble;

        float first = self->echo[(self->now - delay) % ECHO_SIZE];
        float second = self->echo[(self->now - 2 * delay) % ECHO_SIZE];
        self->dulled_echo += DULLING * (input + ECHO_RETURN * second - self->dulled_echo);
        self->echo[self->now % ECHO_SIZE] = self->dulled_echo;
        block->left[i] += echo_level * first;
        block->right[i] += echo_level * 0.7F * second;
        bounce(self, input, &block->left[i], &block->right[i]);
    }
}
