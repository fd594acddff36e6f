//! Results to pass on, with no spoiler.

use super::{ChallengeReply, GameLink, Screen, Square, squares};
use crate::engine::word::CustomWord;
use crate::engine::{AnyGame, Language, Mode, Record, Start, Status};
use crate::formats::{
    Challenge, GameResult, Grade, Origin, Par, Performance, SavedGame, against_par, moves_text, out_of, title_of,
    with_hints, words_text,
};
use crate::locale::{t, tn};

/// What a text needs beside its game.
#[derive(Default)]
pub struct Sender {
    pub site: String,
    pub name: Option<String>,
    pub high_contrast: bool,
}

/// It links to its seed, and any but a real attempt at a Daily is a challenge.
pub fn share_text(saved: &SavedGame, game: &AnyGame, par: Option<Par>, sender: Sender) -> String {
    let (result, Sender { site, name: from, high_contrast }) = (GameResult::of(saved, game), sender);
    let challenge = result.performance().map(|best| Challenge { result: Some(best), from, hints: saved.hints() });
    let link =
        GameLink::Seeded { record: saved.record.with_log(""), to_beat: challenge.filter(|_| !result.is_attempt()) };
    format!("{}\n{site}{}", result_text(saved, game, par, high_contrast), Screen::Play(link))
}

/// The same with no link.
pub fn result_text(saved: &SavedGame, game: &AnyGame, par: Option<Par>, high_contrast: bool) -> String {
    let result = GameResult::of(saved, game);
    let name = match game {
        AnyGame::Word(_) if result.mode.is_daily() => {
            let day_name = Start::from(&saved.record).word_day().map(|day| format!(" · {} ·", day.name()));
            format!("{}{}{}", result.day, result.lang.suffix(' ').to_ascii_uppercase(), day_name.unwrap_or_default())
        }
        AnyGame::Word(_) if !result.mode.is_custom() => result.mode.name().to_owned(),
        _ => format!("{} ·", result.title()),
    };
    let mut text = format!("Wordkiln {name} {}", figures(&result, game));
    if result.mode.is_daily() && result.origin != Origin::Own {
        text = t!("{result} (archive)", result = text);
    }
    if result.hinted {
        text = t!("{result} (with a hint)", result = text);
    }
    text.extend(par.and_then(|par| par_line(result.performance()?, par)).map(|line| format!("\n{line}")));
    for row in squares(&saved.record, game) {
        text.push('\n');
        text.extend(row.into_iter().map(|square| square.emoji(high_contrast)));
    }
    text
}

/// Only Word's par is told to those who fell short of it, since only that one is a person's to reach.
fn par_line(result: Performance, par: Par) -> Option<String> {
    match (against_par(result, par), par) {
        (Some(verdict), Par::Planner { .. }) => Some(format!("{verdict} ({})", par.performance().in_a_sentence())),
        (None, Par::Planner { .. }) => Some(par.to_string()),
        (verdict, Par::Perfect { .. } | Par::Solution { .. }) => verdict.map(str::to_owned),
    }
}

/// One puzzle's finished Dailies, a line each, and the site's link.
pub fn day_text(attempts: &[(GameResult, Option<Par>)], sender: Sender) -> Option<String> {
    let line = |(result, par): &(GameResult, Option<Par>)| {
        let square = match Grade::once_known(result.performance(), *par) {
            Some(Grade::Top) => Square::Star,
            Some(Grade::Lost) => Square::Missing,
            _ => Square::Good,
        };
        let figures = Performance::text_within(result.performance(), result.mode);
        format!("{} {} {figures}\n", square.emoji(sender.high_contrast), result.mode.kind().name())
    };
    let lines: String = attempts.iter().map(line).collect();
    Some(format!("Wordkiln {}\n{lines}{}", attempts.first()?.0.day, sender.site))
}

pub fn custom_word_text(word: CustomWord, lang: Language, sender: Sender) -> String {
    let to_beat = Some(Challenge { result: None, from: sender.name, hints: 0 });
    let link = GameLink::Seeded { record: Record { lang, ..Record::new(Mode::WordCustom, word.seed()) }, to_beat };
    format!(
        "{}\n{}{}",
        t!("I have hidden a word for you in Wordkiln. Can you find it?"),
        sender.site,
        Screen::Play(link)
    )
}

pub fn reply_text(reply: &ChallengeReply, site: &str) -> String {
    let theirs = reply.challenge.text_beside(reply.result).map(|result| t!("You: {result}", result) + "\n");
    format!(
        "{}\n{}{}\n{site}{}",
        t!("Wordkiln {game} · my answer", game = title_of(&reply.record)),
        theirs.unwrap_or_default(),
        t!("Me: {result}", result = with_hints(reply.result_text(), reply.hints)),
        Screen::Answer(reply.clone()),
    )
}

fn figures(result: &GameResult, game: &AnyGame) -> String {
    let moves = moves_text(result.moves);
    let performance = Performance::text_within(result.performance(), result.mode);
    match game {
        AnyGame::Word(word) => {
            let guesses = out_of((result.status == Status::Won).then_some(result.count), word.guess_limit());
            format!("{guesses} · {moves}")
        }
        AnyGame::Merge(merge) if merge.setup().is_ladder() => performance,
        AnyGame::Merge(_) => {
            format!("{performance} · {} · {moves}", t!("best tile {tile}", tile = result.best_tile().value()))
        }
        AnyGame::Stack(stack) => {
            let ending = match stack.tiles_left() as u32 {
                0 => t!("cleared").to_owned(),
                left => tn!(left, "{count} tile left", "{count} tiles left"),
            };
            format!("{performance} · {} · {ending}", words_text(result.count))
        }
    }
}
