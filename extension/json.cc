#include "extension/json.h"

#include "core/base/error.h"
#include "core/base/split.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

constexpr int kMaxJsonDepth = 16;
constexpr size_t kMaxJsonBytes = 16 << 20;
constexpr size_t kMaxJsonKeys = 10'000;  // An ordered object finds its keys by scanning.

// Checks the limits without building anything.
class JsonLimits : public nlohmann::json_sax<Json> {
 public:
  explicit JsonLimits(std::string_view what) : what_(what) {}

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_object(size_t size) override { return start_array(size); }
  bool end_object() override { return end_array(); }

  bool key(string_t&) override {
    if (++keys_ > kMaxJsonKeys) throw TooBig(what_, ": JSON has over ", kMaxJsonKeys, " keys");
    return true;
  }
  bool start_array(size_t) override {
    if (++depth_ > kMaxJsonDepth)
      throw TooBig(what_, ": JSON is nested over ", kMaxJsonDepth, " deep");
    return true;
  }
  bool end_array() override {
    --depth_;
    return true;
  }
  bool parse_error(size_t position, const std::string& token, const Json::exception&) override {
    throw Error(what_, ": malformed JSON at byte ", position, ", near ", Quoted(token),
                " (keys and strings take straight double quotes)");
  }

 private:
  std::string_view what_;
  int depth_ = 0;
  size_t keys_ = 0;
};

// Lists pasted from prose or code come with quotes and a closing full stop.
std::string BareWord(std::string_view item) {
  std::string word = Fold(item);
  for (const std::string_view mark : {"“", "”", "\uFEFF"}) {
    if (word.starts_with(mark)) word.erase(0, mark.size());
    if (word.ends_with(mark)) word.erase(word.size() - mark.size());
  }
  word.erase(word.find_last_not_of("\"'. ") + 1);
  return word.erase(0, word.find_first_not_of("\"' "));
}

}  // namespace

Json JsonObject(std::initializer_list<std::pair<const char*, Json>> members) {
  Json object = Json::object();
  for (const auto& [key, value] : members) object[key] = value;
  return object;
}

Json ParseJson(std::string_view text, std::string_view what) {
  if (text.size() > kMaxJsonBytes) throw TooBig(what, ": JSON is over 16 MB");
  JsonLimits limits(what);
  Json::sax_parse(text, &limits);
  return Json::parse(text);
}

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<std::string> WordsOf(const Json& list, std::string_view what) {
  std::vector<std::string> words;
  if (list.is_string()) {
    for (const std::string_view item : Split(list.get_ref<const std::string&>(), ",;\t\r\n")) {
      words.push_back(BareWord(item));
    }
  } else if (list.is_array()) {
    for (const Json& item : list) {
      if (item.is_null()) continue;
      if (!item.is_string()) throw Error(what, ": ", Quoted(Dump(item)), " is not a word");
      words.push_back(BareWord(item.get_ref<const std::string&>()));
    }
  } else {
    throw Error(what, " must be a JSON array or comma-separated text");
  }
  std::erase(words, "");
  return words;
}

}  // namespace scales
