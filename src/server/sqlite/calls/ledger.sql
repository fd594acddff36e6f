select json_quote(ledger) as found from ledgers where player_id = (select id from players where public_id = :player);
