starjar_layer(packtools USES content HIDES platform factory challenge PACKAGES hunspell)
