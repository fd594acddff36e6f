select (select id from players where public_id = :player) as player_id;

update devices set player_id = null, name = null, last_seen = null
where player_id = :player_id and public_id = :device;

select '{}' as undo where changes() = 0;

delete from codes where player_id = :player_id and expires_ms is not null and not used;

select 'true' as found;
