-- A corpus's shadow tables, format 1. {name} stands for the table <corpus>_name.
-- docs/architecture.md describes what they hold.
CREATE TABLE {config}(key TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE {documents}(id INTEGER PRIMARY KEY, text TEXT, rating REAL);
CREATE TABLE {parses}(id INTEGER PRIMARY KEY, parse BLOB);
CREATE TABLE {pending}(id INTEGER PRIMARY KEY);
CREATE TABLE {retired}(id INTEGER PRIMARY KEY, document INTEGER, text TEXT, rating REAL,
                       parse BLOB);
CREATE TABLE {patterns}(id INTEGER PRIMARY KEY, pattern TEXT, kind TEXT, source TEXT);
CREATE TABLE {counts}(kind INTEGER, first TEXT, second TEXT, count INTEGER,
                      PRIMARY KEY (kind, first, second)) WITHOUT ROWID;
CREATE TABLE {exemplars}(document INTEGER, number INTEGER, pattern INTEGER, first_byte INTEGER,
                         end_byte INTEGER, x TEXT, y TEXT, x_contexts TEXT, y_contexts TEXT,
                         words TEXT, PRIMARY KEY (document, number)) WITHOUT ROWID;
CREATE TABLE {vectors}(id INTEGER PRIMARY KEY, name TEXT, count INTEGER, vector BLOB);
CREATE TABLE {contexts}(id INTEGER PRIMARY KEY, name TEXT, count INTEGER, vector BLOB);
CREATE TABLE {networks}(name TEXT PRIMARY KEY, weights BLOB);
CREATE TABLE {scales}(id INTEGER PRIMARY KEY, scale INTEGER, name TEXT, pos TEXT, consensus REAL,
                      word TEXT, rank INTEGER, position REAL, fit REAL);
