starjar_layer(base RULES PACKAGES libxxhash libutf8proc)
