update groups set open_week = :week + 7 where public_id = :id and open_week = :week;

select '{}' as undo where changes() = 0;

insert into winners
select (select id from groups where public_id = :id), :week, players.id, value ->> 'points'
from json_each(:winners) cross join players on public_id = value ->> 'player';
