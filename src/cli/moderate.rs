//! The owner's page, as commands on a database.

use std::io::{self, Write};

use super::database::DatabaseFlag;
use super::output::{Outcome, write_json_line};
use crate::scores::{Case, Overview, Player, parse_player_id};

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
    let news = if undo { "is back on the boards" } else { "is off the boards" };
    database.moderate(async |moderator| Ok(say(&moderator.set_hidden(&player, !undo).await?, news)?))
}

fn say(Player { player, name }: &Player, news: &str) -> io::Result<()> {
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
    writeln!(out, "\nHidden players: {}", overview.hidden.len())?;
    overview.hidden.iter().try_for_each(|Player { player, name }| writeln!(out, "{name} ({player})"))
}
