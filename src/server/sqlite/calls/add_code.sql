select (select id from players where public_id = :player) as player_id;

insert or ignore into devices (key_hash, public_id, player_id, date, name, last_seen)
values (unhex(:device ->> 'key_hash'), :device ->> 'id', :player_id, :device ->> 'date', :device ->> 'name',
  :device ->> 'date');

delete from codes where expires_ms < :forget_before_ms;

delete from codes where player_id = :player_id and expires_ms is null and :expires_ms is null;

insert into codes (code_hash, player_id, expires_ms) values (unhex(:code_hash), :player_id, :expires_ms);
