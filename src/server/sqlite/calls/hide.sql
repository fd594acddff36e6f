update players set hidden = :hidden where public_id = :player;

select player as found from names where public_id = :player;
