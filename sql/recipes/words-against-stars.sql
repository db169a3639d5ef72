-- Reviews whose words contradict their stars, often because the stars were read the wrong way round.
-- Needs reviews(id, hotel, day, stars, body), with 1 to 5 stars.
SELECT r.id, r.stars, round(avg(m.valence), 2) AS valence, r.body
FROM reviews r, scale_mentions(r.body) m
GROUP BY r.id
HAVING count(m.valence) >= 2
   AND (r.stars >= 4 AND avg(m.valence) < -0.3 OR r.stars <= 2 AND avg(m.valence) > 0.3)
ORDER BY r.id;
