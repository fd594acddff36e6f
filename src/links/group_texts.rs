//! A group's week in words, for its screens and its chat. Whatever goes to the chat ends in the group's link.

use super::screen::Screen;
use super::targets::InviteLink;
use crate::api::{Honour, HonourKind, Lead, Member, Membership, Mend, Week};
use crate::engine::{Day, Language};
use crate::formats::{isolated, names, week_dates};
use crate::locale::{interface, t, tn};

pub fn group_link(group: &Membership, day: Option<Day>, site: &str) -> String {
    format!(
        "{site}{}",
        Screen::Join(InviteLink {
            invite: group.invite.clone(),
            day,
            lang: day.map_or(Language::English, |_| interface())
        })
    )
}

pub fn turnout(played: usize, members: usize) -> String {
    tn!(played, "{count} of {members} has played today", "{count} of {members} have played today", members)
}

/// `None` while nobody has a point.
pub fn first_place(lead: &Lead, is_final: bool) -> Option<String> {
    let (points, names) = (lead.first().first()?.points, names(lead.first().iter().map(|leader| &leader.name)));
    Some(match (is_final, lead.first().len()) {
        (true, 1) => tn!(points, "{names} won with {count} point", "{names} won with {count} points", names),
        (true, _) => tn!(
            points,
            "{names} shared the win with {count} point",
            "{names} shared the win with {count} points",
            names
        ),
        (false, 1) => tn!(points, "{names} leads with {count} point", "{names} leads with {count} points", names),
        (false, _) => tn!(
            points,
            "{names} share the lead with {count} point",
            "{names} share the lead with {count} points",
            names
        ),
    })
}

pub fn streak_line(streak: u32) -> Option<String> {
    (streak > 0).then(|| tn!(streak, "Group streak: {count} day", "Group streak: {count} days"))
}

/// An honour's name, who has it, and what for.
pub fn honour_lines(&Honour { honour, figure, ref members }: &Honour) -> [String; 3] {
    let (name, reason) = match honour {
        HonourKind::EverPresent => (t!("Ever-present"), tn!(figure, "{count} day played", "{count} days running")),
        HonourKind::MostImproved => {
            (t!("Most improved"), tn!(figure, "{count} point above their usual", "{count} points above their usual"))
        }
        HonourKind::BestComeback => {
            (t!("Best comeback"), tn!(figure, "up {count} place since Wednesday", "up {count} places since Wednesday"))
        }
        HonourKind::MostMends => (t!("Most mends"), tn!(figure, "{count} gold seam", "{count} gold seams")),
    };
    [name.to_owned(), names(members.iter().map(|member| &member.name)), reason]
}

/// It names all who have yet to play, but for the sender. With nobody to name, there is none.
pub fn nudge_text(week: &Week, today: Day, sender: &str, site: &str) -> Option<String> {
    let members: Vec<_> = week.members.iter().filter(|member| !member.has_left).collect();
    let (waiting, played): (Vec<&Member>, Vec<_>) =
        members.iter().partition(|member| member.results_on(today).is_empty());
    let waiting: Vec<_> =
        waiting.into_iter().filter(|member| member.player != sender).map(|member| &member.name).collect();
    let (count, names, group) = (waiting.len(), names(waiting), isolated(&week.group.name));
    let call = tn!(
        count,
        "{names}, the wall in {group} is waiting for your tile.",
        "{names}, the wall in {group} is waiting for your tiles.",
        names,
        group
    );
    let link = group_link(&week.group, Some(today), site);
    (count > 0).then(|| format!("{call}\n{}\n{link}", turnout(played.len(), members.len())))
}

pub fn standings_text(week: &Week, today: Day, site: &str) -> String {
    let line = |Member { player, name, rank, points, .. }: &Member| {
        let place = if *points == 0 { "–".to_owned() } else { format!("{rank}.") };
        format!("{place} {} {points}{}", isolated(name), if week.lead.crowns(player) { " 👑" } else { "" })
    };
    message(week, week.members.iter().map(line), today, site)
}

pub fn poster_text(week: &Week, today: Day, site: &str) -> String {
    let wall = tn!(
        week.wall.places,
        "The wall: {fired} of {count} tile",
        "The wall: {fired} of {count} tiles",
        fired = week.wall.tiles.len()
    );
    let honour = |honour| {
        let [honour, names, reason] = honour_lines(honour);
        format!("🏅 {}", t!("{honour}: {names} ({reason})", honour, names, reason))
    };
    let lines = [
        first_place(&week.lead, week.is_final).map(|line| format!("👑 {line}")),
        Some(format!("🧱 {wall}")),
        streak_line(week.streak).map(|line| format!("🔥 {line}")),
    ];
    message(week, lines.into_iter().flatten().chain(week.honours.iter().map(honour)), today, site)
}

fn message(week: &Week, lines: impl Iterator<Item = String>, today: Day, site: &str) -> String {
    let dates =
        if week.is_final { week_dates(week.week) } else { t!("{dates}, so far", dates = week_dates(week.week)) };
    let lines: String = lines.map(|line| line + "\n").collect();
    format!("{} · Wordkiln, {dates}\n{lines}{}", isolated(&week.group.name), group_link(&week.group, Some(today), site))
}

/// For a week that is over, but that a late result could still change.
pub fn when_final(week: &Week, today: Day) -> Option<&'static str> {
    (!week.is_final && today >= week.week.plus(7)).then(|| t!("It is final on Tuesday at noon, UTC."))
}

pub fn mend_to_beat(Mend { mender, taken_back, .. }: &Mend) -> String {
    tn!(
        *taken_back,
        "The mend by {mender} stands. It takes back {count} action, and none can take back fewer.",
        "The mend by {mender} stands until one takes back fewer than {count} actions.",
        mender = isolated(mender)
    )
}
