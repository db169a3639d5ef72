add_executable(pack_english pack_english.cc)
target_link_libraries(pack_english PRIVATE scales_extension SQLite::SQLite3)
