# The shared library, and what `cmake --install` copies.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

target_compile_definitions(tricrypt_objects PRIVATE TC_BUILD_SHARED)
add_library(tricrypt_shared SHARED $<TARGET_OBJECTS:tricrypt_objects>)
set_target_properties(tricrypt_shared PROPERTIES OUTPUT_NAME tricrypt EXPORT_NAME shared
                                                 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(tricrypt_static PROPERTIES EXPORT_NAME static)
# With MSVC that name belongs to the shared library's import library.
if(NOT MSVC)
  set_target_properties(tricrypt_static PROPERTIES OUTPUT_NAME tricrypt)
endif()

set(PACKAGE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/tricrypt)
install(TARGETS tricrypt_static tricrypt_shared EXPORT tricrypt INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tricrypt TYPE INCLUDE)
install(EXPORT tricrypt NAMESPACE tricrypt:: FILE tricrypt-config.cmake DESTINATION ${PACKAGE_DIR})
write_basic_package_version_file(tricrypt-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/tricrypt-config-version.cmake" DESTINATION ${PACKAGE_DIR})

# Relative to the .pc file, so that `cmake --install --prefix` and moving the tree both work.
file(RELATIVE_PATH PKG_CONFIG_TO_INCLUDE "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/tricrypt.pc.in tricrypt.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tricrypt.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
