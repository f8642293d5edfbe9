# No world here: screens know it only through messages. They may run a copy of a factory floor.
starjar_layer(ui USES widgets protocol platform content factory challenge ratio)

# Tabs are named weakly until they all exist, so the linker must be asked for them.
file(GLOB_RECURSE tabs CONFIGURE_DEPENDS *_tab.c)
foreach(tab IN LISTS tabs)
  cmake_path(GET tab STEM symbol)
  target_link_options(ui INTERFACE LINKER:-u,${symbol})
endforeach()
