// scale_import: each kind with a good file, as people save it, and with bad ones.
#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

class Import : public testing::Test {
 protected:
  Import() { db_.Rows("CREATE VIRTUAL TABLE stays USING scale_corpus"); }

  Outcome FromPath(const std::string& kind, const std::string& path) {
    return db_.Try("SELECT scale_import('stays', ?, ?)", {kind, path});
  }
  Outcome From(const std::string& kind, const std::string& bytes) {
    return FromPath(kind, folder_.Write("input", bytes));
  }
  // What the corpus would hold after the import and a training.
  Strings Result(const std::string& kind, const std::string& bytes) {
    db_.Rows("BEGIN");
    EXPECT_EQ(From(kind, bytes).message, "");
    db_.Rows(kTrain);
    Strings contents = Contents(db_);
    db_.Rows("ROLLBACK");
    return contents;
  }
  std::string Count(const std::string& pattern) {
    return db_.Text("SELECT count FROM scale_patterns('stays') WHERE pattern = ? LIMIT 1",
                    {pattern});
  }

  TempFolder folder_;
  Database db_{folder_.Path("own.db")};
};

TEST_F(Import, ThreeVectorFormatsGiveTheSameVectors) {
  for (const char* file : {"glove.txt", "word2vec.txt", "word2vec.bin"}) {
    EXPECT_THAT(FromPath("vectors", FormatFile(file)).rows,
                testing::ElementsAre(R"({"vectors":4,"dimensions":3})"));
    db_.Rows(kTrain);
    EXPECT_EQ(db_.Text("SELECT hex(scale_vector('Café', 'stays'))"), "00000000000040400000403F");
  }
}

TEST_F(Import, AVectorsWordMayHaveASpaceOrBeCutInsideACharacter) {
  EXPECT_EQ(From("vectors", "so so 1 2\ncaf\xC3 3 4\n").message, "");
  EXPECT_EQ(db_.Text("SELECT name FROM stays_vectors"), "so so caf\uFFFD");
}

TEST_F(Import, NgramsAddUpAndOutliveTraining) {
  for (int i = 0; i < 2; ++i) EXPECT_EQ(FromPath("ngrams", FormatFile("ngrams.tsv")).message, "");
  db_.Rows(kTrain);
  EXPECT_EQ(Count("x (,) but not y"), "104");
}

TEST_F(Import, ParsedSentencesKeepTheirParsesThroughAnUpdate) {
  for (const char* kind : {"conllu", "trees"}) {
    EXPECT_EQ(FromPath(kind, FormatFile(std::string("sentences.") + kind)).message, "");
  }
  EXPECT_EQ(db_.Text("SELECT text FROM stays WHERE rowid < 3"),
            "The tea was warm but not hot. The café isn't big.");
  const Strings parses = db_.Rows("SELECT parse FROM stays_parses");
  db_.Rows("UPDATE stays SET rating = 3, rowid = rowid + 10");
  db_.Rows(kTrain);
  EXPECT_EQ(db_.Rows("SELECT parse FROM stays_parses"), parses);
  EXPECT_EQ(Count("x (,) but not y"), "2");
}

TEST_F(Import, LineEndsAndAByteOrderMarkChangeNothing) {
  for (const auto& [kind, file] :
       {std::pair("vectors", "word2vec.txt"), std::pair("ngrams", "ngrams.tsv"),
        std::pair("conllu", "sentences.conllu"), std::pair("trees", "sentences.trees")}) {
    const std::string clean = ReadFile(FormatFile(file));
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : clean.substr(0, clean.find_last_not_of('\n') + 1)) {
      saved += c == '\n' ? "\r\n" : std::string(1, c);
    }
    EXPECT_EQ(Result(kind, saved), Result(kind, clean)) << kind;
  }
}

TEST_F(Import, ABadFileIsNamedByLineAndChangesNothing) {
  const std::string good_word = "1\tGood\t_\tADJ\tJJ\t_\t0\troot\t_\t_\n\n";
  const std::vector<std::array<std::string, 3>> cases = {
      {"vectors", "good 1 2\nbad 1\n", "line 2: expected a word and 2 numbers"},
      {"vectors", "good 1 2\nbad 1 nan\n", "line 2: a value is NaN"},
      {"vectors", "good 1 2\nbad 1 1e20\n", "line 2: a value is NaN, infinite or too large"},
      {"vectors", "3 2\ngood 1 2\n", "line 1: the header promises 3"},
      {"vectors", ReadFile(FormatFile("word2vec.bin")).substr(0, 30), "entry 2: the file ends"},
      {"ngrams", "good\t4\nbad\tfour\n", "line 2: expected words, a tab and a whole count"},
      {"ngrams", "good\t4\ncaf\xE9\t4\n", "line 2: the text is not UTF-8"},
      {"conllu", good_word + "1\tBad\n", "line 3: CoNLL-U has 10 columns"},
      {"conllu", good_word + "1\tBad\t_\tADJ\tJJ\t_\t1\tdep\t_\t_\n",
       "line 3: the heads form a cycle"},
      {"trees", "(S (JJ good))\n(S (JJ bad)))\n", "line 2"},
      {"trees", std::string("\xFF\xFE(\0S\0", 6), "line 1: this is not UTF-8"},
      {"conllu", "", "no sentences"},
      {"shard", "Some text that is no database at all.", "not a database"},
  };
  const Strings before = Contents(db_);
  db_.Rows("BEGIN");
  for (const auto& [kind, bytes, message] : cases) {
    EXPECT_THAT(From(kind, bytes).message, testing::HasSubstr(message));
    EXPECT_EQ(Contents(db_), before) << message;
  }
  db_.Rows("COMMIT");
}

TEST_F(Import, ABadPathOrKindIsNamed) {
  EXPECT_THAT(FromPath("ngrams", folder_.Path("gone")), FailsWith(SQLITE_ERROR, "gone: No such"));
  EXPECT_THAT(FromPath("trees", folder_.Path("")), FailsWith(SQLITE_ERROR, "not a file"));
  EXPECT_THAT(FromPath("csv", "x"), FailsWith(SQLITE_ERROR, "vectors, ngrams, conllu"));
  EXPECT_THAT(FromPath("vectors", folder_.Path("own.db")),
              FailsWith(SQLITE_ERROR, "open database"));
}

TEST_F(Import, CountsNeverOverflow) {
  EXPECT_EQ(From("ngrams", "good\t900000000000000000\n").message, "");
  EXPECT_THAT(From("ngrams", "good\t900000000000000000\n"), FailsWith(SQLITE_TOOBIG, "10^18"));
  EXPECT_EQ(From("ngrams", "bad\t9000000000000000000\n").code, SQLITE_TOOBIG);
  db_.Rows(kTrain);
}

TEST_F(Import, AShardIsTakenOnceAndMovesPastRowidsInUse) {
  const std::string shard = MakeShard(folder_);
  db_.Rows("INSERT INTO stays(rowid, text) VALUES (2, 'Mine.')");
  EXPECT_THAT(FromPath("shard", shard).rows,
              testing::ElementsAre(R"({"documents":3,"rowid_offset":2})"));
  EXPECT_THAT(FromPath("shard", shard), FailsWith(SQLITE_ERROR, "already in the corpus"));
  db_.Rows(kTrain);
  ExpectCountsOfAFreshBuild(db_);
}

TEST_F(Import, AnUnfinishedOrDamagedShardIsRefused) {
  const std::string sound = ReadFile(MakeShard(folder_));
  const Strings before = Contents(db_);
  for (const auto& [change, message] : {
           std::pair("INSERT INTO part(text) VALUES ('More.')", "run scale_train"),
           std::pair("UPDATE part_parses SET parse = substr(parse, 1, 9)", "damaged"),
           std::pair("DELETE FROM part_parses WHERE id = 3", "damaged"),
           std::pair("UPDATE part_exemplars SET end_byte = 999", "damaged"),
           std::pair("INSERT INTO part_counts VALUES (9000, 'a', 'b', 1)", "damaged"),
           std::pair("UPDATE part_config SET value = 2 WHERE key = 'format'", "newer"),
           std::pair("DROP TABLE part", "no scale_corpus table"),
       }) {
    const std::string path = folder_.Write("changed.db", sound);
    Database(path).Rows(change);
    EXPECT_THAT(FromPath("shard", path).message, testing::HasSubstr(message)) << change;
    EXPECT_EQ(Contents(db_), before);
  }
}

}  // namespace
}  // namespace scales::test
