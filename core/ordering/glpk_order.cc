// The program has a binary x(i, j) for "i is not after j". Without ties x(j, i) is 1 - x(i, j), so
// a pair needs one column. With ties it has two, and x(i, j) + x(j, i) >= 1. Transitivity is x(i,
// j) + x(j, k) - x(i, k) <= 1. Few of these rows ever bind, so each is added once it is broken.
#include "core/ordering/glpk_order.h"

#include <glpk.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <csetjmp>
#include <future>

namespace scales {
namespace {

constexpr double kRowTolerance = 1e-5;
// The node allowance keeps results the same on every machine. The clock only guards against a
// simplex that stalls.
constexpr int kMaxNodes = 2000;
constexpr int kMaxMilliseconds = 30'000;
constexpr int kMaxPivotsPerRound = 20'000;

// GLPK reports an error by a longjmp into Solve, so nothing that Solve calls may hold an object
// with a destructor while it calls GLPK.
class OrderProgram {
 public:
  OrderProgram(const Preferences& preferences, Levels& levels)
      : preferences_(preferences), size_(levels.size()), levels_(levels), columns_(size_ * size_) {
    int count = 0;
    for (size_t i = 0; i < size_; ++i) {
      for (size_t j = i + 1; j < size_; ++j) {
        columns_[i * size_ + j] = ++count;
        columns_[j * size_ + i] = preferences.allows_ties() ? ++count : -count;
      }
    }
    values_.resize(count + 1);
    known_.resize(count + 1);
    ForEachColumn([&](int column, size_t i, size_t j) { known_[column] = levels[i] <= levels[j]; });
  }

  // Frees the thread's whole GLPK environment, so it needs a thread that the host does not use.
  bool Solve() {
    if (glp_init_env() != 0) return false;
    glp_term_hook([](void*, const char*) { return 1; }, nullptr);
    glp_error_hook([](void* self) { std::longjmp(static_cast<OrderProgram*>(self)->escape_, 1); },
                   this);
    if (setjmp(escape_) == 0) {
      Build();
      optimal_ = SolveRelaxation() && (IsIntegral() ? KeepOrder() : BranchAndBound());
    }
    glp_free_env();
    return optimal_;
  }

  // May be called from any thread.
  void Stop() { stopped_ = true; }

 private:
  struct Term {
    size_t i, j;
    double factor;
  };

  template <typename Visit>
  void ForEachColumn(Visit visit) const {
    for (size_t cell = 0; cell < columns_.size(); ++cell) {
      if (columns_[cell] > 0) visit(columns_[cell], cell / size_, cell % size_);
    }
  }

  double X(size_t i, size_t j) const {
    const int column = columns_[i * size_ + j];
    return column > 0 ? values_[column] : 1 - values_[-column];
  }

  void Build() {
    program_ = glp_create_prob();
    glp_set_obj_dir(program_, GLP_MAX);
    glp_add_cols(program_, values_.size() - 1);
    ForEachColumn([&](int column, size_t i, size_t j) {
      const double gain = preferences_.before(i, j) + preferences_.tied(i, j);
      glp_set_col_kind(program_, column, GLP_BV);
      glp_set_obj_coef(program_, column, gain);
      // Each pair starts as it likes, which is optimal until there are rows.
      values_[column] = gain >= 0;
      glp_set_col_stat(program_, column, gain >= 0 ? GLP_NU : GLP_NL);
    });
  }

  void ReadValues(double (*value_of)(glp_prob*, int)) {
    for (size_t column = 1; column < values_.size(); ++column) {
      values_[column] = value_of(program_, column);
    }
  }

  // Adds the row "the terms sum to at most `bound`" if the present values break it.
  bool Require(std::initializer_list<Term> terms, double bound) {
    double sum = 0;
    for (const Term& term : terms) sum += term.factor * X(term.i, term.j);
    if (sum <= bound + kRowTolerance) return false;
    std::array<int, 4> columns{};  // GLPK counts from 1.
    std::array<double, 4> factors{};
    int count = 0;
    for (const Term& term : terms) {
      const int column = columns_[term.i * size_ + term.j];
      columns[++count] = std::abs(column);
      factors[count] = column > 0 ? term.factor : -term.factor;
      if (column < 0) bound -= term.factor;
    }
    const int row = glp_add_rows(program_, 1);
    glp_set_mat_row(program_, row, count, columns.data(), factors.data());
    glp_set_row_bnds(program_, row, GLP_UP, 0, bound);
    return true;
  }

  bool AddBrokenRows() {
    const bool ties = preferences_.allows_ties();
    bool added = false;
    for (size_t i = 0; i < size_; ++i) {
      // Without ties, the three rotations of a triangle are one row.
      const size_t first = ties ? 0 : i + 1;
      for (size_t j = first; j < size_; ++j) {
        if (j == i) continue;
        if (ties && i < j) added |= Require({{i, j, -1}, {j, i, -1}}, -1);
        for (size_t k = first; k < size_; ++k) {
          if (k != i && k != j) added |= Require({{i, j, 1}, {j, k, 1}, {i, k, -1}}, 1);
        }
      }
    }
    return added;
  }

  bool SolveRelaxation() {
    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.meth = GLP_DUALP;
    options.it_lim = kMaxPivotsPerRound;
    while (AddBrokenRows()) {
      if (stopped_ || glp_simplex(program_, &options) != 0) return false;
      if (glp_get_status(program_) != GLP_OPT) return false;
      ReadValues(glp_get_col_prim);
    }
    return true;
  }

  bool IsIntegral() const {
    return std::ranges::all_of(values_,
                               [](double x) { return std::min(x, 1 - x) < kRowTolerance; });
  }

  bool BranchAndBound() {
    glp_iocp options;
    glp_init_iocp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.tm_lim = kMaxMilliseconds;
    options.sr_heur = GLP_OFF;  // Rounding would accept orders that break rows not yet added.
    options.cb_func = [](glp_tree* tree, void* self) {
      static_cast<OrderProgram*>(self)->Guide(tree);
    };
    options.cb_info = this;
    glp_intopt(program_, &options);
    const int status = glp_mip_status(program_);
    if (status != GLP_OPT && status != GLP_FEAS) return false;
    ReadValues(glp_mip_col_val);
    return KeepOrder() && status == GLP_OPT;
  }

  void Guide(glp_tree* tree) {
    int nodes = 0;
    glp_ios_tree_size(tree, nullptr, nullptr, &nodes);
    if (stopped_ || nodes > kMaxNodes) {
      glp_ios_terminate(tree);
    } else if (glp_ios_reason(tree) == GLP_IROWGEN) {
      ReadValues(glp_get_col_prim);
      AddBrokenRows();
    } else if (glp_ios_reason(tree) == GLP_IHEUR && nodes == 1) {
      glp_ios_heur_sol(tree, known_.data());
    }
  }

  // Turns integral values into levels. False if they are not an order.
  bool KeepOrder() {
    if (AddBrokenRows()) return false;
    for (size_t i = 0; i < size_; ++i) {
      levels_[i] = 0;
      for (size_t j = 0; j < size_; ++j) levels_[i] += j != i && X(i, j) < 0.5;
    }
    // Ties leave gaps in these counts of earlier items.
    for (int gap = size_ - 1; gap > 0; --gap) {
      if (std::ranges::find(levels_, gap) != levels_.end()) continue;
      for (int& level : levels_) level -= level > gap;
    }
    return true;
  }

  const Preferences& preferences_;
  const size_t size_;
  Levels& levels_;
  std::vector<int> columns_;    // Of x(i, j). A negative one stands for 1 minus that column.
  std::vector<double> values_;  // By column.
  std::vector<double> known_;   // The starting order, by column.
  glp_prob* program_ = nullptr;
  std::jmp_buf escape_{};
  bool optimal_ = false;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

bool OptimizeWithGlpk(const Preferences& preferences, Levels& levels, Monitor& monitor) {
  OrderProgram program(preferences, levels);
  std::future<bool> optimal = std::async(std::launch::async, &OrderProgram::Solve, &program);
  try {
    do {
      monitor.Poll();
    } while (optimal.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready);
  } catch (...) {
    program.Stop();  // The future's destructor joins the thread.
    throw;
  }
  return optimal.get();
}

}  // namespace scales
