#include "core/meaning/clause.h"

#include <utility>

#include "core/base/split.h"

namespace scales {
namespace {

constexpr int kLongestChain = 6;

// Verbs whose negation passes to the clause below: "I don't think it is clean" means it is not.
constexpr std::string_view kRaisingVerbs =
    "think thought believe believed say said call called consider considered feel felt seem seems "
    "seemed appear appears appeared look looks looked find found suppose guess expect describe "
    "imagine reckon sound sounds sounded smell smelled smelt taste tasted get got be is are was "
    "were "
    "been keep kept make made stay going";

bool IsJoining(const Token& token) {
  return token.pos == Pos::kCconj || token.pos == Pos::kAdv || token.word == ",";
}

bool IsNominal(const Token& token) {
  return token.pos == Pos::kNoun || token.pos == Pos::kPropn || token.pos == Pos::kPron;
}

}  // namespace

Clauses::Clauses(std::span<const Token> tokens)
    : tokens_(tokens), first_child_(tokens.size(), kNoHead), next_sibling_(tokens.size(), kNoHead) {
  for (int child = static_cast<int>(tokens.size()) - 1; child >= 0; --child) {
    if (tokens[child].head == kNoHead) continue;
    next_sibling_[child] = std::exchange(first_child_[tokens[child].head], child);
  }
}

template <typename Test>
int Clauses::FindChild(int parent, const Test& test) const {
  int child = first_child_[parent];
  while (child != kNoHead && !test(child)) child = next_sibling_[child];
  return child;
}

int Clauses::ChildBy(int parent, Relation relation) const {
  return FindChild(parent, [&](int child) { return tokens_[child].relation == relation; });
}

int Clauses::Subject(int predicate) const {
  const int subject = ChildBy(predicate, Relation::kNsubj);
  const bool relative = subject != kNoHead && tokens_[predicate].relation == Relation::kAcl &&
                        IsOneOf(tokens_[subject].word, "which that who");
  return relative ? tokens_[predicate].head : subject;
}

int Clauses::Target(int head) const {
  if (tokens_[head].pos == Pos::kAdv && tokens_[head].relation == Relation::kAdvmod) {
    return tokens_[head].head;
  }
  for (int at = head, step = 0; step < kLongestChain; ++step) {
    const Token& token = tokens_[at];
    if (const int subject = Subject(at); subject != kNoHead && token.relation != Relation::kAmod) {
      return subject;
    }
    if (token.head == kNoHead) break;
    // A list hangs from its first item, but in "the room was big, the food hot and tasty" the last
    // word goes with the one before it.
    if (token.relation == Relation::kConj) {
      int before = at - 1;
      while (before > token.head && IsJoining(tokens_[before])) --before;
      if (before > token.head && tokens_[before].pos == Pos::kAdj) {
        at = before;
        continue;
      }
    }
    if (token.relation == Relation::kXcomp) {
      if (const int object = ChildBy(token.head, Relation::kObj); object != kNoHead) return object;
    } else if (IsNominal(tokens_[token.head]) && token.relation != Relation::kConj &&
               token.relation != Relation::kParataxis) {
      return token.head;
    } else if (token.relation != Relation::kConj && token.relation != Relation::kAmod &&
               token.relation != Relation::kParataxis) {
      break;
    }
    at = token.head;
  }
  // Fragments such as "Room spotless" have no verb to guide the parser.
  if (head + 1 < std::ssize(tokens_) && tokens_[head + 1].pos == Pos::kNoun) return head + 1;
  return head > 0 && tokens_[head - 1].pos == Pos::kNoun ? head - 1 : kNoHead;
}

int Clauses::Predicate(int index) const {
  const Token& token = tokens_[index];
  if (token.relation != Relation::kAmod || token.head == kNoHead) return index;
  // "not a clean room" denies "clean", but "the clean room was not ready" and "I did not like the
  // small room" do not.
  const int noun = token.head;
  const int verb = tokens_[noun].head;
  const bool is_had = tokens_[noun].relation == Relation::kObj && verb != kNoHead &&
                      IsOneOf(tokens_[verb].word, "have has had get got offer provide make");
  const int article = ChildBy(noun, Relation::kDet);
  return is_had && (article == kNoHead || tokens_[article].word != "the") ? verb : noun;
}

bool Clauses::IsDenied(int predicate, int outside_first, int outside_last) const {
  const auto denies = [&](int child) {
    const Token& token = tokens_[child];
    if (child >= outside_first && child <= outside_last) return false;
    if (token.relation == Relation::kNsubj) {
      return IsOneOf(token.word, "nothing nobody none neither") ||
             FindChild(child, [&](int below) {
               return IsOneOf(tokens_[below].word, "no neither");
             }) != kNoHead;
    }
    const bool granted =
        child + 1 < std::ssize(tokens_) && IsOneOf(tokens_[child + 1].word, "only just merely");
    // "No, it was fine" answers a question; "no clean towels" denies.
    const bool answers = token.word == "no" && token.relation != Relation::kDet;
    return IsNegator(token.word) && !granted && !answers &&
           child < std::max(predicate, outside_first);
  };
  return FindChild(predicate, denies) != kNoHead;
}

bool Clauses::IsDeniedFromAbove(int predicate) const {
  bool denied = false;
  for (int at = predicate, step = 0; step < kLongestChain && tokens_[at].head != kNoHead; ++step) {
    const Relation relation = tokens_[at].relation;
    const int verb = tokens_[at].head;
    if (relation != Relation::kCcomp && relation != Relation::kXcomp) break;
    if (IsOneOf(tokens_[verb].word, "doubt doubted"))
      denied = !denied;
    else if (!IsOneOf(tokens_[verb].word, kRaisingVerbs))
      break;
    // "I can't believe how clean it was" grants it.
    const bool amazed =
        tokens_[verb].word == "believe" && FindChild(verb, [&](int child) {
                                             return IsOneOf(tokens_[child].word, "can could");
                                           }) != kNoHead;
    if (!amazed && IsDenied(verb, 0, -1)) denied = !denied;
    at = verb;
  }
  return denied;
}

bool Clauses::IsWished(int predicate) const {
  const auto wishes = [&](int child) {
    return tokens_[child].relation == Relation::kAux &&
           IsOneOf(tokens_[child].word, "could can should might");
  };
  if (FindChild(predicate, wishes) != kNoHead) return true;
  const int verb = tokens_[predicate].head;
  if (verb == kNoHead || tokens_[predicate].relation == Relation::kConj) return false;
  // "I've had better" and "we have stayed in cleaner hotels" set other things above this one.
  const auto is_perfect = [&](int child) { return IsOneOf(tokens_[child].word, "have 've"); };
  if (IsOneOf(tokens_[verb].word, "seen had stayed eaten tasted heard known met") &&
      FindChild(verb, is_perfect) != kNoHead) {
    return true;
  }
  return IsOneOf(tokens_[verb].word,
                 "wish wished expected expecting hoped hoping need needs needed "
                 "deserve deserves deserved") ||
         (tokens_[verb].pos == Pos::kVerb && FindChild(verb, wishes) != kNoHead);
}

void Clauses::ApplyScope(Phrase& phrase) const {
  if (phrase.exceeded) return;
  // "not clean or quiet" denies both; "not clean but quiet" and "not clean and noisy" do not.
  int word = phrase.head;
  if (const int joint = ChildBy(word, Relation::kCc);
      tokens_[word].relation == Relation::kConj && tokens_[word].head != kNoHead &&
      joint != kNoHead && tokens_[joint].word == "or" && Subject(word) == kNoHead) {
    word = tokens_[word].head;
  }
  const int predicate = Predicate(word);
  if (!phrase.negated) {
    const bool denied = IsDenied(word, phrase.first, phrase.last) ||
                        (predicate != word && IsDenied(predicate, phrase.first, phrase.last));
    phrase.negated = denied != IsDeniedFromAbove(predicate);
  }

  if (phrase.comparison != Comparison::kComparative && !phrase.lessened) {
    // "It has never been this quiet" grants it.
    if (word >= 3 && tokens_[word - 3].word == "never" && tokens_[word - 2].word == "been" &&
        IsOneOf(tokens_[word - 1].word, "this so")) {
      phrase.negated = false;
    }
    const int verb = tokens_[predicate].head;
    phrase.wished = !phrase.negated && verb != kNoHead &&
                    tokens_[predicate].relation == Relation::kCcomp &&
                    IsOneOf(tokens_[verb].word, "wish wished");
    return;
  }
  const int above = tokens_[predicate].head;
  const bool wished = IsWished(predicate);
  const bool denied_wish = wished && above != kNoHead && IsDenied(above, 0, -1) &&
                           tokens_[predicate].relation != Relation::kConj;
  const auto is_never = [&](int child) { return tokens_[child].word == "never"; };
  const bool never = FindChild(predicate, is_never) != kNoHead ||
                     (above != kNoHead && FindChild(above, is_never) != kNoHead);
  if ((phrase.negated && (wished || never)) || denied_wish) {
    // "Couldn't be better" and "never been happier" are superlatives.
    phrase.negated = false;
    phrase.comparison = Comparison::kSuperlative;
  } else {
    phrase.wished = wished;
  }
}

}  // namespace scales
