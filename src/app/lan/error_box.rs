//! The box that says why a network game could not begin, or cannot go on.

use crate::app::arcade::Arcade;
use crate::app::menu_screen::{Entry, MenuScreen, draw_title};
use crate::app::screen::Next;
use crate::assets::arcade::sounds;
use crate::assets::palette::STEEL;
use crate::driver::PlatformCommand;
use crate::gfx::Rect;
use crate::net::NetError;
use crate::ui::Ink;

pub(in crate::app) fn open(arcade: &mut Arcade, title: &'static str, error: &NetError) -> Next {
    let sentence = capitalised(&error.to_string());
    arcade.sound(sounds::MENU_REFUSE);
    arcade.output.send(PlatformCommand::Warn(error.to_string()));
    let entries = |_: &Arcade| vec![Entry::button("OK", |_| Next::Close)];
    let mut screen = MenuScreen::new(entries, 68, move |canvas, arcade, area| {
        draw_title(canvas, arcade, title, area);
        let text = Rect { y: area.y + 24, h: 38, ..area };
        canvas.paragraph(&sentence, text, Ink::small(STEEL[4]).centred());
    });
    screen.opens_unprompted = true;
    Next::open(screen)
}

fn capitalised(text: &str) -> String {
    let first = text.chars().take(1).flat_map(char::to_uppercase);
    first.chain(text.chars().skip(1)).collect()
}
