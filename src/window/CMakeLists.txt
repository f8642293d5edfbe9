if(NOT STARJAR_WINDOW)
  return()
endif()
starjar_layer(window USES scenes HIDES art sound PACKAGES sdl2>=2.26)
