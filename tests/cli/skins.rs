//! Skins: exporting them, and drawing with them.

use std::fs;
use std::path::{Path, PathBuf};

use image::{DynamicImage, Rgb, RgbImage};
use tempfile::TempDir;

use crate::common::blitcade;

/// The last state line, the colour at the ship's centre, and what was said.
fn play_with(data: &Path) -> (Vec<u8>, Rgb<u8>, String) {
    let words = "run short-order --ticks 9 --data-dir . --screenshot shot.png";
    let output = blitcade(words).current_dir(data).output().unwrap();
    assert!(output.status.success());
    let picture = image::open(data.join("shot.png")).unwrap().into_rgb8();
    (output.stdout, picture[(320, 300)], String::from_utf8(output.stderr).unwrap())
}

/// A data folder with the exported sheets as its skins, and the path of the ship's.
fn exported() -> (TempDir, PathBuf) {
    let data = TempDir::new().unwrap();
    assert!(blitcade("skins export skins").current_dir(&data).status().unwrap().success());
    let ship = data.path().join("skins/short-order/ship.png");
    (data, ship)
}

#[test]
fn any_ordinary_png_replaces_a_sheet_and_play_stays_the_same() {
    let (data, ship) = exported();
    let (line, _, said) = play_with(data.path());
    assert_eq!(said, "");
    let (width, height) = image::image_dimensions(&ship).unwrap();
    let grey = DynamicImage::from(RgbImage::from_pixel(width, height, Rgb([90; 3])));
    for skin in
        [grey.to_luma8().into(), grey.to_rgba16().into(), grey.to_luma_alpha16().into(), grey]
    {
        DynamicImage::save(&skin, &ship).unwrap();
        assert_eq!(play_with(data.path()), (line.clone(), Rgb([90; 3]), String::new()));
    }
}

#[test]
fn a_bad_skin_is_named_with_the_size_wanted_and_the_built_in_one_is_drawn() {
    let (data, ship) = exported();
    let (original, (_, color, _)) = (fs::read(&ship).unwrap(), play_with(data.path()));
    let check = || {
        let (_, drawn, said) = play_with(data.path());
        assert!(drawn == color && said.contains("ship.png") && said.contains("102x28"), "{said}");
    };
    fs::write(&ship, &original[..original.len() / 2]).unwrap();
    check();
    for (width, height) in [(34, 28), (7, 7)] {
        RgbImage::new(width, height).save(&ship).unwrap();
        check();
    }
}

#[test]
fn exporting_again_keeps_what_the_player_drew() {
    let (data, ship) = exported();
    fs::write(&ship, "mine").unwrap();
    let output = blitcade("skins export skins").current_dir(&data).output().unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains("ship.png")
    );
    assert_eq!(fs::read(&ship).unwrap(), b"mine");
}
