use leptos::prelude::*;

use super::step::Step;
use crate::links::Screen;
use crate::ui::components::{ButtonLink, GradeLegend};

#[component]
pub fn DailyRules() -> impl IntoView {
    view! {
        <section class="reveal">
            <h2>"The Dailies"</h2>
            <p class="lead">"Three puzzles a day, the same for everyone, with one attempt at each."</p>
            <ol class="steps">
                <Step
                    title="Word, Merge and Stack"
                    text="Word hides a new word. Merge deals a ladder of tiles from 4 to 256: make 512 within 60 \
                        moves, with no Undo. Stack deals 40 tiles, in a shape for each day of the week. None has a hint."
                />
                <Step
                    title="Streaks"
                    text="Each Daily has its own streak of days won in a row. In Stack, any game that scores counts. \
                        New puzzles come at your midnight, and one that you have begun can be finished the next day. \
                        Games from the archive do not count."
                />
                <Step
                    title="Par"
                    text="Par is the fewest moves that a program needs when it knows the word and every tile to come, \
                        so coming near it is very good. In Stack it is the score of the deal’s own solution, which you \
                        can beat. Each Daily fires a tile for your archive, glazed by how near you came. From the next \
                        day, you can watch how par was made."
                >
                    <GradeLegend />
                </Step>
                <Step
                    title="Ranks"
                    text="Word ranks by fewest guesses, and then by fewest moves. The Merge Daily ranks by moves, a \
                        Speed run by time, and all the rest by score. Equal results share a rank. A game with a hint, \
                        or from a link, is not ranked."
                />
                <Step
                    title="Groups"
                    text="One link puts your friends in a group. A won Daily earns 1 point, and 1 more for each member \
                        who did worse. Your best five days, from Monday to Sunday, make your week."
                >
                    <ButtonLink small=true to=Screen::Groups>"Start or join a group"</ButtonLink>
                </Step>
            </ol>
        </section>
    }
}
