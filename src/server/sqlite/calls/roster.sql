select roster as found from rosters where public_id = :id or invite = :invite;
