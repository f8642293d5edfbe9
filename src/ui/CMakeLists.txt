# No world here: screens know it only through messages. They may run a copy of a factory floor.
starjar_layer(ui USES scenes protocol platform content factory challenge solver ratio net)
