# scales_part(NAME [LIBRARIES...]) builds the current folder's sources as the library scales_NAME.
function(scales_part name)
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  add_library(scales_${name} STATIC ${sources})
  target_include_directories(scales_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(scales_${name} PUBLIC ${ARGN})
endfunction()

# scales_embed(SOURCE FILE) lets SOURCE link FILE in with SCALES_EMBED (core/base/embed.h).
function(scales_embed source file)
  set_property(SOURCE ${source} APPEND PROPERTY OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS SCALES_ROOT="${PROJECT_SOURCE_DIR}"
    SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
