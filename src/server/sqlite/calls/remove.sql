select player as found from names where id = (select player_id from scores where id = :id);

insert or ignore into closed_claims select claim, day from scores where id = :id;

delete from standings
where player_id = (select player_id from scores where id = :id)
  and score_id in (select id from scores where claim = (select claim from scores where id = :id));

-- The player's next best takes its place, and its rare word passes to the next finder.
with removed as (select * from scores where claim = (select claim from scores where id = :id))
insert into offers select * from entries
where score_id in (
  select id from scores where player_id in (select player_id from removed)
  union select id from scores where rare_word in (select rare_word from removed)
  except select id from removed
) and not exists (select 1 from standings where (board, day, entrant) = (entries.board, entries.day, entries.entrant))
order by sort_key, score_id;

delete from scores where claim = (select claim from scores where id = :id);
