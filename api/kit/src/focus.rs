//! Which item of a menu has the focus, and what a press does to it. The menu's author says what lies next to what.

use serde::{Deserialize, Serialize};

/// A direction in which the focus can move.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the top.
    Up,
    /// Towards the bottom.
    Down,
    /// Leftwards.
    Left,
    /// Rightwards.
    Right,
}

/// Where each direction leads from one item, as places in the list of items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbours {
    /// The item above.
    pub up: Option<usize>,
    /// The item below.
    pub down: Option<usize>,
    /// The item to the left.
    pub left: Option<usize>,
    /// The item to the right.
    pub right: Option<usize>,
}

impl Neighbours {
    /// The neighbours of an item in a column that wraps around.
    pub fn column(count: usize) -> Vec<Neighbours> {
        let item = |at| (Some((at + count - 1) % count), Some((at + 1) % count));
        (0..count).map(item).map(|(up, down)| Neighbours { up, down, ..Neighbours::default() }).collect()
    }

    /// Those of rows of `columns` items, of which the last may be short. Its edges lead nowhere.
    pub fn grid(count: usize, columns: usize) -> Vec<Neighbours> {
        let item = |at: usize| Neighbours {
            up: at.checked_sub(columns),
            down: (at / columns < (count - 1) / columns).then(|| (at + columns).min(count - 1)),
            left: (!at.is_multiple_of(columns)).then(|| at - 1),
            right: (!(at + 1).is_multiple_of(columns) && at + 1 < count).then_some(at + 1),
        };
        (0..count).map(item).collect()
    }
}

/// What the player did in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Pressed a direction.
    Move(Direction),
    /// Chose the focused item.
    Confirm,
    /// Backed out.
    Cancel,
    /// Went to this tab.
    Tab(usize),
    /// Moved the pointer over this item.
    Hover(usize),
    /// Clicked this item.
    Click(usize),
}

/// The result of a [`Press`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Another item has the focus.
    Moved,
    /// The item has no neighbour that way, so the direction is its own: a slider's, say.
    Pushed(usize, Direction),
    /// The item was confirmed or clicked.
    Chose(usize),
    /// The menu should go back.
    Cancelled,
    /// Another tab shows, with the focus where it last was there.
    Tabbed,
}

/// The focus of a menu with any number of tabs.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// let (mut focus, items) = (Focus::default(), Neighbours::column(3));
/// assert_eq!(focus.press(Press::Move(Direction::Up), &items), Some(Outcome::Moved));
/// assert_eq!(focus.press(Press::Confirm, &items), Some(Outcome::Chose(2)));
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// While this is set every press is refused, as when the menu waits for something.
    pub busy: bool,
    tab: usize,
    /// The focused item of each tab.
    items: Vec<usize>,
}

impl Focus {
    /// A focus that starts on an item of a tab.
    pub fn on(tab: usize, item: usize) -> Focus {
        let mut focus = Focus { tab, ..Focus::default() };
        focus.set(item);
        focus
    }

    /// The open tab.
    pub fn tab(&self) -> usize {
        self.tab
    }

    /// The focused item of the open tab.
    pub fn item(&self) -> usize {
        self.items.get(self.tab).copied().unwrap_or(0)
    }

    /// Focuses an item of the open tab.
    pub fn set(&mut self, item: usize) {
        self.items.resize(self.items.len().max(self.tab + 1), 0);
        self.items[self.tab] = item;
    }

    /// Takes a press. `items` are those of the tab that shows; if they have become fewer, the focus is on the last.
    pub fn press(&mut self, press: Press, items: &[Neighbours]) -> Option<Outcome> {
        let at = self.item().min(items.len().saturating_sub(1));
        self.set(at);
        let (to, outcome) = match press {
            _ if self.busy => return None,
            Press::Cancel => return Some(Outcome::Cancelled),
            Press::Tab(tab) => return (std::mem::replace(&mut self.tab, tab) != tab).then_some(Outcome::Tabbed),
            Press::Confirm => (at, Outcome::Chose(at)),
            Press::Click(item) => (item, Outcome::Chose(item)),
            Press::Hover(item) => (item, Outcome::Moved),
            Press::Move(direction) => {
                let Neighbours { up, down, left, right } = *items.get(at)?;
                match [up, down, left, right][direction as usize] {
                    Some(next) => (next, Outcome::Moved),
                    None => (at, Outcome::Pushed(at, direction)),
                }
            }
        };
        (to < items.len() && (to != at || outcome != Outcome::Moved)).then(|| {
            self.set(to);
            outcome
        })
    }
}
