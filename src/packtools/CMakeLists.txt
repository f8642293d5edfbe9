starjar_layer(packtools USES content HIDES platform PACKAGES hunspell)
