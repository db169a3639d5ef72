// The mixed integer program as Wilkinson (2017) prints it: eq. 2.8, and eq. 5.7 when ties are
// forbidden. It is the reference for SolveOrder's results and speed. It has no tie margin.
// To be fair to its speed, each pair is stated once, and the rows' constant C is the least that
// works.
#pragma once

#include <glpk.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "core/ordering/solver.h"

namespace scales {

class PrintedProgram {
 public:
  explicit PrintedProgram(const OrderProblem& problem) : size_(problem.size) {
    glp_set_obj_dir(program_.get(), GLP_MAX);
    for (size_t i = 0; i < size_; ++i) AddColumn(GLP_CV, 0, 0);
    // GLPK takes scores near 1e-15 for zero.
    double unit = 0;
    for (const double score : problem.scores) unit = std::max(unit, std::abs(score));
    const bool ties = problem.tie_margin >= 0;
    for (size_t i = 0; i < size_; ++i) {
      for (size_t j = i + 1; j < size_; ++j) {
        const bool synonyms = std::ranges::any_of(problem.synonyms, [&](const auto& pair) {
          return pair == std::pair(i, j) || pair == std::pair(j, i);
        });
        AddPair(i, j, unit == 0 ? 0 : problem.scores[i * size_ + j] / unit, ties && synonyms, ties);
      }
    }
  }

  // Dense ranks from 1, or nothing when GLPK proves no optimum in time.
  std::optional<std::vector<int>> Solve(int max_milliseconds = 10'000) {
    glp_iocp options;
    glp_init_iocp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.presolve = GLP_ON;
    options.tm_lim = max_milliseconds;
    glp_intopt(program_.get(), &options);
    if (glp_mip_status(program_.get()) != GLP_OPT) return std::nullopt;
    std::vector<std::pair<double, size_t>> places(size_);
    for (size_t i = 0; i < size_; ++i) places[i] = {glp_mip_col_val(program_.get(), i + 1), i};
    std::ranges::sort(places);
    std::vector<int> ranks(size_);
    int rank = 0;
    for (size_t i = 0; i < size_; ++i) {
      rank += i == 0 || places[i].first - places[i - 1].first > Gap() / 2;
      ranks[places[i].second] = rank;
    }
    return ranks;
  }

 private:
  // Stands in for the strict inequalities, which no solver has.
  double Gap() const { return 1.0 / (size_ + 1); }

  int AddColumn(int kind, double lowest, double gain) {
    const int column = glp_add_cols(program_.get(), 1);
    glp_set_col_bnds(program_.get(), column, GLP_DB, lowest, 1);
    glp_set_col_kind(program_.get(), column, kind);
    glp_set_obj_coef(program_.get(), column, gain);
    return column;
  }

  void AddRow(std::initializer_list<std::pair<int, double>> terms, int type, double bound) {
    std::vector<int> columns = {0};
    std::vector<double> factors = {0};
    for (const auto& [column, factor] : terms) {
      columns.push_back(column);
      factors.push_back(factor);
    }
    const int row = glp_add_rows(program_.get(), 1);
    glp_set_mat_row(program_.get(), row, terms.size(), columns.data(), factors.data());
    glp_set_row_bnds(program_.get(), row, type, bound, bound);
  }

  void AddPair(int i, int j, double score, bool synonyms, bool ties) {
    const double c = 1 + Gap();
    const double penalty = size_ * size_;  // Outweighs all the scores together.
    const int d = AddColumn(GLP_CV, -1, 0);
    const int w = AddColumn(GLP_BV, 0, synonyms ? -penalty : score);
    const int s = AddColumn(GLP_BV, 0, synonyms ? -penalty : -score);
    AddRow({{d, 1}, {j + 1, -1}, {i + 1, 1}}, GLP_FX, 0);
    AddRow({{d, 1}, {w, -c}}, GLP_UP, 0);
    AddRow({{d, 1}, {w, -c}}, GLP_LO, Gap() - c);
    AddRow({{d, 1}, {s, c}}, GLP_LO, 0);
    AddRow({{d, 1}, {s, c}}, GLP_UP, c - Gap());
    if (ties) return;
    const int u = AddColumn(GLP_CV, 0, 0);
    const int v = AddColumn(GLP_CV, 0, 0);
    const int y = AddColumn(GLP_BV, 0, 0);
    AddRow({{d, 1}, {u, -1}, {v, 1}}, GLP_FX, 0);
    AddRow({{u, 1}, {y, 1}}, GLP_UP, 1);
    AddRow({{v, 1}, {y, -1}}, GLP_UP, 0);
    AddRow({{u, 1}, {v, 1}}, GLP_LO, Gap());
  }

  size_t size_;
  std::unique_ptr<glp_prob, void (*)(glp_prob*)> program_{glp_create_prob(), glp_delete_prob};
};

}  // namespace scales
