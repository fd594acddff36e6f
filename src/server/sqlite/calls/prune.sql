insert into marks values ('pruned_to', 0) on conflict do update set value = iif(:from_start, 0, value);

with batch as (
  select * from scores where id > (select value from marks where name = 'pruned_to') order by id limit :batch
)
select max(id) as last_id, iif(count(*) = :batch and posted_at < :before, 'true', 'false') as more from batch;

select json_group_array(id) as doomed from scores
where id > (select value from marks where name = 'pruned_to') and id <= :last_id and +posted_at < :before
  and not (select hidden from players where id = player_id)
  and not exists (
    select 1 from seats
    where player_id = scores.player_id and scores.day > 0
      and scores.day >= (select open_week - 7 from groups where id = group_id))
  and not exists (
    select 1 from standings held indexed by standings_by_player
    where player_id = scores.player_id and score_id = scores.id
      and (board, day) in (values (mode || edition, scores.day), (mode || edition || '/week', week),
        ('stack-rare' || edition, 0), ('stack-rare' || edition || '/week', week))
      and (day = 0 or sort_key = (select min(sort_key) from standings where board = held.board and day = held.day)));

insert or ignore into closed_claims (claim, day, player_id, week)
select claim, 0, player_id, week from scores
where id in (select value from json_each(:doomed)) and day = 0 order by attempt;

delete from scores where id in (select value from json_each(:doomed));

select changes() as deleted;

update marks set value = iif(:more, :last_id, 0) where name = 'pruned_to';
