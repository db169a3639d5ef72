if(SKBUILD)
  install(TARGETS scales LIBRARY DESTINATION sqlite_scales)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sqlite-scales)
set(version_file ${PROJECT_BINARY_DIR}/sqlite-scales-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)

install(TARGETS scales scales_static EXPORT sqlite-scales-targets
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} FILE_SET HEADERS)
install(EXPORT sqlite-scales-targets NAMESPACE sqlite-scales:: DESTINATION ${package_folder})
install(FILES cmake/sqlite-scales-config.cmake cmake/glpk.cmake ${version_file}
        DESTINATION ${package_folder})
