# Tests, fuzz targets and the benchmark. They see the library's private headers.

function(tc_add_program name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE src test bench)
  target_link_libraries(${name} PRIVATE tricrypt_static tricrypt_flags)
endfunction()

# Makes the program KIND_NAME of each test/KIND/NAME.c, and the target KIND for all of them.
function(tc_add_programs kind)
  add_custom_target(${kind})
  file(GLOB files CONFIGURE_DEPENDS test/${kind}/*.c)
  foreach(file ${files})
    get_filename_component(name "${file}" NAME_WE)
    tc_add_program(${kind}_${name} "${file}")
    target_link_options(${kind}_${name} PRIVATE ${ARGN})
    add_dependencies(${kind} ${kind}_${name})
    if(kind STREQUAL unit)
      add_test(NAME ${name} COMMAND unit_${name})
      set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endfunction()

if(TC_BUILD_TESTS)
  enable_testing()
  tc_add_programs(unit)
  tc_add_programs(timing)
endif()

if(TC_BUILD_FUZZERS)
  target_compile_options(tricrypt_flags INTERFACE -fsanitize=fuzzer-no-link)
  tc_add_programs(fuzz -fsanitize=fuzzer)
endif()

if(TC_BUILD_BENCH)
  file(GLOB files CONFIGURE_DEPENDS bench/*.c bench/cases/*.c)
  tc_add_program(tc_bench ${files})
endif()
