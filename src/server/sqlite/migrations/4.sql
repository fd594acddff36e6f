-- Format 4: devices' names, keys whose player was erased, and scores that pass to another player. schema.sql explains
-- the tables.

alter table devices add column name text;
alter table devices add column last_seen text;
alter table devices add column erased integer not null default 0 check (erased in (0, 1));

drop trigger scores_are_final;
create trigger scores_are_final before update of
  id, attempt, rules, edition, mode, seed, day, week, most_words, at_limit, log_length, log_hash, posted_at, sort_key,
  band, won, score, moves, guesses, best_tile, duration_ms, words, best_word, longest_run, rare_word, rarity
on scores begin
  select raise(abort, 'a score is never updated');
end;
