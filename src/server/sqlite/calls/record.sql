select json_object(
  'rules', rules, 'mode', mode, 'seed', seed, 'log', log, 'hidden', json(iif(hidden, 'true', 'false'))
) as found
from scores join players on players.id = player_id left join logs on score_id = scores.id
where scores.id = :id;
