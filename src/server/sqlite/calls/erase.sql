insert or ignore into closed_claims
select claim, day from scores
where player_id = (select id from players where public_id = :player) and day >= :first_open_day;

delete from reports where reporter = :player;

-- The first device's key is free again. The others' stay behind, unlinked.
delete from devices
where public_id = :player and player_id = (select id from players where public_id = :player and not hidden);

delete from players where public_id = :player and not hidden;

-- What is left is a hidden player.
delete from scores where player_id = (select id from players where public_id = :player);

delete from codes where player_id = (select id from players where public_id = :player);

delete from ledgers where player_id = (select id from players where public_id = :player);

delete from members where player_id = (select id from players where public_id = :player);

delete from winners where player_id = (select id from players where public_id = :player);

update players set name = :name where public_id = :player;
