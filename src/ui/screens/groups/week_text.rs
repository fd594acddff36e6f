//! A group's week in words.

use crate::api::{Lead, Member, Week};
use crate::engine::Day;
use crate::formats::{counted, isolated};
use crate::ui::screens::calendar::Month;

/// `21 to 27 December`, `28 December to 3 January`.
pub fn dates(monday: Day) -> String {
    let (sunday, month) = (monday.plus(6), |day| Month::of(day).name());
    let first_month = if month(monday) == month(sunday) { String::new() } else { format!(" {}", month(monday)) };
    format!("{}{first_month} to {} {}", monday.date().day, sunday.date().day, month(sunday))
}

/// Who is first, and what follows their names. `None` while nobody has a point.
pub fn first_place(lead: &Lead) -> Option<(Vec<String>, String)> {
    let first = lead.first();
    let verb = match (lead.closed, first.len()) {
        (true, 1) => "won",
        (true, _) => "shared the win",
        (false, 1) => "leads",
        (false, _) => "share the lead",
    };
    let rest = format!(" {verb} with {}", counted(first.first()?.points, "point", "points"));
    Some((first.iter().map(|leader| leader.name.clone()).collect(), rest))
}

/// For a chat. It holds no invite, since it may be passed on.
pub fn standings(week: &Week) -> String {
    let mut text = format!("{} · Wordkiln, {}", isolated(&week.group.name), dates(week.week));
    for Member { player, name, rank, points, .. } in &week.members {
        let place = if *points == 0 { "–".to_owned() } else { format!("{rank}.") };
        let crown = if week.lead.crowns(player) { " 👑" } else { "" };
        text += &format!("\n{place} {} {points}{crown}", isolated(name));
    }
    text
}
