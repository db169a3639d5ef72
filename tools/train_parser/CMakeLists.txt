file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(train_parser ${sources})
target_link_libraries(train_parser PRIVATE scales_text nlohmann_json::nlohmann_json)
