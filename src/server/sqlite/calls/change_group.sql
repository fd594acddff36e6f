update groups set
  name = coalesce(:name, name), named_on = coalesce(:named_on, named_on),
  modes = coalesce(:modes, modes), invite = coalesce(:invite, invite)
where public_id = :id;
