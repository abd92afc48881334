//! The viewer's buttons and its time line.

use crate::assets::arcade::TIME_MARKS;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::driver::Playback;
use crate::engine::clock_time;
use crate::gfx::{Color, Rect};
use crate::input::{Action, Bindings, Button, Device, Key, KeySet, menu};
use crate::text::excerpt;
use crate::ui::{Canvas, Gesture, Ink, SCREEN};

const BAR: Rect = Rect::new(0, 288, 640, 72);
const FACTS_Y: i32 = 306;
const TIME_LINE: Rect = Rect::new(8, 330, 624, 6);
/// A click in here seeks.
const TIME_LINE_AREA: Rect = Rect::new(0, 320, 640, 20);
const FIRST_BUTTON: Rect = Rect::new(5, 340, 77, 18);

/// How fast the replay goes.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) is_paused: bool,
    pub(super) speed: &'static str,
}

/// What a button of the toolbar, or a key, does.
#[derive(Clone, Copy)]
pub(super) enum Tool {
    Leave,
    Backwards,
    Play,
    Forwards,
    Slower,
    Faster,
    TakeOver,
    Keep,
    ToStart,
    ToEnd,
    PreviousMark,
    NextMark,
}

/// How a tool is used without the mouse.
#[derive(Clone, Copy)]
enum Shortcut {
    Menu(Action),
    Own(Key, Button),
}

/// The buttons, from left to right.
const TOOLS: [(Tool, Shortcut); 8] = [
    (Tool::Leave, Shortcut::Menu(menu::BACK)),
    (Tool::Backwards, Shortcut::Menu(menu::LEFT)),
    (Tool::Play, Shortcut::Menu(menu::CONFIRM)),
    (Tool::Forwards, Shortcut::Menu(menu::RIGHT)),
    (Tool::Slower, Shortcut::Menu(menu::DOWN)),
    (Tool::Faster, Shortcut::Menu(menu::UP)),
    (Tool::TakeOver, Shortcut::Own(Key::T, Button::North)),
    (Tool::Keep, Shortcut::Own(Key::K, Button::West)),
];

/// The keys that have no button.
const EXTRA_KEYS: [(Tool, Shortcut); 5] = [
    (Tool::PreviousMark, Shortcut::Own(Key::PageUp, Button::LeftBumper)),
    (Tool::NextMark, Shortcut::Own(Key::PageDown, Button::RightBumper)),
    (Tool::ToStart, Shortcut::Own(Key::Home, Button::LeftTrigger)),
    (Tool::ToEnd, Shortcut::Own(Key::End, Button::RightTrigger)),
    (Tool::Play, Shortcut::Own(Key::Space, Button::Start)),
];

impl Tool {
    /// The tool that has this key or button of its own.
    pub(super) fn of_key(pressed: Key) -> Option<Self> {
        let is_pressed = |shortcut| match (shortcut, pressed) {
            (Shortcut::Own(_, button), Key::Pad(_, pressed)) => button == pressed,
            (Shortcut::Own(key, _), _) => key == pressed,
            (Shortcut::Menu(_), _) => false,
        };
        let mut tools = TOOLS.into_iter().chain(EXTRA_KEYS);
        tools.find(|&(_, shortcut)| is_pressed(shortcut)).map(|(tool, _)| tool)
    }

    pub(super) fn of_gesture(gesture: Gesture) -> Option<Self> {
        let is_meant = |index: usize| match (gesture, TOOLS[index]) {
            (Gesture::Key(pressed), (_, Shortcut::Menu(action))) => action == pressed,
            (Gesture::Wheel(way), (Self::Backwards, _)) => way < 0,
            (Gesture::Wheel(way), (Self::Forwards, _)) => way > 0,
            _ => gesture.clicks(button_place(index)),
        };
        (0..TOOLS.len()).find(|&index| is_meant(index)).map(|index| TOOLS[index].0)
    }

    fn label(self, is_paused: bool, has_ended: bool) -> &'static str {
        match self {
            Self::Leave => "Back",
            Self::Backwards | Self::Forwards if is_paused => "1 tick",
            Self::Backwards | Self::Forwards => "5 s",
            Self::Play if has_ended => "Again",
            Self::Play if is_paused => "Play",
            Self::Play => "Pause",
            Self::Slower => "Slower",
            Self::Faster => "Faster",
            Self::TakeOver => "Take over",
            Self::Keep => "Keep",
            Self::ToStart => "Start",
            Self::ToEnd => "End",
            Self::PreviousMark => "Last mark",
            Self::NextMark => "Next mark",
        }
    }
}

impl Shortcut {
    fn cap(self, bindings: &Bindings) -> &'static str {
        match (self, bindings.caps.device(KeySet::Menu)) {
            (Self::Menu(action), _) => bindings.cap(KeySet::Menu, action),
            (Self::Own(key, _), Device::Keyboard) => bindings.caps.of(key),
            (Self::Own(_, button), Device::Pad) => bindings.caps.of_button(button),
        }
    }
}

fn button_place(index: usize) -> Rect {
    FIRST_BUTTON.offset((FIRST_BUTTON.w + 2) * index as i32, 0)
}

/// The step of a replay this long that a gesture clicks on, if it clicks on the time line.
pub(super) fn clicked_step(gesture: Gesture, steps: u64) -> Option<u64> {
    let Gesture::Click(at) = gesture else { return None };
    let along = (i32::from(at.x) - TIME_LINE.x).clamp(0, TIME_LINE.w);
    at.is_in(TIME_LINE_AREA).then_some(steps * along as u64 / TIME_LINE.w as u64)
}

pub(super) fn draw(canvas: &mut Canvas, playback: &Playback, pace: Pace, bindings: &Bindings) {
    canvas.fill(BAR, NIGHT[0].with_alpha(225));
    draw_facts(canvas, playback, pace);
    draw_time_line(canvas, playback, TIME_LINE);
    for (index, (tool, shortcut)) in TOOLS.into_iter().enumerate() {
        let label = tool.label(pace.is_paused, playback.has_ended());
        canvas.button(button_place(index), shortcut.cap(bindings), label);
    }
    let hint =
        |&(tool, key): &(Tool, Shortcut)| (vec![key.cap(bindings)], tool.label(false, false));
    canvas.hints(&Vec::from_iter(EXTRA_KEYS[..4].iter().map(hint)), SCREEN.w / 2, BAR.y + 3);
}

/// What stays while the viewer is left untouched.
pub(super) fn draw_hidden(canvas: &mut Canvas, playback: &Playback) {
    let played = along(playback, playback.position(), SCREEN.w);
    canvas.fill(Rect::new(0, SCREEN.h - 2, played, 2), GOLD[3]);
}

fn draw_facts(canvas: &mut Canvas, playback: &Playback, pace: Pace) {
    let replay = &playback.replay;
    let y = FACTS_Y;
    let ink = Ink::small(STEEL[4]);
    let name = canvas.shortened(&excerpt(&replay.name), 150, ink);
    let facts = format!("{} by {name}, {}", replay.score, replay.date);
    canvas.text(&facts, TIME_LINE.x, y, ink);
    let (verdict, color) = verdict(playback);
    canvas.text(verdict, 370, y, Ink::small(color).centred());
    let tick =
        if pace.is_paused { format!("tick {}   ", playback.position()) } else { String::new() };
    let [now, end] = [playback.position(), replay.steps()].map(clock_time);
    canvas.text(
        &format!("{tick}{}   {now} / {end}", pace.speed),
        TIME_LINE.right(),
        y,
        Ink::small(GOLD[3]).right(),
    );
}

fn verdict(playback: &Playback) -> (&'static str, Color) {
    match (playback.verdict(), playback.replay.practice) {
        (None, _) => ("Checking…", STEEL[2]),
        (Some(Err(_)), _) => ("Does not verify", RED[3]),
        (Some(Ok(())), Some(_)) => ("Verified practice", VIOLET[3]),
        (Some(Ok(())), None) => ("Verified", LEAF[6]),
    }
}

/// How far along a line of this width a step is, in pixels.
fn along(playback: &Playback, step: u64, width: i32) -> i32 {
    (width as u64 * step / playback.replay.steps().max(1)) as i32
}

fn draw_time_line(canvas: &mut Canvas, playback: &Playback, line: Rect) {
    let x = |step| along(playback, step, line.w);
    canvas.fill(line, NIGHT[3]);
    canvas.fill(Rect { w: x(playback.scanned()), ..line }, STEEL[0]);
    canvas.fill(Rect { w: x(playback.position()), ..line }, SKY[2]);
    let mut marks: Vec<_> =
        playback.marks().iter().map(|&(step, it)| (it as usize, x(step))).collect();
    marks.sort_unstable();
    marks.dedup();
    for (frame, x) in marks {
        canvas.sprite(TIME_MARKS, frame, line.x + x - 4, line.y - 10);
    }
    canvas.fill(Rect::new(line.x + x(playback.position()) - 1, line.y - 2, 3, line.h + 4), GOLD[4]);
}
