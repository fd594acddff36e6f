//! The link that takes a result back to a challenger.

use super::challenge::{hints_in, hints_query, with_hints};
use super::game_link::seed_query;
use super::{Address, Challenge, GameLink, LinkError, Performance, title_of};
use crate::engine::Record;

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// With no log.
    pub record: Record,
    /// The challenger's result, under the name of whoever answers.
    pub challenge: Challenge,
    /// `None` for a word not found, or a target not reached.
    pub result: Option<Performance>,
    /// How many hints the answer took.
    pub hints: u32,
}

impl Answer {
    pub fn of(address: &Address) -> Result<Self, LinkError> {
        let GameLink::Seeded { record, to_beat: Some(challenge) } = GameLink::of(address)? else {
            return Err(LinkError::Damaged("it answers no challenge"));
        };
        let result = match address.parameter("result") {
            Some("none") => None,
            text => Some(
                text.and_then(|text| Performance::from_parameter(record.mode, text))
                    .ok_or(LinkError::Damaged("its result is missing or damaged"))?,
            ),
        };
        Ok(Self { record: record.with_log(""), challenge, result, hints: hints_in(address, "result_hints") })
    }

    pub fn href(&self) -> String {
        let result = self.result.map_or("none".to_owned(), Performance::parameter);
        let hints = hints_query("result_hints", self.hints);
        format!("#/answer?{}{}{hints}&result={result}", seed_query(&self.record), self.challenge.query())
    }

    /// As exact as it takes to compare it with the challenge.
    pub fn result_text(&self) -> String {
        let beside = |own: Performance| own.beside(Some(self.challenge.result));
        self.result.map_or_else(|| Performance::text(None, self.record.mode), beside)
    }

    pub fn text(&self, site: &str) -> String {
        format!(
            "Wordkiln {} · my answer\nYou: {}{}\nMe: {}{}\n{site}{}",
            title_of(&self.record),
            self.challenge.result.beside(self.result),
            with_hints(self.challenge.hints),
            self.result_text(),
            with_hints(self.hints),
            self.href(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Mode;

    fn read(text: &str) -> Result<Answer, LinkError> {
        Answer::of(&Address::parse("/", "", text.lines().last().unwrap()))
    }

    #[test]
    fn an_answer_opens_as_it_was_sent() {
        for (from, result) in [(Some("Zoë & <b>100%?"), Some(Performance::Score(-3))), (None, None)] {
            let challenge = Challenge { result: Performance::Score(7), from: from.map(str::to_owned), hints: 1 };
            let answer = Answer { record: Record::new(Mode::StackEasy, 9), challenge, result, hints: 5 };
            assert!(
                answer.text("").contains("You: 7 points, with 1 hint\n")
                    && answer.text("").contains(", with 5 hints\n")
            );
            assert_eq!(read(&answer.text("")), Ok(answer));
        }
    }

    #[test]
    fn a_hostile_name_is_left_out_and_a_cut_link_is_refused() {
        let from = |name: &str| {
            read(&format!("#/answer?mode=merge-big&seed=1&from={name}&beat=4&result=8")).unwrap().challenge.from
        };
        for name in ["a%0Ab", "%FF", "", &"x".repeat(21)] {
            assert_eq!(from(name), None);
        }
        assert_eq!(from("%E2%80%AEnnA").as_deref(), Some("nnA"), "a direction mark is dropped, as in any name");
        assert!(matches!(read("#/answer?mode=merge-big&seed=1&beat=4"), Err(LinkError::Damaged(_))));
    }
}
