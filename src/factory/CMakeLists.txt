starjar_layer(factory RULES USES content PACKAGES jansson zlib libsodium)
