-- Run by scripts/demo, in the sqlite3 shell from the project's root.
.mode box
.print '== Built-in English: no set-up =='
.echo on
SELECT word, position FROM scale_members('warm', 'hot');
SELECT rank, word FROM scale_order('huge, tiny, big, small');
SELECT iqap_answer('Was it good?', 'It was excellent.') AS answer;
SELECT phrase, target, negated, position, valence
FROM scale_mentions('The room was not very clean, but the staff were wonderful.');
.mode list
.headers off
SELECT scale_plot(label, position) FROM scale_labels('terrible', 'excellent', 5);
.echo off
.mode box
.headers on
.print
.print '== Your own text: made-up reviews whose writers say "glossish" =='
.read fixtures/reviews.sql
.echo on
CREATE VIRTUAL TABLE stays USING scale_corpus;
INSERT INTO stays(rowid, text, rating) SELECT id, body, stars FROM reviews;
SELECT json_extract(scale_train('stays'), '$.words') AS words_read;
SELECT rank, word, position FROM scale_order('glossish, dirty, spotless, clean', 'stays');
SELECT detail, doc_id, snippet FROM scale_evidence('glossish', 'clean', 'stays') WHERE doc_id;
SELECT r.hotel, round(avg(m.position), 2) AS cleanliness, count(*) AS mentions
FROM reviews r, scale_mentions(r.body, 'stays') m
WHERE m.scale = (SELECT scale FROM scale_lexicon('stays') WHERE word = 'clean')
GROUP BY 1;
