update devices set name = :seen ->> 'name', last_seen = :seen ->> 'date'
where key_hash = unhex(:key_hash) and player_id is not null;
