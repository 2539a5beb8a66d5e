# The samples, built as a user would: against an installed tricrypt.
cmake_minimum_required(VERSION 3.16)
project(tricrypt-samples LANGUAGES C)

find_package(tricrypt 0.1 REQUIRED)

foreach(sample hash sign recover aggregate proof key_exchange solve)
  add_executable(${sample} ${sample}.c)
  target_link_libraries(${sample} PRIVATE tricrypt::static)
endforeach()
