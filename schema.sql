-- Wordkiln's leaderboard for PostgreSQL 15 or later, plain or on Supabase. It is safe to run again, and adds no rows.
--
--   psql "$DATABASE_URL" --set ON_ERROR_STOP=1 --file schema.sql
--
-- `wordkiln serve` runs it by itself when the database needs it. Everything lives in the schema `wordkiln`, clear of
-- the default grants that Supabase gives in `public`. The server and the edge function connect as the owner and call
-- only `wordkiln.api`; they have already replayed the game and applied every rule of submission.

begin;
set local client_min_messages = warning;
-- Servers that start together take turns.
do $$ begin perform pg_advisory_xact_lock(hashtext('wordkiln schema')); end $$;

create schema if not exists wordkiln;

-- Raise it with every change to this file, here and in src/server/postgres.rs.
create or replace function wordkiln.schema_version() returns integer language sql immutable return 1;

---- What is known -----------------------------------------------------------------------------------------------------

create table if not exists wordkiln.players (
  id bigint generated always as identity primary key,
  key_hash bytea not null unique check (length(key_hash) = 32),
  public_id text collate "C" not null unique check (public_id ~ '^[0-9a-f]+$' and length(public_id) = 16),
  -- In code points; the API counts 20 characters as a reader does.
  name text not null check (length(name) between 1 and 200),
  hidden boolean not null default false
);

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
create index if not exists scores_by_player on wordkiln.scores (player_id);
create index if not exists scores_by_rare_word on wordkiln.scores (rare_word) where rare_word is not null;

create or replace function wordkiln.refuse_update() returns trigger language plpgsql set search_path = '' as $$
begin
  raise exception 'a score is never updated';
end $$;
create or replace trigger scores_are_final before update on wordkiln.scores
  for each statement execute function wordkiln.refuse_update();

-- A log stays for as long as its score holds its player's place on a board, which a Daily's does for ever.
create table if not exists wordkiln.logs (
  score_id bigint primary key references wordkiln.scores on delete cascade,
  log text not null
);

-- The limits' leaky buckets. A crash of Postgres empties them, which harms nobody and spares each post a sync.
create unlogged table if not exists wordkiln.meters (
  key text collate "C" primary key,
  level bigint not null,
  charged_ms bigint not null,
  expires_ms bigint not null
) with (fillfactor = 70);
create index if not exists meters_by_expiry on wordkiln.meters (expires_ms);

---- What is derived, in the same transaction --------------------------------------------------------------------------

-- Every score that could stand on a board. An entrant is a player, or on the board of rarest words a word.
create or replace view wordkiln.entries as
select s.mode as board, s.day, p.public_id as entrant, s.player_id, s.id as score_id, s.sort_key, s.band
from wordkiln.scores s join wordkiln.players p on p.id = s.player_id where not p.hidden
union all
select 'stack-rare', 0, s.rare_word, s.player_id, s.id, -s.rarity::bigint, -s.rarity::bigint
from wordkiln.scores s join wordkiln.players p on p.id = s.player_id where not p.hidden and s.rare_word is not null;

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

-- A best only improves, so two posts lock bands in the same order, worse to better, and cannot deadlock.
create or replace function wordkiln.tally() returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op <> 'INSERT' then
    update wordkiln.tallies set count = count - 1 where (board, day, band) = (old.board, old.day, old.band);
  end if;
  if tg_op <> 'DELETE' then
    insert into wordkiln.tallies as t values (new.board, new.day, new.band, 1)
    on conflict (board, day, band) do update set count = t.count + 1;
  end if;
  if tg_op = 'UPDATE' and old.board <> 'stack-rare' then
    delete from wordkiln.logs where score_id = old.score_id;
  end if;
  return null;
end $$;
create or replace trigger standings_are_tallied after insert or update or delete on wordkiln.standings
  for each row execute function wordkiln.tally();

-- Offers a score to its boards, which keep it if it beats what its entrant has. Its own board comes first.
create or replace function wordkiln.offer(offered bigint, only_board text default null) returns void
language plpgsql as $$
declare
  entry wordkiln.entries;
begin
  for entry in select * from wordkiln.entries where score_id = offered order by board = 'stack-rare' loop
    continue when entry.board <> only_board;
    insert into wordkiln.standings as s values (entry.*)
    on conflict (board, day, entrant) do update
    set player_id = entry.player_id, score_id = entry.score_id, sort_key = entry.sort_key, band = entry.band
    where (entry.sort_key, entry.score_id) < (s.sort_key, s.score_id);
  end loop;
end $$;

-- Hiding or erasing a player, by the API or by hand, takes their rows off the boards; a rare word passes to its next
-- finder.
create or replace function wordkiln.restand() returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op = 'DELETE' or new.hidden then
    delete from wordkiln.standings where player_id = old.id;
    perform wordkiln.offer(min(theirs.id), 'stack-rare')
    from wordkiln.scores theirs join wordkiln.players p on p.id = theirs.player_id
    where theirs.rare_word in (select rare_word from wordkiln.scores where player_id = old.id)
      and p.id <> old.id and not p.hidden
    group by theirs.rare_word;
  else
    perform wordkiln.offer(id) from wordkiln.scores where player_id = old.id;
  end if;
  return old;
end $$;
create or replace trigger players_are_hidden after update of hidden on wordkiln.players
  for each row when (old.hidden <> new.hidden) execute function wordkiln.restand();
create or replace trigger players_are_erased before delete on wordkiln.players
  for each row execute function wordkiln.restand();

---- What anyone may read ----------------------------------------------------------------------------------------------

create or replace view wordkiln.results with (security_invoker) as
select s.id, p.public_id as player, p.name, (s.posted_at at time zone 'UTC')::date as date, s.won, s.score, s.moves,
  s.guesses, s.best_tile, s.duration_ms, s.words, s.best_word, s.longest_run, s.rare_word, s.rarity
from wordkiln.scores s join wordkiln.players p on p.id = s.player_id;

-- Whole boards, for people and reports: filter by `board` and `day`. The API reads only the top and the tallies.
create or replace view wordkiln.leaderboard with (security_invoker) as
select s.board, s.day,
  case when r.won or s.day = 0 then rank() over (partition by s.board, s.day order by s.sort_key) end as rank, r.*
from wordkiln.standings s join wordkiln.results r on r.id = s.score_id;

create or replace view wordkiln.board_sizes with (security_invoker) as
select board, day, sum(count) as total from wordkiln.tallies group by board, day;

---- The API's calls: src/scores/database.rs describes each argument and answer ----------------------------------------

create or replace function wordkiln.player_of(request jsonb) returns wordkiln.players language plpgsql stable as $$
begin
  return (select p from wordkiln.players p where key_hash = decode(request ->> 'key_hash', 'hex'));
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
  return (select json_build_object('rank', rank, 'result', r) from wordkiln.results r where r.id = score_id);
end $$;

-- An overflow is raised, so that the caller's block undoes all that it did.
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
    raise sqlstate 'WK429' using message = json_build_object('key', meter -> 'key', 'excess', excess);
  end if;
end $$;

create or replace function wordkiln.api_admit(request jsonb) returns json language plpgsql as $$
begin
  perform wordkiln.charge(meter) from jsonb_array_elements(request -> 'meters') meter;
  -- Each write clears more expired meters than it can make.
  delete from wordkiln.meters where key = any (array(
    select key from wordkiln.meters where expires_ms <= (request #> '{meters,0,now_ms}')::bigint
    order by expires_ms limit 16 for update skip locked));
  -- One statement, so that all three see the same moment.
  return (
    with claimed as (select * from wordkiln.scores where claim = request ->> 'claim')
    select json_build_object(
      'hidden', caller.hidden,
      'same', (select wordkiln.ranked(id, wordkiln.rank_of(mode, day, sort_key, band)) from claimed
               where player_id = caller.id and log_hash = decode(request ->> 'log_hash', 'hex')),
      'latest', (select json_build_object('mine', player_id is not distinct from caller.id, 'attempt', attempt,
                                          'log_length', log_length, 'log_hash', encode(log_hash, 'hex'))
                 from claimed order by attempt desc limit 1))
    from wordkiln.player_of(request) caller);
exception when sqlstate 'WK429' then
  return json_build_object('overflow', sqlerrm::json);
end $$;

create or replace function wordkiln.api_save(request jsonb) returns json language plpgsql as $$
declare
  entry wordkiln.scores := jsonb_populate_record(null::wordkiln.scores, request - '{log_hash,posted_at}'::text[]);
  is_new boolean := false;
begin
  perform pg_advisory_xact_lock_shared(hashtext('wordkiln boards'));
  if request -> 'newcomer' <> 'null' then
    insert into wordkiln.players (key_hash, public_id, name)
    values (decode(request ->> 'key_hash', 'hex'), request #>> '{newcomer,player}', request #>> '{newcomer,name}')
    on conflict do nothing;
    is_new := found;
  end if;
  insert into wordkiln.scores (player_id, claim, attempt, rules, mode, seed, day, log_length, log_hash, posted_at,
    sort_key, band, won, score, moves, guesses, best_tile, duration_ms, words, best_word, longest_run,
    rare_word, rarity)
  select p.id, entry.claim, entry.attempt, entry.rules, entry.mode, entry.seed, entry.day, length(request ->> 'log'),
    decode(request ->> 'log_hash', 'hex'), to_timestamp((request -> 'posted_at')::bigint), entry.sort_key, entry.band,
    entry.won, entry.score, entry.moves, entry.guesses, entry.best_tile, entry.duration_ms, entry.words,
    entry.best_word, entry.longest_run, entry.rare_word, entry.rarity
  from wordkiln.players p where p.key_hash = decode(request ->> 'key_hash', 'hex') and not p.hidden
  on conflict (claim, attempt) do nothing
  returning id, player_id into entry.id, entry.player_id;
  if not found then
    raise sqlstate 'WK409';
  end if;
  if is_new then
    perform wordkiln.charge(request #> '{newcomer,meter}');
  end if;
  perform wordkiln.charge(request -> 'meter');
  perform wordkiln.offer(entry.id);
  insert into wordkiln.logs select score_id, request ->> 'log' from wordkiln.standings
  where (board, day, entrant) = (entry.mode, entry.day, (select public_id from wordkiln.players
                                                         where id = entry.player_id)) and score_id = entry.id;
  return json_build_object('row',
    wordkiln.ranked(entry.id, wordkiln.rank_of(entry.mode, entry.day, entry.sort_key, entry.band)));
exception
  when sqlstate 'WK409' then return '{}';
  when sqlstate 'WK429' then return json_build_object('overflow', sqlerrm::json);
end $$;

create or replace function wordkiln.api_board(request jsonb) returns json language plpgsql stable as $$
declare
  of_board text := request ->> 'board';
  of_day integer := request -> 'day';
  top_size integer := request -> 'limit';
  span bigint := request ->> 'histogram_span';
  caller_id bigint := (wordkiln.player_of(request)).id;
  mine wordkiln.standings;
  my_rank bigint;
  listed wordkiln.standings[];
  total bigint;
  histogram json;
begin
  select * into mine from (select * from wordkiln.standings where player_id = caller_id and board = of_board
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
    'total', coalesce(total, 0),
    'rows', array(select wordkiln.ranked(score_id, rank() over (order by sort_key))
                  from (select * from unnest(listed) order by sort_key, score_id limit top_size) top
                  order by sort_key, score_id),
    'me', wordkiln.ranked(mine.score_id, my_rank),
    'histogram', coalesce(histogram, '[]'));
end $$;

create or replace function wordkiln.api_record(request jsonb) returns json language plpgsql stable as $$
begin
  return (
    select json_build_object('rules', s.rules, 'mode', s.mode, 'seed', s.seed::text, 'day', s.day, 'log', l.log,
      'caller_posted', exists(select from wordkiln.standings
                              where (board, day, entrant) = (s.mode, s.day, (wordkiln.player_of(request)).public_id)))
    from wordkiln.scores s join wordkiln.players p on p.id = s.player_id left join wordkiln.logs l on l.score_id = s.id
    where s.id = (request -> 'id')::bigint and not p.hidden);
end $$;

-- The one way in. It takes and gives text, so that no driver's idea of JSON comes between. Every query in here is
-- meant to use an index, and a plan that was made while the tables were empty must not scan them once they are full.
create or replace function wordkiln.api(call text) returns text language plpgsql
set search_path = '' set enable_seqscan = off set enable_bitmapscan = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
  parsed jsonb := call;
  request jsonb := parsed -> 'arguments';
  answer json;
begin
  case parsed ->> 'name'
    when 'health' then
      perform from wordkiln.players where id = 0;
      answer := 'true';
    when 'admit' then answer := wordkiln.api_admit(request);
    when 'save' then answer := wordkiln.api_save(request);
    when 'board' then answer := wordkiln.api_board(request);
    when 'record' then answer := wordkiln.api_record(request);
    when 'rename' then
      update wordkiln.players set name = request ->> 'name' where key_hash = decode(request ->> 'key_hash', 'hex');
      answer := to_json(found);
    -- The last two touch many bands in no order, so they wait for the posts under way and hold back the next.
    when 'erase' then
      if (wordkiln.player_of(request)).id is not null then
        perform pg_advisory_xact_lock(hashtext('wordkiln boards'));
      end if;
      delete from wordkiln.players where key_hash = decode(request ->> 'key_hash', 'hex');
      answer := to_json(found);
    when 'hide' then
      perform pg_advisory_xact_lock(hashtext('wordkiln boards'));
      update wordkiln.players set hidden = (request -> 'hidden')::boolean where public_id = request ->> 'player'
      returning to_json(name) into answer;
  end case;
  return coalesce(answer::text, 'null');
end $$;

---- Who may do what ---------------------------------------------------------------------------------------------------

alter table wordkiln.players enable row level security;
alter table wordkiln.scores enable row level security;
alter table wordkiln.logs enable row level security;
alter table wordkiln.meters enable row level security;
alter table wordkiln.standings enable row level security;
alter table wordkiln.tallies enable row level security;

-- There are policies for reading only, so even a mistaken grant allows no insert, update or delete.
drop policy if exists visible on wordkiln.players;
create policy visible on wordkiln.players for select using (not hidden);
drop policy if exists visible on wordkiln.scores;
create policy visible on wordkiln.scores for select
  using (exists(select from wordkiln.players p where p.id = player_id));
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
-- do and should not, or cannot read and should. It changes nothing.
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
    'select wordkiln.api(''{"name": "health"}'')',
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
    forbidden := forbidden || array[
      format('insert into %s (%I) overriding system value select null where false', target.name, target.field),
      format('update %s set %I = default where false', target.name, target.field),
      format('delete from %s where false', target.name),
      format('truncate %s cascade', target.name)];
  end loop;
  foreach reader in array array['anon', 'authenticated'] loop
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
