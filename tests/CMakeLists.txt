find_package(GTest REQUIRED)

# scales_test(NAME FOLDER [LIBRARIES...]) builds FOLDER's sources as the program NAME_test.
function(scales_test name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cc)
  add_executable(${name}_test ${sources})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name}_test PRIVATE SCALES_ROOT="${PROJECT_SOURCE_DIR}")
  # Test bodies are not hot, and optimising them triples the build time.
  target_compile_options(${name}_test PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core core/*)
foreach(part IN LISTS parts)
  scales_test(${part} core/${part} scales_${part})
endforeach()

# These go through the loaded library.
add_library(test_support STATIC support/database.cc)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SCALES_LIBRARY="$<TARGET_FILE:scales>"
                           PRIVATE SCALES_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE -O0)
target_link_libraries(test_support PUBLIC SQLite::SQLite3 GTest::gmock)
add_dependencies(test_support scales)
scales_test(sql sql test_support)
scales_test(robustness robustness test_support ${CMAKE_DL_LIBS})
