select
  (select player_id from codes where code_hash = unhex(:code_hash) and not used) as player_id,
  (select player_id from keys where key_hash = unhex(:device ->> 'key_hash')) as former_id;

select '{}' as undo where :player_id is null;

update codes set used = 1 where code_hash = unhex(:code_hash) and expires_ms is not null;

insert or replace into devices values (unhex(:device ->> 'key_hash'), :device ->> 'id', :player_id, :device ->> 'date');

select (select :former_id where not exists (select 1 from devices where player_id = :former_id)) as abandoned_id;

update members set player_id = :player_id where id in (
  select id from members
  where player_id = :abandoned_id and group_id not in (select group_id from members where player_id = :player_id)
  order by id limit max(0, :most_groups - (select count(*) from members where player_id = :player_id)));

delete from members where player_id = :abandoned_id;

select 'true' as found;
