file(GLOB sources CONFIGURE_DEPENDS *.cc functions/*.cc)
add_library(scales_extension STATIC ${sources})
target_include_directories(scales_extension PUBLIC ${SQLite3_INCLUDE_DIRS})
target_link_libraries(scales_extension PUBLIC scales_meaning scales_training
                      nlohmann_json::nlohmann_json)
target_compile_definitions(scales_extension PRIVATE SCALES_VERSION="${PROJECT_VERSION}")
scales_embed(corpus.cc sql/schema.sql)
scales_embed(functions/pattern_source.cc sql/patterns.sql)

# The host supplies SQLite, so the library links none and exports only its entry point.
add_library(scales MODULE $<TARGET_OBJECTS:scales_extension>)
target_link_libraries(scales PRIVATE scales_extension)
target_link_options(scales PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# SQLite unloads a library whose loading fails, even if it has registered some functions by then.
target_link_options(scales PRIVATE LINKER:-z,nodelete)
# Only builds with assertions need Highway's library, which is slow to load (core/base/simd.h).
target_link_options(scales PRIVATE LINKER:--as-needed)
if(NOT SCALES_SANITIZE)
  target_link_options(scales PRIVATE LINKER:-z,defs)
endif()
set_target_properties(scales PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      EXPORT_NAME loadable)

# The same objects in one archive, for programs that link the extension in.
add_library(scales_static STATIC)
add_library(sqlite-scales::static ALIAS scales_static)
foreach(part IN LISTS SCALES_CORE_PARTS ITEMS extension)
  target_sources(scales_static PRIVATE $<TARGET_OBJECTS:scales_${part}>)
endforeach()
target_sources(scales_static PUBLIC FILE_SET HEADERS FILES scales.h)
# The C++ runtime is named for projects that enable only C.
target_link_libraries(scales_static INTERFACE ICU::uc ICU::i18n ICU::data hwy::hwy sqlite-scales::glpk
                      Threads::Threads stdc++ m)
set_target_properties(scales_static PROPERTIES OUTPUT_NAME sqlite_scales EXPORT_NAME static
                      LINKER_LANGUAGE CXX)
