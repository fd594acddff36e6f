-- Runs for each of a call's `meters`, before the call's own script.

insert into meters values (:key, :cost, :now_ms, :expires_ms)
on conflict do update set
  level = :cost + max(0, level - max(0, :now_ms - charged_ms) * :leak),
  charged_ms = max(charged_ms, :now_ms),
  expires_ms = :expires_ms;

select json_object('overflow', json_object('key', key, 'excess', level - :capacity)) as undo
from meters where key = :key and level > :capacity;
