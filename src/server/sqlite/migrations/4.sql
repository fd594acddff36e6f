-- Format 4: devices' names, scores that pass to another player, and groups that remember their weeks. schema.sql
-- explains the tables.

alter table players add column named_on integer not null default 0;
alter table players add column owner_acts text not null default '[]';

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

drop index scores_by_player;
create index scores_by_player_and_day on scores (player_id, day);

-- It names the score's boards, so that it costs the same however many places its player has.
drop trigger score_deleted;
create trigger score_deleted before delete on scores begin
  delete from standings where player_id = old.player_id and score_id = old.id
    and (board, day) in (values (old.mode || old.edition, old.day), (old.mode || old.edition || '/week', old.week),
      ('stack-rare' || old.edition, 0), ('stack-rare' || old.edition || '/week', old.week));
end;

alter table closed_claims add column player_id integer references players on delete cascade;
alter table closed_claims add column week integer;
create index closed_claims_by_player on closed_claims (player_id) where player_id is not null;
create index closed_dailies on closed_claims (day) where day > 0;

alter table groups add column former_modes text not null default '[]';
alter table members add column first_day integer not null default 0;

create table former_members (
  group_id integer not null references groups on delete cascade,
  player_id integer not null references players on delete cascade,
  seat integer not null,
  first_week integer not null,
  last_week integer not null,
  first_day integer not null,
  primary key (group_id, player_id, first_week)
) strict, without rowid;
create index former_members_by_player on former_members (player_id);

create table former_invites (
  invite text primary key,
  group_id integer not null references groups on delete cascade
) strict, without rowid;
create index former_invites_by_group on former_invites (group_id);

create table group_reports (
  group_id integer not null references groups on delete cascade,
  reporter text not null,
  reason text not null,
  primary key (group_id, reporter)
) strict, without rowid;
create index group_reports_by_reporter on group_reports (reporter);

create table placings (
  group_id integer not null references groups on delete cascade,
  week integer not null,
  player_id integer not null references players on delete cascade,
  place integer not null,
  rank integer not null,
  points integer not null,
  is_fixed integer not null check (is_fixed in (0, 1)),
  games text not null,
  first_day integer not null default 0,
  days_played integer not null default 0,
  primary key (group_id, week, player_id)
) strict;
create index placings_by_player on placings (player_id, week);

create table reactions (
  group_id integer not null references groups on delete cascade,
  week integer not null,
  result_id integer not null,
  player_id integer not null references players on delete cascade,
  owner_id integer not null references players on delete cascade,
  time_ms integer not null,
  emoji text not null,
  primary key (group_id, week, result_id, player_id)
) strict, without rowid;
create index reactions_by_player on reactions (player_id);
create index reactions_by_owner on reactions (owner_id, week);

create table mends (
  group_id integer not null references groups on delete cascade,
  week integer not null,
  result_id integer not null,
  player_id integer not null references players on delete cascade,
  owner_id integer not null references players on delete cascade,
  time_ms integer not null,
  taken_back integer not null,
  record text not null,
  primary key (group_id, week, result_id, player_id)
) strict;
create index mends_by_player on mends (player_id);
create index mends_by_owner on mends (owner_id, week);

-- Each closed week is opened again, for the API to store the rest of its table around its winners.
insert into placings (group_id, week, player_id, place, rank, points, is_fixed, games)
select group_id, week, player_id, 0, 1, points, true, '[]' from winners;
update groups set open_week = min(
  open_week,
  coalesce((select min(first_week) from members where group_id = groups.id), open_week),
  coalesce((select min(week) from winners where group_id = groups.id), open_week));
drop table winners;

drop trigger group_emptied;
drop view rosters;
drop view names;

create view people as select id, public_id, name, named_on, hidden from players;

create view seats as
select group_id, player_id, id as seat, first_week, null as last_week, first_day from members
union all
select group_id, player_id, seat, first_week, last_week, first_day from former_members;

create view hosted_groups as
select *, (
  select public_id from players where id = (
    select player_id from members m where group_id = groups.id and not (select hidden from players where id = player_id)
    order by m.id limit 1)
) as host
from groups;

-- Each score as a `StoredResult`.
drop view results;
create view results as
select scores.id, json_object(
  'id', scores.id, 'player', public_id, 'name', name, 'named_on', named_on, 'date', date(posted_at, 'unixepoch'),
  'has_log', json(iif(exists (select 1 from logs where score_id = scores.id), 'true', 'false')),
  'won', json(iif(won, 'true', 'false')), 'score', score, 'moves', moves, 'guesses', guesses, 'best_tile', best_tile,
  'duration_ms', duration_ms, 'words', words, 'best_word', best_word, 'longest_run', longest_run,
  'rare_word', rare_word, 'rarity', rarity
) as result
from scores join players on players.id = player_id;

drop trigger score_added;
drop trigger player_hidden;
drop trigger player_shown;
drop view offers;

-- Inserting an entry here places it on its board if it beats what its entrant has and is among its
-- player's `most` best there. Insert several best first, so that none takes a place only to lose it.
create view candidates as select *, null as most from standings where false;
create trigger candidate_placed instead of insert on candidates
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
  insert into candidates select * from entries where score_id = new.id;
end;

-- A rare word passes to its next finder.
create trigger player_hidden after update of hidden on players when new.hidden and not old.hidden begin
  delete from standings where player_id = new.id;
  insert into candidates select * from entries
  where score_id in (select id from scores where rare_word in (select rare_word from scores where player_id = new.id))
    and board like 'stack-rare%'
    and not exists (select 1 from standings where (board, day, entrant) = (entries.board, entries.day, entries.entrant))
  order by sort_key, score_id;
end;

create trigger player_shown after update of hidden on players when old.hidden and not new.hidden begin
  insert into candidates select * from entries where player_id = new.id order by sort_key, score_id;
end;
