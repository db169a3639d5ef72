/* order_words 'huge, tiny, big, small' prints the words in order, with their positions.
 * The extension is linked in, so the program loads no file. */
#include <scales.h>
#include <sqlite3.h>
#include <stdio.h>

static int PrintOrder(sqlite3* db, const char* words) {
  sqlite3_stmt* select = NULL;
  const int code = sqlite3_prepare_v2(
      db, "SELECT word, coalesce(round(position, 2), 'unknown') FROM scale_order(?)", -1, &select,
      NULL);
  if (code != SQLITE_OK) return code;
  sqlite3_bind_text(select, 1, words, -1, SQLITE_STATIC);
  while (sqlite3_step(select) == SQLITE_ROW) {
    printf("%s\t%s\n", sqlite3_column_text(select, 0), sqlite3_column_text(select, 1));
  }
  return sqlite3_finalize(select);
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fputs("usage: order_words 'WORD, WORD, ...'\n", stderr);
    return 2;
  }
  /* Every connection opened from here on has the extension. */
  sqlite3_auto_extension((void (*)(void))sqlite3_scales_init);

  sqlite3* db = NULL;
  int code = sqlite3_open(":memory:", &db);
  if (code == SQLITE_OK) code = PrintOrder(db, argv[1]);
  if (code != SQLITE_OK) fprintf(stderr, "%s\n", sqlite3_errmsg(db));
  sqlite3_close(db);
  return code == SQLITE_OK ? 0 : 1;
}
