# find_package(flip_game) gives flip_game::flip_game, the static library.
if(NOT TARGET flip_game::flip_game)
  get_filename_component(_flip_game_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  if(NOT EXISTS "${_flip_game_prefix}/include/flip_game.h")
    # CMake came through a link, such as /lib to usr/lib.
    get_filename_component(_flip_game_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
    get_filename_component(_flip_game_prefix "${_flip_game_prefix}/../../.." ABSOLUTE)
  endif()
  add_library(flip_game::flip_game STATIC IMPORTED)
  set_target_properties(flip_game::flip_game PROPERTIES
    IMPORTED_LOCATION "${_flip_game_prefix}/lib/@ARCHIVE@"
    INTERFACE_INCLUDE_DIRECTORIES "${_flip_game_prefix}/include")
  # Drop the tables that a program does not use. MSVC's linker does so by itself, and has no such
  # flag. Clang uses that linker whenever it targets MSVC, even if it takes GNU's options.
  if(APPLE)
    set_property(TARGET flip_game::flip_game PROPERTY INTERFACE_LINK_LIBRARIES -Wl,-dead_strip)
  elseif("${CMAKE_C_COMPILER_ID}${CMAKE_CXX_COMPILER_ID}" MATCHES "^(GNU|Clang)" AND
      NOT "${CMAKE_C_SIMULATE_ID}${CMAKE_CXX_SIMULATE_ID}" MATCHES "MSVC")
    set_property(TARGET flip_game::flip_game PROPERTY INTERFACE_LINK_LIBRARIES -Wl,--gc-sections)
  endif()
  unset(_flip_game_prefix)
endif()
