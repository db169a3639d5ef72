# find_package(sqlite-scales) defines two targets:
#   sqlite-scales::static    the library to link in, with scales.h
#   sqlite-scales::loadable  scales.so, for $<TARGET_FILE:...>
# Neither brings SQLite itself, since a program may have its own copy.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(ICU COMPONENTS uc i18n data)
find_dependency(hwy)
include(${CMAKE_CURRENT_LIST_DIR}/glpk.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/sqlite-scales-targets.cmake)
