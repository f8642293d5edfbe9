#include "sound/speaker.h"

#include "base/memory.h"
#include "platform/paths.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <strings.h>

enum { BUFFER_FRAMES = 1024, FRAME_BYTES = 2 * sizeof(int16_t) };

struct speaker {
    // Two locks, so that a frame never waits while a buffer is being filled.
    SDL_mutex *controls_lock, *mix_lock;
    mix_controls controls;
    sound_mix *mix;
    bool file_heard;
    Mix_Music *file;
    void *alsa;
};

speaker *speaker_new(void) {
    speaker *self = NEW(speaker);
    self->controls_lock = SDL_CreateMutex();
    self->mix_lock = SDL_CreateMutex();
    return self;
}

void speaker_free(speaker *self) {
    SDL_DestroyMutex(self->controls_lock);
    SDL_DestroyMutex(self->mix_lock);
    free(self);
}

void speaker_control(speaker *self, mix_controls controls) {
    SDL_LockMutex(self->controls_lock);
    controls.cues |= self->controls.cues;
    self->controls = controls;
    SDL_UnlockMutex(self->controls_lock);
}

// On SDL's audio thread.
static void fill(void *context, Uint8 *bytes, int size) {
    speaker *self = context;
    SDL_LockMutex(self->controls_lock);
    mix_controls controls = self->controls;
    self->controls.cues = 0;
    SDL_UnlockMutex(self->controls_lock);

    SDL_LockMutex(self->mix_lock);
    self->file_heard |= bytes[0] || memcmp(bytes, bytes + 1, (size_t)size - 1) != 0;
    mix_render(self->mix, controls, (void *)bytes, size / FRAME_BYTES);
    SDL_UnlockMutex(self->mix_lock);
}

typedef void alsa_handler(const char *, int, const char *, int, const char *, ...);

static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// With no card, ALSA would print a dozen lines. The settings say it in one.
static void hush_alsa(speaker *self) {
    self->alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(alsa_handler *) =
        self->alsa ? SDL_LoadFunction(self->alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) {
        set_handler(say_nothing);
    }
}

bool speaker_open(speaker *self, reason *why) {
    hush_alsa(self);
    // A missing decoder is no reason for silence: its files are named and skipped.
    (void)Mix_Init(MIX_INIT_OGG | MIX_INIT_MP3 | MIX_INIT_FLAC | MIX_INIT_OPUS);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        return REFUSE(why, "%s", SDL_GetError());
    }
    Mix_AllocateChannels(0);
    self->mix = mix_new();
    Mix_SetPostMix(fill, self);
    return true;
}

void speaker_close(speaker *self) {
    if (self->mix) {
        speaker_play_score(self, NULL);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        mix_free(self->mix);
    }
    Mix_Quit();
    if (SDL_WasInit(SDL_INIT_AUDIO)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(self->alsa);
    SDL_TLSCleanup(); // SDL does this only for threads that it started
}

void speaker_play_score(speaker *self, const score *tune) {
    if (self->file) {
        Mix_FreeMusic(self->file);
        self->file = NULL;
    }
    SDL_LockMutex(self->mix_lock);
    mix_set_score(self->mix, tune);
    self->file_heard = false;
    SDL_UnlockMutex(self->mix_lock);
}

bool speaker_play_file(speaker *self, const char *path, reason *why) {
    speaker_play_score(self, NULL);
    if (!file_is_ordinary(path)) {
        return REFUSE(why, "it is missing, or not a file");
    }
    SDL_RWops *bytes = SDL_RWFromFile(path, "rb");
    if (!bytes) {
        return REFUSE(why, "it can't be read");
    }
    // By its contents first, since files are often misnamed. Some MP3s are known only by name.
    self->file = Mix_LoadMUS_RW(bytes, SDL_TRUE);
    if (!self->file && strcasecmp(strrchr(path, '.') ?: "", ".mp3") == 0) {
        self->file = Mix_LoadMUS(path);
    }
    return (self->file && Mix_PlayMusic(self->file, 1) == 0) ||
           REFUSE(why, "it is damaged, or not OGG, MP3 or FLAC");
}

void speaker_pause_file(speaker *self, bool paused) {
    if (self->file) {
        (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
    }
}

bool speaker_has_ended(speaker *self) {
    if (self->file) {
        return !Mix_PlayingMusic();
    }
    SDL_LockMutex(self->mix_lock);
    bool ended = mix_score_has_ended(self->mix);
    SDL_UnlockMutex(self->mix_lock);
    return ended;
}

bool speaker_file_was_heard(speaker *self) {
    SDL_LockMutex(self->mix_lock);
    bool heard = self->file_heard;
    SDL_UnlockMutex(self->mix_lock);
    return heard;
}
