//! The tools that dawns offer, and the set that the farmer owns. Each one's rule is beside the
//! rule that it changes.

use serde::Serialize;

/// What the player is told of a tool, and how many copies he may have.
pub(super) struct ToolSpec {
    /// Its name in saves and state lines.
    pub(super) id: &'static str,
    pub(super) label: &'static str,
    pub(super) does: &'static str,
    pub(super) most: u32,
    /// A tool that it works best with.
    pub(super) partner: Tool,
}

/// Declares [`Tool`] and its specs, in the order of the sheet of icons.
macro_rules! tools {
    ($($tool:ident $id:literal $label:literal $most:literal $partner:ident $does:literal)*) => {
        /// A kind of tool.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        pub(crate) enum Tool { $($tool),* }

        impl Tool {
            pub(super) const ALL: [Self; TOOL_COUNT] = [$(Self::$tool),*];
        }

        /// Each tool with its id.
        pub(super) const IDS: [(&str, Tool); TOOL_COUNT] = [$(($id, Tool::$tool)),*];

        static SPECS: [ToolSpec; TOOL_COUNT] = [$(ToolSpec {
            id: $id, label: $label, does: $does, most: $most, partner: Tool::$partner,
        }),*];
    };
}

const TOOL_COUNT: usize = 27;

tools! {
    Scythe "scythe" "Scythe" 3 Leech "Your weapon strikes all round. Each copy adds reach."
    Whetstone "whetstone" "Whetstone" 99 Gloves "Your weapon, and all that it throws, hits 100% harder."
    Gloves "gloves" "Gloves" 4 Whetstone "You swing 40% more often."
    Spurs "spurs" "Spurs" 3 Boots "Your dash cuts all that it passes."
    Boots "boots" "Boots" 2 Spurs "You walk faster, and your dash comes back sooner."
    Sickle "sickle" "Sickle" 3 Whetstone "Each swing throws a crescent through the crowd."
    Leech "leech" "Leech jar" 3 Scythe "A swing that kills heals you."
    Pan "pan" "Frying pan" 2 Gloves "Swings stun, and send arrows back."
    IcePick "ice_pick" "Ice pick" 2 Mallet "Your weapon chills what it strikes."
    Coat "coat" "Thorn coat" 3 Leech "Hits hurt you less, and thorns fly out."
    Hen "hen" "Second hen" 2 Eggs "One more hen to call each day."
    Eggs "eggs" "Egg basket" 2 Hen "Hens lay eggs that explode behind them."
    Wire "wire" "Copper wire" 3 WateringCan "Sparks and lightning leap on to two more enemies."
    Mallet "mallet" "Mallet" 3 IcePick "Chilled enemies shatter as they die, and chill others."
    Scarecrow "scarecrow" "Scarecrow" 2 Boots "A dash leaves a scarecrow that draws enemies."
    Awl "awl" "Awl" 3 Trellis "Plants' shots go through one more enemy."
    Fertiliser "fertiliser" "Fertiliser" 99 WateringCan "All plants hit 40% harder."
    WateringCan "watering_can" "Watering can" 3 Fertiliser "Plants near you work 40% faster."
    Trellis "trellis" "Trellis" 3 Awl "Plants reach 15% farther."
    Bellows "bellows" "Bellows" 2 Trellis "Poison, frost and bloodroot blow enemies back."
    Bramble "bramble" "Bramble" 2 Compost "Plants take half the damage, and prick what bites."
    Compost "compost" "Compost" 2 Bramble "A lost plant explodes, and gives back a seed a tier."
    Beehive "beehive" "Beehive" 3 Lantern "Two bees circle you and sting."
    Lantern "lantern" "Storm lantern" 3 Beehive "From dusk on, your light burns the undead."
    Knife "knife" "Grafting knife" 99 Cloche "Hybrids hit 50% harder."
    Cloche "cloche" "Cloche" 2 Knife "Seeds grow in two seconds, and levels give one more."
    Basket "basket" "Wicker basket" 2 Boots "Each crop counts once more, and heals you."
}

impl Tool {
    pub(super) fn spec(self) -> &'static ToolSpec {
        &SPECS[self as usize]
    }
}

/// How many copies of each tool the farmer has.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Toolkit([u8; TOOL_COUNT]);

impl Toolkit {
    pub(super) fn count(&self, tool: Tool) -> u32 {
        self.0[tool as usize].into()
    }

    pub(super) fn has(&self, tool: Tool) -> bool {
        self.count(tool) > 0
    }

    pub(super) fn has_room_for(&self, tool: Tool) -> bool {
        self.count(tool) < tool.spec().most
    }

    /// Adds a copy, if there is room for one.
    pub(super) fn add(&mut self, tool: Tool) {
        self.0[tool as usize] += u8::from(self.has_room_for(tool));
    }

    /// Each tool that he has, with its count.
    pub(super) fn owned(&self) -> impl Iterator<Item = (Tool, u32)> {
        Tool::ALL.into_iter().map(|tool| (tool, self.count(tool))).filter(|&(_, count)| count > 0)
    }

    /// All the copies of all the tools.
    pub(super) fn total(&self) -> u32 {
        self.owned().map(|(_, count)| count).sum()
    }
}
