// Stored parses and networks. The input is taken for the blob, or for changes to a sound one, since
// a fuzzer would not find its way past their sizes.
#include <cmath>

#include "core/text/analyzer.h"
#include "core/text/penn.h"
#include "core/vectors/context2vec.h"
#include "core/vectors/contexts.h"
#include "tools/fuzz/fuzz.h"

namespace scales {
namespace {

constexpr std::string_view kText = "The café wasn't good, but not bad. Goooood tea!";

// Each three bytes of `changes` are a place and its new value.
std::string Damaged(std::string blob, std::string_view changes) {
  for (; changes.size() >= 3; changes.remove_prefix(3)) {
    const size_t place = static_cast<uint8_t>(changes[0]) << 8 | static_cast<uint8_t>(changes[1]);
    blob[place % blob.size()] = changes[2];
  }
  return blob;
}

void ReadParse(std::string_view blob) {
  const Document document = DecodeParse(kText, blob);
  for (const Sentence& sentence : document) {
    // A stored tree is checked only when it is used, and may be refused then.
    if (!sentence.given_tree.empty()) PhraseTree(sentence);
    DependencyContexts(sentence);
  }
  CheckDocument(kText, document);
}

void ReadNetwork(std::string_view blob) {
  const std::vector<std::string> words = {"good", "tea"};
  for (const float value : Context2Vec::Decode(blob).Context(words, 0)) {
    Require(std::isfinite(value), "a context is finite");
  }
}

std::string SoundParse() {
  Monitor monitor;
  Document document = Analyze(kText, monitor);
  document.back().given_tree = PhraseTree(document.back(), kText).ToPenn();
  return EncodeParse(kText, document);
}

std::string SoundNetwork() {
  Monitor monitor;
  WorkerPool pool(1, monitor);
  Context2VecTrainer trainer({.dimensions = 2, .epochs = 1}, pool);
  trainer.Add(std::vector(10, Analyze(kText, monitor)));
  return trainer.Train().Encode();
}

void FuzzBlobs(std::string_view bytes) {
  static const std::string parse = SoundParse();
  static const std::string network = SoundNetwork();
  if (bytes.empty()) return;
  const bool is_parse = (bytes[0] & 1) != 0;
  const bool is_whole = (bytes[0] & 2) != 0;
  bytes.remove_prefix(1);
  const std::string blob =
      is_whole ? std::string(bytes) : Damaged(is_parse ? parse : network, bytes);
  (is_parse ? ReadParse : ReadNetwork)(blob);
}

}  // namespace
}  // namespace scales

SCALES_FUZZ(scales::FuzzBlobs)
