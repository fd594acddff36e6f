insert into marks values ('probed_ms', :now_ms) on conflict do update set value = max(:now_ms, value + 1);
