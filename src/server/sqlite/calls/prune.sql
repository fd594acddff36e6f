insert into marks values ('pruned_to', 0) on conflict do update set value = iif(:from_start, 0, value);

with batch as (
  select * from scores where id > (select value from marks where name = 'pruned_to') order by id limit :batch
)
select max(id) as last_id, iif(count(*) = :batch and posted_at < :before, 'true', 'false') as more from batch;

delete from scores
where id > (select value from marks where name = 'pruned_to') and id <= :last_id and +posted_at < :before
  and not (select hidden from players where id = player_id)
  and not exists (
    select 1 from members cross join groups on groups.id = group_id
    where player_id = scores.player_id and scores.day > 0 and scores.day >= open_week - 7)
  and not exists (
    select 1 from standings held
    where player_id = scores.player_id and score_id = scores.id
      and (day = 0 or sort_key = (select min(sort_key) from standings where board = held.board and day = held.day)));

select changes() as deleted;

update marks set value = iif(:more, :last_id, 0) where name = 'pruned_to';
