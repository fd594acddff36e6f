-- Each write clears more expired meters than it can make.
delete from meters where key in (select key from meters where expires_ms <= :meters ->> '$[0].now_ms' limit 16);
