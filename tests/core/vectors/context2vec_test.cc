#include "core/vectors/context2vec.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/vectors/context_network.h"
#include "tests/core/vectors/fixtures.h"

namespace scales {
namespace {

Context2Vec TrainContext2Vec(const std::vector<Document>& corpus, Context2VecOptions options,
                             size_t threads = 1) {
  TestPool pool(threads);
  Context2VecTrainer trainer(options, pool);
  trainer.Add(corpus);
  return trainer.Train();
}

std::string BestWord(const Context2Vec& model, const std::vector<std::string>& words, size_t slot) {
  std::vector<float> scores(model.words().size());
  model.targets().ProjectAll(model.Context(words, slot), scores);
  for (size_t i = 0; i < scores.size(); ++i) scores[i] *= model.targets().Length(i);
  return std::string(model.words()[std::ranges::max_element(scores) - scores.begin()]);
}

TEST(ContextNetworkTest, GradientMatchesFiniteDifferences) {
  constexpr size_t kWidth = 16;
  constexpr size_t kWords = 8;
  constexpr float kNegativeWeight = 0.3;
  const std::vector<uint32_t> lengths = {4, 3, 1};
  Random random(1);
  std::vector<float> parameters = ContextNetwork::InitialParameters(kWidth, random);
  Matrix inputs = RandomMatrix(kWords + 2 * lengths.size(), kWidth, 2);
  Matrix targets = RandomMatrix(kWords + 16, kWidth, 3);
  ContextNetwork network(kWidth);
  const ContrastGradient gradient =
      ContrastContexts(network.Forward(parameters, lengths, inputs), targets, kNegativeWeight);
  std::vector<float> parameter_gradient(parameters.size());
  Matrix input_gradient(inputs.rows(), kWidth);
  network.Backward(parameters, gradient.contexts, parameter_gradient, input_gradient);

  const auto loss = [&] {
    const Matrix contexts = network.Forward(parameters, lengths, inputs);
    double sum = 0;
    for (size_t i = 0; i < kWords; ++i) {
      sum += std::log1p(std::exp(-PlainDot(contexts[i], targets[i])));
      for (size_t j = kWords; j < targets.rows(); ++j) {
        sum += kNegativeWeight * std::log1p(std::exp(PlainDot(contexts[i], targets[j])));
      }
    }
    return sum;
  };
  const auto check = [&](float& value, float expected) {
    constexpr float kStep = 5e-4;
    const float old = value;
    value = old + kStep;
    const double above = loss();
    value = old - kStep;
    EXPECT_NEAR((above - loss()) / (2 * kStep), expected, 1e-3 + 0.01 * std::abs(expected));
    value = old;
  };
  for (size_t i = 0; i < parameters.size(); i += 13) check(parameters[i], parameter_gradient[i]);
  for (size_t i = 0; i < inputs.rows(); ++i) check(inputs[i][i], input_gradient[i][i]);
  for (size_t i = 0; i < targets.rows(); ++i) check(targets[i][3], gradient.targets[i][3]);
}

TEST(Context2VecTest, FillsASlotFromEitherSideWithoutReadingIt) {
  const Context2Vec model = TrainContext2Vec(TopicCorpus(600, 4), {.dimensions = 12, .epochs = 12});
  for (size_t topic = 0; topic < 4; ++topic) {
    std::vector<std::string> words = {TopicWord('a', topic, 0), TopicWord('n', topic, 1),
                                      TopicWord('v', topic, 2), "."};
    for (size_t slot = 0; slot < 3; ++slot) {
      EXPECT_THAT(BestWord(model, words, slot), testing::StartsWith(words[slot].substr(0, 3)));
    }
    const std::vector<float> context = model.Context(words, 1);
    words[1] = "unseen";
    EXPECT_EQ(model.Context(words, 1), context);
    EXPECT_THROW(model.Context(words, 4), Error);
  }
  EXPECT_THAT(model.Context(std::vector<std::string>(1000, "."), 500), testing::SizeIs(12));
}

TEST(Context2VecTest, IgnoresThreads) {
  const std::vector<Document> corpus = TopicCorpus(200, 4);
  const Context2VecOptions options = {.dimensions = 20, .epochs = 2, .max_words = 500};
  EXPECT_EQ(TrainContext2Vec(corpus, options, 3).Encode(),
            TrainContext2Vec(corpus, options).Encode());
}

TEST(Context2VecTest, TakesAnEmptyCorpusButNoWrongOption) {
  const Context2Vec model = Context2Vec::Decode(TrainContext2Vec({}, {}).Encode());
  EXPECT_THAT(model.Context(std::vector<std::string>{"good"}, 0), testing::IsEmpty());
  EXPECT_THROW(TrainContext2Vec({}, {.dimensions = 513}), Error);
}

TEST(Context2VecTest, DecodesItsOwnBytesAndSurvivesDamagedOnes) {
  const Context2Vec model = TrainContext2Vec(TopicCorpus(5, 1), {.dimensions = 4, .epochs = 1});
  const std::string bytes = model.Encode();
  const std::vector<std::string> words = {"a0_0", "n0_0", "unseen"};
  EXPECT_EQ(Context2Vec::Decode(bytes).Context(words, 1), model.Context(words, 1));
  EXPECT_EQ(Context2Vec::Decode(bytes).targets().Row(1), model.targets().Row(1));
  EXPECT_THROW(Context2Vec::Decode(bytes + "x"), Corrupt);
  for (size_t i = 0; i < bytes.size(); i += i < 300 ? 1 : 499) {
    EXPECT_THROW(Context2Vec::Decode(bytes.substr(0, i)), Corrupt);
    std::string damaged = bytes;
    damaged[i] = '\x7F';
    try {
      EXPECT_TRUE(std::isfinite(Context2Vec::Decode(damaged).Context(words, 1).at(0)));
    } catch (const Corrupt&) {
      continue;
    }
  }
}

}  // namespace
}  // namespace scales
