-- The default patterns. Each relates the two words in its slots, x and y.
--
-- kind
--   weak-strong  y is the stronger
--   strong-weak  x is the stronger
--   scalemates   they share a scale
--   orientation  if they are opposites, x is the positive one
--   opposites    they lie on opposite sides of a scale
--
-- A word pattern is a run of words, in any case, with x and y once each.
--   and|or       one of these words (and/or means the same)
--   (,)          an optional part, which may hold several words and alternatives: (but|yet still)
--   is not       also matches "isn't"
-- It may have 16 words and 512 wordings.
--
-- The slots take two different plain adjectives (JJ) or two different plain adverbs (RB), never
-- "not". A last slot does not take a word that only modifies the next one, as "very" does in "well
-- but not very fast". A weak-strong or strong-weak pattern that starts with a slot does not match
-- after a negation, which turns it round: "not good or even decent".
--
-- A pattern that holds <, > or = is a Tregex (core/patterns/tregex.h) that captures the slots as =x
-- and =y. It runs on the phrase tree of a sentence of up to 200 tokens, and is cheap when it names
-- words in lower case, since sentences without them are passed over. A match that only repeats an
-- earlier one is dropped.
SELECT column1 AS pattern, column2 AS kind, column3 AS source FROM (VALUES
  -- Van Miltenburg (2015), as in table 2.1 of Wilkinson (2017).
  ('x (,) if not y',                           'scalemates',  'van-miltenburg'),
  ('x (,) and perhaps y',                      'scalemates',  'van-miltenburg'),
  ('x (,) but not y',                          'scalemates',  'van-miltenburg'),
  ('between x and y',                          'scalemates',  'van-miltenburg'),
  ('from x to y',                              'scalemates',  'van-miltenburg'),
  ('x (,) or at least y',                      'scalemates',  'van-miltenburg'),

  -- Sheinman and Tokunaga (2009), as in table 2.2. They were search queries, blind to commas.
  ('x (,) even y',                             'weak-strong', 'sheinman'),
  ('x (,) if not y',                           'weak-strong', 'sheinman'),
  ('x (,) almost y',                           'weak-strong', 'sheinman'),
  ('x (,) no (,) y',                           'weak-strong', 'sheinman'),
  ('x (,) perhaps y',                          'weak-strong', 'sheinman'),
  ('extremely x (,) y',                        'weak-strong', 'sheinman'),
  ('is|are x (,) but not y',                   'weak-strong', 'sheinman'),
  ('is|are very x (,) y',                      'weak-strong', 'sheinman'),
  ('x (,) sometimes y',                        'weak-strong', 'sheinman'),
  ('x (,) very y',                             'strong-weak', 'sheinman'),
  ('not x (,) but y enough',                   'strong-weak', 'sheinman'),
  ('x (,) unbelievably y',                     'strong-weak', 'sheinman'),
  ('(not) x (,) not even y',                   'strong-weak', 'sheinman'),
  ('(not) x (,) but still very y',             'strong-weak', 'sheinman'),

  -- De Melo and Bansal (2013), as in table 2.3.
  ('x (,) but not y',                          'weak-strong', 'de-melo'),
  ('x (,) if not y',                           'weak-strong', 'de-melo'),
  ('x (,) although not y',                     'weak-strong', 'de-melo'),
  ('x (,) though not y',                       'weak-strong', 'de-melo'),
  ('x (,) (and|or) even y',                    'weak-strong', 'de-melo'),
  ('x (,) (and|or) almost y',                  'weak-strong', 'de-melo'),
  ('not only x (,) but y',                     'weak-strong', 'de-melo'),
  ('not just x (,) but y',                     'weak-strong', 'de-melo'),
  ('not x (,) just y',                         'strong-weak', 'de-melo'),
  ('not x (,) but just y',                     'strong-weak', 'de-melo'),
  ('not x (,) still y',                        'strong-weak', 'de-melo'),
  ('not x (,) but still y',                    'strong-weak', 'de-melo'),
  ('not x (,) although still y',               'strong-weak', 'de-melo'),
  ('not x (,) though still y',                 'strong-weak', 'de-melo'),
  ('x (,) or very y',                          'strong-weak', 'de-melo'),

  -- Wilkinson (2017), table 5.1.
  ('x ones (,) y ones',                        'orientation', 'wilkinson'),
  ('too x or too y',                           'orientation', 'wilkinson'),
  ('x and y',                                  'orientation', 'wilkinson'),
  ('x or y',                                   'orientation', 'wilkinson'),

  -- This project's own.
  ('neither (too) x (,) nor (too) y',          'opposites',   'scales'),
  ('either (too|very) x or (too|very) y',      'opposites',   'scales'),
  ('whether x or y',                           'opposites',   'scales'),
  ('x (,) rather than y',                      'opposites',   'scales'),
  ('x instead of y',                           'opposites',   'scales'),
  ('x versus|vs|vs. y',                        'opposites',   'scales'),
  ('too x (,) or|nor too y',                   'opposites',   'scales'),
  ('x (,) (and|or) maybe|perhaps|possibly even y', 'weak-strong', 'scales'),
  ('x (,) bordering|verging on y',             'weak-strong', 'scales'),
  ('x (,) if|but|though not quite|exactly y',  'weak-strong', 'scales'),
  ('x (,) but|though by no means y',           'weak-strong', 'scales'),
  ('x (,) but|though nothing|hardly y',        'weak-strong', 'scales'),
  ('x (,) if|or|and (not) downright|outright y', 'weak-strong', 'scales'),
  ('not merely|simply x (,) but y',            'weak-strong', 'scales'),
  ('not x (,) or even y',                      'strong-weak', 'scales'),
  ('not x (,) (but) merely y',                 'strong-weak', 'scales'),
  ('not (even) x (,) let alone y',             'weak-strong', 'scales'),
  ('x (,) or at least y',                      'strong-weak', 'scales'),

  -- De Melo and Bansal's patterns made structural, after Shivade et al. (2015).
  -- "good for the price, but certainly not great"
  ('@ADJP < JJ=x !<< not|never|too !, not|never
      .+(",") (but|though|although|if .+(RB < certainly|definitely|still|just|perhaps|maybe|probably)
        (not .+(RB < really|quite|exactly|necessarily|truly|absolutely|yet) (JJ=y > @ADJP)))',
   'weak-strong', 'shivade'),
  -- "often, though perhaps not always"
  ('@ADVP <- RB=x !<< not|never|too !, not|never
      .+(",") (but|though|although|if .+(RB < certainly|definitely|still|perhaps|maybe|probably)
        (not .+(RB < quite|exactly|necessarily|yet) (RB=y >- @ADVP)))',
   'weak-strong', 'shivade'),
  -- "it was good, but it wasn't great"
  ('@ADJP < JJ=x !<< not|never|too !, not|never
      .+(",") (but|though|although . (it|they . (VBZ|VBD|VBP .+(RB < certainly|definitely|just)
        (not .+(RB < really|quite|exactly) (JJ=y >- @ADJP)))))',
   'weak-strong', 'shivade'),
  -- "a good film but not a great one"
  ('JJ=x !,, not . (NN|NNS < __=noun .+(",") (but|though|although|if .+(RB)
      (not .+(DT) (JJ=y [. one|ones | . ~noun]))))',
   'weak-strong', 'shivade'),
  -- "rude to guests and sometimes even hostile"
  ('@ADJP < JJ=x !,, not|never|no !<< not
      .+(","|CC) (sometimes|often|occasionally|perhaps|maybe . (even . (JJ=y > @ADJP)))',
   'weak-strong', 'shivade'),
  -- "not just good, it was great"
  ('@ADJP < (JJ=x , (only|just|merely , not))
      .+(","|":"|CC) (it|they . (VBZ|VBD|VBP .+(RB < downright|absolutely|simply|positively)
        (JJ=y >- @ADJP)))',
   'weak-strong', 'shivade'),
  -- "not only cold but downright freezing"
  ('@ADJP < (JJ=x , (only|just|merely , not))
      .+(",") (but . (even|downright|absolutely|positively|almost . (JJ=y > @ADJP)))',
   'weak-strong', 'shivade'),
  -- "not exactly great, but it was still pretty good"
  ('@ADJP < (JJ=x ,+(RB < quite|exactly|really|as) not)
      .+(",") (but|though|although .+(PRP|VBZ|VBD|VBP)
        (still .+(RB < very|pretty|quite|fairly|rather) (JJ=y > @ADJP)))',
   'strong-weak', 'shivade'),
  -- "not always, but still fairly often"
  ('@ADVP <- (RB=x ,+(RB < quite|exactly) not)
      .+(",") (but|though|although . (still .+(RB < very|pretty|quite|fairly) (RB=y >- @ADVP)))',
   'strong-weak', 'shivade'),
  -- "not huge, but it was certainly big enough"
  ('@ADJP < (JJ=x ,+(RB < quite|exactly|really) not)
      .+(",") (but|though|although .+(PRP|VBZ|VBD|VBP|RB) (JJ=y !, not . enough))',
   'strong-weak', 'shivade'),
  -- "not filthy, just a little dusty"
  ('@ADJP < (JJ=x ,+(RB < quite|exactly|really) not)
      .+(","|":"|CC) (just|merely .+(a|bit|little|slightly|somewhat) (JJ=y >- @ADJP !< little !. NN|NNS))',
   'strong-weak', 'shivade')
);
