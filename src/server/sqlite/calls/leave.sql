delete from members
where group_id = (select id from groups where public_id = :id)
  and player_id = (select id from players where public_id = :player);

select '{}' as undo where changes() = 0;

update groups set invite = coalesce(:invite, invite) where public_id = :id;

select 'true' as found;
