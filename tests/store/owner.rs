//! A player hears what the site's owner has done.

use wordkiln::api::BoardId;
use wordkiln::api::{Act, Code};
use wordkiln::engine::{Day, Language, Mode, Start};
use wordkiln::store::Notice;
use wordkiln::store::online::Posting;

use crate::support::{Device, Server, finish};
use wordkiln::links::BoardLink;

#[test]
fn each_act_is_told_once_and_the_card_follows() {
    let server = Server::new(1);
    let device = Device::new(&server);
    finish(device.store.account.rename("Pest")).unwrap();
    let won = device.win_daily();
    device.catch_up();
    let id = device.store.identity.public_id().unwrap();
    let look = || {
        finish(device.store.account.board(
            BoardLink { board: BoardId::Mode(Mode::MergeBig), ..BoardLink::default() }.on(Day(1), Language::English),
            None,
        ))
        .unwrap();
        (device.read_notices(), device.store.outbox.posting(won.mode, won.id))
    };
    let told = |act| vec![Notice::ByOwner(act, None)];

    server.set_hidden(&id, true);
    assert_eq!(look(), (told(Act::Hidden), Posting::Refused(Some(Code::HiddenPlayer))));
    server.set_hidden(&id, false);
    assert_eq!(look(), (told(Act::Restored), Posting::Posted(None)));
    server.reset_name(&id);
    assert_eq!((look().0, Some(device.name())), (told(Act::NameReset), server.name_of(&id)));
    server.remove(1);
    let game = Start::new(Mode::WordDaily, won.day.seed().unwrap());
    assert_eq!(look(), (vec![Notice::ByOwner(Act::Removed, Some(game))], Posting::Removed));
    assert_eq!(look().0, []);
}
