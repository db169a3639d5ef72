#include "tests/support/database.h"

namespace scales::test {
namespace {

struct Exchange {
  const char* question;
  const char* answer;
  const char* meaning;
};

void ExpectMeanings(std::initializer_list<Exchange> exchanges) {
  Database db;
  for (const auto& [question, answer, meaning] : exchanges) {
    EXPECT_EQ(db.Text("SELECT iqap_answer(?, ?)", {question, answer}), meaning)
        << question << ' ' << answer << '\n'
        << db.Text("SELECT iqap_explain(?, ?)", {question, answer});
  }
}

TEST(Answers, CompareIntensityOnTheQuestionsSide) {
  ExpectMeanings({{"Was it clean?", "Spotless.", "yes"},
                  {"Was it excellent?", "It was okay.", "no"},
                  {"Was it bad?", "It was horrible.", "yes"},
                  {"Was it cold?", "It was warm.", "no"},
                  {"Was it good?", "It was very good.", "yes"},
                  {"Was it scorching?", "It was warm.", "no"},
                  {"Was it very dirty?", "It was slightly dirty.", "no"},
                  {"good", "superb", "yes"},
                  {"Was it good?", "It was a disaster.", "no"},
                  {"Was it good?", "I loved it.", "yes"},
                  {"IS THE ROOM CLEAN", "filthy!!", "no"}});
}

TEST(Answers, FollowNegation) {
  ExpectMeanings({{"Was it warm?", "It wasn’t warm.", "no"},
                  {"Was it good?", "Not just good, it was superb.", "yes"},
                  {"Isn't it big?", "It's enormous.", "yes"},
                  {"Was it good?", "Not bad.", "yes"},
                  {"Was it superb?", "Not bad.", "no"},
                  {"Was it good?", "I've had better.", "no"},
                  {"Was it clean?", "I don't think it was clean.", "no"}});
}

TEST(Answers, TakeADirectYesOrNo) {
  ExpectMeanings({{"Was it clean?", "Yes, mostly.", "yes"},
                  {"Was it clean?", "Well, no.", "no"},
                  {"Was it clean?", "Not really.", "no"},
                  {"Was it clean?", "Absolutely.", "yes"},
                  {"Was it clean?", "Absolutely filthy.", "no"}});
}

TEST(Answers, PickTheWordsThatContrast) {
  ExpectMeanings({{"We had a long day and a bad lunch. Was your new room big? I keep wondering.",
                   "It was tiny.", "no"},
                  {"Was the old hotel quiet?", "The old hotel was cheap but very noisy.", "no"},
                  {"Is that an enormous garden?", "It is a garden.", "no"}});
}

TEST(Answers, AreUncertainWithoutBearing) {
  ExpectMeanings({{"Was it clean?", "It was purple.", "uncertain"},
                  {"Was it big?", "It was friendly.", "uncertain"},
                  {"Was it clean?", "It was loud.", "uncertain"},
                  {"Was it quiet?", "It was wooden.", "uncertain"},
                  {"Was it clean?", "I don't know.", "uncertain"},
                  {"Was it clean?", "It was zorpy.", "uncertain"},
                  {"Was it cheap?", "It cost $2.", "uncertain"},
                  {"Was it clean?", "", "uncertain"},
                  {"", "", "uncertain"}});
}

TEST(Answers, KeepTheThesisRuleAsAMethod) {
  Database db;
  EXPECT_EQ(
      db.Text(R"(SELECT iqap_answer('Was it bad?', 'Horrible.', NULL, '{"method": "wilkinson"}'),
                              iqap_answer('Was it good?', 'Superb.', NULL, '{"method": "wilkinson"}'),
                              iqap_answer(NULL, 'Superb.'))"),
      "no|yes|NULL");
}

TEST(Answers, AreExplained) {
  Database db;
  EXPECT_EQ(db.Text("SELECT e->>'answer', e->>'rule', e->>'question_word', e->>'answer_phrase', "
                    "e->>'negated', "
                    "e->>'answer_position' < 0, e->>'confidence' > 0.5 "
                    "FROM (SELECT iqap_explain('Was it clean?', 'It was not very clean.') AS e)"),
            "no|negated|clean|not very clean|1|1|1");
}

}  // namespace
}  // namespace scales::test
