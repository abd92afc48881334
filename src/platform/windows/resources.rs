//! Part of the build script: makes the `.res` file that gives `blitcade.exe` its icon.
//!
//! Microsoft's linker takes such a file as it is, so building needs no resource compiler.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, ImageResult};

/// The sides of the icon's images, in pixels. Windows scales the nearest to any other size.
const SIDES: [u32; 5] = [16, 32, 64, 128, 256];
/// The types of resource for one image, and for the list of an icon's images.
const ICON_IMAGE: u16 = 3;
const ICON_GROUP: u16 = 14;
/// The number by which the program loads the icon.
const ICON_ID: u16 = 1;

/// The file's bytes.
pub fn with_icon(icon: &DynamicImage) -> ImageResult<Vec<u8>> {
    // An empty resource marks the format.
    let mut file = resource(0, 0, &[]);
    let mut group = words(&[0, 1, SIDES.len() as u16]);
    for (id, side) in (1..).zip(SIDES) {
        let filter = if side < icon.width() { FilterType::Triangle } else { FilterType::Nearest };
        let image = icon.resize_exact(side, side, filter).into_rgba8();
        let mut png = Vec::new();
        image.write_to(&mut Cursor::new(&mut png), ImageFormat::Png)?;
        file.extend(resource(ICON_IMAGE, id, &png));
        // Width and height, where 256 is 0; no palette; one plane of 32 bits; length; resource.
        group.extend([side as u8, side as u8, 0, 0]);
        group.extend(words(&[1, 32]));
        group.extend((png.len() as u32).to_le_bytes());
        group.extend(id.to_le_bytes());
    }
    file.extend(resource(ICON_GROUP, ICON_ID, &group));
    Ok(file)
}

/// A RESOURCEHEADER with a numbered type and name and no language, then the padded data.
fn resource(kind: u16, id: u16, data: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: usize = 32;
    const NUMBER_FOLLOWS: u16 = 0xffff;
    let mut bytes = [data.len() as u32, HEADER_BYTES as u32].map(u32::to_le_bytes).concat();
    bytes.extend(words(&[NUMBER_FOLLOWS, kind, NUMBER_FOLLOWS, id]));
    bytes.resize(HEADER_BYTES, 0);
    bytes.extend(data);
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}
