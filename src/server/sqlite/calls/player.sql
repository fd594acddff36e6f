select player as found from names
where public_id = :player and exists (select 1 from standings where player_id = names.id);
