-- Wordkiln's leaderboard for PostgreSQL 15 or later, plain or on Supabase. It is safe to run again, and adds no rows.
--
--   psql "$DATABASE_URL" --set ON_ERROR_STOP=1 --file schema.sql
--
-- The server and the edge function run it by themselves when the database needs it. It is one transaction, which takes
-- an empty database or any earlier version to this one. Everything lives in the schema `wordkiln`, clear of the default
-- grants that Supabase gives in `public`. Both programs connect as the owner and call only `wordkiln.api`; they have
-- already replayed the game and applied every rule of submission.

begin;
set local client_min_messages = warning;
set local statement_timeout = 0;
-- Servers that start together take turns.
do $$ begin perform pg_advisory_xact_lock(hashtext('wordkiln schema')); end $$;

create schema if not exists wordkiln;

-- Raise the version with every change to this file, here and in src/scores/database. `wordkiln.upgrading_from`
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

---- What is known -----------------------------------------------------------------------------------------------------

create table if not exists wordkiln.players (
  id bigint generated always as identity primary key,
  key_hash bytea not null unique check (length(key_hash) = 32),
  public_id text collate "C" not null unique check (public_id ~ '^[0-9a-f]+$' and length(public_id) = 16),
  -- In code points; the API counts 20 characters as a reader does.
  name text not null check (length(name) between 1 and 200),
  hidden boolean not null default false
);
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
create index if not exists scores_by_player on wordkiln.scores (player_id);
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

-- A log stays for as long as its score holds its player's place on a board of its mode.
create table if not exists wordkiln.logs (
  score_id bigint primary key references wordkiln.scores on delete cascade,
  log text not null
);

-- Claims whose scores were erased or removed, and which cannot be made again. A Daily's is dropped once it has closed.
create table if not exists wordkiln.closed_claims (
  claim text collate "C" primary key,
  day integer not null
);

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

-- How far pruning has got, and when a write was last tried.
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
  -- The first week whose winners have yet to be stored.
  open_week integer not null
);
create index if not exists groups_by_open_week on wordkiln.groups (open_week);

-- The ids give the order of joining, and so the host.
create table if not exists wordkiln.members (
  id bigint generated always as identity primary key,
  group_id bigint not null references wordkiln.groups on delete cascade,
  player_id bigint not null references wordkiln.players on delete cascade,
  first_week integer not null,
  unique (group_id, player_id)
);
create index if not exists members_by_player on wordkiln.members (player_id);

-- The lock waits for anyone who is joining.
create or replace function wordkiln.drop_empty_group() returns trigger language plpgsql set search_path = '' as $$
begin
  perform from wordkiln.groups where id = old.group_id for no key update;
  delete from wordkiln.groups
  where id = old.group_id and not exists(select from wordkiln.members where group_id = old.group_id);
  return null;
end $$;
create or replace trigger groups_are_emptied after delete on wordkiln.members
  for each row execute function wordkiln.drop_empty_group();

create table if not exists wordkiln.winners (
  group_id bigint not null references wordkiln.groups on delete cascade,
  week integer not null,
  player_id bigint not null references wordkiln.players on delete cascade,
  points integer not null,
  primary key (group_id, week, player_id)
);
create index if not exists winners_by_player on wordkiln.winners (player_id);

---- What is derived, in the same transaction --------------------------------------------------------------------------

-- Every place that a score could have. An entrant is a player, or on a board of rarest words a word. A board's `day` is
-- a Daily's number, a week's, or 0 for all time.
drop view if exists wordkiln.entries;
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

-- Offers scores to their boards. A board keeps an entry that beats what its entrant has and is among its player's
-- `most` best there. The best go first, so that none takes a place only to lose it. Says whether a board of a mode
-- kept any.
drop function if exists wordkiln.offer(bigint, text);
create or replace function wordkiln.offer(score_ids bigint[], only_vacant boolean default false) returns boolean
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
    if entry.board like 'stack-rare%' then
      -- A word can move either way between bands and players, so these take turns.
      perform pg_advisory_xact_lock(hashtext('wordkiln words'));
      continue when entry.most <= (
        select count(*) from wordkiln.standings
        where (player_id, board, day) = (entry.player_id, entry.board, entry.day)
          and (sort_key, score_id) < (entry.sort_key, entry.score_id));
    end if;
    insert into wordkiln.standings as s
    values (entry.board, entry.day, entry.entrant, entry.player_id, entry.score_id, entry.sort_key, entry.band)
    on conflict (board, day, entrant) do update
    set player_id = entry.player_id, score_id = entry.score_id, sort_key = entry.sort_key, band = entry.band
    where (entry.sort_key, entry.score_id) < (s.sort_key, s.score_id);
    is_placed := is_placed or found and entry.board not like 'stack-rare%';
    if entry.most is not null then
      delete from wordkiln.standings where (board, day) = (entry.board, entry.day) and entrant = any (array(
        select entrant from (select * from wordkiln.standings
                             where (player_id, board, day) = (entry.player_id, entry.board, entry.day) offset 0) held
        order by sort_key, score_id offset entry.most));
    end if;
  end loop;
  return is_placed;
end $$;

-- Hiding or erasing a player, by the API or by hand, takes their rows off the boards; a rare word passes to its next
-- finder.
create or replace function wordkiln.restand() returns trigger language plpgsql set search_path = '' as $$
begin
  if tg_op = 'DELETE' or new.hidden then
    delete from wordkiln.standings where player_id = old.id;
    perform wordkiln.offer(only_vacant => true, score_ids => array(
      select id from wordkiln.scores
      where rare_word = any (array(select rare_word from wordkiln.scores where player_id = old.id))
        and player_id <> old.id));
  else
    perform wordkiln.offer(array(select id from wordkiln.scores where player_id = old.id));
  end if;
  return old;
end $$;
create or replace trigger players_are_hidden after update of hidden on wordkiln.players
  for each row when (old.hidden <> new.hidden) execute function wordkiln.restand();
create or replace trigger players_are_erased before delete on wordkiln.players
  for each row execute function wordkiln.restand();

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
    perform wordkiln.offer(array(select id from wordkiln.scores where week is not null), only_vacant => true);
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

---- The API's calls: src/scores/database describes each argument and answer -------------------------------------------

create or replace function wordkiln.player_of(request jsonb) returns wordkiln.players language plpgsql stable as $$
begin
  return (select p from wordkiln.players p
          where id = (select player_id from wordkiln.keys where key_hash = decode(request ->> 'key_hash', 'hex')));
end $$;

create or replace function wordkiln.id_of(player text) returns bigint language plpgsql stable as $$
begin
  return (select id from wordkiln.players where public_id = player);
end $$;

create or replace function wordkiln.own_id(caller jsonb) returns text language sql stable
return (wordkiln.player_of(caller)).public_id;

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
    select r.*, exists(select from wordkiln.logs l where l.score_id = r.id) as has_log
    from wordkiln.results r where r.id = score_id) result);
end $$;

create or replace function wordkiln.ranked_on_its_board(s wordkiln.scores) returns json language sql stable
return wordkiln.ranked(s.id, wordkiln.rank_of(s.mode || s.edition, s.day, s.sort_key, s.band));

create or replace function wordkiln.named(p wordkiln.players) returns json language sql immutable
return json_build_object('player', p.public_id, 'name', p.name);

create or replace function wordkiln.named_author(of_id bigint) returns json language plpgsql stable as $$
begin
  return (select wordkiln.named(p) from wordkiln.players p
          where id = (select player_id from wordkiln.scores where id = of_id));
end $$;

-- The Dailies that a call's `caller` has posted.
create or replace function wordkiln.posted(caller jsonb) returns text[] language plpgsql stable as $$
declare
  own_id text := wordkiln.own_id(caller);
begin
  return array(
    select left(claim, -length(own_id)) from wordkiln.scores
    where claim = any (array(select daily || own_id from jsonb_array_elements_text(caller -> 'dailies') daily)));
end $$;

create or replace function wordkiln.seen(request jsonb, thing json) returns json language sql stable
return json_build_object(
  'own_id', wordkiln.own_id(request -> 'caller'), 'posted', wordkiln.posted(request -> 'caller'), 'found', thing);

-- A call that touches many bands in no order waits for the posts under way, and holds back the next.
create or replace function wordkiln.lock_boards() returns void language sql
return pg_advisory_xact_lock(hashtext('wordkiln boards'));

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

create or replace function wordkiln.api_health(request jsonb) returns json language plpgsql stable as $$
begin
  perform from wordkiln.players where id = 0;
  return '{}';
end $$;

create or replace function wordkiln.api_probe(request jsonb) returns json language plpgsql as $$
begin
  insert into wordkiln.marks values ('probed_ms', (request -> 'now_ms')::bigint)
  on conflict (name) do update set value = excluded.value;
  return '{}';
end $$;

-- Each write clears more expired meters than it can make.
create or replace function wordkiln.api_charge(request jsonb) returns json language plpgsql as $$
begin
  delete from wordkiln.meters where key = any (array(
    select key from wordkiln.meters where expires_ms <= (request #> '{meters,0,now_ms}')::bigint
    order by expires_ms limit 16 for update skip locked));
  return '{}';
end $$;

create or replace function wordkiln.api_admit(request jsonb) returns json language plpgsql as $$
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
  -- One statement, so that all four see the same moment.
  return (
    select json_build_object(
      'hidden', caller.hidden,
      'closed', exists(select from wordkiln.closed_claims where claim = request ->> 'claim'),
      'same', (select wordkiln.ranked_on_its_board(claimed.score)
               from (select s as score from wordkiln.scores s where claim = request ->> 'claim' offset 0) claimed
               where (claimed.score).player_id = caller.id
                 and (claimed.score).log_hash = decode(request ->> 'log_hash', 'hex')),
      'latest', (select json_build_object('mine', player_id is not distinct from caller.id, 'attempt', attempt,
                                          'log_length', log_length, 'log_hash', encode(log_hash, 'hex'))
                 from wordkiln.scores where claim = request ->> 'claim' order by attempt desc limit 1))
    from wordkiln.player_of(request) caller);
end $$;

create or replace function wordkiln.api_save(request jsonb) returns json language plpgsql as $$
declare
  entry wordkiln.scores := jsonb_populate_record(null::wordkiln.scores, request - '{log_hash,posted_at}'::text[]);
begin
  perform pg_advisory_xact_lock_shared(hashtext('wordkiln boards'));
  if request -> 'newcomer' <> 'null' then
    insert into wordkiln.players (key_hash, public_id, name)
    values (decode(request ->> 'key_hash', 'hex'), request #>> '{newcomer,player}', request #>> '{newcomer,name}')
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
    and p.public_id = request ->> 'player' and not p.hidden
    and not exists(select from wordkiln.closed_claims where claim = entry.claim)
  on conflict (claim, attempt) do nothing
  returning id into entry.id;
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  if wordkiln.offer(array[entry.id]) then
    insert into wordkiln.logs values (entry.id, request ->> 'log');
  end if;
  return json_build_object('found', wordkiln.ranked_on_its_board(entry));
end $$;

create or replace function wordkiln.api_board(request jsonb) returns json language plpgsql stable as $$
declare
  of_board text := request ->> 'board';
  of_day integer := request -> 'day';
  top_size integer := request -> 'limit';
  span bigint := request ->> 'histogram_span';
  caller_id bigint := (wordkiln.player_of(request -> 'caller')).id;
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
    'own_id', wordkiln.own_id(request -> 'caller'),
    'posted', wordkiln.posted(request -> 'caller'),
    'occupied', array(select other from jsonb_array_elements_text(request -> 'other_boards') other
                      where exists(select from wordkiln.standings where board = other and day = of_day offset 0)),
    'total', coalesce(total, 0),
    'rows', array(select wordkiln.ranked(score_id, rank() over (order by sort_key))
                  from (select * from unnest(listed) order by sort_key, score_id limit top_size) top
                  order by sort_key, score_id),
    'me', wordkiln.ranked(mine.score_id, my_rank),
    'histogram', coalesce(histogram, '[]'));
end $$;

create or replace function wordkiln.api_record(request jsonb) returns json language plpgsql stable as $$
begin
  return wordkiln.seen(request, (
    select json_build_object('rules', s.rules, 'mode', s.mode, 'seed', s.seed::text, 'log', l.log, 'hidden', p.hidden)
    from wordkiln.scores s join wordkiln.players p on p.id = s.player_id left join wordkiln.logs l on l.score_id = s.id
    where s.id = (request -> 'id')::bigint));
end $$;

create or replace function wordkiln.api_player(request jsonb) returns json language plpgsql stable as $$
begin
  return wordkiln.seen(request, (
    select wordkiln.named(p) from wordkiln.players p
    where public_id = request ->> 'player' and exists(select from wordkiln.standings where player_id = p.id offset 0)));
end $$;

create or replace function wordkiln.api_rename(request jsonb) returns json language plpgsql as $$
declare
  player json;
begin
  update wordkiln.players p set name = request ->> 'name' where public_id = request ->> 'player'
  returning wordkiln.named(p) into player;
  return json_build_object('found', player);
end $$;

create or replace function wordkiln.api_erase(request jsonb) returns json language plpgsql as $$
declare
  leaver bigint := (select id from wordkiln.players where public_id = request ->> 'player');
  caller bytea := decode(request ->> 'key_hash', 'hex');
begin
  if leaver is not null then
    perform wordkiln.lock_boards();
  end if;
  insert into wordkiln.closed_claims
  select claim, day from wordkiln.scores where player_id = leaver and day >= (request -> 'first_open_day')::integer
  on conflict do nothing;
  delete from wordkiln.reports where reporter = request ->> 'player';
  -- The caller's key is free again if it is the player's first, and stays theirs if they are hidden.
  delete from wordkiln.devices where key_hash = caller and player_id = leaver and public_id = request ->> 'player'
    and not (select hidden from wordkiln.players where id = leaver);
  update wordkiln.devices set player_id = null, name = null, last_seen = null, erased = true
  where player_id = leaver and not (key_hash = caller and (select hidden from wordkiln.players where id = leaver));
  delete from wordkiln.players where id = leaver and not hidden;
  -- What is left is a hidden player.
  delete from wordkiln.scores where player_id = leaver;
  delete from wordkiln.codes where player_id = leaver;
  delete from wordkiln.ledgers where player_id = leaver;
  delete from wordkiln.members where player_id = leaver;
  delete from wordkiln.winners where player_id = leaver;
  update wordkiln.players set name = request ->> 'name' where id = leaver;
  return '{}';
end $$;

create or replace function wordkiln.api_report(request jsonb) returns json language plpgsql as $$
declare
  reported bigint := request -> 'id';
begin
  perform from wordkiln.scores s join wordkiln.players p on p.id = s.player_id where s.id = reported and not p.hidden;
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  insert into wordkiln.reports values (reported, request ->> 'reporter', request ->> 'reason') on conflict do nothing;
  if not found then
    raise sqlstate 'WK000' using message = '{"found": false}';
  end if;
  delete from wordkiln.dismissals where score_id = reported;
  return '{"found": true}';
end $$;

-- Unlike the other calls, it reads whole ranges, which the planner may do as it likes.
create or replace function wordkiln.api_survey(request jsonb) returns json language plpgsql stable
set enable_seqscan = on set enable_bitmapscan = on set plan_cache_mode = force_custom_plan as $$
declare
  activity_since timestamptz := to_timestamp((request -> 'activity_since')::bigint);
  copies_since timestamptz := to_timestamp((request -> 'copies_since')::bigint);
  list_size integer := request -> 'limit';
begin
  return json_build_object(
    'database_bytes', pg_database_size(current_database()),
    'activity', array(
      select json_build_object('date', date, 'players', count(distinct player_id), 'games', count(*))
      from (select (posted_at at time zone 'UTC')::date as date, player_id
            from wordkiln.scores where posted_at >= activity_since) posts
      group by date),
    'queue', array(
      with copies as (
        select id, min(id) over (partition by mode, day, log_hash) as original
        from wordkiln.scores where posted_at >= copies_since and day > 0
      ), causes as (
        select score_id as id, 1 as reports, null::bigint as same_as from wordkiln.reports
        union all
        select id, 0, original from copies where original < id
        union all
        select id, 0, null from wordkiln.scores where at_limit is not null
      ), cases as (
        select c.*, row_number() over (order by c.reports desc, s.at_limit is null, s.id desc) as place
        from (select id, sum(reports) as reports, max(same_as) as same_as from causes group by id) c
          join wordkiln.scores s on s.id = c.id join wordkiln.players p on p.id = s.player_id
        where not p.hidden and not exists(select from wordkiln.dismissals where score_id = s.id)
        order by place limit list_size
      )
      select json_build_object(
        'ranked', wordkiln.ranked_on_its_board(s), 'rules', s.rules, 'mode', s.mode, 'day', s.day,
        'report_count', c.reports, 'same_as', c.same_as, 'at_limit', s.at_limit,
        'reasons', array(select reason from wordkiln.reports where score_id = s.id and reason <> ''
                         order by reporter limit 5))
      from cases c join wordkiln.scores s on s.id = c.id order by c.place),
    'hidden', array(select wordkiln.named(p) from wordkiln.players p where hidden order by id desc limit list_size));
end $$;

create or replace function wordkiln.api_hide(request jsonb) returns json language plpgsql as $$
declare
  player json;
begin
  perform wordkiln.lock_boards();
  update wordkiln.players p set hidden = (request -> 'hidden')::boolean where public_id = request ->> 'player'
  returning wordkiln.named(p) into player;
  return json_build_object('found', player);
end $$;

create or replace function wordkiln.api_remove(request jsonb) returns json language plpgsql as $$
declare
  author json := wordkiln.named_author((request -> 'id')::bigint);
  removed wordkiln.scores;
  words_freed text[];
begin
  perform wordkiln.lock_boards();
  select * into removed from wordkiln.scores where id = (request -> 'id')::bigint;
  if not found then
    return '{}';
  end if;
  insert into wordkiln.closed_claims values (removed.claim, removed.day) on conflict do nothing;
  delete from wordkiln.standings where player_id = removed.player_id
    and score_id = any (array(select id from wordkiln.scores where claim = removed.claim));
  with deleted as (delete from wordkiln.scores where claim = removed.claim returning rare_word)
  select array_agg(rare_word) into words_freed from deleted;
  -- The player's next best takes its place, and its rare word passes to the next finder.
  perform wordkiln.offer(only_vacant => true, score_ids => array(
    select id from wordkiln.scores where player_id = removed.player_id
    union select id from wordkiln.scores where rare_word = any (words_freed)));
  return json_build_object('found', author);
end $$;

create or replace function wordkiln.api_dismiss(request jsonb) returns json language plpgsql as $$
begin
  insert into wordkiln.dismissals select id from wordkiln.scores where id = (request -> 'id')::bigint
  on conflict do nothing;
  return json_build_object('found', wordkiln.named_author((request -> 'id')::bigint));
end $$;

create or replace function wordkiln.api_expire(request jsonb) returns json language plpgsql as $$
begin
  delete from wordkiln.closed_claims where day > 0 and day < (request -> 'first_open_day')::integer;
  return '{}';
end $$;

create or replace function wordkiln.api_prune(request jsonb) returns json language plpgsql as $$
declare
  cutoff timestamptz := to_timestamp((request -> 'before')::bigint);
  batch_size integer := request -> 'batch';
  start bigint;
  score wordkiln.scores;
  seen integer := 0;
  deleted integer := 0;
  more boolean;
begin
  perform wordkiln.lock_boards();
  select value into start from wordkiln.marks where name = 'pruned_to' and not (request -> 'from_start')::boolean;
  for score in select * from wordkiln.scores where id > coalesce(start, 0) order by id limit batch_size loop
    seen := seen + 1;
    continue when score.posted_at >= cutoff
      or (select hidden from wordkiln.players where id = score.player_id)
      or score.day > 0 and exists(
        select from wordkiln.members m where player_id = score.player_id
          and score.day >= (select open_week - 7 from wordkiln.groups where id = m.group_id))
      or exists(
        select from wordkiln.standings held
        where player_id = score.player_id and score_id = score.id and (day = 0 or sort_key = (
          select min(sort_key) from wordkiln.standings where board = held.board and day = held.day)));
    delete from wordkiln.standings where player_id = score.player_id and score_id = score.id;
    delete from wordkiln.scores where id = score.id;
    deleted := deleted + 1;
  end loop;
  more := seen = batch_size and score.posted_at < cutoff;
  insert into wordkiln.marks values ('pruned_to', case when more then score.id else 0 end)
  on conflict (name) do update set value = excluded.value;
  return json_build_object('deleted', deleted, 'more', more);
end $$;

create or replace function wordkiln.api_identify(request jsonb) returns json language plpgsql stable as $$
declare
  p wordkiln.players := wordkiln.player_of(request);
  d wordkiln.devices;
begin
  select * into d from wordkiln.devices where key_hash = decode(request ->> 'key_hash', 'hex');
  return json_build_object(
    'unlinked', found and d.player_id is null, 'erased', found and d.erased,
    'seen', case when found then json_build_object('name', d.name, 'date', coalesce(to_json(d.last_seen), '""')) end,
    'found', case when p.id is not null then json_build_object('player', p.public_id, 'hidden', p.hidden) end);
end $$;

create or replace function wordkiln.api_see(request jsonb) returns json language plpgsql as $$
begin
  update wordkiln.devices set name = request #>> '{seen,name}', last_seen = (request #>> '{seen,date}')::date
  where key_hash = decode(request ->> 'key_hash', 'hex') and player_id is not null;
  return '{}';
end $$;

create or replace function wordkiln.api_enrol(request jsonb) returns json language plpgsql as $$
begin
  insert into wordkiln.players (key_hash, public_id, name)
  values (decode(request ->> 'key_hash', 'hex'), request #>> '{newcomer,player}', request #>> '{newcomer,name}')
  on conflict do nothing;
  return wordkiln.api_charge(request);
end $$;

create or replace function wordkiln.roster(of_id bigint) returns json language plpgsql stable as $$
begin
  return (
    select json_build_object(
      'id', g.public_id, 'name', g.name, 'named_on', named_on, 'invite', invite, 'modes', modes::json,
      'open_week', open_week, 'members', array(
        select json_build_object('player', p.public_id, 'name', p.name, 'first_week', first_week)
        from (select * from wordkiln.members where group_id = of_id offset 0) m,
          lateral (select * from wordkiln.players where id = m.player_id offset 0) p
        where not p.hidden order by m.id))
    from wordkiln.groups g where g.id = of_id);
end $$;

create or replace function wordkiln.api_account(request jsonb) returns json language plpgsql stable as $$
begin
  return wordkiln.seen(request, (
    select json_build_object(
      'name', name,
      'devices', array(
        select json_build_object('id', public_id, 'date', date, 'name', name, 'last_seen', last_seen)
        from (select * from wordkiln.devices where player_id = p.id
              order by date desc, public_id limit (request -> 'limit')::integer) newest
        order by date, public_id),
      'rosters', array(
        select wordkiln.roster(group_id)
        from (select * from wordkiln.members where player_id = p.id offset 0) m order by m.id),
      'has_recovery_code', exists(select from wordkiln.codes where player_id = p.id and expires_ms is null offset 0),
      'ledger_tag', (select tag from wordkiln.ledgers where player_id = p.id))
    from wordkiln.players p where p.public_id = request ->> 'player'));
end $$;

create or replace function wordkiln.device_of(request jsonb, player bigint) returns wordkiln.devices language sql stable
return (decode(request #>> '{device,key_hash}', 'hex'), request #>> '{device,id}', player,
        (request #>> '{device,date}')::date, request #>> '{device,name}', (request #>> '{device,date}')::date,
        false)::wordkiln.devices;

create or replace function wordkiln.api_add_code(request jsonb) returns json language plpgsql as $$
declare
  holder bigint;
  expiry bigint := request ->> 'expires_ms';
begin
  select id into holder from wordkiln.players where public_id = request ->> 'player' for no key update;
  insert into wordkiln.devices select * from wordkiln.device_of(request, holder) on conflict do nothing;
  delete from wordkiln.codes where code_hash = any (array(
    select code_hash from wordkiln.codes where expires_ms < (request -> 'forget_before_ms')::bigint
    for update skip locked));
  delete from wordkiln.codes where player_id = holder and expires_ms is null and expiry is null;
  insert into wordkiln.codes values (decode(request ->> 'code_hash', 'hex'), holder, expiry);
  return '{}';
end $$;

create or replace function wordkiln.api_find_code(request jsonb) returns json language plpgsql stable as $$
begin
  return json_build_object('found', (
    select json_build_object('owner', (select wordkiln.named(p) from wordkiln.players p where id = player_id),
                             'expires_ms', expires_ms, 'used', used)
    from wordkiln.codes where code_hash = decode(request ->> 'code_hash', 'hex')));
end $$;

-- Makes one player part of another. The boards must be locked.
create or replace function wordkiln.merge_player(merged wordkiln.players, heir wordkiln.players, most_groups integer)
returns void language plpgsql as $$
declare
  second_goes bigint[];
  placed bigint[];
begin
  -- A hidden player's rows are on no board, and their rare words pass to the next finders.
  update wordkiln.players set hidden = true where id = merged.id and heir.hidden;

  -- A player has one go at a Daily, and the first stands, even if it has been removed.
  second_goes := array(
    select case when closed.claim is null and (own.posted_at, own.id) < (other.posted_at, other.id)
                then other.id else own.id end
    from (select id, posted_at, replace(claim, merged.public_id, heir.public_id) as claim
          from wordkiln.scores where player_id = merged.id and day > 0) own
      left join lateral (select * from wordkiln.scores where claim = own.claim offset 0) other on true
      left join wordkiln.closed_claims closed on closed.claim = own.claim
    where other.id is not null or closed.claim is not null);
  delete from wordkiln.standings where player_id in (merged.id, heir.id) and score_id = any (second_goes);
  delete from wordkiln.scores where id = any (second_goes);
  with closed as (delete from wordkiln.closed_claims where day > 0 and claim like '%/' || merged.public_id returning *)
  insert into wordkiln.closed_claims select replace(claim, merged.public_id, heir.public_id), day from closed
  on conflict do nothing;

  placed := array(select score_id from wordkiln.standings where player_id = merged.id);
  delete from wordkiln.standings where player_id = merged.id;
  update wordkiln.scores set player_id = heir.id,
    claim = case when day > 0 then replace(claim, merged.public_id, heir.public_id) else claim end
  where player_id = merged.id;
  perform wordkiln.offer(placed);
  delete from wordkiln.logs where score_id = any (array(
    select unnest(placed)
    except select score_id from wordkiln.standings where player_id = heir.id and board not like 'stack-rare%'));

  with made as (delete from wordkiln.reports where reporter = merged.public_id returning *)
  insert into wordkiln.reports select score_id, heir.public_id, reason from made on conflict do nothing;
  insert into wordkiln.winners select group_id, week, heir.id, points from wordkiln.winners where player_id = merged.id
  on conflict do nothing;
  update wordkiln.members set player_id = heir.id where id = any (array(
    select id from (select * from wordkiln.members where player_id = merged.id offset 0) own
    where group_id <> all (array(select group_id from wordkiln.members where player_id = heir.id))
    order by id limit greatest(0, most_groups - (select count(*) from wordkiln.members where player_id = heir.id))));
  delete from wordkiln.players where id = merged.id;
end $$;

create or replace function wordkiln.api_link(request jsonb) returns json language plpgsql as $$
declare
  former wordkiln.players;
  holder bigint;
begin
  -- First, so that no post, erasure or other link changes either player meanwhile.
  perform wordkiln.lock_boards();
  former := wordkiln.player_of(request -> 'device');
  update wordkiln.codes set used = expires_ms is not null
  where code_hash = decode(request ->> 'code_hash', 'hex') and not used returning player_id into holder;
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  insert into wordkiln.devices select * from wordkiln.device_of(request, holder)
  on conflict (key_hash) do update
  set player_id = holder, date = excluded.date, name = excluded.name, last_seen = excluded.last_seen, erased = false;
  if not former.hidden and not exists(select from wordkiln.devices where player_id = former.id) then
    perform wordkiln.merge_player(
      former, (select p from wordkiln.players p where id = holder), (request -> 'most_groups')::integer);
  end if;
  return '{"found": true}';
end $$;

create or replace function wordkiln.api_unlink(request jsonb) returns json language plpgsql as $$
declare
  holder bigint := wordkiln.id_of(request ->> 'player');
begin
  update wordkiln.devices set player_id = null, name = null, last_seen = null
  where player_id = holder and public_id = request ->> 'device';
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  delete from wordkiln.codes where player_id = holder and expires_ms is not null and not used;
  return '{"found": true}';
end $$;

create or replace function wordkiln.api_ledger(request jsonb) returns json language plpgsql stable as $$
begin
  return json_build_object(
    'found', (select ledger from wordkiln.ledgers where player_id = wordkiln.id_of(request ->> 'player')));
end $$;

create or replace function wordkiln.api_save_ledger(request jsonb) returns json language plpgsql as $$
begin
  insert into wordkiln.ledgers as l
  select id, request ->> 'tag', request ->> 'ledger' from wordkiln.players where public_id = request ->> 'player'
  on conflict (player_id) do update set tag = excluded.tag, ledger = excluded.ledger
  where l.tag = request ->> 'former_tag';
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  return '{"found": true}';
end $$;

-- The two locks make those who join at once count each other.
create or replace function wordkiln.api_join(request jsonb) returns json language plpgsql as $$
declare
  joiner bigint;
  joined bigint;
begin
  select id into joiner from wordkiln.players where public_id = request ->> 'player' for no key update;
  select id into joined from wordkiln.groups where invite = request ->> 'invite' for no key update;
  if joiner is null or joined is null then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  insert into wordkiln.members (group_id, player_id, first_week)
  values (joined, joiner, (request -> 'first_week')::integer) on conflict do nothing;
  if (select count(*) from wordkiln.members where group_id = joined) > (request -> 'most_members')::integer then
    raise sqlstate 'WK000' using message = '{"found": "group_full"}';
  elsif (select count(*) from wordkiln.members where player_id = joiner) > (request -> 'most_groups')::integer then
    raise sqlstate 'WK000' using message = '{"found": "too_many_groups"}';
  end if;
  return '{"found": "member"}';
end $$;

create or replace function wordkiln.api_add_group(request jsonb) returns json language plpgsql as $$
begin
  insert into wordkiln.groups (public_id, name, named_on, invite, modes, open_week)
  values (request ->> 'id', request ->> 'name', (request -> 'named_on')::integer, request ->> 'invite',
          request ->> 'modes', (request -> 'first_week')::integer);
  return wordkiln.api_join(request);
end $$;

create or replace function wordkiln.api_leave(request jsonb) returns json language plpgsql as $$
declare
  of_group bigint;
begin
  update wordkiln.groups set invite = coalesce(request ->> 'invite', invite) where public_id = request ->> 'id'
  returning id into of_group;
  delete from wordkiln.members where group_id = of_group and player_id = wordkiln.id_of(request ->> 'player');
  if not found then
    raise sqlstate 'WK000' using message = '{}';
  end if;
  return '{"found": true}';
end $$;

create or replace function wordkiln.api_change_group(request jsonb) returns json language plpgsql as $$
begin
  update wordkiln.groups set
    name = coalesce(request ->> 'name', name), named_on = coalesce((request ->> 'named_on')::integer, named_on),
    modes = coalesce(request ->> 'modes', modes), invite = coalesce(request ->> 'invite', invite)
  where public_id = request ->> 'id';
  return '{}';
end $$;

create or replace function wordkiln.api_roster(request jsonb) returns json language plpgsql stable as $$
begin
  return wordkiln.seen(request, wordkiln.roster(coalesce(
    (select id from wordkiln.groups where public_id = request ->> 'id'),
    (select id from wordkiln.groups where invite = request ->> 'invite'))));
end $$;

create or replace function wordkiln.api_unsettled(request jsonb) returns json language plpgsql stable as $$
begin
  return json_build_object('found', wordkiln.roster((
    select id from wordkiln.groups where open_week < (request -> 'before')::integer order by open_week limit 1)));
end $$;

create or replace function wordkiln.api_places(request jsonb) returns json language plpgsql stable as $$
declare
  monday integer := request -> 'week';
begin
  return json_build_object('places', array(
    select json_build_array(member.number - 1, wanted.number - 1, s.day - monday, s.score_id, s.sort_key)
    from (select wordkiln.id_of(player) as id, number
          from jsonb_array_elements_text(request -> 'players') with ordinality listed (player, number) offset 0) member,
      jsonb_array_elements_text(request -> 'boards') with ordinality wanted (name, number),
      lateral (select day, score_id, sort_key from wordkiln.standings
               where player_id = member.id and board = wanted.name and day between monday and monday + 6 offset 0) s));
end $$;

create or replace function wordkiln.api_settle(request jsonb) returns json language plpgsql as $$
declare
  monday integer := request -> 'week';
  settled bigint;
begin
  update wordkiln.groups set open_week = monday + 7 where public_id = request ->> 'id' and open_week = monday
  returning id into settled;
  insert into wordkiln.winners
  select settled, monday, player_id, (winner -> 'points')::integer
  from jsonb_array_elements(request -> 'winners') winner, wordkiln.id_of(winner ->> 'player') player_id
  where settled is not null and player_id is not null;
  return '{}';
end $$;

create or replace function wordkiln.api_winners(request jsonb) returns json language plpgsql stable as $$
begin
  return json_build_object('found', array(
    select json_build_object('player', p.public_id, 'name', p.name, 'points', w.points)
    from wordkiln.winners w, lateral (select * from wordkiln.players where id = w.player_id offset 0) p
    where w.group_id = (select id from wordkiln.groups where public_id = request ->> 'id')
      and w.week = (request -> 'week')::integer and not p.hidden
    order by p.id));
end $$;

-- The one way in: it charges a call's meters and hands the call `x` to `api_x`. Raising WK000 takes back all that the
-- call did, and answers with the error's message. It takes and gives text, so that no driver's idea of JSON comes
-- between. Every query is meant to use an index, and a plan that was made while the tables were empty must not scan
-- them once they are full.
drop function if exists wordkiln.api(text);
create or replace function wordkiln.api(version integer, call text) returns text language plpgsql
set search_path = '' set enable_seqscan = off set enable_bitmapscan = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
  parsed jsonb := call;
  answer text;
begin
  if version <> wordkiln.schema_version() then
    -- Not of the class WK, all of which the handler below would catch.
    raise sqlstate 'WV426' using message = format(
      'the database has schema %s, and this program needs %s', wordkiln.schema_version(), version);
  end if;
  perform wordkiln.charge(meter) from jsonb_array_elements(parsed #> '{arguments,meters}') meter;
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
    'select player_id from wordkiln.winners',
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
