# find_package(flip_game) gives flip_game::flip_game, the static library.
if(NOT TARGET flip_game::flip_game)
  get_filename_component(_flip_game_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(flip_game::flip_game STATIC IMPORTED)
  set_target_properties(flip_game::flip_game PROPERTIES
    IMPORTED_LOCATION "${_flip_game_prefix}/lib/@ARCHIVE@"
    INTERFACE_INCLUDE_DIRECTORIES "${_flip_game_prefix}/include")
  unset(_flip_game_prefix)
endif()
