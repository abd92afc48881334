//! Remapping: a row for each control, with its keys, its mouse button and its gamepad buttons.

use super::arcade::Arcade;
use super::key_capture::{Answer, KeyCapture};
use super::menu_screen::Entry;
use super::screen::{BACK_BUTTON, Kind, Next, Screen, draw_page};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, STEEL};
use crate::gfx::Rect;
use crate::input::{
    Binding, Bindings, Button, Caps, Control, Device, InputEvent, Key, KeySet, RebindOutcome, Slot,
};
use crate::ui::{Canvas, Gesture, Ink, Menu, Pick, ROW_HEIGHT, Row};

const LIST: Rect = Rect::new(38, 64, 564, 252);
/// The left edge of each slot's column, and the right edge of the last.
const COLUMN_EDGES: [i32; Slot::ALL.len() + 1] = [222, 300, 378, 456, 500, 544, 588];
const HEADINGS: [(&str, Slot); 4] = [
    ("Key", Slot::First),
    ("Second key", Slot::Second),
    ("Mouse", Slot::Mouse),
    ("Gamepad", Slot::SecondPad),
];

/// The controls of the chosen game, the shortcuts and the menu's. Its last row restores defaults.
pub(super) struct Controls {
    menu: Menu,
    slot: Slot,
    /// The box that waits for the selected slot's new key, while it is open.
    capture: Option<KeyCapture>,
    /// What came of the last change.
    outcome: String,
}

impl Controls {
    /// The row that opens the controls, at the columns of the device that chose it.
    pub(super) fn entry() -> Entry {
        Entry::button("Controls", |arcade| {
            let slot = match arcade.bindings().caps.device(KeySet::Menu) {
                Device::Keyboard => Slot::First,
                Device::Pad => Slot::FirstPad,
            };
            Next::open(Self { menu: Menu::new(LIST), slot, capture: None, outcome: String::new() })
        })
    }

    /// The selected control, unless the last row is selected.
    fn selected(&self, arcade: &Arcade) -> Option<Binding> {
        arcade.bindings().rows().get(self.menu.selected).copied()
    }

    fn choose(&mut self, gesture: Gesture, arcade: &mut Arcade) {
        let Some(binding) = self.selected(arcade) else { return self.restore_defaults(arcade) };
        if binding.has_slot(self.slot) {
            arcade.sound(sounds::MENU_SELECT);
            let clicked_at = if let Gesture::Click(at) = gesture { Some(at) } else { None };
            self.capture = Some(KeyCapture::new(label(binding.control), self.slot, clicked_at));
        } else {
            self.refuse("Every player's gamepad has the first player's buttons.", arcade);
        }
    }

    fn restore_defaults(&mut self, arcade: &mut Arcade) {
        arcade.sound(sounds::MENU_SELECT);
        arcade.selected.bindings.restore_defaults();
        arcade.selected.store_bindings(&mut arcade.store);
        self.outcome = "The default keys are back.".into();
    }

    /// Closes the box that waits for a key, and acts on its answer.
    fn answer(&mut self, answer: Answer, arcade: &mut Arcade) {
        self.capture = None;
        let accepts = |key| self.selected(arcade).is_some_and(|it| it.accepts(self.slot, key));
        match answer {
            Answer::Cancel => arcade.sound(sounds::MENU_BACK),
            Answer::Clear => self.bind(None, arcade),
            Answer::Key(key) if accepts(key) => self.bind(Some(key), arcade),
            Answer::Key(_) => self.refuse("In a menu, a click chooses what it points at.", arcade),
        }
    }

    /// Gives the selected slot a key, or none, and says how a clash was settled.
    fn bind(&mut self, key: Option<Key>, arcade: &mut Arcade) {
        let outcome = arcade.selected.bindings.rebind(self.menu.selected, self.slot, key);
        let is_refused = matches!(outcome, RebindOutcome::Refused { .. });
        arcade.sound(if is_refused { sounds::MENU_REFUSE } else { sounds::MENU_SELECT });
        arcade.selected.store_bindings(&mut arcade.store);
        self.outcome = describe(outcome, key, arcade.bindings());
    }

    fn refuse(&mut self, reason: &str, arcade: &mut Arcade) {
        arcade.sound(sounds::MENU_REFUSE);
        self.outcome = reason.into();
    }

    fn draw_slots(&self, canvas: &mut Canvas, caps: &Caps, binding: &Binding, y: i32) {
        for slot in Slot::ALL.into_iter().filter(|&slot| binding.has_slot(slot)) {
            match binding.key(slot) {
                Some(key) => canvas.centred_key_cap(caps.of(key), middle(slot), y + 2),
                None => canvas.text("–", middle(slot), y + 3, Ink::small(STEEL[1]).centred()),
            }
        }
        if !binding.has_slot(Slot::SecondPad) {
            let ink = Ink::small(STEEL[1]).centred();
            canvas.text("as player 1", middle(Slot::SecondPad), y + 3, ink);
        }
    }

    /// What came of the last change, or else how to make one.
    fn draw_footer(&self, canvas: &mut Canvas, caps: &Caps) {
        let clear = match caps.device(KeySet::Menu) {
            Device::Keyboard => caps.of(Key::Delete),
            Device::Pad => caps.of_button(Button::West),
        };
        let advice = format!("Choose a key to change it. {clear} clears it.");
        let (line, color) =
            if self.outcome.is_empty() { (&advice, STEEL[2]) } else { (&self.outcome, GOLD[3]) };
        canvas.text(line, LIST.right(), BACK_BUTTON.y + 3, Ink::small(color).right());
    }
}

impl Screen for Controls {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        if let Some(capture) = &mut self.capture {
            if let Some(answer) = capture.on_event(event, arcade.devices.pointer()) {
                self.answer(answer, arcade);
            }
            return Some(Next::Stay);
        }
        let InputEvent::Down(key @ (Key::Delete | Key::Pad(_, Button::West))) = event else {
            return None;
        };
        if arcade.bindings().menu_action(key).is_some() || self.selected(arcade).is_none() {
            return None;
        }
        self.bind(None, arcade);
        Some(Next::Stay)
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if self.capture.is_some() {
            return Next::Stay;
        }
        if gesture == Gesture::BACK || gesture.clicks(BACK_BUTTON) {
            arcade.sound(sounds::MENU_BACK);
            return Next::Close;
        }
        if let Gesture::Hover(at) | Gesture::Click(at) = gesture {
            let under = Slot::ALL.into_iter().rfind(|&slot| column(slot).0 <= at.x.into());
            self.slot = under.unwrap_or(Slot::First);
        }
        match self.menu.take(gesture, &rows(arcade.bindings())) {
            Some(Pick::Chosen) => self.choose(gesture, arcade),
            Some(Pick::Stepped(by)) => {
                let index = (self.slot as usize).saturating_add_signed(by as isize);
                self.slot = Slot::ALL.get(index).copied().unwrap_or(self.slot);
            }
            Some(Pick::Moved) => arcade.sound(sounds::MENU_MOVE),
            None => {}
        }
        Next::Stay
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        if let Some(answer) = self.capture.as_mut().and_then(KeyCapture::tick) {
            self.answer(answer, arcade);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let bindings = arcade.bindings();
        draw_page(canvas, arcade, &format!("{}: controls", arcade.game().title), "Back");
        for (heading, slot) in HEADINGS {
            canvas.text(heading, middle(slot), LIST.y - 15, Ink::small(STEEL[2]).centred());
        }
        let rows = rows(bindings);
        self.menu.draw(canvas, &rows);
        for (index, place) in self.menu.shown(rows.len()) {
            let Some(binding) = bindings.rows().get(index) else { break };
            self.draw_slots(canvas, &bindings.caps, binding, place.y);
            if index == self.menu.selected {
                let (x, width) = column(self.slot);
                canvas.outline(Rect::new(x, place.y, width, ROW_HEIGHT), GOLD[3]);
            }
        }
        self.draw_footer(canvas, &bindings.caps);
        if let Some(capture) = &self.capture {
            capture.draw(canvas);
        }
    }

    fn captures_keys(&self) -> bool {
        self.capture.is_some()
    }

    fn kind(&self) -> Kind {
        if self.capture.is_some() { Kind::Typing } else { Kind::Menu }
    }

    /// The box counts down, and may close by itself.
    fn redraws_every(&self) -> Option<usize> {
        Some(6)
    }
}

/// The left edge and the width of a slot's column.
fn column(slot: Slot) -> (i32, i32) {
    let left = COLUMN_EDGES[slot as usize];
    (left, COLUMN_EDGES[slot as usize + 1] - left)
}

fn middle(slot: Slot) -> i32 {
    let (left, width) = column(slot);
    left + width / 2
}

/// What to tell the player who has asked for `key`, which may be nothing.
fn describe(outcome: RebindOutcome, key: Option<Key>, bindings: &Bindings) -> String {
    let cap = key.map_or("That", |key| bindings.caps.of(key));
    let is_in = |set| key.is_some_and(|key| bindings.action(set, key).is_some());
    match outcome {
        RebindOutcome::Done if is_in(KeySet::Menu) && is_in(KeySet::Shortcut) => {
            format!("{cap} is a menu key and a shortcut. In menus, the menu key wins.")
        }
        RebindOutcome::Done => String::new(),
        RebindOutcome::Taken { from, gave: Some(old) } => {
            format!("{cap} was for \"{}\", which now has {}.", label(from), bindings.caps.of(old))
        }
        RebindOutcome::Taken { from, gave: None } => {
            format!("{cap} is no longer for \"{}\".", label(from))
        }
        RebindOutcome::Refused { needed_by } => {
            format!("Not changed: \"{}\" would have no key left.", label(needed_by))
        }
    }
}

fn rows(bindings: &Bindings) -> Vec<Row> {
    let mut labels: Vec<String> = bindings.rows().iter().map(|row| label(row.control)).collect();
    labels.push("Restore the default keys".into());
    labels.into_iter().map(|label| Row { label, value: None }).collect()
}

fn label(control: &Control) -> String {
    let owner = if control.set == KeySet::SecondPlayer { "Player 2: " } else { "" };
    format!("{owner}{}", control.label)
}
