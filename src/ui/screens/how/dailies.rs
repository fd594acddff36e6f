use leptos::prelude::*;

use super::step::Step;
use crate::links::Screen;
use crate::locale::t;
use crate::ui::components::{ButtonLink, GradeLegend};

#[component]
pub fn DailyRules() -> impl IntoView {
    view! {
        <section class="reveal">
            <h2>{t!("The Dailies")}</h2>
            <p class="lead">{t!("Three puzzles a day, the same for everyone, with one attempt at each.")}</p>
            <ol class="steps">
                <Step
                    title=t!("Word, Merge and Stack")
                    text=t!("Word hides a new word. Merge deals a ladder of tiles from 4 to 256: make 512 within 60 \
                        moves, with no Undo. Stack deals 40 tiles, in a shape for each day of the week. None has a hint.")
                />
                <Step
                    title=t!("Streaks")
                    text=t!("Each Daily has its own streak of days won in a row. In Stack, any game that scores counts. \
                        New puzzles come at your midnight, and one that you have begun can be finished the next day. \
                        Games from the archive do not count.")
                />
                <Step
                    title=t!("Par")
                    text=t!("Word’s par is what a good player does without seeing the future. Stack’s is the score of \
                        the deal’s own solution. You can beat both. The Merge Daily has Perfect: the fewest moves for \
                        a program that knows every tile to come. Each Daily fires a tile for your archive, glazed by \
                        how well you did. From the next day, you can watch the best line.")
                >
                    <GradeLegend />
                </Step>
                <Step
                    title=t!("Ranks")
                    text=t!("Word ranks by fewest guesses, and then by fewest moves. The Merge Daily ranks by moves, a \
                        Speed run by time, and all the rest by score. Equal results share a rank. A game with a hint, \
                        or from a link, is not ranked.")
                />
                <Step
                    title=t!("Groups")
                    text=t!("One link puts your friends in a group. A won Daily earns 1 point, and 1 more for each member \
                        who did worse. Your best five days, from Monday to Sunday, make your week.")
                >
                    <ButtonLink small=true to=Screen::Groups>{t!("Start or join a group")}</ButtonLink>
                </Step>
                <Step
                    title=t!("The wall")
                    text=t!("Your first Daily of each day, won or lost, fires a tile into your group’s wall. A lost game \
                        leaves a crack. Any member who has finished that Daily can take the game over from one of its \
                        moves, and a win mends the tile with gold.")
                />
            </ol>
        </section>
    }
}
