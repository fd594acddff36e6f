select max(id) as newest_player from players;
