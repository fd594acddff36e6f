select '{}' as undo
where not exists (select 1 from scores join players on players.id = player_id where scores.id = :id and not hidden);

insert or ignore into reports values (:id, :reporter, :reason);

select '{"found": false}' as undo where changes() = 0;

delete from dismissals where score_id = :id;

select 'true' as found;
