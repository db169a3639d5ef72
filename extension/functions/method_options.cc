#include "extension/functions/method_options.h"

namespace scales {

View ReadView(Options& options) {
  return options.Flag("prior").value_or(true) ? View::kWithPrior : View::kAlone;
}

std::optional<Substitution> ReadSubstitution(Options& options, std::string_view key) {
  if (options.Raw(key) == nullptr) return std::nullopt;
  using enum Substitution;
  return options.Choose<Substitution>(key, {{"combined", kCombined},
                                            {"add", kAdd},
                                            {"baladd", kBalAdd},
                                            {"mult", kMult},
                                            {"balmult", kBalMult},
                                            {"npic", kNpic},
                                            {"pic", kPic},
                                            {"context2vec", kContext2Vec},
                                            {"cosine", kCosine},
                                            {"random", kRandom}});
}

}  // namespace scales
