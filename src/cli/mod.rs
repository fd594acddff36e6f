//! The subcommands of `wordkiln`. docs/reference/cli.md is their manual.

mod bots;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "full")]
mod copy;
mod database;
mod moderate;
mod output;
mod replay;
mod serve;
mod upkeep;
mod word;

use std::ffi::OsStr;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

#[derive(Parser)]
#[command(name = "wordkiln", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site and the leaderboard
    Serve(serve::ServeArguments),
    /// Replay a game's log, and print its final state as JSON
    Replay(replay::ReplayArguments),
    /// Let a bot play games, and print how it did
    Bots(bots::BotsArguments),
    /// Say whether Stack accepts each word, and whether it may deal it
    Word(word::WordArguments),
    /// Copy an SQLite database, even while it is in use
    Backup(upkeep::BackupArguments),
    /// Move a leaderboard from an SQLite file to PostgreSQL
    #[cfg(feature = "full")]
    Copy(copy::CopyArguments),
    /// Delete old results now, but for bests and past winners
    Prune(upkeep::PruneArguments),
    /// Print the players and games of each day, the database's size, and the results to look at
    Overview(moderate::OverviewArguments),
    /// Print a result's record as JSON, even that of an open Daily
    Show(moderate::OnResult),
    /// Delete one game from the leaderboards for good
    Remove(moderate::OnResult),
    /// Take a result out of the queue, and leave it on its board
    Dismiss(moderate::OnResult),
    /// Give a player a guest's name
    ResetName(moderate::OnPlayer),
    /// Take an abusive player off the leaderboards
    Hide(moderate::Hide),
    /// Find players and groups by name
    Search(moderate::SearchArguments),
    /// Give a group another name
    RenameGroup(moderate::RenameGroup),
    /// Take a reported group out of the queue, and leave its name
    DismissGroup(moderate::OnGroup),
    /// Test a live site or API with a throwaway player, and erase that player again
    #[cfg(feature = "full")]
    Check(check::CheckArguments),
}

/// A variable that is empty counts as unset, since that is how a compose file or a unit leaves one out.
fn parse() -> Cli {
    let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
    let unset = |flag: Arg| if flag.get_env().is_some_and(is_empty) { flag.env(None) } else { flag };
    let matches = Cli::command().mut_subcommands(|command| command.mut_args(unset)).get_matches();
    Cli::from_arg_matches(&matches).unwrap_or_else(|mistake| mistake.exit())
}

pub fn main() -> ExitCode {
    let outcome = match parse().command {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Replay(arguments) => replay::run(arguments),
        Command::Bots(arguments) => bots::run(arguments),
        Command::Word(arguments) => word::run(arguments),
        Command::Backup(arguments) => upkeep::backup(arguments),
        #[cfg(feature = "full")]
        Command::Copy(arguments) => copy::run(arguments),
        Command::Prune(arguments) => upkeep::prune(arguments),
        Command::Overview(arguments) => moderate::overview(arguments),
        Command::Show(arguments) => moderate::show(arguments),
        Command::Remove(arguments) => moderate::remove(arguments),
        Command::Dismiss(arguments) => moderate::dismiss(arguments),
        Command::ResetName(arguments) => moderate::reset_name(arguments),
        Command::Hide(arguments) => moderate::hide(arguments),
        Command::Search(arguments) => moderate::search(arguments),
        Command::RenameGroup(arguments) => moderate::rename_group(arguments),
        Command::DismissGroup(arguments) => moderate::dismiss_group(arguments),
        #[cfg(feature = "full")]
        Command::Check(arguments) => check::run(arguments),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if let Some(mistake) = error.downcast_ref::<clap::Error>() {
        mistake.exit();
    }
    // A reader such as `head` has had all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // `eprintln!` would panic on a closed pipe.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}
