//! A caller's devices, ledger and groups.

use serde_json::json;
use wordkiln::api::{DeviceCode, Me, Membership, PublicPlayer, Week};

use super::{Caller, Reply};

impl Caller {
    #[track_caller]
    pub fn me(&self) -> Me {
        self.get("/api/me").json(200)
    }

    #[track_caller]
    pub fn code(&self, kind: &str) -> String {
        self.send_json("POST", "/api/me/codes", json!({ "kind": kind })).json::<DeviceCode>(201).code
    }

    pub fn use_code(&self, code: &str) -> Reply {
        self.send_json("POST", "/api/me/devices", json!({ "code": code }))
    }

    /// A new key that acts as this player.
    #[track_caller]
    pub fn second_device(&self) -> Self {
        let device = self.with_new_key();
        device.use_code(&self.code("link")).json::<PublicPlayer>(200);
        device
    }

    /// Makes this key another device of that player.
    #[track_caller]
    pub fn link_to(&self, other: &Self) -> PublicPlayer {
        self.use_code(&other.code("link")).json(200)
    }

    pub fn ledger(&self) -> Reply {
        self.get("/api/me/ledger")
    }

    /// Over whatever is there.
    pub fn put_ledger(&self, ledger: &[u8]) -> Reply {
        self.with("if-match", &self.ledger().header("etag")).send("PUT", "/api/me/ledger", ledger)
    }

    pub fn try_make_group(&self, name: &str, player_name: &str) -> Reply {
        self.send_json("POST", "/api/groups", json!({ "name": name, "player_name": player_name }))
    }

    /// As Ann, if the key is new.
    #[track_caller]
    pub fn make_group(&self, name: &str) -> Membership {
        self.try_make_group(name, "Ann").json(201)
    }

    pub fn join(&self, invite: &str, player_name: &str) -> Reply {
        self.send_json("POST", &format!("/api/invites/{invite}"), json!({ "player_name": player_name }))
    }

    /// A new player in the group.
    #[track_caller]
    pub fn invite(&self, group: &Membership, name: &str) -> Self {
        let member = self.with_new_key();
        assert_eq!(member.join(&group.invite, name).json::<Membership>(200).id, group.id);
        member
    }

    pub fn try_week(&self, group: &Membership, puzzle: u64) -> Reply {
        self.get(&format!("/api/groups/{}?week={puzzle}", group.id))
    }

    #[track_caller]
    pub fn week(&self, group: &Membership, puzzle: u64) -> Week {
        self.try_week(group, puzzle).json(200)
    }

    pub fn remove(&self, group: &Membership, member: &str) -> Reply {
        self.send("DELETE", &format!("/api/groups/{}/members/{member}", group.id), b"")
    }
}
