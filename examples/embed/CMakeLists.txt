cmake_minimum_required(VERSION 3.25)
project(order_words LANGUAGES C)

find_package(SQLite3 REQUIRED)
find_package(sqlite-scales 0.1 REQUIRED)

add_executable(order_words order_words.c)
target_link_libraries(order_words PRIVATE sqlite-scales::static SQLite::SQLite3)
