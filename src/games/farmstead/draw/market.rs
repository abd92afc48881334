//! The dawn's market, and the question at the season's end.

use super::hud::{HAMMER, HARVEST, OTHER_TOOLS};
use crate::assets::farmstead::{ENDING, PACKETS, PANEL, TOOLS};
use crate::assets::palette::{EARTH, GOLD, LEAF, NIGHT, RED, STEEL};
use crate::engine::View;
use crate::games::farmstead::controls::*;
use crate::games::farmstead::market::{Goods, Market, Spot};
use crate::games::farmstead::season::Finale;
use crate::games::farmstead::tools::Tool;
use crate::games::farmstead::tuning::MENU_GRACE;
use crate::games::farmstead::world::World;
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Ink, SCREEN};

const MIDDLE: i32 = SCREEN.w / 2;

pub(super) fn draw(canvas: &mut Canvas, world: &World, market: Market, view: &View) {
    let opened = (market.age as f32 / MENU_GRACE as f32).min(1.0);
    let title = format!("DAWN OF DAY {}", world.calendar.day);
    canvas.text(&title, MIDDLE, 30, Ink::large(GOLD[3]).centred().outlined());
    let ink = Ink::small(STEEL[4]).centred().outlined();
    canvas.text(advice(world), MIDDLE, 54, ink);
    for (column, tool) in market.offers.into_iter().enumerate() {
        let is_lit = |at_stall| opened == 1.0 && market.highlighted == Spot { column, at_stall };
        let drop = ((1.0 - opened) * (1.0 - opened) * (200.0 + 60.0 * column as f32)) as i32;
        let area = |at_stall| Spot { column, at_stall }.area().offset(0, drop);
        button(canvas, area(false), is_lit(false));
        tool_card(canvas, area(false), tool, world);
        button(canvas, area(true), is_lit(true));
        goods_card(canvas, area(true), Goods::ALL[column], world);
    }
    // The cards rise through the place of these.
    if opened == 1.0 {
        purse_and_hints(canvas, world, market, view);
    }
}

fn purse_and_hints(canvas: &mut Canvas, world: &World, market: Market, view: &View) {
    let purse = format!("Harvest to spend: {}", world.farmer.harvest);
    canvas.text(&purse, MIDDLE, 221, Ink::small(GOLD[3]).centred().outlined());
    let hints = [
        view.hint(&[UP, LEFT, DOWN, RIGHT], "Choose"),
        view.hint(&[SEED_PREV, SEED_NEXT], "Seed"),
        view.hint(&[CONFIRM], if market.highlighted.at_stall { "Buy" } else { "Take" }),
    ];
    canvas.hints(&hints, MIDDLE, 285);
}

fn button(canvas: &mut Canvas, area: Rect, is_lit: bool) {
    if is_lit {
        canvas.fill(area.inset(-3), GOLD[3]);
    }
    canvas.nine_slice(PANEL, area);
}

fn tool_card(canvas: &mut Canvas, area: Rect, tool: Tool, world: &World) {
    let spec = tool.spec();
    let kit = &world.farmer.tools;
    let middle = area.x + area.w / 2;
    let centre = vec2(middle as f32, area.y as f32 + 30.0);
    canvas.glow(centre, 32.0, GOLD[1].with_alpha(110));
    canvas.turned((TOOLS, tool as usize), centre, 0.0, Vec2::splat(2.0), Style::PLAIN);
    let owned = if kit.has(tool) { format!("Have {}", kit.count(tool)) } else { "New".to_owned() };
    canvas.text(&owned, area.right() - 9, area.y + 8, Ink::small(LEAF[6]).right());
    canvas.text(spec.label, middle, area.y + 53, Ink::small(GOLD[3]).centred().outlined());
    let text = Rect::new(area.x + 8, area.y + 70, area.w - 16, 36);
    canvas.paragraph(spec.does, text, Ink::small(GOLD[4]).centred());
    let color = if kit.has(spec.partner) { LEAF[6] } else { EARTH[4] };
    let pairing = format!("With: {}", spec.partner.spec().label);
    canvas.text(&pairing, middle, area.y + 113, Ink::small(color).centred());
}

fn advice(world: &World) -> &'static str {
    match world.farmer.harvest {
        0 => "Take one tool. Crops from the outer fields buy the rest",
        _ => "Spend your harvest, then take one tool",
    }
}

fn goods_card(canvas: &mut Canvas, area: Rect, goods: Goods, world: &World) {
    let chosen = world.farmer.chosen;
    let (icon, label, detail) = match goods {
        Goods::Repairs => ((TOOLS, HAMMER), "Repairs".to_owned(), "You and plants".to_owned()),
        Goods::Seed => {
            let held = world.farmer.seeds[chosen as usize];
            ((PACKETS, chosen as usize), chosen.label().to_owned(), format!("A seed; have {held}"))
        }
        Goods::OtherTools => {
            ((TOOLS, OTHER_TOOLS), "Other tools".to_owned(), "Three new ones".to_owned())
        }
    };
    let color = if world.why_not_buy(goods).is_none() { GOLD[4] } else { EARTH[4] };
    canvas.centred(icon.0, icon.1, vec2(area.x as f32 + 18.0, area.y as f32 + 20.0), Style::PLAIN);
    canvas.text(&label, area.x + 33, area.y + 7, Ink::small(color));
    canvas.text(&detail, area.x + 33, area.y + 20, Ink::small(EARTH[4]));
    let price_color = if world.farmer.harvest < goods.price() { RED[3] } else { GOLD[3] };
    canvas.sprite(TOOLS, HARVEST, area.right() - 22, area.y - 4);
    let ink = Ink::small(price_color).right().outlined();
    canvas.text(&goods.price().to_string(), area.right() - 22, area.y + 2, ink);
}

/// The ending's last picture, over its two answers.
pub(super) fn finale(canvas: &mut Canvas, finale: Finale, view: &View) {
    canvas.fill(SCREEN, NIGHT[0]);
    canvas.turned((ENDING, 2), vec2(320.0, 144.0), 0.0, Vec2::splat(2.0), Style::PLAIN);
    canvas.text("THE SEASON IS SURVIVED", MIDDLE, 2, Ink::large(GOLD[3]).centred());
    for (retires, label, detail) in
        [(false, "Farm on", "For as long as you last"), (true, "Retire", "End here, with a win")]
    {
        let area = Finale::button(retires);
        let middle = area.x + area.w / 2;
        button(canvas, area, retires == finale.retires);
        canvas.text(label, middle, area.y + 6, Ink::large(GOLD[3]).centred());
        canvas.text(detail, middle, area.y + 27, Ink::small(GOLD[4]).centred());
    }
    let hints = [view.hint(&[LEFT, RIGHT], "Choose"), view.hint(&[CONFIRM], "Go on")];
    canvas.hints(&hints, MIDDLE, 334);
}
