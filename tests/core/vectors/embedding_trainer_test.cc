#include "core/vectors/embedding_trainer.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "core/vectors/contexts.h"
#include "tests/core/vectors/fixtures.h"

namespace scales {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Enough for the rows to be dealt into blocks.
constexpr uint32_t kTopics = 30;

Sentence RoomSentence() {
  Sentence sentence;
  sentence.tokens = {
      Word("very", 1, Relation::kAdvmod),     Word("clean", 2, Relation::kAmod),
      Word("room", kNoHead, Relation::kRoot), Word("in", 4, Relation::kCase, Pos::kAdp),
      Word("paris", 2, Relation::kNmod),      Word("!", 2, Relation::kPunct, Pos::kPunct)};
  return sentence;
}

Embedding TrainOn(const std::vector<Document>& corpus, EmbeddingOptions options,
                  Embedding start = {}) {
  TestPool pool;
  EmbeddingTrainer trainer(options, pool);
  trainer.Add(corpus);
  return trainer.Train(std::move(start));
}

std::span<const float> VectorOf(const VectorTable& table, const std::string& name) {
  const uint32_t row = table.names.Find(name).value_or(kNoRow);
  if (row == kNoRow) throw Error("no vector for ", name);
  return table.vectors[row];
}

// Whether the word is nearer to an adjective of the topic than to one of any other topic.
bool JoinsTopic(const Embedding& embedding, const std::string& word, size_t topic) {
  std::vector<double> cosines;
  for (size_t other = 0; other < kTopics; ++other) {
    cosines.push_back(PlainCosine(VectorOf(embedding.words, word),
                                  VectorOf(embedding.words, TopicWord('a', other, 1))));
  }
  return std::ranges::max(cosines) == cosines[topic];
}

TEST(ContextsTest, CollapsesPrepositionsAndDropsPunctuation) {
  EXPECT_THAT(DependencyContexts(RoomSentence()),
              ElementsAre(ElementsAre("advmod<clean"), ElementsAre("advmod>very", "amod<room"),
                          ElementsAre("amod>clean", "prep_in>paris"), IsEmpty(),
                          ElementsAre("prep_in<room"), IsEmpty()));
}

TEST(ContextsTest, KeepsThePrepositionOfARoot) {
  Sentence sentence;
  sentence.tokens = {Word("in", 1, Relation::kCase, Pos::kAdp),
                     Word("paris", kNoHead, Relation::kRoot)};
  EXPECT_THAT(DependencyContexts(sentence),
              ElementsAre(ElementsAre("case<paris"), ElementsAre("case>in")));
}

TEST(ContextsTest, TrainingCountsTheSameContexts) {
  std::vector<Document> corpus = TopicCorpus(50, 3);
  corpus.push_back({RoomSentence()});
  std::map<std::string, int64_t> expected;
  for (const Document& document : corpus) {
    for (const std::vector<std::string>& contexts : DependencyContexts(document[0])) {
      for (const std::string& context : contexts) ++expected[context];
    }
  }
  const VectorTable table = TrainOn(corpus, {.epochs = 1}).contexts;
  std::map<std::string, int64_t> counted;
  for (uint32_t i = 0; i < table.names.size(); ++i) {
    counted.emplace(table.names[i], table.counts[i]);
  }
  EXPECT_EQ(counted, expected);
}

class ArchitectureTest : public testing::TestWithParam<Architecture> {
 protected:
  EmbeddingOptions options_ = {.architecture = GetParam(), .dimensions = 20, .epochs = 10};
};

INSTANTIATE_TEST_SUITE_P(All, ArchitectureTest,
                         testing::Values(Architecture::kDependency, Architecture::kCbow,
                                         Architecture::kSkipGram));

TEST_P(ArchitectureTest, LearnsTopicsAndThenANewWord) {
  const Embedding old = TrainOn(TopicCorpus(3000, kTopics), options_);
  EXPECT_EQ(old.words.names.size(), 9 * kTopics);
  EXPECT_TRUE(std::ranges::is_sorted(old.words.counts, std::greater()));
  const std::string prefix = GetParam() == Architecture::kDependency ? "amod<" : "";
  for (size_t topic = 0; topic < kTopics; ++topic) {
    const std::string word = TopicWord('a', topic, 0);
    EXPECT_TRUE(JoinsTopic(old, word, topic)) << word;
    const auto fit = [&](size_t noun_topic) {
      return PlainDot(VectorOf(old.words, word),
                      VectorOf(old.contexts, prefix + TopicWord('n', noun_topic, 0)));
    };
    EXPECT_GT(fit(topic), fit((topic + 1) % kTopics)) << word;
  }

  std::vector<Document> added = TopicCorpus(30, 1, 2);
  for (Document& document : added) document[0].tokens[0].word = "new";
  options_.dimensions = 7;  // The start's width wins.
  const Embedding next = TrainOn(added, options_, old);
  ASSERT_EQ(next.words.names.Find("new"), old.words.names.size());
  EXPECT_EQ(next.words.counts.back(), 30);
  EXPECT_TRUE(JoinsTopic(next, "new", 0));
  EXPECT_TRUE(std::ranges::equal(VectorOf(next.words, "n5_0"), VectorOf(old.words, "n5_0")));
  EXPECT_GT(PlainCosine(VectorOf(next.words, "n0_0"), VectorOf(old.words, "n0_0")), 0.95);
  EXPECT_EQ(TrainOn({}, options_, old).words.vectors, old.words.vectors);
}

TEST_P(ArchitectureTest, IgnoresThreadsAndBatchesButNotTheSeed) {
  const std::vector<Document> corpus = TopicCorpus(17'000, kTopics);
  options_.epochs = 2;
  const Embedding expected = TrainOn(corpus, options_);
  TestPool pool(3);
  EmbeddingTrainer trainer(options_, pool);
  trainer.Add(std::span(corpus).first(7));
  trainer.Add(std::span(corpus).subspan(7));
  const Embedding actual = trainer.Train({});
  EXPECT_EQ(actual.words.vectors, expected.words.vectors);
  EXPECT_EQ(actual.contexts.vectors, expected.contexts.vectors);
  EXPECT_THAT(pool.fractions, ElementsAre(0, 0.5, 1));
  options_.seed = 2;
  EXPECT_NE(TrainOn(corpus, options_).words.vectors, expected.words.vectors);
}

TEST_P(ArchitectureTest, TakesEmptyTinyAndRepetitiveCorpora) {
  EXPECT_EQ(TrainOn({}, options_).words.vectors.rows(), 0);
  Sentence sentence;
  sentence.tokens = {Word("good", kNoHead, Relation::kRoot),
                     Word(std::string(200, 'x'), 0, Relation::kDep)};
  EXPECT_EQ(TrainOn({{sentence}}, options_).words.vectors.rows(), 1);
  sentence.tokens.resize(10'000, Word("very", 0, Relation::kAdvmod));
  options_.window = options_.negatives = 50;
  const Embedding embedding = TrainOn({{sentence}}, options_);
  EXPECT_THAT(embedding.words.counts, ElementsAre(9998, 1));
  EXPECT_LT(PlainDot(embedding.words.vectors[0], embedding.words.vectors[0]), 1e3);
}

TEST_P(ArchitectureTest, CanBeInterrupted) {
  TestPool pool(2);
  pool.stop_at = 0.5;
  EmbeddingTrainer trainer(options_, pool);
  trainer.Add(TopicCorpus(10, 2));
  EXPECT_THROW(trainer.Train({}), Interrupted);
}

TEST(EmbeddingTrainerTest, RefusesOptionsOutOfRange) {
  EXPECT_THAT([] { TrainOn({}, {.dimensions = 0}); },
              testing::ThrowsMessage<Error>("dimensions must be between 1 and 4096, not 0"));
  EXPECT_THROW(TrainOn({}, {.epochs = -1}), Error);
  EXPECT_THROW(TrainOn({}, {.window = 51}), Error);
  EXPECT_THROW(TrainOn({}, {.negatives = 51}), Error);
}

TEST(AssignRowsTest, AdmitsTheMostFrequentWhileThereIsRoom) {
  Monitor monitor;
  VectorTable table;
  table.names.Add("0");
  table.counts = {10};
  const std::vector<int64_t> counts = {1, 5, 1, 9, 5};
  const auto name = [](size_t i) { return std::to_string(i); };
  EXPECT_THAT(AssignRows(counts, name, {.min_count = 2, .max_rows = 3}, table, monitor),
              ElementsAre(0, 2, kNoRow, 1, kNoRow));
  EXPECT_THAT(table.counts, ElementsAre(11, 9, 5));
}

}  // namespace
}  // namespace scales
