//! Reading and writing PNG files.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType as Format, ImageEncoder};

use super::*;

fn encode(samples: &[u8], width: u32, height: u32, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(samples, width, height, format).unwrap();
    file
}

pub fn png(picture: &Picture) -> Vec<u8> {
    encode(picture.rgba.as_flattened(), picture.width as u32, picture.height as u32, Format::Rgba8)
}

#[test]
fn every_colour_type_is_read() {
    let wide = |samples: &[u16]| samples.iter().flat_map(|s| s.to_ne_bytes()).collect::<Vec<_>>();
    let cases = [
        (Format::L8, vec![0x80], 0xFF80_8080),
        (Format::La8, vec![0xFF, 0x40], 0x4040_4040),
        (Format::Rgb8, vec![1, 2, 3], 0xFF01_0203),
        (Format::L16, wide(&[0x8001]), 0xFF80_8080),
        (Format::Rgba16, wide(&[0xFFFF, 0, 0x8080, 0x8080]), 0x8080_0040),
    ];
    for (format, samples, pixel) in cases {
        let sprite = Sprite::from_png(&encode(&samples, 1, 1, format)).unwrap();
        assert_eq!(sprite.texture()[0], pixel, "{format:?}");
    }
}

#[test]
fn frames_run_across_then_down_and_wrap() {
    let sheet = Sheet::from_png(&png(&stencil(&["#..#", "##.."])), 2, 1).unwrap();
    let drawn = sketch(2, 5, |list| (0..5).for_each(|i| list.sprite(sheet.frame(i), 0, i as i32)));
    assert_eq!(drawn, ["#.", ".#", "##", "..", "#."]);
    assert_eq!((sheet.size(), sheet.frames().len()), ((4, 2), 4));
}

#[test]
fn a_screenshot_reads_back_as_it_was() {
    let mut frame = Framebuffer::new(3, 1);
    frame.pixels_mut().copy_from_slice(&[0x12_3456, 0, 0xFF_00FF]);
    let shot = Sprite::from_png(&frame.to_png()).unwrap();
    let mut list = DrawList::new();
    list.sprite(&shot, 0, 0);
    assert!(render(&mut list, &Framebuffer::new(3, 1)) == frame);
}

#[test]
fn bad_pictures_are_refused_with_the_cause() {
    let file = png(&stencil(&["#..#"]));
    let error = |bytes: &[u8], w, h| Sheet::from_png(bytes, w, h).unwrap_err().to_string();
    assert_eq!(error(&file, 3, 1), "a 4x1 picture does not divide into frames of 3x1");
    assert!(error(&file, 0, 0).contains("does not divide"));
    assert!(error(&encode(&[0; 9000], 9000, 1, Format::L8), 1, 1).contains("9000x1"));
    assert!(error(&encode(&[0; 90_000], 300, 300, Format::L8), 1, 1).contains("more than 65536"));
    for len in 0..file.len() - 24 {
        assert!(error(&file[..len], 4, 1).starts_with("not a readable PNG"));
    }
    assert!(Sprite::from_rgba(2, 2, &[0; 15]).is_err() && Sprite::from_rgba(0, 0, &[]).is_err());
    assert!(Sprite::from_rgba(u32::MAX, u32::MAX, &[]).is_err());
}
