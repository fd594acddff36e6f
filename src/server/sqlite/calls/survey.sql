select (page_count - freelist_count) * page_size as database_bytes
from pragma_page_count, pragma_freelist_count, pragma_page_size;

select json_group_array(json_object('date', date(number * 86400, 'unixepoch'), 'players', players, 'games', games))
  as activity
from (
  select posted_at / 86400 as number, count(distinct player_id) as players, count(*) as games
  from scores where posted_at >= :activity_since group by number
);

select min(+id) as first_recent_id from scores where posted_at >= :recent_since;
