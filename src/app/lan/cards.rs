//! The lobby's row of cards, one for each member.

use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::engine::{DirectorSpec, Picture, Role};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::net::{Member, Room};
use crate::ui::{Canvas, Icon, Ink};

const ROW: Rect = Rect::new(38, 52, 564, 118);
const GAP: i32 = 6;
/// The row is laid out for at least this many cards, so that a few are not too wide.
const MIN_PLACES: usize = 4;
/// The height of the part that holds the portrait, and how far down in it the feet are.
const PORTRAIT_HEIGHT: i32 = 86;
const FLOOR: i32 = 80;
/// Portraits up to this high are doubled, in pixels.
const SMALL_PORTRAIT: i32 = 32;
/// The pings, in milliseconds, from which a connection is shown as fair and as poor.
const FAIR_PING: u32 = 60;
const POOR_PING: u32 = 150;

/// What one card shows.
struct Card<'a> {
    name: &'a str,
    role: &'a str,
    directs: bool,
    is_mine: bool,
    picture: Picture,
    wins: u32,
    state: (&'static str, Color),
    ping: Option<u32>,
}

/// The members, the computer if it directs, and the places that are free.
pub(super) fn draw(canvas: &mut Canvas, room: &Room, clock: usize) {
    let places = MIN_PLACES.max(room.lan.max_members());
    let width = (ROW.w + GAP) / places as i32 - GAP;
    let members = room.lobby.members.iter().map(|member| Card::of(member, room));
    let is_vacant = room.lobby.director.is_none() && room.lobby.turns(room.lan).is_none();
    let computer = room.lan.director.as_ref().filter(|_| is_vacant);
    let mut cards = members.chain(computer.map(|director| Card::of_computer(director, room)));
    let left = ROW.x + (width + GAP) * (places - room.lan.max_members()) as i32 / 2;
    for place in 0..room.lan.max_members() {
        let area = Rect { x: left + (width + GAP) * place as i32, w: width, ..ROW };
        canvas.fill(area, NIGHT[0].with_alpha(170));
        match cards.next() {
            Some(card) => card.draw(canvas, area, clock + 7 * place),
            None => draw_free(canvas, area, room),
        }
    }
}

impl<'a> Card<'a> {
    fn of(member: &'a Member, room: &'a Room) -> Self {
        let role = room.lobby.role(member.id);
        let spec = room.lan.role(role);
        let is_host = room.lobby.is_host(member.id);
        let state = match (is_host, member.is_ready) {
            (true, _) => ("Host", SKY[3]),
            (_, true) => ("READY", LEAF[6]),
            (_, false) => ("Not ready", STEEL[2]),
        };
        Self {
            name: &member.profile.name,
            role: spec.title,
            directs: role == Role::Director,
            is_mine: member.id == room.me,
            picture: (spec.portrait)(spec.look_index(member.profile.look(role))),
            wins: member.wins,
            state,
            ping: (!is_host).then_some(member.ping),
        }
    }

    fn of_computer(director: &'a DirectorSpec, room: &Room) -> Self {
        Self {
            name: "Computer",
            role: director.role.title,
            directs: true,
            is_mine: false,
            picture: (director.role.portrait)(0),
            wins: room.lobby.computer_wins,
            state: ("READY", LEAF[6]),
            ping: None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, clock: usize) {
        let (ground, light) = if self.directs { (VIOLET[0], GOLD[3]) } else { (SKY[0], SKY[3]) };
        let stage = Rect { h: PORTRAIT_HEIGHT, ..area };
        canvas.fill(stage, ground);
        canvas.clipped(stage, |canvas| {
            canvas.glow(feet(area) - vec2(0.0, 24.0), 56.0, light.with_alpha(110))
        });
        draw_portrait(canvas, &self.picture, area, clock, Style::PLAIN);
        canvas.text(self.role, area.x + 5, area.y + 3, Ink::small(light));
        self.draw_wins(canvas, area);
        let ink = Ink::small(if self.is_mine { GOLD[4] } else { STEEL[4] }).centred();
        canvas.text(
            &canvas.shortened(self.name, area.w - 6, ink),
            area.x + area.w / 2,
            stage.bottom() + 2,
            ink,
        );
        self.draw_state(canvas, area);
        canvas.outline(area, if self.is_mine { GOLD[2] } else { STEEL[0] });
    }

    fn draw_wins(&self, canvas: &mut Canvas, area: Rect) {
        if self.wins > 0 {
            canvas.icon(Icon::Trophy, area.right() - 18, area.y + 3);
            canvas.text(
                &self.wins.to_string(),
                area.right() - 20,
                area.y + 4,
                Ink::small(GOLD[4]).right(),
            );
        }
    }

    fn draw_state(&self, canvas: &mut Canvas, area: Rect) {
        let y = area.bottom() - 16;
        let ink = Ink::small(self.state.1);
        let Some(ping) = self.ping else {
            return canvas.text(self.state.0, area.x + area.w / 2, y, ink.centred());
        };
        let color = match ping {
            ..FAIR_PING => STEEL[2],
            FAIR_PING..POOR_PING => GOLD[3],
            POOR_PING.. => RED[3],
        };
        canvas.text(self.state.0, area.x + 5, y, ink);
        canvas.text(
            &format!("{} ms", ping.min(999)),
            area.right() - 5,
            y,
            Ink::small(color).right(),
        );
    }
}

/// A place for one more, or one that this game does not have.
fn draw_free(canvas: &mut Canvas, area: Rect, room: &Room) {
    canvas.outline(area, NIGHT[3]);
    if room.lobby.members.len() < room.lobby.capacity {
        let Picture { sheet, frames } = (room.lan.player.portrait)(0);
        let still = Picture { sheet, frames: frames.start..frames.start + 1 };
        draw_portrait(canvas, &still, area, 0, Style::PLAIN.flash(NIGHT[2]));
        canvas.text(
            "Free",
            area.x + area.w / 2,
            area.y + PORTRAIT_HEIGHT + 2,
            Ink::small(STEEL[1]).centred(),
        );
    }
}

fn draw_portrait(canvas: &mut Canvas, picture: &Picture, area: Rect, clock: usize, style: Style) {
    let frame = picture.frames.start + clock / 24 % picture.frames.len();
    let height = picture.sheet.frame_size().1;
    let scale = if height <= SMALL_PORTRAIT { 2.0 } else { 1.0 };
    let centre = feet(area) - vec2(0.0, height as f32 * scale / 2.0);
    canvas.turned((picture.sheet, frame), centre, 0.0, Vec2::splat(scale), style);
}

fn feet(area: Rect) -> Vec2 {
    vec2((area.x + area.w / 2) as f32, (area.y + FLOOR) as f32)
}
