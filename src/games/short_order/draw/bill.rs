//! The bill that is shown after each round of the Full Menu.

use crate::assets::palette::{EARTH, NIGHT, RED};
use crate::assets::short_order as art;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::menu::Course;
use crate::games::short_order::round::Bill;
use crate::games::short_order::tuning::BILL_TICKS;
use crate::gfx::Rect;
use crate::ui::{Canvas, Ink};

const BILL: Rect = Rect::new(226, 92, 188, 108);
/// After a boss, the bill waits this long, so that it does not hide the last blast.
const BLAST_TICKS: u32 = 50;

/// The round's bonuses on a slip that drops in, and is filled in line by line.
pub(super) fn draw(game: &ShortOrder, bill: Bill, ticks: u32, canvas: &mut Canvas) {
    let delay = if matches!(game.course(), Course::Boss(_)) { BLAST_TICKS } else { 0 };
    let ticks = ticks.saturating_sub(delay);
    let from_edge = ticks.min((BILL_TICKS - 8).saturating_sub(ticks));
    let away = (1.0 - from_edge as f32 / 14.0).max(0.0);
    let area = BILL.offset(0, -(away * away * (BILL.bottom() + 4) as f32) as i32);
    canvas.fill(area.offset(3, 3), NIGHT[0].with_alpha(120));
    canvas.nine_slice(art::BILL, area);
    canvas.text("ORDER UP!", area.x + area.w / 2, area.y + 7, Ink::large(RED[1]).centred().flat());
    let mut lines = bill_lines(game, bill);
    lines.push(("TOTAL".into(), format!("+{}", bill.total())));
    for (index, (label, amount)) in lines.iter().enumerate().take(ticks as usize / 12) {
        let is_total = index + 1 == lines.len();
        let y = if is_total { area.bottom() - 24 } else { area.y + 34 + 14 * index as i32 };
        let ink = Ink::small(if is_total { RED[1] } else { EARTH[1] }).flat();
        canvas.text(label, area.x + 12, y, ink);
        canvas.text(amount, area.right() - 12, y, ink.right());
    }
    canvas.fill(Rect::new(area.x + 12, area.bottom() - 28, area.w - 24, 1), EARTH[4]);
}

fn bill_lines(game: &ShortOrder, bill: Bill) -> Vec<(String, String)> {
    if let Course::Bonus(bonus) = game.course() {
        let (reached, goal) = game.bonus_progress(bonus);
        let verdict = if bill.goal > 0 { "Perfect!" } else { "Not quite" };
        return vec![
            ("Served".into(), format!("{reached} of {goal}")),
            (verdict.into(), format!("+{}", bill.goal)),
        ];
    }
    let energy = if game.round.ships_lost > 0 { "Energy (ship lost)" } else { "Energy left" };
    let served = match game.course() {
        Course::Boss(kind) => (kind.build().name.into(), "served".into()),
        _ => ("Tickets filled".into(), game.round.tickets.to_string()),
    };
    vec![
        served,
        (energy.into(), format!("+{}", bill.energy)),
        (format!("Accuracy {}%", game.round.aim.percent()), format!("+{}", bill.accuracy)),
    ]
}
