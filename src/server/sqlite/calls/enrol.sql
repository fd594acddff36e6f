insert or ignore into players (key_hash, public_id, name)
values (unhex(:key_hash), :newcomer ->> 'player', :newcomer ->> 'name');
