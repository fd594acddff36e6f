-- join.sql follows.
insert into groups (public_id, name, named_on, invite, modes, open_week)
values (:id, :name, :named_on, :invite, :modes, :first_week);
