// The network of context2vec and its gradient. Widths are multiples of kLineFloats.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/vectors/matrix.h"

namespace scales {

// Holds one pass's activations; the parameters belong to the caller. Not thread-safe.
class ContextNetwork {
 public:
  static size_t ParameterCount(size_t width);
  // For PaddedWidth(dimensions). The outputs beyond `dimensions` are zero.
  static std::vector<float> InitialParameters(size_t dimensions, Random& random);

  explicit ContextNetwork(size_t width);
  ContextNetwork(ContextNetwork&&) noexcept;
  ~ContextNetwork();

  // Returns the context of each word, sentence after sentence. `lengths` do not rise and are not 0.
  // For each sentence `inputs` has a row for its start, one for each word and one for its end.
  Matrix Forward(std::span<const float> parameters, std::span<const uint32_t> lengths,
                 const Matrix& inputs);

  // Given the gradient of a loss by the last Forward's result, adds those by its arguments.
  void Backward(std::span<const float> parameters, const Matrix& context_gradient,
                std::span<float> parameter_gradient, Matrix& input_gradient);

 private:
  struct Pass;

  std::unique_ptr<Pass> pass_;
};

struct ContrastGradient {
  Matrix contexts;
  Matrix targets;
};

// The gradient of the negative-sampling loss. Row i of `targets` is the positive of context i. The
// rows after the positives, a multiple of kLineFloats, are negatives for every context, each of
// weight `negative_weight`.
ContrastGradient ContrastContexts(const Matrix& contexts, const Matrix& targets,
                                  float negative_weight);

}  // namespace scales
