-- Codes free-text answers to "How was it?" onto five labels. An answer is set aside, with a NULL
-- label, if it has no word on the scale or its words pull both ways. Needs answers(id, body).
WITH labels AS MATERIALIZED (SELECT * FROM scale_labels('terrible', 'excellent', 5)),
readings AS (
  SELECT a.id, a.body, avg(m.position) AS position, max(m.position) - min(m.position) AS spread
  FROM answers a LEFT JOIN scale_mentions(a.body) m ON scale_compare(m.word, 'good') IS NOT NULL
  GROUP BY a.id
),
nearest AS (
  SELECT r.id, r.body, r.spread, l.label, l.rank, min(abs(l.position - r.position))
  FROM readings r, labels l
  GROUP BY r.id
)
SELECT id, body, iif(spread < 0.5, rank, NULL) AS rank, iif(spread < 0.5, label, NULL) AS label
FROM nearest
ORDER BY id;
