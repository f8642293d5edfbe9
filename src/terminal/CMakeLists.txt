starjar_layer(terminal USES widgets PACKAGES ncursesw libsodium)
