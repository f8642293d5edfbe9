starjar_layer(content RULES USES base HIDES platform PACKAGES yaml-0.1)
