//! Borrowed buffers. Every other test of drawing uses them too, through `render`.

use super::*;

#[test]
fn a_buffer_that_cannot_hold_the_rows_is_refused() {
    let error = |width, height, stride| Surface::new(&mut [0; 10], width, height, stride).err();
    assert_eq!(error(4, 2, 6), None);
    assert_eq!(error(4, 2, 7), Some(SurfaceError::BufferTooShort { needed: 11 }));
    assert_eq!(error(4, 2, 3), Some(SurfaceError::StrideTooSmall));
    assert_eq!(error(1, usize::MAX, 2), Some(SurfaceError::TooLarge));
    assert_eq!(error(0, 0, usize::MAX), Some(SurfaceError::TooLarge));
    assert_eq!(error(0, 0, 0), None);
}

#[test]
fn a_part_of_a_picture_can_be_drawn_and_upscaled_into() {
    let mut picture = [1; 25];
    let mut list = DrawList::new();
    list.fill(Rect::new(-9, -9, 99, 99), Color::rgb(2));
    list.render_into(&mut Surface::new(&mut picture[6..], 3, 3, 5).unwrap());
    let mut dot = Framebuffer::new(1, 1);
    dot.clear(Color::rgb(3));
    let mut corner = Surface::new(&mut picture[18..], 2, 2, 5).unwrap();
    dot.upscale_into_surface(&mut corner, Rect::new(0, 0, 9, 9));
    let digits: String = picture.iter().map(|pixel| (pixel & 0xFF).to_string()).collect();
    assert_eq!(digits, ["11111", "12221", "12221", "12233", "11133"].concat());
}
