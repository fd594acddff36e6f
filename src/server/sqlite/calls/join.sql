select
  (select id from groups where invite = :invite) as group_id,
  (select id from players where public_id = :player) as player_id;

select '{}' as undo where :group_id is null or :player_id is null;

insert or ignore into members (group_id, player_id, first_week) values (:group_id, :player_id, :first_week);

select '{"found": "group_full"}' as undo
where (select count(*) from members where group_id = :group_id) > :most_members;

select '{"found": "too_many_groups"}' as undo
where (select count(*) from members where player_id = :player_id) > :most_groups;

select '"member"' as found;
