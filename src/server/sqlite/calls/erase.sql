insert or ignore into closed_claims
select claim, day from scores
where player_id = (select id from players where public_id = :player) and day >= :first_open_day;

delete from reports where reporter = :player;

delete from players where public_id = :player and not hidden;

-- What is left is a hidden player.
delete from scores where player_id = (select id from players where public_id = :player);

update players set name = :name where public_id = :player;
