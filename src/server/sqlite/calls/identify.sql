select iif(player_id is null, 'true', 'false') as unlinked, iif(erased, 'true', 'false') as erased,
  json_object('name', name, 'date', coalesce(last_seen, '')) as seen
from devices where key_hash = unhex(:key_hash);

select json_object('player', public_id, 'hidden', json(iif(hidden, 'true', 'false'))) as found
from players where id = (select player_id from keys where key_hash = unhex(:key_hash));
