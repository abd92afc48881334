//! Remapping: a row for each control, with its two keys.

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::screen::{BACK_BUTTON, Kind, Next, Screen, draw_page};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, STEEL};
use crate::engine::seconds;
use crate::gfx::Rect;
use crate::input::{Binding, Bindings, Control, InputEvent, Key, KeySet, Rebound, Slot};
use crate::ui::{Canvas, Gesture, Ink, Menu, Pick, Row};

const LIST: Rect = Rect::new(38, 64, 564, 252);
/// The middles of the two keys' columns and of the mouse's, and the width of each.
const SLOT_X: [i32; 2] = [330, 430];
const MOUSE_X: i32 = 530;
const SLOT_WIDTH: i32 = 96;
/// A tap of Esc cancels, as it does everywhere. Held for this long, it is bound like any other key.
const ESCAPE_TICKS: u32 = seconds(0.7);
const DIALOG: Rect = Rect::new(160, 128, 320, 104);
const CLEAR_BUTTON: Rect = Rect::new(190, 200, 120, 18);
const CANCEL_BUTTON: Rect = Rect::new(330, 200, 120, 18);

/// Whether a new key is awaited.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Listening {
    No,
    Yes,
    /// Esc has been down for this many ticks.
    ToEscape(u32),
}

/// The controls of the chosen game, the shortcuts and the menu's. Its last row restores defaults.
pub(super) struct Controls {
    menu: Menu,
    slot: Slot,
    listening: Listening,
    /// What came of the last change.
    outcome: String,
}

impl Controls {
    /// The row that opens the controls.
    pub(super) fn entry() -> Entry {
        Entry::button("Controls", |_| {
            let outcome = String::new();
            Next::open(Self {
                menu: Menu::new(LIST),
                slot: Slot::First,
                listening: Listening::No,
                outcome,
            })
        })
    }

    /// Gives the selected slot a key, or none, and says how a clash was settled.
    fn bind(&mut self, key: Option<Key>, arcade: &mut Arcade) {
        self.listening = Listening::No;
        let cap = key.map_or("That", Key::cap);
        let outcome = arcade.selected.bindings.rebind(self.menu.selected, self.slot, key);
        let is_refused = matches!(outcome, Rebound::Refused { .. });
        arcade.sound(if is_refused { sounds::MENU_REFUSE } else { sounds::MENU_SELECT });
        arcade.selected.store_bindings(&mut arcade.store);
        self.outcome = match outcome {
            Rebound::Done => key.and_then(|key| shared_with_menus(key, arcade)).unwrap_or_default(),
            Rebound::Taken { from, gave: Some(old) } => {
                format!("{cap} was for \"{}\", which now has {}.", label(from), old.cap())
            }
            Rebound::Taken { from, gave: None } => {
                format!("{cap} is no longer for \"{}\".", label(from))
            }
            Rebound::Refused { needed_by } => {
                format!("Not changed: \"{}\" would have no key left.", label(needed_by))
            }
        };
    }

    fn choose(&mut self, arcade: &mut Arcade) {
        arcade.sound(sounds::MENU_SELECT);
        if self.menu.selected < arcade.bindings().rows().len() {
            self.listening = Listening::Yes;
        } else {
            arcade.selected.bindings = Bindings::defaults(arcade.game().controls);
            arcade.selected.store_bindings(&mut arcade.store);
            self.outcome = "The default keys are back.".into();
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas, binding: &Binding, y: i32, is_selected: bool) {
        for (slot, x) in [Slot::First, Slot::Second].into_iter().zip(SLOT_X) {
            match binding.key(slot).map(Key::cap) {
                Some(cap) => canvas.centred_key_cap(cap, x, y + 2),
                None => canvas.text("–", x, y + 3, Ink::small(STEEL[1]).centred()),
            }
            if is_selected && slot == self.slot {
                canvas.outline(Rect::new(x - SLOT_WIDTH / 2, y, SLOT_WIDTH, 18), GOLD[3]);
            }
        }
        let button = binding.control.mouse.map_or("", Key::cap);
        canvas.text(button, MOUSE_X, y + 3, Ink::small(STEEL[2]).centred());
    }

    fn draw_dialog(&self, canvas: &mut Canvas, arcade: &Arcade) {
        canvas.dim(0.5);
        canvas.panel(DIALOG);
        let control = label(arcade.bindings().rows()[self.menu.selected].control);
        canvas.text("Press a key", 320, DIALOG.y + 12, Ink::large(GOLD[3]).centred());
        canvas.text(
            &format!("for \"{control}\""),
            320,
            DIALOG.y + 36,
            Ink::small(STEEL[4]).centred(),
        );
        let (advice, color) = match self.listening {
            Listening::ToEscape(ESCAPE_TICKS..) => ("Let go to use Esc.", GOLD[3]),
            _ => ("To use Esc itself, hold it down.", STEEL[2]),
        };
        canvas.text(advice, 320, DIALOG.y + 50, Ink::small(color).centred());
        canvas.button(CLEAR_BUTTON, "", "No key");
        canvas.button(CANCEL_BUTTON, Key::Escape.cap(), "Cancel");
    }
}

impl Screen for Controls {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        match (event, self.listening) {
            (InputEvent::Up(Key::Escape), Listening::ToEscape(ESCAPE_TICKS..)) => {
                self.bind(Some(Key::Escape), arcade)
            }
            (InputEvent::Up(Key::Escape) | InputEvent::FocusLost, Listening::ToEscape(_)) => {
                self.listening = Listening::No;
                arcade.sound(sounds::MENU_BACK);
            }
            _ => {}
        }
        let InputEvent::Down(key) = event else { return None };
        let is_on_a_control = self.menu.selected < arcade.bindings().rows().len();
        let clears = key == Key::Delete && arcade.bindings().menu_action(key).is_none();
        match self.listening {
            Listening::No if clears && is_on_a_control => self.bind(None, arcade),
            Listening::No => return None,
            _ if key == Key::Escape => self.listening = Listening::ToEscape(0),
            _ if !key.is_mouse() => self.bind(Some(key), arcade),
            _ if arcade.devices.pointer().is_in(CLEAR_BUTTON) => self.bind(None, arcade),
            _ => self.listening = Listening::No,
        }
        Some(Next::Stay)
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if self.listening != Listening::No {
            return Next::Stay;
        }
        if gesture == Gesture::BACK || gesture.clicks(BACK_BUTTON) {
            arcade.sound(sounds::MENU_BACK);
            return Next::Close;
        }
        if let Gesture::Hover(at) | Gesture::Click(at) = gesture {
            let is_second = i32::from(at.x) > SLOT_X[1] - SLOT_WIDTH / 2;
            self.slot = if is_second { Slot::Second } else { Slot::First };
        }
        match self.menu.take(gesture, &rows(arcade.bindings())) {
            Some(Pick::Chosen) => self.choose(arcade),
            Some(Pick::Stepped(by)) => self.slot = if by < 0 { Slot::First } else { Slot::Second },
            Some(Pick::Moved) => arcade.sound(sounds::MENU_MOVE),
            None => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Arcade) -> Next {
        if let Listening::ToEscape(ticks) = &mut self.listening {
            *ticks += 1;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        draw_page(canvas, arcade, &format!("{}: controls", arcade.game().title), "Back");
        for (heading, x) in [("Key", SLOT_X[0]), ("Second key", SLOT_X[1]), ("Mouse", MOUSE_X)] {
            canvas.text(heading, x, LIST.y - 15, Ink::small(STEEL[2]).centred());
        }
        let rows = rows(arcade.bindings());
        self.menu.draw(canvas, &rows);
        for (index, place) in self.menu.shown(rows.len()) {
            let Some(binding) = arcade.bindings().rows().get(index) else { break };
            self.draw_keys(canvas, binding, place.y, index == self.menu.selected);
        }
        let (line, color) = match self.outcome.as_str() {
            "" => ("Choose a key to change it. Delete clears it.", STEEL[2]),
            outcome => (outcome, GOLD[3]),
        };
        canvas.text(line, LIST.right(), BACK_BUTTON.y + 3, Ink::small(color).right());
        if self.listening != Listening::No {
            self.draw_dialog(canvas, arcade);
        }
    }

    fn kind(&self) -> Kind {
        if self.listening != Listening::No { Kind::Typing } else { Kind::Menu }
    }

    fn redraws_every(&self) -> Option<usize> {
        (self.listening == Listening::ToEscape(ESCAPE_TICKS)).then_some(1)
    }
}

/// A key may be both a shortcut and a menu key, as Esc is. This says how that is settled.
fn shared_with_menus(key: Key, arcade: &Arcade) -> Option<String> {
    let is_in = |set| arcade.bindings().action(set, key).is_some();
    let line = format!("{} is a menu key and a shortcut. In menus, the menu key wins.", key.cap());
    (is_in(KeySet::Menu) && is_in(KeySet::Shortcut)).then_some(line)
}

fn rows(bindings: &Bindings) -> Vec<Row> {
    let labels = bindings.rows().iter().map(|row| label(row.control));
    labels
        .chain(["Restore the default keys".into()])
        .map(|label| Row { label, value: None })
        .collect()
}

fn label(control: &Control) -> String {
    let owner = if control.set == KeySet::SecondPlayer { "Player 2: " } else { "" };
    format!("{owner}{}", control.label)
}
