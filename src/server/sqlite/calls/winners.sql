select json_group_array(json_object('player', public_id, 'name', name, 'points', points) order by id) as found
from winners cross join players on id = player_id
where group_id = (select id from groups where public_id = :id) and week = :week and not hidden;
