select json_object('owner', json(player), 'expires_ms', expires_ms, 'used', json(iif(used, 'true', 'false'))) as found
from codes cross join names on id = player_id where code_hash = unhex(:code_hash);
