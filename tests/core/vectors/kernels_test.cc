#include "core/vectors/kernels.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/base/image.h"
#include "core/base/simd.h"
#include "core/vectors/noise.h"
#include "core/vectors/packed_matrix.h"
#include "tests/core/vectors/fixtures.h"

namespace scales {
namespace {

// Runs with nothing wider than the parameter.
class KernelTest : public testing::TestWithParam<Simd> {
  void SetUp() override { simd_in_use = std::min(widest_, GetParam()); }
  void TearDown() override { simd_in_use = widest_; }

  Simd widest_ = simd_in_use;
};

INSTANTIATE_TEST_SUITE_P(Targets, KernelTest,
                         testing::Values(Simd::kAvx512, Simd::kAvx2, Simd::kBaseline));

TEST_P(KernelTest, MatchesPlainLoopsAtEveryWidth) {
  for (size_t width = 1; width < 70; ++width) {
    const Matrix before = RandomMatrix(2, width);
    Matrix after = before;
    EXPECT_NEAR(Dot(before[0], before[1]), PlainDot(before[0], before[1]), 1e-5);
    AddScaled(0.5, after[0], after[1]);
    const float length = Normalize(after[0]);
    EXPECT_NEAR(length, std::sqrt(PlainDot(before[0], before[0])), 1e-5);
    for (size_t i = 0; i < width; ++i) {
      EXPECT_NEAR(after[0][i], before[0][i] / length, 1e-6);
      EXPECT_NEAR(after[1][i], before[1][i] + 0.5 * before[0][i], 1e-6);
    }
  }
}

TEST_P(KernelTest, NormalizesZeroAndExtremeVectors) {
  for (const float scale : {0.0F, 1e-30F, 1e30F}) {
    std::vector<float> x = {3 * scale, 4 * scale};
    EXPECT_FLOAT_EQ(Normalize(x), 5 * scale);
    EXPECT_FLOAT_EQ(x[1], scale == 0 ? 0 : 0.8);
  }
}

TEST_P(KernelTest, AddsRowsAndLargerElements) {
  const Matrix rows = RandomMatrix(2, 128);
  std::vector<float> sum(128, 1);
  const std::vector<const float*> pointers = {rows[0].data(), rows[1].data()};
  AddRows(2, pointers, sum);
  double larger = 0;
  for (size_t i = 0; i < sum.size(); ++i) {
    EXPECT_NEAR(sum[i], 1 + 2 * (rows[0][i] + rows[1][i]), 1e-5);
    larger += std::max(rows[0][i], rows[1][i]);
  }
  EXPECT_NEAR(SumOfLarger(rows[0], rows[1]), larger, 1e-4);
}

TEST_P(KernelTest, KeepsLargerElementsWithTheirLabel) {
  const Matrix rows = RandomMatrix(2, 32);
  std::vector<float> tops(rows[1].begin(), rows[1].end());
  std::vector<uint32_t> labels(32, 5);
  KeepLarger(2, rows[0], 7, tops, labels);
  KeepLarger(2, rows[0], 9, tops, labels);
  for (size_t i = 0; i < tops.size(); ++i) {
    EXPECT_EQ(tops[i], std::max(2 * rows[0][i], rows[1][i]));
    EXPECT_EQ(labels[i], 2 * rows[0][i] > rows[1][i] ? 7 : 5);
  }
}

TEST_P(KernelTest, MultipliesByATransposedFactor) {
  const Matrix left = RandomMatrix(5, 7);
  const Matrix right = RandomMatrix(5, 80, 2);
  Matrix sum(7, 80);
  AddProduct(Factor{left[0].data(), 5, 7, 7, 1}.Transposed(), right[0].data(), 80, sum[0].data());
  for (size_t i = 0; i < 7; ++i) {
    for (size_t j = 0; j < 80; ++j) {
      double expected = 0;
      for (size_t k = 0; k < 5; ++k) expected += left[k][i] * right[k][j];
      EXPECT_NEAR(sum[i][j], expected, 1e-5);
    }
  }
}

TEST_P(KernelTest, ContrastTakesALogisticStep) {
  const Matrix input = RandomMatrix(1, 32, 9);
  for (size_t count = 1; count < 15; ++count) {
    const Matrix before = RandomMatrix(count, 32);
    Matrix after = before;
    std::vector<float*> outputs;
    for (size_t k = 0; k < count; ++k) outputs.push_back(after[k].data());
    std::vector<float> step(32);
    Contrast(input[0], outputs, 0.1, 0.2, step.data());
    double expected_step = 0;
    for (size_t k = 0; k < count; ++k) {
      const double error = (k == 0) - 1 / (1 + std::exp(-PlainDot(input[0], before[k])));
      EXPECT_NEAR(after[k][31], before[k][31] + 0.1 * error * input[0][31], 3e-4);
      expected_step += 0.2 * error * before[k][31];
    }
    EXPECT_NEAR(step[31], expected_step, 2e-3);
  }
}

TEST_P(KernelTest, PackedRowsKeepTheirLengthsAndCosines) {
  for (const size_t width : {1, 17, 100, 4096}) {
    const Matrix matrix = RandomMatrix(4, width);
    const PackedMatrix packed(matrix);
    std::vector<float> projections(3);
    packed.ProjectAll(matrix[3], projections);
    for (size_t i = 0; i < 3; ++i) {
      const double cosine = PlainCosine(matrix[i], matrix[3]);
      EXPECT_NEAR(packed.Cosine(i, 3), cosine, 0.005);
      EXPECT_NEAR(projections[i] / packed.Length(3), cosine, 0.005);
      EXPECT_EQ(projections[i], packed.Project(i, matrix[3]));
      EXPECT_NEAR(packed.Row(i).back(), matrix[i].back(), 0.01);
    }
  }
}

TEST(PackedMatrixTest, ZeroRowHasCosineZero) {
  Matrix matrix(2, 3);
  matrix[1][0] = 2;
  const PackedMatrix packed(matrix);
  EXPECT_EQ(packed.Cosine(0, 0), 0);
  EXPECT_EQ(packed.Cosine(0, 1), 0);
  EXPECT_THAT(packed.Row(0), testing::ElementsAre(0, 0, 0));
  EXPECT_EQ(PackedMatrix(Matrix()).rows(), 0);
}

TEST(PackedMatrixTest, SurvivesAnImage) {
  PackedMatrix packed(RandomMatrix(3, 20));
  ImageWriter writer;
  writer(packed);
  PackedMatrix viewed;
  ImageReader(writer.bytes())(viewed);
  EXPECT_EQ(viewed.Row(2), packed.Row(2));
}

TEST(NoiseTest, DrawsByThreeQuarterPower) {
  const Noise noise(std::vector<int64_t>{81, 1, 16, 256});
  Random random(1);
  std::vector<double> draws(4);
  for (int i = 0; i < 100'000; ++i) draws[noise.Draw(random)] += 0.001;
  EXPECT_THAT(draws, testing::Pointwise(testing::DoubleNear(0.5), {27, 1, 8, 64}));
}

}  // namespace
}  // namespace scales
