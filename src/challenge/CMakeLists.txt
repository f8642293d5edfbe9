starjar_layer(challenge USES factory HIDES platform PACKAGES libsodium)
