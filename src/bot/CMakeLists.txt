# No world here: a bot knows it only through messages, and reads the rules from the packs it is sent.
starjar_layer(bot USES protocol content factory layout)
target_link_libraries(bot PUBLIC m)
