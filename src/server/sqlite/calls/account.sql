select json_object(
  'name', name,
  'devices', json((
    select json_group_array(
      json_object('id', public_id, 'date', date, 'name', name, 'last_seen', last_seen) order by date, public_id)
    from (select * from devices where player_id = players.id order by date desc, public_id limit :limit))),
  'rosters', json((
    select json_group_array(json(roster) order by members.id)
    from members cross join rosters on rosters.id = group_id where player_id = players.id)),
  'has_recovery_code',
    json(iif(exists (select 1 from codes where player_id = players.id and expires_ms is null), 'true', 'false')),
  'ledger_tag', (select tag from ledgers where player_id = players.id)
) as found
from players where public_id = :player;
