insert or ignore into players (key_hash, public_id, name, named_on)
select unhex(:key_hash), :player, :new_name, :today
where :new_name is not null and not exists (select 1 from devices where key_hash = unhex(:key_hash));

insert into scores (player_id, claim, attempt, rules, edition, mode, seed, day, week, most_words, at_limit, log_length,
  log_hash, posted_at, sort_key, band, won, score, moves, guesses, best_tile, duration_ms, words, best_word,
  longest_run, rare_word, rarity)
select id, :claim, :attempt, :rules, :edition, :mode, :seed, :day, :week, :most_words, :at_limit, length(:log),
  unhex(:log_hash), :posted_at, :sort_key, :band, :won, :score, :moves, :guesses, :best_tile, :duration_ms, :words,
  :best_word, :longest_run, :rare_word, :rarity
from players
where id = (select player_id from keys where key_hash = unhex(:key_hash)) and public_id = :player
  and not exists (select 1 from closed_claims where claim = :claim and player_id is not players.id)
on conflict (claim, attempt) do nothing;

select '{}' as undo where changes() = 0;

insert into logs select id, :log from scores
where id = last_insert_rowid() and ((select hidden from players where id = player_id) or exists (
  select 1 from standings
  where player_id = scores.player_id and score_id = scores.id
    and (board, day) in (values (:mode || :edition, :day), (:mode || :edition || '/week', :week))));

select ranked as row from ranked_results where id = last_insert_rowid();
