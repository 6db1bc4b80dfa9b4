cmake_minimum_required(VERSION 3.16...4.1)
project(Consumer LANGUAGES C)

find_package(Gabbro 0.1 REQUIRED)
add_executable(multiply ../multiply.c)
target_link_libraries(multiply PRIVATE Gabbro::gabbro)
