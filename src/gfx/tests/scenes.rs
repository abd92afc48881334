//! Small pictures whose right answer can be seen, and draws at the ends of the number range.

use std::f32::consts::FRAC_PI_2;

use super::*;

const FLAG: [&str; 2] = ["####", "#..."];

#[test]
fn a_transform_turns_clockwise_about_the_centre() {
    let flag = sprite(&stencil(&FLAG));
    let turned = |transform| sketch(4, 4, |list| list.transformed(&flag, transform, Style::PLAIN));
    let middle = Transform::at(vec2(2.0, 2.0));
    assert_eq!(turned(middle), ["....", "####", "#...", "...."]);
    assert_eq!(turned(middle.rotated(FRAC_PI_2)), [".##.", "..#.", "..#.", "..#."]);
    assert_eq!(turned(middle.stretched(vec2(-1.0, 2.0))), ["####", "####", "...#", "...#"]);
}

#[test]
fn colouring_does_what_it_says() {
    let dot = Sprite::from_rgba(1, 1, &[200, 100, 0, 255]).unwrap();
    let on_grey = |style| {
        let mut list = DrawList::new();
        list.fill(Rect::new(0, 0, 1, 1), Color::rgb(0x40_4040));
        list.styled(&dot, 0, 0, style);
        render(&mut list, &Framebuffer::new(1, 1)).pixels()[0] & 0xFF_FFFF
    };
    assert_eq!(on_grey(Style::PLAIN.tint(Color::rgb(0x00_FFFF))), 0x00_6400);
    assert_eq!(on_grey(Style::PLAIN.opacity(0)), 0x40_4040);
    assert_eq!(on_grey(Style::PLAIN.additive()), 0xFF_A440);
    assert_eq!(on_grey(Style::PLAIN.flash(Color::rgb(0x12_3456))), 0x12_3456);
}

#[test]
fn text_is_proportional_but_for_digits() {
    let glyphs = stencil(&[".#...#..###.....##.."]);
    let png = super::loading::png(&glyphs);
    let font = Font::new(Sheet::from_png(&png, 4, 1).unwrap(), "i10 ", 1);
    let line = |text| sketch(12, 1, |list| list.text(&font, text, 0, 0, Style::PLAIN)).remove(0);
    assert_eq!(line("ii i"), "#.#....#....");
    assert_eq!(line("10é"), ".#..###.##..");
    assert_eq!(
        [font.width("ii i"), font.width("11"), font.width("00"), font.width("")],
        [8, 7, 7, 0]
    );
}

#[test]
fn draws_at_the_ends_of_the_range_are_clipped() {
    let flag = sprite(&stencil(&FLAG));
    let far = [i32::MIN, i32::MIN + 3, -9, i32::MAX - 3, i32::MAX];
    let drawn = sketch(3, 2, |list| {
        for (x, y) in far.into_iter().flat_map(|a| [(a, 0), (0, a), (a, a)]) {
            list.sprite(&flag, x, y);
            list.styled(&flag, x, y, Style::PLAIN.flip_x(true).flip_y(true));
            list.fill(Rect::new(x, y, 5, 5), Color::WHITE);
            list.fill(Rect::new(0, 0, x.min(0), y), Color::WHITE);
            list.transformed(&flag, Transform::at(vec2(x as f32, y as f32)), Style::PLAIN);
        }
        list.fill(Rect::new(-9, 1, i32::MAX, i32::MAX), Color::WHITE);
    });
    assert_eq!(drawn, ["...", "###"]);
}

#[test]
fn numbers_that_mean_nothing_draw_nothing() {
    let flag = sprite(&stencil(&FLAG));
    let middle = Transform::at(vec2(1.0, 1.0));
    let drawn = sketch(3, 1, |list| {
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
            let transforms =
                [Transform::at(vec2(bad, 0.0)), middle.rotated(bad), middle.scaled(bad)];
            for transform in transforms {
                list.transformed(&flag, transform, Style::PLAIN);
            }
        }
        list.transformed(&flag, middle.scaled(0.0), Style::PLAIN);
        list.line(Vec2::ZERO, vec2(f32::NAN, 0.0), Color::WHITE);
    });
    assert_eq!(drawn, ["..."]);
}

#[test]
fn an_endless_line_costs_only_what_is_seen() {
    let drawn = sketch(3, 3, |list| {
        list.line(Vec2::splat(-1e30), Vec2::splat(f32::INFINITY), Color::WHITE)
    });
    assert_eq!(drawn, ["#..", ".#.", "..#"]);
}

#[test]
fn an_empty_framebuffer_can_be_used() {
    let mut empty = Framebuffer::new(0, 5);
    let mut white = Framebuffer::new(2, 2);
    let mut list = DrawList::new();
    list.fill(white.bounds(), Color::WHITE);
    list.render(&mut empty);
    list.render(&mut white);
    white.upscale_into(&mut empty, Rect::new(0, 0, 4, 4));
    empty.upscale_into(&mut white, Rect::new(0, 0, 4, 4));
    assert!(empty.to_png().is_empty() && white.pixels() == [u32::MAX; 4]);
}

#[test]
fn a_narrow_sprite_is_widened_by_whole_copies() {
    let flag = sprite(&stencil(&["###..", "#...."]));
    let drawn = sketch(70, 2, |list| list.sprite(flag.widened(), 0, 0));
    assert_eq!(drawn, ["###..", "#...."].map(|row| row.repeat(13) + "....."));
    assert_eq!(flag.widened().widened().width(), 65);
}
