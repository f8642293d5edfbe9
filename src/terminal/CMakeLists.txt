starjar_layer(terminal USES scenes PACKAGES ncursesw libsodium)
