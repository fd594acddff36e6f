//! The owner's page, as commands on a database.

use std::io::{self, Write};

use super::database::DatabaseFlag;
use super::output::{Outcome, write_json_line};
use crate::api::{Case, FoundGroup, FoundPlayer, GroupCase, NamedGroup, Overview, PublicPlayer, parse_player_id};

#[derive(clap::Args)]
pub struct OverviewArguments {
    #[command(flatten)]
    database: DatabaseFlag,
    /// Print it as the API gives it
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct OnResult {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The result's id, as a board's rows give it
    id: i64,
}

#[derive(clap::Args)]
pub struct OnPlayer {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The player's public id, as a board's rows give it
    #[arg(value_parser = parse_player_id)]
    player: String,
}

#[derive(clap::Args)]
pub struct Hide {
    #[command(flatten)]
    target: OnPlayer,
    /// Put the player back on the boards
    #[arg(long)]
    undo: bool,
}

#[derive(clap::Args)]
pub struct SearchArguments {
    #[command(flatten)]
    database: DatabaseFlag,
    /// A part of a player's or a group's name, or a whole public id
    name: String,
}

#[derive(clap::Args)]
pub struct OnGroup {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The group's id, as `overview` and `search` give it
    #[arg(value_parser = parse_player_id)]
    group: String,
}

#[derive(clap::Args)]
pub struct RenameGroup {
    #[command(flatten)]
    target: OnGroup,
    /// Its new name
    name: String,
}

pub fn search(SearchArguments { database, name }: SearchArguments) -> Outcome {
    database.moderate(async |moderator| {
        let (matches, out) = (moderator.search(&name).await?, &mut io::stdout());
        writeln!(out, "Players: {}", matches.players.len())?;
        for FoundPlayer { player, name, hidden } in matches.players {
            writeln!(out, "{name} ({player}){}", if hidden { ", hidden" } else { "" })?;
        }
        writeln!(out, "\nGroups: {}", matches.groups.len())?;
        for FoundGroup { id, name, members } in matches.groups {
            writeln!(out, "{name} ({id}), members: {members}")?;
        }
        Ok(())
    })
}

pub fn rename_group(RenameGroup { target: OnGroup { database, group }, name }: RenameGroup) -> Outcome {
    database.moderate(async |moderator| {
        let NamedGroup { id, name } = moderator.rename_group(&group, &name).await?;
        Ok(writeln!(io::stdout(), "The group {id} is now {name}")?)
    })
}

pub fn dismiss_group(OnGroup { database, group }: OnGroup) -> Outcome {
    database.moderate(async |moderator| {
        let NamedGroup { id, name } = moderator.dismiss_group(&group).await?;
        Ok(writeln!(io::stdout(), "{name} ({id}) keeps its name, and has left the queue")?)
    })
}

pub fn overview(OverviewArguments { database, json }: OverviewArguments) -> Outcome {
    database.moderate(async |moderator| {
        let overview = moderator.overview(None).await?;
        Ok(if json { write_json_line(&mut io::stdout(), &overview) } else { print(&overview) }?)
    })
}

pub fn show(OnResult { database, id }: OnResult) -> Outcome {
    database.moderate(async |moderator| Ok(write_json_line(&mut io::stdout(), &moderator.record(id).await?)?))
}

pub fn remove(OnResult { database, id }: OnResult) -> Outcome {
    database.moderate(async |moderator| Ok(say(&moderator.remove(id).await?, &format!("no longer has result {id}"))?))
}

pub fn dismiss(OnResult { database, id }: OnResult) -> Outcome {
    database.moderate(async |moderator| {
        Ok(say(&moderator.dismiss(id).await?, &format!("keeps result {id}, which has left the queue"))?)
    })
}

pub fn reset_name(OnPlayer { database, player }: OnPlayer) -> Outcome {
    database.moderate(async |moderator| Ok(say(&moderator.reset_name(&player).await?, "has a guest's name")?))
}

pub fn hide(Hide { target: OnPlayer { database, player }, undo }: Hide) -> Outcome {
    database.moderate(async |moderator| match undo {
        true => Ok(say(&moderator.restore(&player).await?, "is back on the boards")?),
        false => Ok(say(&moderator.hide(&player).await?, "is off the boards")?),
    })
}

fn say(PublicPlayer { player, name }: &PublicPlayer, news: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{name} ({player}) {news}")
}

fn print(overview: &Overview) -> io::Result<()> {
    let out = &mut io::stdout().lock();
    writeln!(
        out,
        "The database holds {:.1} MB.\n\ndate        players    games",
        overview.database_bytes as f64 / 1e6
    )?;
    for day in overview.days.iter().skip_while(|day| day.games == 0) {
        writeln!(out, "{} {:8} {:8}", day.date, day.players, day.games)?;
    }
    writeln!(out, "\nIn the queue: {}", overview.queue.len())?;
    for case @ Case { row, mode, reasons, .. } in &overview.queue {
        writeln!(out, "Result {} in {mode}, {}, by {} ({})", row.id, row.date, row.name, row.player)?;
        case.causes().iter().try_for_each(|cause| writeln!(out, "  {cause}"))?;
        reasons.iter().try_for_each(|reason| writeln!(out, "  > {reason}"))?;
    }
    writeln!(out, "\nReported groups: {}", overview.groups.len())?;
    for GroupCase { id, name, reports, reasons } in &overview.groups {
        writeln!(out, "{name} ({id}), reports: {reports}")?;
        reasons.iter().try_for_each(|reason| writeln!(out, "  > {reason}"))?;
    }
    writeln!(out, "\nHidden players: {}", overview.hidden.len())?;
    overview.hidden.iter().try_for_each(|PublicPlayer { player, name }| writeln!(out, "{name} ({player})"))
}
