select coalesce(sum(count), 0) as total from tallies where board = :board and day = :day;

select json_group_array(json_array(span, count)) as histogram from (
  select band / :histogram_span as span, sum(count) as count from tallies
  where :histogram_span is not null and board = :board and day = :day group by span);

select concat('[', group_concat(concat('{"rank":', rank, ',"result":', result, '}') order by sort_key, id), ']') as rows
from (
  select score_id, sort_key, rank() over (order by sort_key) as rank
  from (select * from standings where board = :board and day = :day order by sort_key, score_id limit :limit)
) cross join results on id = score_id;

select json_object(
  'rank', 1
    + (select coalesce(sum(count), 0) from tallies where board = :board and day = :day and band < mine.band)
    + (select count(*) from standings
       where board = :board and day = :day and sort_key >= mine.band and sort_key < mine.sort_key),
  'result', json((select result from results where id = mine.score_id))
) as me
from (
  select * from standings indexed by standings_by_player
  where player_id = :caller_id
    and board = :board and day = :day
  order by sort_key, score_id limit 1
) mine;
