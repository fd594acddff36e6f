-- The Dailies that a call's `caller` has posted.
select json_group_array(value) as posted
from players cross join json_each(:caller, '$.dailies')
where key_hash = unhex(:caller ->> 'key_hash') and exists (select 1 from scores where claim = value || public_id);
