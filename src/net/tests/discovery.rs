//! The live list of games.

use super::memory::{Conditions, MemoryNetwork};
use super::party::{Party, host};
use crate::engine::seconds;
use crate::net::{Network, Search, Visibility};

/// Each game as its address, name, level and members.
fn listed_after_a_while(party: &mut Party, search: &mut Search) -> Vec<String> {
    for _ in 0..seconds(4.0) {
        party.run(1);
        let now = party.network.shared.borrow().now;
        search.step(now);
    }
    let games =
        search.found().iter().map(|game| (game.address.ip(), game.advert.as_ref().unwrap()));
    games
        .map(|(ip, game)| {
            format!("{ip} {} {} {}/{}", game.name, game.level, game.members, game.capacity)
        })
        .collect()
}

#[test]
fn the_list_follows_announced_games_and_never_shows_private_ones() {
    let mut party = Party::hosted(
        MemoryNetwork::new(1, Conditions::BAD),
        Visibility::Public,
        &[("level", "long")],
    );
    let (link, neighbours) = party.network.machine(50).broadcast().unwrap();
    let mut search = Search::new(link, neighbours, "race");
    party.add(Box::new(host(&party.network.machine(60), Visibility::Private, &[("walkers", "2")])));
    assert_eq!(listed_after_a_while(&mut party, &mut search), ["10.0.0.1 P0 long 1/5"]);
    party.join();
    assert_eq!(listed_after_a_while(&mut party, &mut search), ["10.0.0.1 P0 long 2/5"]);
    party.machines.remove(0);
    assert!(listed_after_a_while(&mut party, &mut search).is_empty());
}
