//! What a game may ask of the arcade around it.

/// One of a game's two saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveSlot {
    /// Written when the player asks.
    Manual,
    /// Written when the game asks. Another run's save there is replaced only if the player agrees.
    Automatic,
}

/// Something from outside that a game needs. Without a window, requests go unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// Open the pause menu.
    Pause,
    Save(SaveSlot),
    /// Put the saved game in this one's place.
    Load(SaveSlot),
    /// Keep a value for later games, which find it in their setup. An option's id as the key sets
    /// that option in the start menu.
    Remember {
        key: &'static str,
        value: &'static str,
    },
    /// Open a box to type a cheat code into.
    AskForCode,
    /// Ask for a name, and keep `LevelEditor::level_text` under it.
    StoreLevel,
    /// Offer the built-in and the saved levels, and start again with the one that is chosen.
    ChooseLevel,
    /// Open the level browser.
    BrowseLevels,
    /// Put the code of the editor's level on the clipboard.
    CopyLevelCode,
    /// Start a new game with one option changed for that game alone.
    PlayWith {
        option: &'static str,
        value: &'static str,
    },
}

/// A row that a game adds to its start menu or its pause menu.
pub(crate) struct MenuEntry {
    pub(crate) label: &'static str,
    pub(crate) request: Request,
}
