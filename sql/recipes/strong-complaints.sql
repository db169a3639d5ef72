-- Complaints about breakfast that are at least as strong as "poor". FTS5 narrows the reviews first,
-- so only those are parsed. Needs reviews(id, hotel, day, stars, body).
CREATE VIRTUAL TABLE temp.review_search USING fts5(body, content='');
INSERT INTO review_search(rowid, body) SELECT id, body FROM reviews;

SELECT r.id, r.hotel, m.phrase, m.position
FROM review_search s JOIN reviews r ON r.id = s.rowid, scale_mentions(r.body) m
WHERE review_search MATCH 'breakfast'
  AND m.target = 'breakfast'
  AND m.position < 0
  AND scale_compare(m.phrase, 'poor') >= 0  -- NULL unless it is on a scale with "poor".
ORDER BY r.id;
