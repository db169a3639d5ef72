#include "core/vectors/context_network.h"

#include <Eigen/Core>
#include <array>
#include <cmath>

#include "core/vectors/kernels.h"

namespace scales {
// Named, because ContextNetwork::Pass has members of these types.
inline namespace context_network {

// Eigen does the element-wise work. Products go through AddProduct, because Eigen is held to the
// baseline instruction set.
using Grid = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using GridView = Eigen::Map<const Grid>;
using GridRow = Eigen::Array<float, 1, Eigen::Dynamic>;

GridView ViewOf(const Matrix& matrix) {
  return {matrix[0].data(), static_cast<Eigen::Index>(matrix.rows()),
          static_cast<Eigen::Index>(matrix.width())};
}

Factor FactorOf(const float* values, size_t rows, size_t width) {
  return {values, rows, width, width, 1};
}

void ApplyTanh(float* values, size_t size) {
  Eigen::Map<GridRow> row(values, size);
  row = row.tanh();
}

void ApplyLogistic(float* values, size_t size) {
  Eigen::Map<GridRow> row(values, size);
  row = (row * 0.5F).tanh() * 0.5F + 0.5F;
}

// An affine map. Among the parameters, a row of weights for each input is followed by the biases.
struct Layer {
  size_t offset;
  size_t inputs;
  size_t outputs;

  size_t biases() const { return offset + inputs * outputs; }
  size_t end() const { return biases() + outputs; }

  void Apply(const float* parameters, const float* in, size_t rows, float* out) const {
    for (size_t i = 0; i < rows; ++i)
      std::copy_n(parameters + biases(), outputs, out + i * outputs);
    AddProduct(FactorOf(in, rows, inputs), parameters + offset, outputs, out);
  }

  Grid Transposed(const float* parameters) const {
    return GridView(parameters + offset, inputs, outputs).transpose();
  }

  void AddGradient(const Grid& in, const float* out_gradient, float* gradient) const {
    const size_t rows = in.rows();
    AddProduct(FactorOf(in.data(), rows, inputs).Transposed(), out_gradient, outputs,
               gradient + offset);
    for (size_t i = 0; i < rows; ++i) {
      AddScaled(1, {out_gradient + i * outputs, outputs}, {gradient + biases(), outputs});
    }
  }

  // AddGradient, which also returns the gradient by `in`.
  Grid Backward(const float* parameters, const Grid& in, const float* out_gradient,
                float* gradient) const {
    AddGradient(in, out_gradient, gradient);
    Grid in_gradient = Grid::Zero(in.rows(), inputs);
    AddProduct(FactorOf(out_gradient, in.rows(), outputs), Transposed(parameters).data(), inputs,
               in_gradient.data());
    return in_gradient;
  }
};

// An LSTM's layer maps its input and its last state to these, each as wide as the state.
enum Gate : size_t { kInputGate, kForgetGate, kOutputGate, kCandidate, kGateCount };

struct Layers {
  explicit Layers(size_t width)
      : rightward{0, 2 * width, kGateCount * width},
        leftward{rightward.end(), 2 * width, kGateCount * width},
        hidden{leftward.end(), 2 * width, 2 * width},
        output{hidden.end(), 2 * width, width} {}

  Layer rightward;
  Layer leftward;
  Layer hidden;
  Layer output;
};

// One direction's pass over a batch. Its rows go by time step, so that a step is one product; the
// sentences that are still running at a step are the first ones.
class Lstm {
 public:
  Lstm(Layer layer, bool leftward) : layer_(layer), leftward_(leftward), width_(layer.inputs / 2) {}

  // Writes this direction's half of `states`, which has a row for each word.
  void Forward(const float* parameters, std::span<const uint32_t> lengths, const Matrix& inputs,
               Grid& states) {
    Arrange(lengths);
    joined_.setZero(rows_.size(), 2 * width_);
    gates_.resize(rows_.size(), kGateCount * width_);
    cells_.resize(rows_.size(), width_);
    squashed_.resize(rows_.size(), width_);
    for (size_t step = 0; step + 1 < starts_.size(); ++step) {
      const size_t first = starts_[step];
      const size_t last = starts_[step + 1];
      for (size_t i = first; i < last; ++i) {
        std::ranges::copy(inputs[rows_[i].input], &joined_(i, 0));
        if (step > 0) std::copy_n(Half(states, rows_[i].previous), width_, &joined_(i, width_));
      }
      layer_.Apply(parameters, &joined_(first, 0), last - first, &gates_(first, 0));
      for (size_t i = first; i < last; ++i) {
        ApplyLogistic(&gates_(i, 0), kCandidate * width_);
        ApplyTanh(&gates_(i, kCandidate * width_), width_);
        Part(cells_, i) = Part(gates_, i, kInputGate) * Part(gates_, i, kCandidate);
        if (step > 0)
          Part(cells_, i) += Part(gates_, i, kForgetGate) * Part(cells_, rows_[i].previous);
        Part(squashed_, i) = Part(cells_, i).tanh();
        Part(states, rows_[i].word, leftward_) = Part(gates_, i, kOutputGate) * Part(squashed_, i);
      }
    }
  }

  // Uses up this direction's half of `state_gradient`.
  void Backward(const float* parameters, Grid& state_gradient, float* parameter_gradient,
                Matrix& input_gradient) {
    const Grid transposed = layer_.Transposed(parameters);
    Grid cell_gradient = Grid::Zero(rows_.size(), width_);
    Grid gate_gradient = Grid::Zero(rows_.size(), kGateCount * width_);
    Grid joined_gradient;
    for (size_t step = starts_.size() - 1; step-- > 0;) {
      const size_t first = starts_[step];
      const size_t last = starts_[step + 1];
      for (size_t i = first; i < last; ++i) {
        const auto in = Part(gates_, i, kInputGate);
        const auto forget = Part(gates_, i, kForgetGate);
        const auto out = Part(gates_, i, kOutputGate);
        const auto candidate = Part(gates_, i, kCandidate);
        const auto by_state = Part(state_gradient, rows_[i].word, leftward_);
        auto by_cell = Part(cell_gradient, i);
        by_cell += by_state * out * (1 - Part(squashed_, i).square());
        Part(gate_gradient, i, kInputGate) = by_cell * candidate * in * (1 - in);
        Part(gate_gradient, i, kOutputGate) = by_state * Part(squashed_, i) * out * (1 - out);
        Part(gate_gradient, i, kCandidate) = by_cell * in * (1 - candidate.square());
        if (step == 0) continue;
        Part(gate_gradient, i, kForgetGate) =
            by_cell * Part(cells_, rows_[i].previous) * forget * (1 - forget);
        Part(cell_gradient, rows_[i].previous) = by_cell * forget;
      }
      joined_gradient.setZero(last - first, 2 * width_);
      AddProduct(FactorOf(&gate_gradient(first, 0), last - first, layer_.outputs),
                 transposed.data(), layer_.inputs, joined_gradient.data());
      for (size_t i = first; i < last; ++i) {
        AddScaled(1, {&joined_gradient(i - first, 0), width_}, input_gradient[rows_[i].input]);
        if (step == 0) continue;
        AddScaled(1, {&joined_gradient(i - first, width_), width_},
                  {Half(state_gradient, rows_[i].previous), width_});
      }
    }
    layer_.AddGradient(joined_, gate_gradient.data(), parameter_gradient);
  }

 private:
  struct Row {
    size_t input;     // The row of the inputs that it reads.
    size_t word;      // The word whose context it gives.
    size_t previous;  // The same sentence's row one step earlier, if any.
  };

  Eigen::Map<GridRow> Part(Grid& grid, size_t row, size_t part = 0) const {
    return {&grid(row, part * width_), static_cast<Eigen::Index>(width_)};
  }

  float* Half(Grid& by_word, size_t row) const {
    return Part(by_word, rows_[row].word, leftward_).data();
  }

  void Arrange(std::span<const uint32_t> lengths) {
    rows_.clear();
    starts_ = {0};
    for (size_t step = 0; step < lengths[0]; ++step) {
      size_t before = 0;
      for (size_t i = 0; i < lengths.size() && lengths[i] > step; before += lengths[i++]) {
        const size_t word = before + (leftward_ ? lengths[i] - 1 - step : step);
        rows_.push_back(
            {word + 2 * i + (leftward_ ? 2 : 0), word, step == 0 ? 0 : starts_[step - 1] + i});
      }
      starts_.push_back(rows_.size());
    }
  }

  Layer layer_;
  bool leftward_;
  size_t width_;
  std::vector<Row> rows_;
  std::vector<size_t> starts_;  // The first row of each step, then the number of rows.
  Grid joined_;                 // The input and the last state.
  Grid gates_;
  Grid cells_;
  Grid squashed_;
};

}  // namespace context_network

struct ContextNetwork::Pass {
  explicit Pass(size_t width)
      : layers(width), lstms{Lstm(layers.rightward, false), Lstm(layers.leftward, true)} {}

  Layers layers;
  std::array<Lstm, 2> lstms;
  Grid states;
  Grid hidden;
};

size_t ContextNetwork::ParameterCount(size_t width) { return Layers(width).output.end(); }

std::vector<float> ContextNetwork::InitialParameters(size_t dimensions, Random& random) {
  const size_t width = PaddedWidth(dimensions);
  const Layers layers(width);
  std::vector<float> parameters(layers.output.end());
  const auto randomize = [&](const Layer& layer, size_t outputs) {
    const double bound = std::sqrt(3.0 / layer.inputs);
    for (size_t row = layer.offset; row < layer.biases(); row += layer.outputs) {
      for (size_t i = 0; i < outputs; ++i) parameters[row + i] = (2 * random.Uniform() - 1) * bound;
    }
  };
  for (const Layer& layer : {layers.rightward, layers.leftward, layers.hidden}) {
    randomize(layer, layer.outputs);
  }
  randomize(layers.output, dimensions);
  return parameters;
}

ContextNetwork::ContextNetwork(size_t width) : pass_(std::make_unique<Pass>(width)) {}
ContextNetwork::ContextNetwork(ContextNetwork&&) noexcept = default;
ContextNetwork::~ContextNetwork() = default;

Matrix ContextNetwork::Forward(std::span<const float> parameters, std::span<const uint32_t> lengths,
                               const Matrix& inputs) {
  auto& [layers, lstms, states, hidden] = *pass_;
  const size_t words = inputs.rows() - 2 * lengths.size();
  states.resize(words, layers.hidden.inputs);
  for (Lstm& lstm : lstms) lstm.Forward(parameters.data(), lengths, inputs, states);
  hidden.resize(words, layers.hidden.outputs);
  layers.hidden.Apply(parameters.data(), states.data(), words, hidden.data());
  hidden = hidden.max(0.0F);
  Matrix contexts(words, layers.output.outputs);
  layers.output.Apply(parameters.data(), hidden.data(), words, contexts[0].data());
  return contexts;
}

void ContextNetwork::Backward(std::span<const float> parameters, const Matrix& context_gradient,
                              std::span<float> parameter_gradient, Matrix& input_gradient) {
  auto& [layers, lstms, states, hidden] = *pass_;
  Grid hidden_gradient = layers.output.Backward(
      parameters.data(), hidden, context_gradient[0].data(), parameter_gradient.data());
  // The rectifier's slope. Eigen does not vectorise select(), whose branches are hard to predict.
  hidden_gradient *= (hidden * 1e30F).min(1.0F);
  Grid state_gradient = layers.hidden.Backward(parameters.data(), states, hidden_gradient.data(),
                                               parameter_gradient.data());
  for (Lstm& lstm : lstms) {
    lstm.Backward(parameters.data(), state_gradient, parameter_gradient.data(), input_gradient);
  }
}

ContrastGradient ContrastContexts(const Matrix& contexts, const Matrix& targets,
                                  float negative_weight) {
  const size_t words = contexts.rows();
  const size_t width = contexts.width();
  const size_t negatives = targets.rows() - words;
  ContrastGradient gradient = {Matrix(words, width), Matrix(targets.rows(), width)};
  for (size_t i = 0; i < words; ++i) {
    const float error = -1 / (1 + std::exp(std::min(Dot(contexts[i], targets[i]), 30.0F)));
    AddScaled(error, targets[i], gradient.contexts[i]);
    AddScaled(error, contexts[i], gradient.targets[i]);
  }
  const Grid transposed = ViewOf(targets).bottomRows(negatives).transpose();
  Grid errors = Grid::Zero(words, negatives);
  AddProduct(FactorOf(contexts[0].data(), words, width), transposed.data(), negatives,
             errors.data());
  ApplyLogistic(errors.data(), errors.size());
  errors *= negative_weight;
  const Factor factor = FactorOf(errors.data(), words, negatives);
  AddProduct(factor, targets[words].data(), width, gradient.contexts[0].data());
  AddProduct(factor.Transposed(), contexts[0].data(), width, gradient.targets[words].data());
  return gradient;
}

}  // namespace scales
