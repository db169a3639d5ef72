#include "tests/support/database.h"

namespace scales::test {
namespace {

TEST(Loading, AnswersAtOnceWithNoSetUp) {
  Database db;
  EXPECT_EQ(db.Text("SELECT word FROM scale_order('huge, tiny, big, small')"), "tiny small big huge");
  EXPECT_EQ(db.Text("SELECT iqap_answer('Was it good?', 'It was excellent.')"), "yes");
}

}  // namespace
}  // namespace scales::test
