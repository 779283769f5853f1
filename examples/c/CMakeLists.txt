# After `cargo install-prefix DIR`: cmake -S . -B build -DCMAKE_PREFIX_PATH=DIR
cmake_minimum_required(VERSION 3.13)
project(solve C)

find_package(flip_game 0.1 REQUIRED)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE flip_game::flip_game)
