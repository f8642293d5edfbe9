starjar_layer(packtools USES content HIDES platform challenge PACKAGES hunspell)
