select (page_count - freelist_count) * page_size as database_bytes
from pragma_page_count, pragma_freelist_count, pragma_page_size;

select json_group_array(json_object('date', date(number * 86400, 'unixepoch'), 'players', players, 'games', games))
  as activity
from (
  select posted_at / 86400 as number, count(distinct player_id) as players, count(*) as games
  from scores where posted_at >= :activity_since group by number
);

with copies as (
  select id, min(id) over (partition by mode, day, log_hash) as original
  from scores where posted_at >= :copies_since and day > 0
),
causes as (
  select score_id as id, 1 as reports, null as same_as from reports
  union all
  select id, 0, original from copies where original < id
  union all
  select id, 0, null from scores where at_limit is not null
),
cases as (
  select scores.id, rules, mode, day, at_limit, reports, same_as
  from (select id, sum(reports) as reports, max(same_as) as same_as from causes group by id) causes
    cross join scores on scores.id = causes.id cross join players on players.id = player_id
  where not hidden and scores.id not in dismissals
  order by reports desc, at_limit is null, scores.id desc limit :limit
)
select json_group_array(json_object(
  'ranked', json((select ranked from ranked_results where id = cases.id)),
  'rules', rules, 'mode', mode, 'day', day, 'report_count', reports, 'same_as', same_as, 'at_limit', at_limit,
  'reasons', json((select json_group_array(reason) from (
    select reason from reports where score_id = cases.id and reason <> '' order by reporter limit 5)))
) order by reports desc, at_limit is null, id desc) as queue
from cases;

select json_group_array(json(player)) as hidden
from (select player from names where hidden order by id desc limit :limit);
