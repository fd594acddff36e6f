use leptos::prelude::*;

use crate::api::{Member, Week};
use crate::engine::{Day, Mode};
use crate::formats::{points_text, short_date, short_weekday};
use crate::links::Screen;
use crate::locale::{t, tn};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, Glazes, GroupResults, Nudge, PlayerName, TabLink, Turnout, Variant};

/// One day's results. However large the group, the player's own line and Play come first.
#[component]
pub fn DayPanel(week: Week, day: Day) -> impl IntoView {
    let store = use_store();
    let (today, modes) = (store.today.get(), week.modes().to_vec());
    let tab = |other: Day| {
        let (name, to) = (
            short_weekday(other.weekday()),
            Screen::group(&week.group.id, Some(other).filter(|&other| other != today)),
        );
        match (Day(1)..=today).contains(&other) {
            true => view! { <TabLink to is_current={other == day}>{name}</TabLink> }.into_any(),
            false => view! { <span>{name}</span> }.into_any(),
        }
    };
    let tabs = (0..7).map(|index| tab(week.week.plus(index))).collect_view();
    let play = modes.iter().copied().find(|&mode| day == today && store.dailies.is_waiting(mode)).map(|mode| {
        let label = t!("Play {game}", game = mode.kind().name());
        view! { <ButtonLink variant=Variant::Primary to=Screen::own_game(mode)>{label}</ButtonLink> }
    });
    let own = store.identity.public_id().and_then(|id| week.member(&id)).map(
        |Member { player, name, rank, points, .. }| {
            let standing = match points {
                0 if week.is_final => points_text(0),
                0 => t!("No points yet").to_owned(),
                _ => tn!(
                    *points,
                    "Rank {rank} of {members} · {count} point",
                    "Rank {rank} of {members} · {count} points",
                    rank,
                    members = week.members.len()
                ),
            };
            let (id, name, glaze) = (player.clone(), name.clone(), Glazes::of(&week).get(player));
            view! { <div><PlayerName id name glaze is_mine=true /> <span class="fine-print">{standing}</span></div> }
        },
    );
    let daily = |mode: Mode| {
        let week = week.clone();
        view! { <div class="card-group"><h3>{mode.kind().name()}</h3> <GroupResults week mode day /></div> }
    };
    let dailies = modes.into_iter().map(daily).collect_view();
    let nudge = (day == today).then(|| week.clone()).map(|week| view! { <Nudge week /> });
    view! {
        <section class="panel group-day">
            <div class="own-line">{own} {play}</div>
            <nav class="day-tabs" aria-label=t!("Day")>{tabs}</nav>
            <h2>{if day == today { t!("Today").to_owned() } else { short_date(day) }}</h2>
            <div class="turnout"><Turnout week day /> {nudge}</div>
            {dailies}
        </section>
    }
}
