# The addon, for cmake-js. The C library alone builds from deps/tricrypt.
cmake_minimum_required(VERSION 3.16)
project(tricrypt-addon LANGUAGES C CXX)

add_subdirectory(deps/tricrypt EXCLUDE_FROM_ALL)

execute_process(COMMAND node -p "path.resolve(require('node-addon-api').include_dir)"
                WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                OUTPUT_VARIABLE NODE_ADDON_API OUTPUT_STRIP_TRAILING_WHITESPACE)

file(GLOB BINDING_SOURCES CONFIGURE_DEPENDS src/calls/*.cc src/node/*.cc)
add_library(addon MODULE ${BINDING_SOURCES} ${CMAKE_JS_SRC})
set_target_properties(addon PROPERTIES OUTPUT_NAME tricrypt PREFIX "" SUFFIX ".node" CXX_STANDARD 17
                                       CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden)
target_include_directories(addon PRIVATE src deps/tricrypt/src)
target_include_directories(addon SYSTEM PRIVATE "${NODE_ADDON_API}" ${CMAKE_JS_INC})
target_compile_definitions(addon PRIVATE NAPI_VERSION=8 NAPI_DISABLE_CPP_EXCEPTIONS
                                         NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS)
find_package(Threads REQUIRED)
target_link_libraries(addon PRIVATE tricrypt_static tricrypt_flags Threads::Threads ${CMAKE_JS_LIB})

if(MSVC AND CMAKE_JS_NODELIB_DEF AND CMAKE_JS_NODELIB_TARGET)
  execute_process(COMMAND ${CMAKE_AR} /def:${CMAKE_JS_NODELIB_DEF} /out:${CMAKE_JS_NODELIB_TARGET}
                          ${CMAKE_STATIC_LINKER_FLAGS})
endif()
