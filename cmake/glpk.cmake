# GLPK ships no CMake package. The build and the installed package both find it with this file.
find_library(GLPK_LIBRARY glpk REQUIRED)
if(NOT TARGET sqlite-scales::glpk)
  add_library(sqlite-scales::glpk UNKNOWN IMPORTED)
  set_target_properties(sqlite-scales::glpk PROPERTIES IMPORTED_LOCATION ${GLPK_LIBRARY})
endif()
