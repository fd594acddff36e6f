-- The player who asks for a board, and the Dailies that they have posted.
select (select player_id from keys where key_hash = unhex(:key_hash)) as caller_id;

select json_quote(public_id) as own_id, json_quote(owner_acts) as owner_acts,
  json_group_array(value) filter (where exists (select 1 from scores where claim = value || public_id)) as posted
from players cross join json_each(:dailies) where players.id = :caller_id;
