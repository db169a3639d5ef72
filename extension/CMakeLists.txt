file(GLOB sources CONFIGURE_DEPENDS *.cc functions/*.cc)
add_library(scales_extension STATIC ${sources})
target_include_directories(scales_extension PUBLIC ${SQLite3_INCLUDE_DIRS})
target_link_libraries(scales_extension PUBLIC scales_meaning scales_training
                      nlohmann_json::nlohmann_json)
target_compile_definitions(scales_extension PRIVATE SCALES_VERSION="${PROJECT_VERSION}")
scales_embed(corpus.cc sql/schema.sql)
scales_embed(functions/pattern_source.cc sql/patterns.sql)

# The host supplies SQLite, so the library links none and exports only its entry point.
add_library(scales MODULE entry.cc)
target_link_libraries(scales PRIVATE scales_extension)
target_link_options(scales PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
if(NOT SCALES_SANITIZE)
  target_link_options(scales PRIVATE LINKER:-z,defs)
endif()
set_target_properties(scales PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
