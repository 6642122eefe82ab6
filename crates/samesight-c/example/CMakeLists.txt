cmake_minimum_required(VERSION 3.16)
project(samesight_examples C CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(samesight REQUIRED IMPORTED_TARGET GLOBAL samesight)

add_executable(tour tour.cpp)
target_compile_features(tour PRIVATE cxx_std_17)
target_link_libraries(tour PRIVATE PkgConfig::samesight)

add_executable(follow follow.c)
target_link_libraries(follow PRIVATE PkgConfig::samesight)
