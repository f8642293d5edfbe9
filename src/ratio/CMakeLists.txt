starjar_layer(ratio USES base content HIDES platform PACKAGES gmp)
