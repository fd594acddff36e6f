update players set name = :name where public_id = :player;

select player as found from names where public_id = :player;
