-- Wordkiln's leaderboard for PostgreSQL 15 or later, plain or on Supabase. It is safe to run again, and adds no rows.
--
--   psql "$DATABASE_URL" --set ON_ERROR_STOP=1 --file schema.sql
--
-- The server and the edge function run it by themselves when the database needs it. It is one transaction, which takes
-- an empty database or any earlier version to this one. Everything lives in the schema `wordkiln`, clear of the default
-- grants that Supabase gives in `public`. Both programs connect as the owner and call only `wordkiln.answer`; they have
-- already replayed the game and applied every rule of submission.

begin;
set local client_min_messages = warning;
set local statement_timeout = 0;
-- Servers that start together take turns.
do $$ begin perform pg_advisory_xact_lock(hashtext('wordkiln schema')); end $$;

create schema if not exists wordkiln;

-- Raise the version with every change to this file, here and in src/api/database. `wordkiln.upgrading_from`
-- holds the former one until the commit, for the steps that must run only once.
do $$
declare
  this constant integer := 4;
  former integer := 0;
begin
  if to_regprocedure('wordkiln.schema_version()') is not null then
    execute 'select wordkiln.schema_version()' into former;
  end if;
  if former > this then
    raise exception 'the database has schema %, from a later release than this one', former;
  end if;
  perform set_config('wordkiln.upgrading_from', former::text, true);
  execute format(
    'create or replace function wordkiln.schema_version() returns integer language sql immutable return %s', this);
end $$;

-- Servers of earlier releases then answer 503. What this release needs is made anew below.
do $$
declare
  outdated text;
begin
  foreach outdated in array array(
    select oid::regprocedure::text from pg_proc
    where pronamespace = 'wordkiln'::regnamespace and (proname like 'api%' or proname in (
      'seen', 'own_id', 'posted', 'named', 'named_author', 'roster', 'device_of', 'id_of', 'lock_boards',
      'drop_empty_group', 'offer', 'restand')))
  loop
    execute format('drop function if exists %s cascade', outdated);
  end loop;
end $$;

-- SQLite has it built in.
create or replace function wordkiln.unhex(digits text) returns bytea language sql immutable
return decode(digits, 'hex');

---- What is known -----------------------------------------------------------------------------------------------------

create table if not exists wordkiln.players (
  id bigint generated always as identity primary key,
  key_hash bytea not null unique check (length(key_hash) = 32),
  public_id text collate "C" not null unique check (public_id ~ '^[0-9a-f]+$' and length(public_id) = 16),
  -- In code points; the API counts 20 characters as a reader does.
  name text not null check (length(name) between 1 and 200),
  hidden boolean not null default false
);
alter table wordkiln.players
  -- The puzzle of the day on which the name was chosen.
  add column if not exists named_on integer not null default 0,
  -- What the site's owner has lately done to them, as a JSON array.
  add column if not exists owner_acts text not null default '[]';
create or replace view wordkiln.people as select id, public_id, name, named_on, hidden from wordkiln.players;
create index if not exists hidden_players on wordkiln.players (id) where hidden;

create table if not exists wordkiln.scores (
  id bigint generated always as identity primary key,
  player_id bigint not null references wordkiln.players on delete cascade,
  -- What the post took for itself: a seed, or one player's go at a Daily. Continuing a game is a further attempt.
  claim text collate "C" not null,
  attempt integer not null check (attempt >= 1),
  rules integer not null check (rules >= 1),
  mode text collate "C" not null check (mode ~ '^[a-z]+-[a-z]+$'),
  seed numeric(20) not null check (seed between 0 and 18446744073709551615),
  -- The Daily's number, or 0.
  day integer not null check (day >= 0),
  log_length integer not null check (log_length >= 0),
  log_hash bytea not null check (length(log_hash) = 32),
  posted_at timestamptz not null,
  -- Lower is better. `band` is the key rounded down, for `tallies`.
  sort_key bigint not null,
  band bigint not null check (band <= sort_key),
  won boolean not null,
  score bigint not null check (score >= 0),
  moves integer not null check (moves >= 0),
  guesses integer check (guesses >= 0),
  best_tile bigint check (best_tile >= 2),
  duration_ms bigint check (duration_ms >= 0),
  words integer check (words >= 0),
  best_word text,
  longest_run integer check (longest_run >= 0),
  rare_word text collate "C",
  rarity integer check ((rarity is null) = (rare_word is null)),
  unique (claim, attempt)
);
alter table wordkiln.scores
  -- What its rules version adds to the names of its boards, such as '/2'.
  add column if not exists edition text collate "C" not null default '',
  -- The number of the Monday whose weekly boards it enters.
  add column if not exists week integer,
  -- Its rare word stands only among this many of its player's.
  add column if not exists most_words integer,
  -- Why the owner should look at it.
  add column if not exists at_limit text;
create index if not exists scores_by_time on wordkiln.scores (posted_at, player_id);
create index if not exists scores_at_a_limit on wordkiln.scores (id) where at_limit is not null;
drop index if exists wordkiln.scores_by_player;
create index if not exists scores_by_player_and_day on wordkiln.scores (player_id, day);
create index if not exists scores_by_rare_word on wordkiln.scores (rare_word) where rare_word is not null;

create or replace function wordkiln.refuse_update() returns trigger language plpgsql set search_path = '' as $$
begin
  raise exception 'a score is never updated';
end $$;
-- Only its player and its claim can change, when one player is merged into another.
create or replace trigger scores_are_final before update of
  id, attempt, rules, edition, mode, seed, day, week, most_words, at_limit, log_length, log_hash, posted_at, sort_key,
  band, won, score, moves, guesses, best_tile, duration_ms, words, best_word, longest_run, rare_word, rarity
  on wordkiln.scores for each statement execute function wordkiln.refuse_update();

-- A log stays for as long as its score holds its player's place on a board of its mode, or its player is hidden.
create table if not exists wordkiln.logs (
  score_id bigint primary key references wordkiln.scores on delete cascade,
  log text not null
);

-- Claims whose scores were erased or removed, and which cannot be made again. A Daily's is dropped once it has closed.
create table if not exists wordkiln.closed_claims (
  claim text collate "C" primary key,
  day integer not null
);
alter table wordkiln.closed_claims
  -- A seed whose scores were pruned is closed to all but this player, and keeps the week of its first post.
  add column if not exists player_id bigint references wordkiln.players on delete cascade,
  add column if not exists week integer;
create index if not exists closed_claims_by_player on wordkiln.closed_claims (player_id) where player_id is not null;
create index if not exists closed_dailies on wordkiln.closed_claims (day) where day > 0;

-- The reporter is a public id, and need not have posted.
create table if not exists wordkiln.reports (
  score_id bigint not null references wordkiln.scores on delete cascade,
  reporter text collate "C" not null,
  reason text not null,
  primary key (score_id, reporter)
);
create index if not exists reports_by_reporter on wordkiln.reports (reporter);

-- Scores that the owner has looked at since their last report.
create table if not exists wordkiln.dismissals (
  score_id bigint primary key references wordkiln.scores on delete cascade
);

-- How far pruning has got, and how often a write has been tried.
create table if not exists wordkiln.marks (
  name text collate "C" primary key,
  value bigint not null
);

-- The limits' leaky buckets. A crash of Postgres empties them, which harms nobody and spares each post a sync.
create unlogged table if not exists wordkiln.meters (
  key text collate "C" primary key,
  level bigint not null,
  charged_ms bigint not null,
  expires_ms bigint not null
) with (fillfactor = 70);
create index if not exists meters_by_expiry on wordkiln.meters (expires_ms);

-- The keys that have made or used a code. One with no player has been unlinked, and is refused.
create table if not exists wordkiln.devices (
  key_hash bytea primary key check (length(key_hash) = 32),
  public_id text collate "C" not null,
  player_id bigint references wordkiln.players on delete set null,
  date date not null
);
alter table wordkiln.devices
  -- Such as 'Safari on iPhone'. An unlinked key has neither this nor the day.
  add column if not exists name text,
  add column if not exists last_seen date,
  -- It was unlinked by its player's erasure.
  add column if not exists erased boolean not null default false;
create index if not exists devices_by_player on wordkiln.devices (player_id);

-- The player as whom each key acts.
create or replace view wordkiln.keys as
select key_hash, player_id from wordkiln.devices
union all
select key_hash, id from wordkiln.players p
where not exists(select from wordkiln.devices d where d.key_hash = p.key_hash offset 0);

-- A link code expires, and is used once. A recovery code does neither.
create table if not exists wordkiln.codes (
  code_hash bytea primary key check (length(code_hash) = 32),
  player_id bigint not null references wordkiln.players on delete cascade,
  expires_ms bigint,
  used boolean not null default false
);
create index if not exists codes_by_player on wordkiln.codes (player_id);
create index if not exists codes_by_expiry on wordkiln.codes (expires_ms) where expires_ms is not null;

-- A player's private results, as their devices wrote them.
create table if not exists wordkiln.ledgers (
  player_id bigint primary key references wordkiln.players on delete cascade,
  tag text not null,
  ledger text not null
);

create table if not exists wordkiln.groups (
  id bigint generated always as identity primary key,
  public_id text collate "C" not null unique,
  name text not null check (length(name) between 1 and 200),
  -- A puzzle's number, as each week is that of its Monday.
  named_on integer not null,
  invite text collate "C" not null unique,
  -- The Dailies that count, as a JSON array.
  modes text not null,
  -- The first week whose table has yet to be stored.
  open_week integer not null
);
-- The Dailies that counted before, each list with its last week, as JSON.
alter table wordkiln.groups add column if not exists former_modes text not null default '[]';
create index if not exists groups_by_open_week on wordkiln.groups (open_week);

-- The ids give the order of joining, and so the host.
create table if not exists wordkiln.members (
  id bigint generated always as identity primary key,
  group_id bigint not null references wordkiln.groups on delete cascade,
  player_id bigint not null references wordkiln.players on delete cascade,
  first_week integer not null,
  unique (group_id, player_id)
);
-- The day of joining. The group's streak does not miss a member before it.
alter table wordkiln.members add column if not exists first_day integer not null default 0;
create index if not exists members_by_player on wordkiln.members (player_id);
-- Without it, a plan that is made before the table has statistics walks every member in the order of their ids.
create index if not exists members_in_order on wordkiln.members (group_id, id);

-- Those who have left, for as long as they count in a week that has yet to be stored.
create table if not exists wordkiln.former_members (
  group_id bigint not null references wordkiln.groups on delete cascade,
  player_id bigint not null references wordkiln.players on delete cascade,
  seat bigint not null,
  first_week integer not null,
  last_week integer not null,
  first_day integer not null,
  primary key (group_id, player_id, first_week)
);
create index if not exists former_members_by_player on wordkiln.former_members (player_id);

create or replace view wordkiln.seats as
select group_id, player_id, id as seat, first_week, null::integer as last_week, first_day from wordkiln.members
union all
select group_id, player_id, seat, first_week, last_week, first_day from wordkiln.former_members;

-- The host is the earliest member who is not hidden.
create or replace view wordkiln.hosted_groups as
select *, (
  select public_id from wordkiln.players where id = (
    select player_id from (select * from wordkiln.members where group_id = g.id order by id offset 0) m
    where not (select hidden from wordkiln.players where id = player_id) limit 1)
) as host
from wordkiln.groups g;

-- They let nobody in, but lead a member to their group.
create table if not exists wordkiln.former_invites (
  invite text collate "C" primary key,
  group_id bigint not null references wordkiln.groups on delete cascade
);
create index if not exists former_invites_by_group on wordkiln.former_invites (group_id);

create table if not exists wordkiln.group_reports (
  group_id bigint not null references wordkiln.groups on delete cascade,
  reporter text collate "C" not null,
  reason text not null,
  primary key (group_id, reporter)
);
create index if not exists group_reports_by_reporter on wordkiln.group_reports (reporter);

-- The table of each closed week, a member to a row.
create table if not exists wordkiln.placings (
  group_id bigint not null references wordkiln.groups on delete cascade,
  week integer not null,
  player_id bigint not null references wordkiln.players on delete cascade,
  place integer not null,
  rank integer not null,
  points integer not null,
  -- A winner whom version 3 stored, with no table. Their points and their first place stand.
  is_fixed boolean not null,
  -- A JSON array of [weekday, mode, score's id, sort key, points, whether it was won, rules, language].
  games text not null,
  -- For the group's streak: the day of joining, and a bit for each weekday with a game, Monday's the lowest.
  first_day integer not null default 0,
  days_played integer not null default 0,
  primary key (group_id, week, player_id)
);
create index if not exists placings_by_player on wordkiln.placings (player_id, week);

-- A player's emoji on the owner's result. Like a placing it outlives the score, so the result is no foreign key.
create table if not exists wordkiln.reactions (
  group_id bigint not null references wordkiln.groups on delete cascade,
  week integer not null,
  result_id bigint not null,
  player_id bigint not null references wordkiln.players on delete cascade,
  owner_id bigint not null references wordkiln.players on delete cascade,
  time_ms bigint not null,
  emoji text not null,
  primary key (group_id, week, result_id, player_id)
);
create index if not exists reactions_by_player on wordkiln.reactions (player_id);
create index if not exists reactions_by_owner on wordkiln.reactions (owner_id, week);

-- Each player's best mend of the owner's lost game, so that the next best stands if one of them is hidden or erased.
create table if not exists wordkiln.mends (
  group_id bigint not null references wordkiln.groups on delete cascade,
  week integer not null,
  result_id bigint not null,
  player_id bigint not null references wordkiln.players on delete cascade,
  owner_id bigint not null references wordkiln.players on delete cascade,
  time_ms bigint not null,
  taken_back integer not null,
  -- The winning game, as JSON.
  record text not null,
  primary key (group_id, week, result_id, player_id)
);
create index if not exists mends_by_player on wordkiln.mends (player_id);
create index if not exists mends_by_owner on wordkiln.mends (owner_id, week);

-- Coming from version 3, each closed week is opened again, for the API to store its table around its winners.
do $$
begin
  if to_regclass('wordkiln.winners') is not null then
    insert into wordkiln.placings (group_id, week, player_id, place, rank, points, is_fixed, games)
    select group_id, week, player_id, 0, 1, points, true, '[]' from wordkiln.winners;
    update wordkiln.groups g set open_week = least(
      open_week,
      (select min(first_week) from wordkiln.members where group_id = g.id),
      (select min(week) from wordkiln.winners where group_id = g.id));
    drop table wordkiln.winners;
  end if;
end $$;

---- What is derived, in the same transaction --------------------------------------------------------------------------

-- Every place that a score could have. An entrant is a player, or on a board of rarest words a word. A board's `day` is
-- a Daily's number, a week's, or 0 for all time.
drop view if exists wordkiln.entries cascade;
create view wordkiln.entries as
with shown as not materialized (
  select s.*, p.public_id from wordkiln.scores s join wordkiln.players p on p.id = s.player_id where not p.hidden)
select mode || edition as board, day, public_id as entrant, player_id, id as score_id, sort_key, band,
  null::integer as most
from shown
union all
select mode || edition || '/week', week, public_id, player_id, id, sort_key, band, null
from shown where week is not null
union all
select 'stack-rare' || edition, 0, rare_word, player_id, id, -rarity::bigint, -rarity::bigint, most_words
from shown where rare_word is not null
union all
select 'stack-rare' || edition || '/week', week, rare_word, player_id, id, -rarity::bigint, -rarity::bigint, most_words
from shown where rare_word is not null and week is not null;

-- The boards: each entrant's best entry, and of equal ones the first.
create table if not exists wordkiln.standings (
  board text collate "C" not null,
  day integer not null,
  entrant text collate "C" not null,
  player_id bigint not null,
  score_id bigint not null,
  sort_key bigint not null,
  band bigint not null,
  primary key (board, day, entrant)
);
create index if not exists standings_in_order on wordkiln.standings (board, day, sort_key, score_id);
create index if not exists standings_by_player on wordkiln.standings (player_id, board, day, sort_key, score_id);

-- How many standings each band holds, so that a rank or a total never counts a whole board.
create table if not exists wordkiln.tallies (
  board text collate "C" not null,
  day integer not null,
  band bigint not null,
  count integer not null check (count >= 0),
  primary key (board, day, band)
) with (fillfactor = 50);

-- A best only improves, so two posts lock a board's bands in the same order, worse to better, and cannot deadlock.
create or replace function wordkiln.tally() returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op <> 'INSERT' then
    update wordkiln.tallies set count = count - 1 where (board, day, band) = (old.board, old.day, old.band);
    delete from wordkiln.tallies where (board, day, band, count) = (old.board, old.day, old.band, 0);
  end if;
  if tg_op <> 'DELETE' then
    insert into wordkiln.tallies as t values (new.board, new.day, new.band, 1)
    on conflict (board, day, band) do update set count = t.count + 1;
  end if;
  if tg_op = 'UPDATE' then
    delete from wordkiln.logs where score_id = old.score_id and not exists(
      select from wordkiln.standings
      where player_id = old.player_id and score_id = old.score_id and board not like 'stack-rare%');
  end if;
  return null;
end $$;
create or replace trigger standings_are_tallied after insert or update or delete on wordkiln.standings
  for each row execute function wordkiln.tally();

-- The places that a score holds. It names their boards, so that it costs the same however many its player has.
create or replace function wordkiln.places_of(score wordkiln.scores) returns setof wordkiln.standings
language plpgsql stable as $$
begin
  return query select held.* from (
    values (score.mode || score.edition, score.day), (score.mode || score.edition || '/week', score.week),
      ('stack-rare' || score.edition, 0), ('stack-rare' || score.edition || '/week', score.week)
  ) own (board, day), lateral (
    select * from wordkiln.standings
    where player_id = score.player_id and board = own.board and day = own.day offset 0
  ) held where held.score_id = score.id;
end $$;

create or replace function wordkiln.vacate() returns trigger language plpgsql set search_path = '' as $$
declare
  held wordkiln.standings;
begin
  for held in select * from wordkiln.places_of(old) loop
    delete from wordkiln.standings where (board, day, entrant) = (held.board, held.day, held.entrant);
  end loop;
  return old;
end $$;
create or replace trigger scores_are_deleted before delete on wordkiln.scores
  for each row execute function wordkiln.vacate();

-- A board keeps an entry that beats what its entrant has and is among its player's `most` best there. Says whether it
-- did.
create function wordkiln.place_entry(entry wordkiln.entries) returns boolean language plpgsql as $$
declare
  is_kept boolean;
begin
  if entry.board like 'stack-rare%' then
    -- A word can move either way between bands and players, so these take turns.
    perform pg_advisory_xact_lock(hashtext('wordkiln words'));
    if entry.most <= (
      select count(*) from wordkiln.standings
      where (player_id, board, day) = (entry.player_id, entry.board, entry.day)
        and (sort_key, score_id) < (entry.sort_key, entry.score_id)) then
      return false;
    end if;
  end if;
  insert into wordkiln.standings as s
  values (entry.board, entry.day, entry.entrant, entry.player_id, entry.score_id, entry.sort_key, entry.band)
  on conflict (board, day, entrant) do update
  set player_id = entry.player_id, score_id = entry.score_id, sort_key = entry.sort_key, band = entry.band
  where (entry.sort_key, entry.score_id) < (s.sort_key, s.score_id);
  is_kept := found;
  if entry.most is not null then
    delete from wordkiln.standings where (board, day) = (entry.board, entry.day) and entrant = any (array(
      select entrant from (select * from wordkiln.standings
                           where (player_id, board, day) = (entry.player_id, entry.board, entry.day) offset 0) held
      order by sort_key, score_id offset entry.most));
  end if;
  return is_kept;
end $$;

-- Places scores on their boards. The best go first, so that none takes a place only to lose it. Says whether a board of
-- a mode kept any.
create or replace function wordkiln.place_scores(score_ids bigint[], only_vacant boolean default false) returns boolean
language plpgsql as $$
declare
  entry wordkiln.entries;
  is_placed boolean := false;
begin
  for entry in
    select * from wordkiln.entries e
    where score_id = any (score_ids) and not (only_vacant and exists(
      select from wordkiln.standings s where (s.board, s.day, s.entrant) = (e.board, e.day, e.entrant) offset 0))
    order by board like 'stack-rare%', board, sort_key, score_id
  loop
    if wordkiln.place_entry(entry) then
      is_placed := is_placed or entry.board not like 'stack-rare%';
    end if;
  end loop;
  return is_placed;
end $$;

-- Inserting an entry here places it on its board, as it does in SQLite.
create view wordkiln.candidates as select * from wordkiln.entries where false;
create or replace function wordkiln.place_candidate() returns trigger language plpgsql set search_path = '' as $$
begin
  perform wordkiln.place_entry(row(new.*)::wordkiln.entries);
  return new;
end $$;
create trigger candidates_are_placed instead of insert on wordkiln.candidates
  for each row execute function wordkiln.place_candidate();

-- Hiding or erasing a player, by the API or by hand, takes their rows off the boards; a rare word passes to its next
-- finder.
create or replace function wordkiln.update_standings() returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op = 'DELETE' or new.hidden then
    delete from wordkiln.standings where player_id = old.id;
    perform wordkiln.place_scores(only_vacant => true, score_ids => array(
      select id from wordkiln.scores
      where rare_word = any (array(select rare_word from wordkiln.scores where player_id = old.id))
        and player_id <> old.id));
  else
    perform wordkiln.place_scores(array(select id from wordkiln.scores where player_id = old.id));
  end if;
  return old;
end $$;
create or replace trigger players_are_hidden after update of hidden on wordkiln.players
  for each row when (old.hidden <> new.hidden) execute function wordkiln.update_standings();
create or replace trigger players_are_erased before delete on wordkiln.players
  for each row execute function wordkiln.update_standings();

-- Coming from version 1, the week of the newest score gets its boards. Puzzle 0 is the last day of 2025.
do $$
declare
  monday date := (select date_trunc('week', max(posted_at) at time zone 'UTC') from wordkiln.scores);
begin
  if current_setting('wordkiln.upgrading_from') = '1' then
    alter table wordkiln.scores disable trigger scores_are_final;
    update wordkiln.scores set week = monday - date '2025-12-31'
    where day = 0 and posted_at >= monday::timestamp at time zone 'UTC';
    alter table wordkiln.scores enable trigger scores_are_final;
    perform wordkiln.place_scores(array(select id from wordkiln.scores where week is not null), only_vacant => true);
  end if;
end $$;

---- What anyone may read ----------------------------------------------------------------------------------------------

create or replace view wordkiln.results with (security_invoker) as
select s.id, p.public_id as player, p.name, (s.posted_at at time zone 'UTC')::date as date, s.won, s.score, s.moves,
  s.guesses, s.best_tile, s.duration_ms, s.words, s.best_word, s.longest_run, s.rare_word, s.rarity
from wordkiln.scores s join wordkiln.players p on p.id = s.player_id;

-- Whole boards, for people and reports: filter by `board` and `day`. The API reads only the top and the tallies.
-- The keys from 7 × 2³² up are those of lost Dailies, which have no rank.
create or replace view wordkiln.leaderboard with (security_invoker) as
select s.board, s.day,
  case when s.sort_key < 7::bigint << 32 then rank() over (partition by s.board, s.day order by s.sort_key) end as rank,
  r.*
from wordkiln.standings s join wordkiln.results r on r.id = s.score_id;

create or replace view wordkiln.board_sizes with (security_invoker) as
select board, day, sum(count) as total from wordkiln.tallies group by board, day;

---- The API's messages: each `Call` in src/api describes its arguments and its answer ---------------------------------

create or replace function wordkiln.player_of(request jsonb) returns wordkiln.players language plpgsql stable as $$
begin
  return (select p from wordkiln.players p
          where id = (select player_id from wordkiln.keys where key_hash = decode(request ->> 'key_hash', 'hex')));
end $$;

-- The better bands, and the better rows of the same band.
create or replace function wordkiln.rank_of(of_board text, of_day integer, of_key bigint, of_band bigint)
returns bigint language plpgsql stable as $$
begin
  return 1
    + (select coalesce(sum(count), 0) from wordkiln.tallies where board = of_board and day = of_day and band < of_band)
    + (select count(*) from wordkiln.standings
       where board = of_board and day = of_day and sort_key >= of_band and sort_key < of_key);
end $$;

create or replace function wordkiln.ranked(score_id bigint, rank bigint) returns json language plpgsql stable as $$
begin
  return (select json_build_object('rank', rank, 'result', result) from (
    select r.*, exists(select from wordkiln.logs l where l.score_id = r.id) as has_log,
      (select named_on from wordkiln.players where public_id = r.player)
    from wordkiln.results r where r.id = score_id) result);
end $$;

create or replace function wordkiln.ranked_on_its_board(s wordkiln.scores) returns json language sql stable
return wordkiln.ranked(s.id, wordkiln.rank_of(s.mode || s.edition, s.day, s.sort_key, s.band));

drop view if exists wordkiln.ranked_results;
create view wordkiln.ranked_results as select id, wordkiln.ranked_on_its_board(s)::text as ranked from wordkiln.scores s;

create or replace function wordkiln.charge(meter jsonb) returns void language plpgsql as $$
declare
  excess bigint;
begin
  insert into wordkiln.meters as m
  values (meter ->> 'key', (meter -> 'cost')::bigint, (meter -> 'now_ms')::bigint, (meter -> 'expires_ms')::bigint)
  on conflict (key) do update set
    level = excluded.level
      + greatest(0, m.level - greatest(0, excluded.charged_ms - m.charged_ms) * (meter -> 'leak')::bigint),
    charged_ms = greatest(m.charged_ms, excluded.charged_ms),
    expires_ms = excluded.expires_ms
  returning level - (meter -> 'capacity')::bigint into excess;
  if excess > 0 then
    raise sqlstate 'WK000'
      using message = json_build_object('overflow', json_build_object('key', meter -> 'key', 'excess', excess));
  end if;
end $$;

-- A transaction that holds everything waits for all others that write, and holds back the next. A program that stalls
-- in one is cut off.
create function wordkiln.api_lock(request jsonb) returns json language plpgsql as $$
begin
  perform set_config('idle_in_transaction_session_timeout', '10s', true);
  if request ->> 'of' = 'everything' then
    perform pg_advisory_xact_lock(hashtext('wordkiln boards'));
  else
    perform pg_advisory_xact_lock_shared(hashtext('wordkiln boards'));
  end if;
  if request ->> 'of' = 'player' then
    perform pg_advisory_xact_lock(
      hashtext('wordkiln player'), hashtext(coalesce((wordkiln.player_of(request)).public_id, request ->> 'first_id')));
  elsif request ->> 'of' = 'group' then
    perform pg_advisory_xact_lock(hashtext('wordkiln group'), hashtext(request ->> 'id'));
  end if;
  return '{}';
end $$;

-- The SQL that the API has for both dialects, with each `$n` made to read its argument from one JSON array.
create or replace function wordkiln.reading_arguments(sql text, arguments jsonb) returns text
language plpgsql immutable as $$
begin
  for number in 1..jsonb_array_length(arguments) loop
    sql := regexp_replace(sql, '\$' || number || '(?![0-9])', case jsonb_typeof(arguments -> number - 1)
      when 'null' then 'null'
      when 'string' then format('(@ ->> %s)', number - 1)
      when 'boolean' then format('(@ -> %s)::boolean', number - 1)
      else format('(@ -> %s)::bigint', number - 1) end, 'g');
  end loop;
  return replace(sql, '(@ ->', '($1 ->');
end $$;

create function wordkiln.api_query(request jsonb) returns json language plpgsql set search_path = wordkiln as $$
declare
  arguments jsonb := request #> '{each,0}';
  answer json;
begin
  execute format('with found as (%s) select coalesce(json_agg(found), ''[]'') from found',
                 wordkiln.reading_arguments(request ->> 'sql', arguments))
  into answer using arguments;
  return answer;
end $$;

create function wordkiln.api_statement(request jsonb) returns json language plpgsql set search_path = wordkiln as $$
declare
  arguments jsonb;
begin
  for arguments in select jsonb_array_elements(request -> 'each') loop
    execute wordkiln.reading_arguments(request ->> 'sql', arguments) using arguments;
  end loop;
  return '[]';
end $$;

-- Each write clears more expired meters than it can make.
create function wordkiln.api_charge(request jsonb) returns json language plpgsql as $$
begin
  delete from wordkiln.meters where key = any (array(
    select key from wordkiln.meters where expires_ms <= (request #> '{meters,0,now_ms}')::bigint
    order by expires_ms limit 16 for update skip locked));
  return '{}';
end $$;

create function wordkiln.api_admit(request jsonb) returns json language plpgsql as $$
declare
  acts_as text;
  is_erased boolean;
begin
  select p.public_id, d.erased into acts_as, is_erased
  from wordkiln.devices d left join wordkiln.players p on p.id = d.player_id
  where d.key_hash = decode(request ->> 'key_hash', 'hex');
  if found and acts_as is distinct from request ->> 'player' then
    raise sqlstate 'WK000'
      using message = json_build_object('acts_as', acts_as, 'unlinked', acts_as is null, 'erased', is_erased);
  end if;
  perform wordkiln.api_charge(request);
  -- One statement, so that all of these see the same moment.
  return (
    select json_build_object(
      'hidden', caller.hidden,
      'closed', exists(select from wordkiln.closed_claims
                       where claim = request ->> 'claim' and (player_id = caller.id) is not true offset 0),
      'week', coalesce((select week from wordkiln.closed_claims where claim = request ->> 'claim'),
                       (select week from wordkiln.scores where claim = request ->> 'claim' order by attempt limit 1)),
      'same', (select wordkiln.ranked_on_its_board(claimed.score)
               from (select s as score from wordkiln.scores s where claim = request ->> 'claim' offset 0) claimed
               where (claimed.score).player_id = caller.id
                 and (claimed.score).log_hash = decode(request ->> 'log_hash', 'hex')),
      'latest', (select json_build_object('mine', player_id is not distinct from caller.id, 'attempt', attempt,
                                          'log_length', log_length, 'log_hash', encode(log_hash, 'hex'))
                 from wordkiln.scores where claim = request ->> 'claim' order by attempt desc limit 1))
    from wordkiln.player_of(request) caller);
end $$;

create function wordkiln.api_save(request jsonb) returns json language plpgsql as $$
declare
  entry wordkiln.scores := jsonb_populate_record(null::wordkiln.scores, request - '{log_hash,posted_at}'::text[]);
begin
  if request -> 'new_name' <> 'null' then
    insert into wordkiln.players (key_hash, public_id, name, named_on)
    select decode(request ->> 'key_hash', 'hex'), request ->> 'player', request ->> 'new_name', (request -> 'today')::integer
    where not exists(select from wordkiln.devices where key_hash = decode(request ->> 'key_hash', 'hex'))
    on conflict do nothing;
  end if;
  insert into wordkiln.scores (player_id, claim, attempt, rules, edition, mode, seed, day, week, most_words, at_limit,
    log_length, log_hash, posted_at, sort_key, band, won, score, moves, guesses, best_tile, duration_ms, words,
    best_word, longest_run, rare_word, rarity)
  select p.id, entry.claim, entry.attempt, entry.rules, entry.edition, entry.mode, entry.seed, entry.day, entry.week,
    entry.most_words, entry.at_limit, length(request ->> 'log'), decode(request ->> 'log_hash', 'hex'),
    to_timestamp((request -> 'posted_at')::bigint), entry.sort_key, entry.band, entry.won, entry.score, entry.moves,
    entry.guesses, entry.best_tile, entry.duration_ms, entry.words, entry.best_word, entry.longest_run,
    entry.rare_word, entry.rarity
  from wordkiln.players p
  where p.id = (select player_id from wordkiln.keys where key_hash = decode(request ->> 'key_hash', 'hex'))
    and p.public_id = request ->> 'player'
    and not exists(select from wordkiln.closed_claims where claim = entry.claim and player_id is distinct from p.id)
  on conflict (claim, attempt) do nothing
  returning id, player_id into entry.id, entry.player_id;
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  if wordkiln.place_scores(array[entry.id]) then
    insert into wordkiln.logs values (entry.id, request ->> 'log');
  else
    insert into wordkiln.logs select entry.id, request ->> 'log' from wordkiln.players where id = entry.player_id and hidden;
  end if;
  return json_build_object('row', wordkiln.ranked_on_its_board(entry));
end $$;

create function wordkiln.api_board(request jsonb) returns json language plpgsql stable as $$
declare
  of_board text := request ->> 'board';
  of_day integer := request -> 'day';
  top_size integer := request -> 'limit';
  span bigint := request ->> 'histogram_span';
  caller wordkiln.players := wordkiln.player_of(request);
  mine wordkiln.standings;
  my_rank bigint;
  listed wordkiln.standings[];
  total bigint;
  histogram json;
begin
  select * into mine from (select * from wordkiln.standings where player_id = caller.id and board = of_board
    and day = of_day offset 0) own order by sort_key, score_id limit 1;
  if request -> 'players' = 'null' then
    listed := array(select s from wordkiln.standings s where board = of_board and day = of_day
                    order by sort_key, score_id limit top_size);
    my_rank := wordkiln.rank_of(of_board, of_day, mine.sort_key, mine.band);
    select sum(count), json_agg(json_build_array(number, count)) filter (where number is not null) into total, histogram
    from (select band / span as number, sum(count) as count from wordkiln.tallies
          where board = of_board and day = of_day group by 1) spans;
  else
    listed := array(
      select s.standing from wordkiln.players p, lateral (select s as standing from wordkiln.standings s
        where player_id = p.id and board = of_board and day = of_day offset 0) s
      where p.public_id = any (array(select jsonb_array_elements_text(request -> 'players'))));
    my_rank := 1 + (select count(*) from unnest(listed) where sort_key < mine.sort_key);
    select sum(count), json_agg(json_build_array(number, count)) filter (where number is not null) into total, histogram
    from (select sort_key / span as number, count(*) from unnest(listed) group by 1) spans;
  end if;
  return json_build_object(
    'own_id', caller.public_id,
    'owner_acts', caller.owner_acts,
    'posted', array(select daily from jsonb_array_elements_text(request -> 'dailies') daily
                    where exists(select from wordkiln.scores where claim = daily || caller.public_id offset 0)),
    'occupied', array(select other from jsonb_array_elements_text(request -> 'other_boards') other
                      where exists(select from wordkiln.standings where board = other and day = of_day offset 0)),
    'total', coalesce(total, 0),
    'rows', array(select wordkiln.ranked(score_id, rank() over (order by sort_key))
                  from (select * from unnest(listed) order by sort_key, score_id limit top_size) top
                  order by sort_key, score_id),
    'me', wordkiln.ranked(mine.score_id, my_rank),
    'histogram', coalesce(histogram, '[]'));
end $$;

-- Unlike the other calls, it reads whole ranges, which the planner may do as it likes.
create function wordkiln.api_survey(request jsonb) returns json language plpgsql stable
set enable_seqscan = on set enable_bitmapscan = on set plan_cache_mode = force_custom_plan as $$
declare
  activity_since timestamptz := to_timestamp((request -> 'activity_since')::bigint);
  recent_since timestamptz := to_timestamp((request -> 'recent_since')::bigint);
begin
  return json_build_object(
    'database_bytes', pg_database_size(current_database()),
    'activity', array(
      select json_build_object('date', date, 'players', count(distinct player_id), 'games', count(*))
      from (select (posted_at at time zone 'UTC')::date as date, player_id
            from wordkiln.scores where posted_at >= activity_since) posts
      group by date),
    'first_recent_id', (select min(id + 0) from wordkiln.scores where posted_at >= recent_since));
end $$;

create function wordkiln.api_prune(request jsonb) returns json language plpgsql as $$
declare
  cutoff timestamptz := to_timestamp((request -> 'before')::bigint);
  batch_size integer := request -> 'batch';
  start bigint;
  score wordkiln.scores;
  seen integer := 0;
  deleted integer := 0;
  more boolean;
begin
  perform pg_advisory_xact_lock(hashtext('wordkiln boards'));
  select value into start from wordkiln.marks where name = 'pruned_to' and not (request -> 'from_start')::boolean;
  for score in select * from wordkiln.scores where id > coalesce(start, 0) order by id limit batch_size loop
    seen := seen + 1;
    continue when score.posted_at >= cutoff
      or (select hidden from wordkiln.players where id = score.player_id)
      or score.day > 0 and exists(
        select from wordkiln.seats m where player_id = score.player_id
          and score.day >= (select open_week - 7 from wordkiln.groups where id = m.group_id))
      or exists(
        select from wordkiln.places_of(score) held
        where day = 0 or sort_key = (
          select min(sort_key) from wordkiln.standings where board = held.board and day = held.day));
    if score.day = 0 then
      insert into wordkiln.closed_claims values (score.claim, 0, score.player_id, score.week) on conflict do nothing;
    end if;
    delete from wordkiln.scores where id = score.id;
    deleted := deleted + 1;
  end loop;
  more := seen = batch_size and score.posted_at < cutoff;
  insert into wordkiln.marks values ('pruned_to', case when more then score.id else 0 end)
  on conflict (name) do update set value = excluded.value;
  return json_build_object('deleted', deleted, 'more', more);
end $$;

-- The one way in: it charges a message's meters and hands the message `x` to `api_x`. Raising WK000 takes back all that
-- it did, and answers with the error's message. It takes and gives text, so that no driver's idea of JSON comes
-- between. Every query is meant to use an index, and a plan that was made while the tables were empty must not scan
-- them once they are full, nor spend 10 ms on starting parallel workers.
create or replace function wordkiln.answer(version integer, message text) returns text language plpgsql
set search_path = '' set enable_seqscan = off set enable_bitmapscan = off set jit = off
set max_parallel_workers_per_gather = 0 set plan_cache_mode = force_generic_plan as $$
declare
  parsed jsonb := message;
  answer text;
begin
  if version <> wordkiln.schema_version() then
    -- Not of the class WK, all of which the handler below would catch. At WV425 the edge function migrates.
    raise exception 'the database has schema %, and this program needs %', wordkiln.schema_version(), version
      using errcode = case when version > wordkiln.schema_version() then 'WV425' else 'WV426' end;
  end if;
  if parsed #> '{arguments,meters}' is not null then
    -- Before any meter, which a transaction that holds everything may want too.
    perform pg_advisory_xact_lock_shared(hashtext('wordkiln boards'));
    perform wordkiln.charge(meter) from jsonb_array_elements(parsed #> '{arguments,meters}') meter;
  end if;
  execute format('select wordkiln.%I($1)', 'api_' || (parsed ->> 'name')) into answer using parsed -> 'arguments';
  return answer;
exception when sqlstate 'WK000' then
  return sqlerrm;
end $$;

---- Who may do what ---------------------------------------------------------------------------------------------------

do $$
declare
  target regclass;
begin
  for target in select oid from pg_class where relnamespace = 'wordkiln'::regnamespace and relkind = 'r' loop
    execute format('alter table %s enable row level security', target);
  end loop;
end $$;

-- There are policies for reading only, so even a mistaken grant allows no insert, update or delete.
drop policy if exists visible on wordkiln.players;
create policy visible on wordkiln.players for select using (not hidden);
drop policy if exists visible on wordkiln.scores;
-- A Daily's best word would spoil it, and no Daily is open for four days.
create policy visible on wordkiln.scores for select
  using (exists(select from wordkiln.players p where p.id = player_id)
         and (day = 0 or best_word is null or posted_at < now() - interval '4 days'));
drop policy if exists visible on wordkiln.standings;
create policy visible on wordkiln.standings for select using (true);
drop policy if exists visible on wordkiln.tallies;
create policy visible on wordkiln.tallies for select using (true);

revoke all on all tables in schema wordkiln from public;
revoke all on all sequences in schema wordkiln from public;
revoke all on all functions in schema wordkiln from public;

-- Supabase has both roles. Elsewhere they are made, without a login, if the owner may make roles.
do $$
declare
  reader text;
begin
  foreach reader in array array['anon', 'authenticated'] loop
    begin
      if to_regrole(reader) is null then
        execute format('create role %I nologin', reader);
      end if;
    exception
      when insufficient_privilege then continue;
      when duplicate_object or unique_violation then null;
    end;
    execute format($grants$
      revoke all on schema wordkiln from %1$I;
      revoke all on all tables in schema wordkiln from %1$I;
      revoke all on all sequences in schema wordkiln from %1$I;
      revoke all on all functions in schema wordkiln from %1$I;
      grant usage on schema wordkiln to %1$I;
      grant select on wordkiln.leaderboard, wordkiln.board_sizes, wordkiln.results, wordkiln.standings, wordkiln.tallies
        to %1$I;
      grant select (id, public_id, name) on wordkiln.players to %1$I;
      grant select (id, player_id, posted_at, won, score, moves, guesses, best_tile, duration_ms, words, best_word,
        longest_run, rare_word, rarity) on wordkiln.scores to %1$I;
    $grants$, reader);
  end loop;
end $$;

commit;

-- To verify the grants, run the block below as the owner. It raises an error at the first thing that a public role can
-- do and should not, or cannot read and should. It changes nothing. With psql, pass --set ON_ERROR_STOP=1.
/*
begin;
do $$
declare
  reader text;
  target record;
  forbidden text[] := array[
    'select key_hash from wordkiln.players',
    'select log from wordkiln.logs',
    'select log_hash from wordkiln.scores',
    'select key from wordkiln.meters',
    'select reporter from wordkiln.reports',
    'select claim from wordkiln.closed_claims',
    'select key_hash from wordkiln.keys',
    'select key_hash from wordkiln.devices',
    'select code_hash from wordkiln.codes',
    'select ledger from wordkiln.ledgers',
    'select invite from wordkiln.groups',
    'select player_id from wordkiln.members',
    'select player_id from wordkiln.placings',
    'select emoji from wordkiln.reactions',
    'select record from wordkiln.mends',
    'select player_id from wordkiln.seats',
    'select invite from wordkiln.former_invites',
    'select invite from wordkiln.hosted_groups',
    'select owner_acts from wordkiln.players',
    'select ranked from wordkiln.ranked_results',
    'create table wordkiln.intruder ()'];
  statement text;
begin
  for target in
    select c.oid::regclass as name, c.relrowsecurity, a.attname as field
    from pg_class c join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
    where c.relnamespace = 'wordkiln'::regnamespace and c.relkind = 'r'
  loop
    if not target.relrowsecurity then
      raise exception '% has no row-level security', target.name;
    end if;
    if has_column_privilege('public', target.name, target.field, 'select, insert, update')
       or has_table_privilege('public', target.name, 'delete, truncate') then
      raise exception 'every role has rights on %', target.name;
    end if;
    forbidden := forbidden || array[
      format('insert into %s (%I) overriding system value select null where false', target.name, target.field),
      format('update %s set %I = default where false', target.name, target.field),
      format('delete from %s where false', target.name),
      format('truncate %s cascade', target.name)];
  end loop;
  foreach reader in array array['anon', 'authenticated'] loop
    continue when to_regrole(reader) is null;
    if exists(select from pg_proc where pronamespace = 'wordkiln'::regnamespace
              and has_function_privilege(reader, oid, 'execute')) then
      raise exception '% can run a function', reader;
    end if;
    execute format('set local role %I', reader);
    perform * from wordkiln.leaderboard where board = 'word-daily' and day = 1;
    perform * from wordkiln.board_sizes;
    foreach statement in array forbidden loop
      begin
        execute statement;
        raise exception '% can: %', reader, statement;
      exception when insufficient_privilege then null;
      end;
    end loop;
    reset role;
  end loop;
  raise notice 'The grants are as they should be.';
end $$;
rollback;
*/
