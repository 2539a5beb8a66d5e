cmake_minimum_required(VERSION 3.16)
project(tricrypt VERSION 0.2.0 DESCRIPTION "Hashes, signatures, proofs and Equihash for blockchain nodes" LANGUAGES C)

option(TC_BUILD_TESTS "Build test/unit, test/timing and the samples" OFF)
option(TC_BUILD_FUZZERS "Build test/fuzz (Clang)" OFF)
option(TC_BUILD_BENCH "Build the benchmark, tc_bench" OFF)
option(TC_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

# The kernels are tuned, and checked for constant time, at -O2.
add_library(tricrypt_flags INTERFACE)
if(NOT MSVC)
  target_compile_options(tricrypt_flags INTERFACE -Wall -Wextra $<$<CONFIG:Release>:-O2>
                                                  $<$<BOOL:${TC_WERROR}>:-Werror>)
endif()

file(STRINGS sources.txt SOURCES REGEX "^src/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)
add_library(tricrypt_objects OBJECT ${SOURCES})
set_target_properties(tricrypt_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(tricrypt_objects PRIVATE include src)
target_link_libraries(tricrypt_objects PRIVATE tricrypt_flags)

add_library(tricrypt_static STATIC $<TARGET_OBJECTS:tricrypt_objects>)
target_include_directories(tricrypt_static INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(cmake/Install.cmake)
endif()
include(cmake/Checks.cmake)
