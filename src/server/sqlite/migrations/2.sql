-- Format 2: boards for each rules version and each week, reports, and pruning. schema.sql explains the tables.

alter table scores add column edition text not null default '';
alter table scores add column week integer;
alter table scores add column most_words integer;
alter table scores add column at_limit text;
create index scores_by_time on scores (posted_at, player_id);
create index scores_at_a_limit on scores (id) where at_limit is not null;
create index hidden_players on players (id) where hidden;

create table closed_claims (
  claim text primary key,
  day integer not null
) strict, without rowid;

create table reports (
  score_id integer not null references scores on delete cascade,
  reporter text not null,
  reason text not null,
  primary key (score_id, reporter)
) strict, without rowid;
create index reports_by_reporter on reports (reporter);

create table dismissals (
  score_id integer primary key references scores on delete cascade
) strict;

create table marks (
  name text primary key,
  value integer not null
) strict, without rowid;

drop trigger score_added;
drop trigger standing_replaced;
drop trigger player_hidden;
drop trigger player_shown;
drop view offers;
drop view entries;
drop view results;

create view entries as
select mode || edition as board, day, public_id as entrant, player_id, scores.id as score_id, sort_key, band,
  null as most
from scores join players on players.id = player_id where not hidden
union all
select mode || edition || '/week', week, public_id, player_id, scores.id, sort_key, band, null
from scores join players on players.id = player_id where not hidden and week is not null
union all
select 'stack-rare' || edition, 0, rare_word, player_id, scores.id, -rarity, -rarity, most_words
from scores join players on players.id = player_id where not hidden and rare_word is not null
union all
select 'stack-rare' || edition || '/week', week, rare_word, player_id, scores.id, -rarity, -rarity, most_words
from scores join players on players.id = player_id where not hidden and rare_word is not null and week is not null;

-- Inserting an entry here offers it to its board, which keeps it if it beats what its entrant has and is among its
-- player's `most` best there. Offer several best first, so that none takes a place only to lose it.
create view offers as select *, null as most from standings where false;
create trigger offer instead of insert on offers
when new.most is null or new.most > (
  select count(*) from standings
  where (player_id, board, day) = (new.player_id, new.board, new.day)
    and (sort_key, score_id) < (new.sort_key, new.score_id))
begin
  insert into standings values (new.board, new.day, new.entrant, new.player_id, new.score_id, new.sort_key, new.band)
  on conflict do update set player_id = new.player_id, score_id = new.score_id, sort_key = new.sort_key, band = new.band
  where (new.sort_key, new.score_id) < (sort_key, score_id);

  delete from standings where new.most is not null and (board, day) = (new.board, new.day) and entrant in (
    select entrant from standings where (player_id, board, day) = (new.player_id, new.board, new.day)
    order by sort_key, score_id limit -1 offset coalesce(new.most, 0));
end;

create trigger score_added after insert on scores begin
  insert into offers select * from entries where score_id = new.id;
end;

create trigger score_deleted before delete on scores begin
  delete from standings where player_id = old.player_id and score_id = old.id;
end;

create trigger standing_replaced after update on standings begin
  update tallies set count = count - 1 where (board, day, band) = (old.board, old.day, old.band);
  insert into tallies values (new.board, new.day, new.band, 1) on conflict do update set count = count + 1;
  delete from logs where score_id = old.score_id and not exists (
    select 1 from standings
    where player_id = old.player_id and score_id = old.score_id and board not like 'stack-rare%');
end;

create trigger tally_emptied after update on tallies when new.count = 0 begin
  delete from tallies where (board, day, band) = (new.board, new.day, new.band);
end;

-- A rare word passes to its next finder.
create trigger player_hidden after update of hidden on players when new.hidden and not old.hidden begin
  delete from standings where player_id = new.id;
  insert into offers select * from entries
  where score_id in (select id from scores where rare_word in (select rare_word from scores where player_id = new.id))
    and board like 'stack-rare%'
    and not exists (select 1 from standings where (board, day, entrant) = (entries.board, entries.day, entries.entrant))
  order by sort_key, score_id;
end;

create trigger player_shown after update of hidden on players when old.hidden and not new.hidden begin
  insert into offers select * from entries where player_id = new.id order by sort_key, score_id;
end;

-- Each score as a `StoredResult`.
create view results as
select scores.id, json_object(
  'id', scores.id, 'player', public_id, 'name', name, 'date', date(posted_at, 'unixepoch'),
  'has_log', json(iif(exists (select 1 from logs where score_id = scores.id), 'true', 'false')),
  'won', json(iif(won, 'true', 'false')), 'score', score, 'moves', moves, 'guesses', guesses, 'best_tile', best_tile,
  'duration_ms', duration_ms, 'words', words, 'best_word', best_word, 'longest_run', longest_run,
  'rare_word', rare_word, 'rarity', rarity
) as result
from scores join players on players.id = player_id;

-- Each score as a `Ranked` on its own board: below the better bands, and the better rows of its own band.
create view ranked_results as
select id, json_object(
  'rank', 1
    + (select coalesce(sum(count), 0) from tallies where board = s.mode || s.edition and day = s.day and band < s.band)
    + (select count(*) from standings
       where board = s.mode || s.edition and day = s.day and sort_key >= s.band and sort_key < s.sort_key),
  'result', json((select result from results where id = s.id))
) as ranked
from scores s;

-- Each player as a `Player`.
create view names as
select id, public_id, hidden, json_object('player', public_id, 'name', name) as player from players;

-- The week of the newest score gets its boards. Unix day 4 was a Monday, and Unix day 20,453 is puzzle 0.
drop trigger scores_are_final;
update scores set week = monday - 20453
from (select (max(posted_at) / 86400 - 4) / 7 * 7 + 4 as monday from scores)
where day = 0 and posted_at >= monday * 86400;
create trigger scores_are_final before update on scores begin
  select raise(abort, 'a score is never updated');
end;
insert into offers select * from entries where board like '%/week' order by sort_key, score_id;
