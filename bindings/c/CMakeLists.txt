# FetchContent with SOURCE_SUBDIR bindings/c, or add_subdirectory, gives flip_game::header.
cmake_minimum_required(VERSION 3.18)
project(flip_game_header VERSION 0.2.1 LANGUAGES NONE)

add_library(flip_game_header INTERFACE)
add_library(flip_game::header ALIAS flip_game_header)
target_include_directories(flip_game_header INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
