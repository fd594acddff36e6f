select
  (select player_id from codes where code_hash = unhex(:code_hash) and not used) as player_id,
  (select player_id from keys where key_hash = unhex(:device ->> 'key_hash')) as former_id;

select '{}' as undo where :player_id is null;

update codes set used = 1 where code_hash = unhex(:code_hash) and expires_ms is not null;

insert or replace into devices (key_hash, public_id, player_id, date, name, last_seen)
values (unhex(:device ->> 'key_hash'), :device ->> 'id', :player_id, :device ->> 'date', :device ->> 'name',
  :device ->> 'date');

select 'true' as found;
