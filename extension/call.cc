#include "extension/call.h"

#include "core/text/unicode.h"
#include "extension/json.h"

namespace scales {
namespace {

constexpr size_t kMaxPhraseBytes = 1 << 20;
constexpr size_t kMaxOpenCorpora = 16;

}  // namespace

bool Call::IsNull(size_t index) const {
  return index >= arguments_.size() || arguments_[index] == nullptr ||
         sqlite3_value_type(arguments_[index]) == SQLITE_NULL;
}

std::string Call::Phrase(size_t index) const {
  if (Text(index).size() > kMaxPhraseBytes) throw TooBig("a word or phrase is over 1 MB");
  return Fold(Text(index));
}

std::vector<std::string> Call::Phrases(size_t index) const {
  const std::string_view text = Text(index);
  if (text.size() > kMaxPhraseBytes) throw TooBig("the list of words is over 1 MB");
  const size_t first = text.find_first_not_of(" \t\r\n");
  const bool is_json =
      first != std::string_view::npos && (text[first] == '[' || text[first] == '{');
  return WordsOf(is_json ? ParseJson(text, "the list of words") : Json(text), "the list of words");
}

std::optional<int64_t> Call::IntegerIfAny(size_t index) const {
  return IsNull(index) ? std::nullopt : WholeNumberOf(arguments_[index]);
}

int64_t Call::Integer(size_t index, std::string_view name, int64_t least, int64_t most) const {
  const auto whole = IntegerIfAny(index);
  if (whole && *whole >= least && *whole <= most) return *whole;
  throw Error(name, " must be a whole number from ", least, " to ", most, ", not ",
              Quoted(Text(index)));
}

const Model& Call::ModelOf(size_t index, View view) {
  if (IsNull(index)) {
    if (view == View::kAlone) throw Error("{\"prior\": false} needs a corpus");
    return English();
  }
  const auto fetch = [&](std::shared_ptr<OpenCorpus> open) -> const Model& {
    EndRead();
    reading_ = std::move(open);
    return *(model_ = cache_.Get(*reading_, view, monitor_));
  };
  const std::string_view name = Text(index);
  if (const auto kept = corpora_.find(name); kept != corpora_.end()) {
    try {
      return fetch(kept->second);
    } catch (const SqliteError& error) {
      // The corpus has been dropped or renamed since; finding it anew says so.
      if (error.code() != SQLITE_ERROR) throw;
    }
  }
  if (corpora_.size() >= kMaxOpenCorpora) corpora_.clear();
  auto open = std::make_shared<OpenCorpus>(FindCorpus(index));
  corpora_[std::string(name)] = open;
  return fetch(std::move(open));
}

const ScaleBook& Call::ScalesOf(size_t index) {
  if (held_ == nullptr || IsNull(index)) return ModelOf(index, View::kScalesOnly).scales;
  if (!held_->model || held_->corpus != Text(index)) {
    ModelOf(index, View::kScalesOnly);
    *held_ = {std::string(Text(index)), model_};
  }
  return held_->model->scales;
}

void Call::EndRead() {
  if (reading_) reading_->stamp.Reset();
}

}  // namespace scales
