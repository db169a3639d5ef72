#include "core/vectors/context2vec.h"

#include <algorithm>

#include "core/base/bytes.h"
#include "core/vectors/context_network.h"
#include "core/vectors/kernels.h"
#include "core/vectors/stored_floats.h"

namespace scales {
namespace {

// A stored model is this tag, the width, the number of words and each word. Unless there are no
// words, the targets, the inputs and the network's parameters follow.
constexpr std::string_view kContext2VecTag = "c2v1";

}  // namespace

std::string Context2Vec::Encode() const {
  std::string out(kContext2VecTag);
  AppendNumber(out, targets_.width());
  AppendNumber(out, words_.size());
  for (uint32_t id = 0; id < words_.size(); ++id) AppendString(out, words_[id]);
  targets_.Encode(out);
  inputs_.Encode(out);
  AppendWeights(out, network_);
  return out;
}

Context2Vec Context2Vec::Decode(std::string_view untrusted_bytes) {
  const auto require = [](bool condition) {
    if (!condition) throw Corrupt("a stored context2vec model is damaged");
  };
  ByteReader in(untrusted_bytes);
  require(in.Bytes(kContext2VecTag.size()) == kContext2VecTag);
  const size_t width = in.Number(kMaxWidth);
  const size_t words = in.Number(kMaxWords);
  require((width == 0) == (words == 0));
  Context2Vec model;
  for (size_t id = 0; id < words; ++id) require(model.words_.Add(in.String()) == id);
  if (words > 0) {
    model.targets_ = PackedMatrix::Decode(in, words, width);
    model.inputs_ = PackedMatrix::Decode(in, words + kMarkerCount, PaddedWidth(width));
    model.network_ = ReadWeights(in, ContextNetwork::ParameterCount(PaddedWidth(width)));
  }
  require(in.done());
  return model;
}

std::vector<float> Context2Vec::Context(std::span<const std::string> words, size_t slot) const {
  if (slot >= words.size()) {
    throw Error("slot ", slot, " is outside a sentence of ", words.size(), " words");
  }
  if (words_.size() == 0) return {};
  const size_t first = slot - std::min(slot, kReach);
  const uint32_t length = std::min(words.size(), slot + kReach + 1) - first;
  Matrix inputs;
  inputs.Append(inputs_.Row(words_.size() + kStart));
  for (const std::string& word : words.subspan(first, length)) {
    inputs.Append(inputs_.Row(words_.Find(word).value_or(words_.size() + kUnknownWord)));
  }
  inputs.Append(inputs_.Row(words_.size() + kEnd));
  const Matrix contexts = ContextNetwork(inputs.width()).Forward(network_, {&length, 1}, inputs);
  const std::span<const float> context = contexts[slot - first].first(targets_.width());
  return {context.begin(), context.end()};
}

}  // namespace scales
