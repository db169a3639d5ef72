# Offline programs, a folder each. They are built on request: cmake --build build --target NAME.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()
