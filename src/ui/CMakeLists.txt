# No world here: screens know it only through messages. They may run a copy of a factory floor.
starjar_layer(ui USES widgets protocol platform content factory challenge ratio net)
