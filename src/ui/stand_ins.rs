//! Stand-ins for letters that the fonts lack, so that a name stays readable.

use std::borrow::Cow;

use crate::input::pad_icon;

/// The room that is left in a line for the picture of a gamepad's button.
const ICON_GAP: &str = "    ";

/// The plain letter under each of U+0100 to U+017F, Latin Extended-A.
const PLAIN_LETTERS: &[u8; 128] = b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL\
                                    lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// `text` with the nearest letter that the fonts have in place of each one that they lack.
pub(super) fn showable(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let spaced = text.replace(is_pad_icon, ICON_GAP);
    spaced.chars().filter_map(stand_in).collect()
}

pub(super) fn is_pad_icon(letter: char) -> bool {
    pad_icon(letter.encode_utf8(&mut [0; 4])).is_some()
}

fn stand_in(letter: char) -> Option<char> {
    Some(match letter {
        '\u{300}'..='\u{36f}' => return None,
        '\u{100}'..='\u{17f}' => PLAIN_LETTERS[letter as usize - 0x100].into(),
        '\u{a0}' => ' ',
        'І' => 'I',
        'і' => 'i',
        'Ї' => 'Ï',
        'ї' => 'ï',
        'Є' => 'Е',
        'є' => 'е',
        'Ґ' => 'Г',
        'ґ' => 'г',
        _ => letter,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_accent_that_the_fonts_lack_leaves_its_letter() {
        assert_eq!(super::showable("Łukasz Žižek, Zoë, Zoe\u{308}"), "Lukasz Zizek, Zoë, Zoe");
    }
}
