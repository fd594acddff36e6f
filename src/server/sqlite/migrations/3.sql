-- Format 3: devices, codes, ledgers and groups. schema.sql explains the tables.

create table devices (
  key_hash blob primary key check (length(key_hash) = 32),
  public_id text not null,
  player_id integer references players on delete set null,
  date text not null
) strict, without rowid;
create index devices_by_player on devices (player_id);

create table codes (
  code_hash blob primary key check (length(code_hash) = 32),
  player_id integer not null references players on delete cascade,
  expires_ms integer,
  used integer not null default 0 check (used in (0, 1))
) strict, without rowid;
create index codes_by_player on codes (player_id);
create index codes_by_expiry on codes (expires_ms) where expires_ms is not null;

create table ledgers (
  player_id integer primary key references players on delete cascade,
  tag text not null,
  ledger text not null
) strict;

create table groups (
  id integer primary key,
  public_id text not null unique,
  name text not null check (length(name) between 1 and 200),
  named_on integer not null,
  invite text not null unique,
  modes text not null,
  open_week integer not null
) strict;
create index groups_by_open_week on groups (open_week);

create table members (
  id integer primary key,
  group_id integer not null references groups on delete cascade,
  player_id integer not null references players on delete cascade,
  first_week integer not null,
  unique (group_id, player_id)
) strict;
create index members_by_player on members (player_id);

create table winners (
  group_id integer not null references groups on delete cascade,
  week integer not null,
  player_id integer not null references players on delete cascade,
  points integer not null,
  primary key (group_id, week, player_id)
) strict, without rowid;
create index winners_by_player on winners (player_id);

create trigger group_emptied after delete on members begin
  delete from groups where id = old.group_id and not exists (select 1 from members where group_id = old.group_id);
end;

create view keys as
select key_hash, player_id from devices
union all
select key_hash, id from players where not exists (select 1 from devices where key_hash = players.key_hash);

-- Each group as a `Roster`. An `order by` inside the aggregate would shut tools older than SQLite 3.44 out of the file.
create view rosters as
select id, public_id, invite, open_week, json_object(
  'id', public_id, 'name', name, 'named_on', named_on, 'invite', invite, 'modes', json(modes), 'open_week', open_week,
  'members', json((
    select json_group_array(json_object('player', public_id, 'name', name, 'first_week', first_week)) from (
      select p.public_id, p.name, first_week from members m cross join players p on p.id = player_id
      where group_id = groups.id and not hidden order by m.id)))
) as roster
from groups;
