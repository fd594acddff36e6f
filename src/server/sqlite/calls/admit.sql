select iif(hidden, 'true', 'false') as hidden from players where key_hash = unhex(:key_hash);

select 'true' as closed from closed_claims where claim = :claim;

select json_object(
  'mine', json(iif(key_hash = unhex(:key_hash), 'true', 'false')),
  'attempt', attempt, 'log_length', log_length, 'log_hash', lower(hex(log_hash))
) as latest
from scores cross join players on players.id = player_id
where claim = :claim order by attempt desc limit 1;

select ranked as same from ranked_results where id = (
  select scores.id from scores cross join players on players.id = player_id
  where claim = :claim and log_hash = unhex(:log_hash) and key_hash = unhex(:key_hash));
