//! A story told in pages, each a picture and a caption that is typed out.

use serde::{Deserialize, Serialize};

use super::{Choice, OptionKind, OptionSpec};
use crate::assets::SheetId;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Hint, Ink, LINE_HEIGHT, SCREEN, alpha};

/// A story that opens in the heat of play ignores keys for this long.
const DEAF_TICKS: u32 = 30;
const FADE_TICKS: u32 = 24;
/// Where a 320×120 picture goes, doubled.
const PICTURE: Rect = Rect::new(0, 24, 640, 240);
const CAPTION: Rect = Rect::new(90, 280, 460, 3 * LINE_HEIGHT);

/// Sets a game's `story` option for the daily challenge, which goes straight to play.
pub(crate) const NO_STORY: OptionSpec = OptionSpec {
    id: "story",
    label: "",
    help: "",
    default: "never",
    kind: OptionKind::Choice(&[Choice::new("never", "Never", "")]),
};

/// When a game's story is told: the values of its `story` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StoryMode {
    Once,
    Always,
    Never,
}

/// One page of a story.
pub(crate) struct StoryPage {
    pub(crate) sheet: SheetId,
    pub(crate) frame: usize,
    /// Up to three lines, typed at a letter a tick.
    pub(crate) caption: &'static str,
}

/// How far a story has been told. The default is its start. The pages are constants, so they are
/// passed to each call and stay out of the game's state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Story {
    pub(crate) page: u32,
    /// Ticks since the page was turned to, which is also how many letters show.
    pub(crate) ticks: u32,
}

impl Story {
    /// The last page with its whole caption, to stay on screen once the story is over.
    pub(crate) fn at_end(pages: &[StoryPage]) -> Self {
        Self { page: pages.len() as u32 - 1, ticks: u32::MAX }
    }

    /// The story a tick later, or `None` once it is over. A press of `advance` finishes the
    /// caption, or turns the page if that is done; a press of `skip` ends the story.
    pub(crate) fn tick(self, pages: &[StoryPage], advance: bool, skip: bool) -> Option<Self> {
        let letters = self.page(pages)?.caption.chars().count() as u32;
        let listens = self.page > 0 || self.ticks >= DEAF_TICKS;
        let next = match (listens && advance, self.ticks >= letters) {
            (true, true) => Self { page: self.page + 1, ticks: 0 },
            (true, false) => Self { ticks: letters, ..self },
            (false, _) => Self { ticks: self.ticks.saturating_add(1), ..self },
        };
        next.page(pages).filter(|_| !(listens && skip)).map(|_| next)
    }

    pub(crate) fn page(self, pages: &[StoryPage]) -> Option<&StoryPage> {
        pages.get(self.page as usize)
    }

    /// Whether letters are still appearing, for a typing sound or a moving mouth.
    pub(crate) fn is_typing(self, pages: &[StoryPage]) -> bool {
        self.page(pages).is_some_and(|page| page.caption.chars().count() > self.ticks as usize)
    }

    /// Covers the screen with the page's 320×120 picture, doubled, over its caption and `hints`.
    pub(crate) fn draw(self, canvas: &mut Canvas, pages: &[StoryPage], hints: &[Hint]) {
        canvas.fill(SCREEN, NIGHT[0]);
        let Some(page) = self.page(pages) else { return };
        let centre = vec2(SCREEN.w as f32 / 2.0, (PICTURE.y + PICTURE.h / 2) as f32);
        let style = Style::PLAIN.opacity(alpha(self.ticks as f32 / FADE_TICKS as f32));
        canvas.turned((page.sheet, page.frame), centre, 0.0, Vec2::splat(2.0), style);
        self.draw_caption(canvas, pages, CAPTION, STEEL[4]);
        for index in 0..pages.len() as i32 {
            let color = if index == self.page as i32 { GOLD[2] } else { NIGHT[3] };
            let x = SCREEN.w / 2 + index * 10 - pages.len() as i32 * 5 + 2;
            canvas.fill(Rect::new(x, 11, 6, 2), color);
        }
        canvas.hints(hints, SCREEN.w / 2, SCREEN.h - 26);
    }

    /// The letters typed so far. They are wrapped as the whole caption is, so no word jumps.
    pub(crate) fn draw_caption(
        self,
        canvas: &mut Canvas,
        pages: &[StoryPage],
        area: Rect,
        color: Color,
    ) {
        let ink = Ink::small(color);
        let mut left = self.ticks as usize;
        let lines = canvas.wrapped(self.page(pages).map_or("", |page| page.caption), area.w, ink);
        for (line, y) in lines.iter().zip((area.y..).step_by(LINE_HEIGHT as usize)) {
            canvas.text(&line.chars().take(left).collect::<String>(), area.x, y, ink);
            left = left.saturating_sub(line.chars().count());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::arcade::LOGO;

    const CAPTION: &str = "A caption that takes longer to type than the story stays deaf.";
    const PAGES: [StoryPage; 2] =
        [const { StoryPage { sheet: LOGO, frame: 0, caption: CAPTION } }; 2];

    #[test]
    fn advancing_finishes_the_caption_then_turns_the_page_then_ends() {
        let advance = |story: Story| story.tick(&PAGES, true, false);
        let typed = advance(Story { page: 0, ticks: DEAF_TICKS }).unwrap();
        assert!(typed.page == 0 && !typed.is_typing(&PAGES));
        let turned = advance(typed).unwrap();
        assert!(turned.page == 1 && turned.is_typing(&PAGES));
        assert_eq!(advance(turned).and_then(advance), None);
    }

    #[test]
    fn skipping_works_after_the_first_half_second() {
        let skip = |story: &Story| story.tick(&PAGES, false, true);
        let shown = std::iter::successors(Some(Story::default()), skip).count();
        assert_eq!(shown as u32, DEAF_TICKS + 1);
    }
}
