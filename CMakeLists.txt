cmake_minimum_required(VERSION 3.25)
project(sqlite-scales VERSION 0.1.0 LANGUAGES C CXX)

option(SCALES_TESTS "Build the tests and the offline tools" ${PROJECT_IS_TOP_LEVEL})
option(SCALES_WERROR "Treat compiler warnings as errors" OFF)
set(SCALES_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# With -DCMAKE_UNITY_BUILD=ON, a folder is one translation unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${SCALES_WERROR}>:-Werror>)
if(SCALES_SANITIZE)
  add_compile_options(-fsanitize=${SCALES_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${SCALES_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(ICU REQUIRED COMPONENTS uc i18n data)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/glpk.cmake)

include(cmake/targets.cmake)

# Each folder of core/ uses only those listed before it.
set(SCALES_CORE_PARTS base text patterns vectors model substitution consensus ordering scales
                      meaning training)
foreach(part IN LISTS SCALES_CORE_PARTS)
  add_subdirectory(core/${part})
endforeach()
add_subdirectory(extension)
include(cmake/install.cmake)

if(SCALES_TESTS)
  enable_testing()
  add_subdirectory(tools)
  add_subdirectory(tests)
  add_subdirectory(tests/install)
endif()
