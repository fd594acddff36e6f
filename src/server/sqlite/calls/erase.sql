insert or ignore into closed_claims
select claim, day from scores
where player_id = (select id from players where public_id = :player) and day >= :first_open_day;

delete from reports where reporter = :player;

-- The caller's key is free again if it is the player's first, and stays theirs if they are hidden.
delete from devices
where key_hash = unhex(:key_hash) and public_id = :player
  and player_id = (select id from players where public_id = :player and not hidden);

update devices set player_id = null, name = null, last_seen = null, erased = 1
where player_id = (select id from players where public_id = :player)
  and not (key_hash = unhex(:key_hash) and (select hidden from players where public_id = :player));

delete from players where public_id = :player and not hidden;

-- What is left is a hidden player.
delete from scores where player_id = (select id from players where public_id = :player);

delete from codes where player_id = (select id from players where public_id = :player);

delete from ledgers where player_id = (select id from players where public_id = :player);

delete from members where player_id = (select id from players where public_id = :player);

delete from winners where player_id = (select id from players where public_id = :player);

update players set name = :name where public_id = :player;
