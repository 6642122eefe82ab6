cmake_minimum_required(VERSION 3.16)
project(samesight_tests C CXX)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-O1 -g -Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)
add_subdirectory(../example example)

add_executable(geometry geometry.c)
add_executable(refusals refusals.c)
add_executable(results results.cpp)
target_link_libraries(geometry PRIVATE PkgConfig::samesight m)
target_link_libraries(refusals PRIVATE PkgConfig::samesight)
target_link_libraries(results PRIVATE PkgConfig::samesight)

enable_testing()
add_test(NAME tour COMMAND tour cpu)
add_test(NAME geometry COMMAND geometry)
add_test(NAME refusals COMMAND refusals)
add_test(NAME results COMMAND results cpu)
add_test(NAME results_on_gpus COMMAND results cpu wgpu cuda)
# Drivers keep memory to the end, and CUDA maps addresses that the sanitizer would guard.
set_tests_properties(results_on_gpus PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0:protect_shadow_gap=0)
