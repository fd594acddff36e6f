//! A calendar event that comes each day, with a link to play.

use ics::properties::{Description, DtStart, Duration, RRule, Summary, Transp, Trigger, URL};
use ics::{Alarm, Event, ICalendar, escape_text};

use crate::engine::Day;
use crate::formats::isolated;
use crate::locale::t;

pub struct Reminder<'a> {
    /// The group's id and its name, if it is for one.
    pub group: Option<(&'a str, &'a str)>,
    pub link: &'a str,
    pub first_day: Day,
    pub hour: u8,
}

impl Reminder<'_> {
    /// Its time has no zone, so that it follows the player as the Daily does. A group's has one id, so a second file
    /// replaces the first.
    pub fn to_calendar(&self, now_seconds: i64) -> String {
        let summary = escape_text(match self.group {
            Some((_, name)) => t!("Play Wordkiln with {group}", group = isolated(name)),
            None => t!("Play Wordkiln").to_owned(),
        });
        let (id, today) = (self.group.map_or("daily", |(id, _)| id), Day::at_unix_seconds(now_seconds));
        let mut event = Event::new(format!("wordkiln-{id}"), time(today, now_seconds % Day::SECONDS) + "Z");
        event.push(DtStart::new(time(self.first_day, i64::from(self.hour) * 3_600)));
        event.push(Duration::new("PT10M"));
        event.push(RRule::new("FREQ=DAILY"));
        event.push(Transp::transparent());
        event.push(Summary::new(summary.clone()));
        event.push(Description::new(escape_text(self.link)));
        event.push(URL::new(self.link));
        event.add_alarm(Alarm::display(Trigger::new("PT0S"), Description::new(summary)));
        let mut calendar = ICalendar::new("2.0", "-//Wordkiln//Reminder//EN");
        calendar.add_event(event);
        calendar.to_string()
    }
}

fn time(day: Day, seconds: i64) -> String {
    let date = day.date().to_string().replace('-', "");
    format!("{date}T{:02}{:02}{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60)
}
