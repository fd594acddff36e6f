select json_object(
  'acts_as', players.public_id,
  'unlinked', json(iif(id is null, 'true', 'false')), 'erased', json(iif(erased, 'true', 'false'))
) as undo
from devices left join players on id = player_id
where devices.key_hash = unhex(:key_hash) and players.public_id is not :player;

select iif(hidden, 'true', 'false') as hidden from players where public_id = :player;

select 'true' as closed from closed_claims
where claim = :claim and (player_id is null or player_id is not (select id from players where public_id = :player));

select coalesce(
  (select week from closed_claims where claim = :claim),
  (select week from scores where claim = :claim order by attempt limit 1)
) as week;

select json_object(
  'mine', json(iif(public_id = :player, 'true', 'false')),
  'attempt', attempt, 'log_length', log_length, 'log_hash', lower(hex(log_hash))
) as latest
from scores cross join players on players.id = player_id
where claim = :claim order by attempt desc limit 1;

select ranked as same from ranked_results where id = (
  select scores.id from scores cross join players on players.id = player_id
  where claim = :claim and log_hash = unhex(:log_hash) and public_id = :player);
