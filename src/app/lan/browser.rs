//! The LAN menu: host a game, or join one from the live list or by its address.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::Receiver;

use super::error_box;
use crate::app::arcade::Arcade;
use crate::app::dialogs::prompt_offering;
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::net_game::{JoinedFrom, NetGame};
use crate::app::playing::Playing;
use crate::app::scorekeeper::offered_name;
use crate::app::screen::{BACK_BUTTON, Next, Screen, draw_page};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::engine::Setup;
use crate::gfx::{Color, Rect};
use crate::input::{KeySet, menu};
use crate::net::{
    DiscoveredGame, Guest, Host, LONGEST_NAME, NetError, Online, PORT, Peer, Profile, Search,
    Visibility,
};
use crate::ui::{Canvas, Gesture, Ink, Menu, Pick, ROW_HEIGHT, Row};

const ACTIONS: Rect = Rect::new(38, 158, 224, 3 * ROW_HEIGHT);
const LIST: Rect = Rect::new(274, 54, 328, 286);
const GAMES: Rect = Rect::new(LIST.x + 4, LIST.y + 42, LIST.w - 8, 13 * ROW_HEIGHT);
/// Where the columns of the list start, from a row's left edge.
const COLUMNS: [i32; 3] = [18, 118, 230];
/// The key under which the last typed address is remembered, and its longest length.
const LAST_ADDRESS: &str = "lan_address";
const LONGEST_ADDRESS: usize = 48;

/// The actions at the left, and the games that have answered at the right.
struct Browser {
    actions: MenuScreen,
    search: Search,
    games: Menu,
    is_on_games: bool,
}

/// Opens the menu, and with it the first socket.
pub(in crate::app) fn open(arcade: &mut Arcade) -> Next {
    match arcade.network().broadcast() {
        Ok((link, neighbours)) => Next::open(Browser {
            actions: MenuScreen::within(ACTIONS, actions),
            search: Search::new(link, neighbours, arcade.game().id),
            games: Menu::new(GAMES),
            is_on_games: false,
        }),
        Err(error) => error_box::open(arcade, "No network", &error),
    }
}

fn actions(arcade: &Arcade) -> Vec<Entry> {
    let ask_address = |arcade: &mut Arcade| {
        let remembered =
            arcade.settings().choices.get(arcade.game().id).and_then(|it| it.get(LAST_ADDRESS));
        prompt_offering(
            "Address or host name",
            (remembered.map_or("", |it| it), LONGEST_ADDRESS),
            look_up,
        )
    };
    let ask_name =
        |arcade: &mut Arcade| prompt_offering("Your name", (&name(arcade), LONGEST_NAME), rename);
    vec![
        Entry::button("Host a game", host).with_help("Friends will see it in their lists."),
        Entry::button("Join by address", ask_address)
            .with_help("For a game that is not in the list."),
        Entry::button("Your name", ask_name)
            .showing(name(arcade))
            .with_help("What the others call you."),
    ]
}

fn name(arcade: &Arcade) -> String {
    offered_name(&arcade.store).chars().take(LONGEST_NAME).collect()
}

fn rename(arcade: &mut Arcade, name: &str) -> Next {
    arcade.store.update_settings(|settings| settings.last_name = name.to_owned());
    Next::Close
}

fn profile(arcade: &Arcade) -> Profile {
    let of = |lan| Profile::new(&name(arcade), lan, &arcade.selected.options);
    arcade.game().lan.map(of).unwrap_or_default()
}

fn host(arcade: &mut Arcade) -> Next {
    let setup = Setup::new(arcade.game().options, arcade.next_seed());
    let network = arcade.network();
    let own: Vec<_> = network.own_addresses().iter().take(2).map(ToString::to_string).collect();
    let address = (!own.is_empty()).then(|| own.join(" or "));
    let link = network.listen((Ipv4Addr::UNSPECIFIED, PORT).into());
    match link.and_then(|link| {
        Host::new(link, Visibility::Public, (arcade.game(), setup), profile(arcade))
    }) {
        Ok(host) => enter(arcade, Box::new(host), address),
        Err(error) => error_box::open(arcade, "Cannot host", &error),
    }
}

fn join(arcade: &mut Arcade, host: Result<SocketAddr, NetError>) -> Next {
    let guest = host.and_then(|host| {
        Guest::new(arcade.network().dial(host)?, host, arcade.game(), profile(arcade))
    });
    match guest {
        Ok(guest) => enter(arcade, Box::new(guest), None),
        Err(error) => error_box::open(arcade, "Cannot join", &error),
    }
}

fn enter(arcade: &mut Arcade, peer: Box<dyn Peer>, address: Option<String>) -> Next {
    let mut net = NetGame::new(Online::new(peer, None), JoinedFrom::Menu);
    net.address = address;
    net.online.record.trace = arcade.is_tracing().then(Vec::new);
    arcade.playing = Playing::Network(Box::new(net));
    Next::Play
}

fn look_up(arcade: &mut Arcade, name: &str) -> Next {
    arcade.remember(LAST_ADDRESS, name);
    let window = MenuScreen::window("Looking for it…", |_| vec![Entry::back()]);
    Next::Become(Box::new(AddressLookup { window, answer: arcade.network().look_up(name) }))
}

/// Waits for a name's address.
struct AddressLookup {
    window: MenuScreen,
    answer: Receiver<Result<SocketAddr, NetError>>,
}

impl Screen for AddressLookup {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.window.gesture(gesture, arcade)
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.window.draw(canvas, arcade);
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        match self.answer.try_recv().map(|host| join(arcade, host)) {
            Ok(Next::Open(explanation)) => Next::Become(explanation),
            next => next.unwrap_or(Next::Stay),
        }
    }
}

impl Browser {
    /// The rows have no labels of their own: their columns are written over them.
    fn rows(&self) -> Vec<Row> {
        self.search.found().iter().map(|_| Row { label: String::new(), value: None }).collect()
    }

    /// Left, right and the pointer move between the two halves.
    fn move_focus(&mut self, gesture: Gesture) {
        let wants_games = match gesture {
            Gesture::Key(menu::LEFT) => false,
            Gesture::Key(menu::RIGHT) => true,
            Gesture::Hover(at) | Gesture::Click(at) => at.is_in(LIST),
            _ => self.is_on_games,
        };
        self.is_on_games = wants_games && !self.search.found().is_empty();
    }

    fn draw_games(&self, canvas: &mut Canvas, arcade: &Arcade) {
        canvas.fill(LIST, NIGHT[0].with_alpha(170));
        canvas.outline(LIST, if self.is_on_games { STEEL[1] } else { NIGHT[3] });
        canvas.text("Games on this network", GAMES.x + COLUMNS[0], LIST.y + 8, Ink::small(GOLD[3]));
        if self.search.found().is_empty() {
            return draw_searching(canvas, arcade.clock());
        }
        for (heading, x) in ["Host", "Level", "Players"].into_iter().zip(COLUMNS) {
            canvas.text(heading, GAMES.x + x, GAMES.y - 14, Ink::small(STEEL[2]));
        }
        if self.is_on_games {
            self.games.draw(canvas, &self.rows());
        } else {
            let cap = arcade.bindings().cap(KeySet::Menu, menu::RIGHT);
            canvas.hints(&[(vec![cap], "Join one")], LIST.right() - 50, LIST.y + 7);
        }
        for (index, place) in self.games.shown(self.search.found().len()) {
            for ((text, color), x) in columns(&self.search.found()[index]).into_iter().zip(COLUMNS)
            {
                let ink = Ink::small(color);
                canvas.text(&canvas.shortened(&text, 98, ink), place.x + x, place.y + 3, ink);
            }
        }
    }
}

/// A game's host, level and players.
fn columns(game: &DiscoveredGame) -> [(String, Color); 3] {
    let Ok(advert) = &game.advert else {
        let texts = [game.address.ip().to_string(), "Another version".to_owned(), String::new()];
        return texts.map(|text| (text, STEEL[2]));
    };
    let (state, color) = match (advert.is_full(), advert.is_playing) {
        (true, _) => ("full", RED[3]),
        (_, true) => ("playing", GOLD[3]),
        _ => ("open", LEAF[6]),
    };
    let players = format!("{}/{}  {state}", advert.members, advert.capacity);
    [(advert.name.clone(), STEEL[4]), (advert.level.clone(), SKY[3]), (players, color)]
}

fn draw_searching(canvas: &mut Canvas, clock: usize) {
    let x = LIST.x + LIST.w / 2;
    let y = LIST.y + 120;
    for bar in 0..4 {
        let color = if bar < clock as i32 / 15 % 5 { SKY[3] } else { NIGHT[3] };
        canvas.fill(Rect::new(x - 15 + 8 * bar, y - 6 - 6 * bar, 6, 6 + 6 * bar), color);
    }
    canvas.text("Looking for games…", x, y + 10, Ink::small(STEEL[4]).centred());
    canvas.text(
        "One of you hosts, and it appears here.",
        x,
        y + 26,
        Ink::small(STEEL[2]).centred(),
    );
}

impl Screen for Browser {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let gesture = if gesture.clicks(BACK_BUTTON) { Gesture::BACK } else { gesture };
        self.move_focus(gesture);
        if !self.is_on_games || gesture == Gesture::BACK {
            return self.actions.gesture(gesture, arcade);
        }
        match self.games.take(gesture, &self.rows()) {
            Some(Pick::Moved) => arcade.sound(sounds::MENU_MOVE),
            Some(Pick::Chosen) => {
                arcade.sound(sounds::MENU_SELECT);
                return join(arcade, Ok(self.search.found()[self.games.selected].address));
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        self.search.step(arcade.network().now());
        let last = self.search.found().len().checked_sub(1);
        self.games.select(self.games.selected.min(last.unwrap_or(0)));
        self.is_on_games &= last.is_some();
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        draw_page(canvas, arcade, "LAN game", "Back");
        canvas.sprite(arcade.game().logo, 0, ACTIONS.x, LIST.y + 4);
        self.actions.draw_focused(canvas, arcade, !self.is_on_games);
        self.draw_games(canvas, arcade);
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(5)
    }
}
