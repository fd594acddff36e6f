use leptos::prelude::*;

use super::button::{Button, Variant};
use super::dialog::Dialog;
use super::text::Outcome;
use crate::api::Membership;
use crate::links::{Reminder, group_link};
use crate::locale::t;
use crate::platform::{clock, files, page};
use crate::store::use_store;

const USUAL_HOUR: u8 = 9;

/// Saves a daily calendar event, with the group's link if there is a group.
#[component]
pub fn RemindMe(#[prop(optional)] group: Option<Membership>) -> impl IntoView {
    let (today, group) = (use_store().today, StoredValue::new(group));
    let (is_open, hour, outcome) =
        (RwSignal::new(false), RwSignal::new(USUAL_HOUR.to_string()), RwSignal::new(String::new()));
    let save = move || {
        let (group, site) = (group.get_value(), page::site_address());
        let link = group.as_ref().map_or(site.clone(), |group| group_link(group, None, &site));
        let reminder = Reminder {
            group: group.as_ref().map(|group| (group.id.as_str(), group.name.as_str())),
            link: &link,
            first_day: today.get(),
            hour: hour.get().parse().unwrap_or(USUAL_HOUR),
        };
        let calendar = reminder.to_calendar(clock::unix_ms() as i64 / 1000);
        let text = match files::save("wordkiln-reminder.ics", "text/calendar", &calendar) {
            Ok(()) => t!("Open the saved file to add it to your calendar."),
            Err(_) => t!("This browser would not save a file."),
        };
        outcome.set(text.to_owned());
    };
    let option = |hour: u8| view! { <option value=hour.to_string() selected={hour == USUAL_HOUR}>{format!("{hour:02}:00")}</option> };
    view! {
        <Button variant=Variant::Plain small=true on_press=move || is_open.set(true)>{t!("Remind me")}</Button>
        <Show when=move || is_open.get()>
            <Dialog title=t!("A daily reminder") on_close=move || is_open.set(false)>
                <p>{t!("Your own calendar reminds you each day, with a link to play.")}</p>
                <div class="fields">
                    <label for="reminder-hour">{t!("Hour")}</label>
                    <select id="reminder-hour" bind:value=hour>{(0..24).map(option).collect_view()}</select>
                </div>
                <div class="actions">
                    <Button autofocus=true on_press=move || is_open.set(false)>{t!("Close")}</Button>
                    <Button variant=Variant::Primary on_press=save>{t!("Save the reminder")}</Button>
                </div>
                <Outcome text=outcome />
            </Dialog>
        </Show>
    }
}
