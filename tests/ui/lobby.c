#include "lobby.h"

#include "careers/clocks.h"
#include "support/support.h"

game_lobby *open_lobby_with_pack(const char *save_name, const char *pack, int delay_ms) {
    static const uint64_t seed = 1;
    static file_path save;
    static file_path pack_path;
    static const char *packs[] = {pack_path.text};
    save = scratch_path(save_name);
    pack_path = scratch_path("pack.yaml");
    assert_true(file_write(pack_path.text, pack, strlen(pack), NULL));
    clocks_reset();
    return local_lobby_open((lobby_options){{save.text, packs, 1, &seed}, delay_ms, clocks_read},
                            NULL);
}
