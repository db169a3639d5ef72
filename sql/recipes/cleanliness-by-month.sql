-- Cleanliness by hotel and month, from -1 (filthy) to 1 (spotless).
-- Needs reviews(id, hotel, day, stars, body).
SELECT r.hotel, strftime('%Y-%m', r.day) AS month,
       round(avg(m.position), 2) AS cleanliness, count(*) AS mentions
FROM reviews r, scale_mentions(r.body) m
WHERE m.scale = (SELECT scale FROM scale_lexicon WHERE word = 'clean')
GROUP BY 1, 2
ORDER BY 1, 2;
