with listed as materialized (
  select score_id, sort_key from players cross join standings indexed by standings_by_player on player_id = players.id
  where public_id in (select value from json_each(:players)) and board = :board and day = :day
),
top as (
  select *, rank() over (order by sort_key) as rank from (select * from listed order by sort_key, score_id limit :limit)
),
mine as (
  select score_id, sort_key from standings indexed by standings_by_player
  where player_id = :caller_id
    and board = :board and day = :day
  order by sort_key, score_id limit 1
),
spans as (
  select sort_key / :histogram_span as span, count(*) as count from listed
  where :histogram_span is not null group by span
)
select
  (select count(*) from listed) as total,
  (select json_group_array(json_array(span, count)) from spans) as histogram,
  (select json_group_array(json_object('rank', rank, 'result', json(result)) order by sort_key, id)
   from top cross join results on id = score_id) as rows,
  (select json_object('rank', 1 + (select count(*) from listed where sort_key < mine.sort_key), 'result', json(result))
   from mine cross join results on id = score_id) as me;
