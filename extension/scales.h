/* sqlite-scales for programs that link it in:
 *
 *   sqlite3_auto_extension((void (*)(void))sqlite3_scales_init);
 */
#ifndef SQLITE_SCALES_H_
#define SQLITE_SCALES_H_

#include <sqlite3.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Adds the functions and tables to a connection. SQLite calls it and supplies `api`. */
__attribute__((visibility("default"))) int sqlite3_scales_init(sqlite3* db, char** error,
                                                               const sqlite3_api_routines* api);

#ifdef __cplusplus
}
#endif

#endif
