// scale_labels and scale_consensus.
#include "core/consensus/consensus.h"
#include "core/meaning/labels.h"
#include "extension/function.h"
#include "extension/functions/method_options.h"

namespace scales {
namespace {

constexpr size_t kMaxRankedItems = 1000;

void LabelRows(Call& call, Rows& rows) {
  const auto count = static_cast<int>(call.Integer(2, "n", 2, kMaxLabels));
  Options options(call.Text(4));
  const LabelOptions wanted{options.Flag("phrases").value_or(true)};
  const View view = ReadView(options);
  options.Finish();
  for (const auto& label : ChooseLabels(call.ModelOf(3, view), call.Phrase(0), call.Phrase(1),
                                        count, wanted, call.monitor())) {
    rows.Add(label.text, label.rank, Rounded(label.position));
  }
}

struct Survey {
  std::vector<std::string> informants;
  std::vector<FreeList> lists;
  Vocabulary items;
};

// json_group_array() hands a stored JSON array on as a string.
std::vector<std::string> ResponseWords(const Json& list, std::string_view what) {
  const bool is_quoted_array =
      list.is_string() && list.get_ref<const std::string&>().starts_with('[');
  return WordsOf(is_quoted_array ? ParseJson(list.get_ref<const std::string&>(), what) : list,
                 what);
}

Survey ReadSurvey(std::string_view text) {
  const Json responses = ParseJson(text, "responses");
  if (!responses.is_structured()) throw Error("responses must be a JSON array or object of lists");
  if (responses.size() > kMaxInformants)
    throw TooBig("there are over ", kMaxInformants, " responses");
  Survey survey;
  std::vector<std::vector<std::string>> prompts;
  size_t number = 0;
  for (const auto& entry : responses.items()) {
    const std::string name = responses.is_array() ? std::to_string(++number) : entry.key();
    const std::string what = "response " + Quoted(name);
    const Json& response = entry.value();
    if (response.is_null()) continue;
    prompts.emplace_back();
    if (response.is_object()) {
      if (!response.contains("items") || response.size() > (response.contains("prompts") ? 2 : 1)) {
        throw Error(what, " must have the key \"items\", and may have \"prompts\"");
      }
      if (response.size() == 2 && !response["prompts"].is_null())
        prompts.back() = ResponseWords(response["prompts"], what);
    }
    survey.informants.push_back(name);
    FreeList& list = survey.lists.emplace_back();
    for (const std::string& word :
         ResponseWords(response.is_object() ? response["items"] : response, what)) {
      list.items.push_back(survey.items.Add(word));
    }
  }
  for (size_t i = 0; i < prompts.size(); ++i) {
    for (const std::string& word : prompts[i]) {
      if (const auto item = survey.items.Find(word)) survey.lists[i].prompts.push_back(*item);
    }
  }
  return survey;
}

bool RanksEveryItem(const FreeList& list, size_t item_count) {
  std::vector<uint32_t> sorted = list.items;
  std::ranges::sort(sorted);
  return sorted.size() == item_count && std::ranges::adjacent_find(sorted) == sorted.end();
}

std::vector<std::vector<double>> RanksOf(const Survey& survey) {
  if (survey.items.size() > kMaxRankedItems)
    throw TooBig("a ranking has over ", kMaxRankedItems, " items");
  std::vector<std::vector<double>> ranks;
  for (const FreeList& list : survey.lists) {
    if (!RanksEveryItem(list, survey.items.size())) {
      throw Error("response ", Quoted(survey.informants[ranks.size()]), " must rank each of the ",
                  survey.items.size(), " items once");
    }
    ranks.emplace_back(list.items.size());
    for (size_t place = 0; place < list.items.size(); ++place)
      ranks.back()[list.items[place]] = place;
  }
  return ranks;
}

void ConsensusRows(Call& call, Rows& rows) {
  Options options(call.Text(1));
  const auto given = options.Choose<std::optional<bool>>(
      "kind", {{"guess", std::nullopt}, {"lists", false}, {"rankings", true}});
  options.Finish();
  const Survey survey = ReadSurvey(call.Text(0));
  if (survey.lists.empty()) return;
  const bool rankings = given.value_or(survey.lists.size() > 1 && survey.items.size() > 1 &&
                                       std::ranges::all_of(survey.lists, [&](const FreeList& list) {
                                         return RanksEveryItem(list, survey.items.size());
                                       }));
  const Consensus consensus =
      rankings ? RankingConsensus(RanksOf(survey), call.monitor())
               : FreeListConsensus(survey.lists, survey.items.size(), call.monitor());
  std::vector<std::pair<double, std::string_view>> items;
  for (uint32_t item = 0; item < survey.items.size(); ++item) {
    items.emplace_back(Rounded(consensus.item_scores[item]) * (rankings ? 1 : -1),
                       survey.items[item]);
  }
  std::ranges::sort(items);
  const double ratio = Rounded(consensus.eigenvalue_ratio);
  for (const auto& [key, item] : items)
    rows.Add("item", item, rankings ? key : -key, rankings || key < 0, ratio);
  for (size_t i = 0; i < survey.informants.size(); ++i) {
    rows.Add("informant", survey.informants[i], Rounded(consensus.competences[i]),
             consensus.competences[i] > 0, ratio);
  }
}

}  // namespace

Functions SurveyFunctions() {
  return {{},
          {{"scale_labels",
            {"label TEXT", "rank INTEGER", "position REAL"},
            {"low", "high", "n", "corpus", "options"},
            3,
            LabelRows},
           {"scale_consensus",
            {"kind TEXT", "item TEXT", "score REAL", "accepted INTEGER", "consensus REAL"},
            {"responses", "options"},
            1,
            ConsensusRows}}};
}

}  // namespace scales
