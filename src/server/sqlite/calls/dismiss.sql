insert or ignore into dismissals select id from scores where id = :id;

select player as found from names where id = (select player_id from scores where id = :id);
