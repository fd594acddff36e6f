use leptos::prelude::*;

use super::picture;
use crate::api::Week;
use crate::formats::week_dates;
use crate::links::{first_place, group_link, honour_lines, poster_text, streak_line, when_final};
use crate::locale::t;
use crate::platform::page;
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, Glyph, Icon, PictureButtons, ShareButton, Variant, WallPicture};

#[component]
pub fn Poster(week: Week, close_label: &'static str, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (today, site) = (use_store().today.get(), page::site_address());
    let dates =
        if week.is_final { week_dates(week.week) } else { t!("{dates}, so far", dates = week_dates(week.week)) };
    let (text, link) = (poster_text(&week, today, &site), group_link(&week.group, None, &site));
    let honour = |honour| {
        let [name, holders, reason] = honour_lines(honour);
        view! { <li><h3>{name}</h3> <p>{holders}</p> <p class="fine-print">{reason}</p></li> }
    };
    let honours = week.honours.iter().map(honour).collect_view();
    let (winner, streak) = (first_place(&week.lead, week.is_final), streak_line(week.streak));
    let (title, file_name) = (week.group.name.clone(), format!("wordkiln-week-{}.png", week.week.date()));
    let remark = when_final(&week, today);
    let drawn = (week.clone(), dates.clone());
    let draw = Callback::new(move |()| picture::draw(&drawn.0, &drawn.1, &link));
    view! {
        <Dialog attr:class="poster" title on_close>
            <p class="poster-dates">{dates} {streak.map(|streak| view! { <span>{streak}</span> })}</p>
            <WallPicture week />
            {winner.map(|winner| view! { <p class="poster-winner"><Icon glyph=Glyph::Crown /> <span>{winner}</span></p> })}
            {remark.map(|remark| view! { <p class="fine-print">{remark}</p> })}
            <ol class="honours">{honours}</ol>
            <div class="poster-actions">
                <PictureButtons file_name draw />
                <ShareButton variant=Variant::Ordinary label=t!("Share as text") text />
                <Button variant=Variant::Honey autofocus=true on_press=on_close>{close_label}</Button>
            </div>
        </Dialog>
    }
}
