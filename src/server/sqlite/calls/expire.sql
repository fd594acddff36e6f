delete from closed_claims where day > 0 and day < :first_open_day;
