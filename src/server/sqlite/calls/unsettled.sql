select roster as found from rosters where id = (select id from groups where open_week < :before limit 1);
