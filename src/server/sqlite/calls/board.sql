-- Follows whole_board.sql or filtered_board.sql.
select json_group_array(value) as occupied from json_each(:other_boards)
where exists (select 1 from standings where board = value and day = :day);
