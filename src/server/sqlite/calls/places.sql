select json_group_array(json_array(member.key, wanted.key, day - :week, score_id, sort_key)) as places
from json_each(:players) member cross join players on public_id = member.value
  cross join json_each(:boards) wanted
  cross join standings indexed by standings_by_player
    on player_id = players.id and board = wanted.value and day between :week and :week + 6;
