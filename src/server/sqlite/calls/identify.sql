select 'true' as unlinked from devices where key_hash = unhex(:key_hash) and player_id is null;

select json_object('player', public_id, 'hidden', json(iif(hidden, 'true', 'false'))) as found
from players where id = (select player_id from keys where key_hash = unhex(:key_hash));
