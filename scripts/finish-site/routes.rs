//! A page for each route, so that a static host answers its path, and a shared link has a preview of its own.

use anyhow::Result;
use strum::VariantArray;

use crate::files::Files;
use crate::page::{Preview, SITE_PREVIEW, fill};
use crate::site_map::Page;

/// Most hosts answer `/play` with `play.html`. The plainest know only folders, so `play/index.html` leads back out.
pub fn add_pages(site: &mut Files, app_page: &str, folder_page: &str) -> Result<()> {
    for &page in Page::VARIANTS.iter().filter(|&&page| page != Page::Today) {
        let Preview { title, description } = preview(page);
        let slots = [("title", title), ("description", description)];
        site.add(&format!("{}.html", page.name()), fill(app_page, &slots)?);
        site.add(&format!("{}/index.html", page.name()), fill(folder_page, &slots)?);
    }
    Ok(())
}

fn preview(page: Page) -> Preview {
    let (title, description) = match page {
        Page::Play => ("Play this Wordkiln puzzle", "The same tiles for everyone. How will you do?"),
        Page::Replay => ("A Wordkiln replay", "Watch this game, move by move."),
        Page::Answer => ("Your Wordkiln challenge has an answer", "See who did better."),
        Page::Join => {
            ("Join my Wordkiln group", "The same puzzles each day, and a winner each week. No account is needed.")
        }
        Page::Friend => ("Add me on Wordkiln", "See my results beside yours."),
        Page::Leaderboard => ("Wordkiln’s leaderboards", "See how everyone did today."),
        Page::How => ("How to play Wordkiln", "Three games with glazed tiles, each in a minute."),
        _ => return SITE_PREVIEW,
    };
    Preview { title, description }
}
