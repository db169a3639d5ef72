# A sanitized library links only into a program that is sanitized alike.
set(flags -Wall -Wextra -Wpedantic -Werror)
if(SCALES_SANITIZE)
  list(APPEND flags -fsanitize=${SCALES_SANITIZE})
endif()
list(JOIN flags " " flags)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
set_tests_properties(install PROPERTIES
  ENVIRONMENT "CC=${CMAKE_C_COMPILER};CFLAGS=${flags};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
