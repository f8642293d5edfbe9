starjar_layer(base RULES PACKAGES libxxhash libutf8proc)

# stb_ds shifts a key's bytes into the sign of an int, which is defined only with this.
set_source_files_properties(memory.c PROPERTIES COMPILE_OPTIONS -fwrapv)
