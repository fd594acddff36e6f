insert into ledgers select id, :tag, :ledger from players where public_id = :player
on conflict do update set tag = :tag, ledger = :ledger where tag = :former_tag;

select '{}' as undo where changes() = 0;

select 'true' as found;
