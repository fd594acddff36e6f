-- Follows link.sql. A former player who is left with no device becomes part of the code's player.
select (
  select id from players
  where id = :former_id and not hidden and not exists (select 1 from devices where player_id = :former_id)
) as merged_id;

select
  (select json_quote(public_id) from players where id = :merged_id) as merged,
  (select json_quote(public_id) from players where id = :player_id) as heir;

-- A hidden player's rows are on no board, and their rare words pass to the next finders.
update players set hidden = 1 where id = :merged_id and (select hidden from players where id = :player_id);

-- A player has one go at a Daily, and the first stands, even if it has been removed.
delete from scores
where player_id = :merged_id and day > 0 and replace(claim, :merged, :heir) in (select claim from closed_claims);

delete from scores where id in (
  select iif((own.posted_at, own.id) < (other.posted_at, other.id), other.id, own.id)
  from scores own cross join scores other on other.claim = replace(own.claim, :merged, :heir)
  where own.player_id = :merged_id and own.day > 0);

update or replace closed_claims set claim = replace(claim, :merged, :heir)
where :merged is not null and day > 0 and claim like '%/' || :merged;

select json_group_array(score_id) as placed from standings where player_id = :merged_id;

delete from standings where player_id = :merged_id;

update scores set player_id = :player_id, claim = iif(day > 0, replace(claim, :merged, :heir), claim)
where player_id = :merged_id;

insert into offers select * from entries where score_id in (select value from json_each(:placed))
order by sort_key, score_id;

delete from logs where score_id in (
  select value from json_each(:placed)
  except select score_id from standings where player_id = :player_id and board not like 'stack-rare%');

update or ignore reports set reporter = :heir where reporter = :merged;

delete from reports where reporter = :merged;

update or ignore winners set player_id = :player_id where player_id = :merged_id;

update members set player_id = :player_id where id in (
  select id from members
  where player_id = :merged_id and group_id not in (select group_id from members where player_id = :player_id)
  order by id limit max(0, :most_groups - (select count(*) from members where player_id = :player_id)));

delete from players where id = :merged_id;
