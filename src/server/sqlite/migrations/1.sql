-- Format 1. schema.sql holds the same tables for Postgres, and explains them.

create table players (
  id integer primary key,
  key_hash blob not null unique check (length(key_hash) = 32),
  public_id text not null unique check (length(public_id) = 16),
  name text not null check (length(name) between 1 and 200),
  hidden integer not null default 0 check (hidden in (0, 1))
) strict;

create table scores (
  id integer primary key autoincrement,
  player_id integer not null references players on delete cascade,
  claim text not null,
  attempt integer not null check (attempt >= 1),
  rules integer not null check (rules >= 1),
  mode text not null,
  seed text not null,
  day integer not null check (day >= 0),
  log_length integer not null check (log_length >= 0),
  log_hash blob not null check (length(log_hash) = 32),
  posted_at integer not null,
  sort_key integer not null,
  band integer not null check (band <= sort_key),
  won integer not null check (won in (0, 1)),
  score integer not null check (score >= 0),
  moves integer not null check (moves >= 0),
  guesses integer,
  best_tile integer,
  duration_ms integer,
  words integer,
  best_word text,
  longest_run integer,
  rare_word text,
  rarity integer check ((rarity is null) = (rare_word is null)),
  unique (claim, attempt)
) strict;
create index scores_by_player on scores (player_id);
create index scores_by_rare_word on scores (rare_word) where rare_word is not null;

create trigger scores_are_final before update on scores begin
  select raise(abort, 'a score is never updated');
end;

create table logs (
  score_id integer primary key references scores on delete cascade,
  log text not null
) strict;

create table standings (
  board text not null,
  day integer not null,
  entrant text not null,
  player_id integer not null,
  score_id integer not null,
  sort_key integer not null,
  band integer not null,
  primary key (board, day, entrant)
) strict, without rowid;
create index standings_in_order on standings (board, day, sort_key, score_id);
create index standings_by_player on standings (player_id, board, day, sort_key, score_id);

create table tallies (
  board text not null,
  day integer not null,
  band integer not null,
  count integer not null check (count >= 0),
  primary key (board, day, band)
) strict, without rowid;

create table meters (
  key text primary key,
  level integer not null,
  charged_ms integer not null,
  expires_ms integer not null
) strict, without rowid;
create index meters_by_expiry on meters (expires_ms);

create view entries as
select mode as board, day, public_id as entrant, player_id, scores.id as score_id, sort_key, band
from scores join players on players.id = player_id where not hidden
union all
select 'stack-rare', 0, rare_word, player_id, scores.id, -rarity, -rarity
from scores join players on players.id = player_id where not hidden and rare_word is not null;

-- Inserting an entry here offers it to its board, which keeps it if it beats what its entrant has.
create view offers as select * from standings where false;
create trigger offer instead of insert on offers begin
  insert into standings values (new.board, new.day, new.entrant, new.player_id, new.score_id, new.sort_key, new.band)
  on conflict do update set player_id = new.player_id, score_id = new.score_id, sort_key = new.sort_key, band = new.band
  where (new.sort_key, new.score_id) < (sort_key, score_id);
end;

create trigger score_added after insert on scores begin
  insert into offers select * from entries where score_id = new.id;
end;

create trigger standing_added after insert on standings begin
  insert into tallies values (new.board, new.day, new.band, 1) on conflict do update set count = count + 1;
end;

create trigger standing_replaced after update on standings begin
  update tallies set count = count - 1 where (board, day, band) = (old.board, old.day, old.band);
  insert into tallies values (new.board, new.day, new.band, 1) on conflict do update set count = count + 1;
  delete from logs where score_id = old.score_id and old.board <> 'stack-rare';
end;

create trigger standing_removed after delete on standings begin
  update tallies set count = count - 1 where (board, day, band) = (old.board, old.day, old.band);
end;

-- A rare word passes to its next finder.
create trigger player_hidden after update of hidden on players when new.hidden and not old.hidden begin
  delete from standings where player_id = new.id;
  insert into offers select * from entries
  where board = 'stack-rare' and score_id in (
    select id from scores where rare_word in (select rare_word from scores where player_id = new.id));
end;

create trigger player_shown after update of hidden on players when old.hidden and not new.hidden begin
  insert into offers select * from entries where player_id = new.id;
end;

create trigger player_erased before delete on players begin
  update players set hidden = 1 where id = old.id;
end;

create view results as
select scores.id, json_object(
  'id', scores.id, 'player', public_id, 'name', name, 'date', date(posted_at, 'unixepoch'),
  'won', json(iif(won, 'true', 'false')), 'score', score, 'moves', moves, 'guesses', guesses, 'best_tile', best_tile,
  'duration_ms', duration_ms, 'words', words, 'best_word', best_word, 'longest_run', longest_run,
  'rare_word', rare_word, 'rarity', rarity
) as result
from scores join players on players.id = player_id;
