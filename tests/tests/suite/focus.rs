//! The kit's focus and layout.

use hotsplice_api::prelude::*;
use hotsplice_kit::Direction::{Down, Left, Right, Up};
use hotsplice_kit::layout::{self, List};
use hotsplice_kit::{Focus, Neighbours, Outcome, Press};

#[test]
fn focus_follows_authored_neighbours() {
    // No order of the list or of places on a screen would give these.
    let items = [
        Neighbours { down: Some(2), ..Neighbours::default() },
        Neighbours { up: Some(0), right: Some(9), ..Neighbours::default() },
        Neighbours { left: Some(1), down: Some(0), ..Neighbours::default() },
    ];
    let mut focus = Focus::default();
    let check = |focus: &mut Focus, presses: &[(Press, Option<Outcome>, usize)]| {
        for &(press, outcome, item) in presses {
            assert_eq!((focus.press(press, &items), focus.item()), (outcome, item), "after {press:?}");
        }
    };
    check(
        &mut focus,
        &[
            (Press::Move(Down), Some(Outcome::Moved), 2),
            (Press::Move(Up), Some(Outcome::Pushed(2, Up)), 2),
            (Press::Move(Left), Some(Outcome::Moved), 1),
            (Press::Move(Right), None, 1),
            (Press::Confirm, Some(Outcome::Chose(1)), 1),
            (Press::Cancel, Some(Outcome::Cancelled), 1),
            (Press::Tab(3), Some(Outcome::Tabbed), 0),
            (Press::Hover(2), Some(Outcome::Moved), 2),
            (Press::Hover(2), None, 2),
            (Press::Tab(0), Some(Outcome::Tabbed), 1),
            (Press::Tab(3), Some(Outcome::Tabbed), 2),
            (Press::Click(0), Some(Outcome::Chose(0)), 0),
        ],
    );
    focus.busy = true;
    let all = [Press::Move(Down), Press::Confirm, Press::Cancel, Press::Tab(0), Press::Hover(1), Press::Click(1)];
    check(&mut focus, &all.map(|press| (press, None, 0)));
    focus.busy = false;
    check(&mut focus, &[(Press::Move(Down), Some(Outcome::Moved), 2)]);
    assert_eq!(focus.tab(), 3);

    assert_eq!(focus.press(Press::Confirm, &items[..2]), Some(Outcome::Chose(1)), "the list has shrunk");
    assert_eq!(focus.press(Press::Confirm, &[]), None);
    assert_eq!(focus.press(Press::Cancel, &[]), Some(Outcome::Cancelled), "an empty menu can be left");
}

#[test]
fn a_column_wraps_and_a_grid_does_not() {
    assert_eq!(Neighbours::column(3)[0], Neighbours { up: Some(2), down: Some(1), left: None, right: None });
    let grid = Neighbours::grid(5, 3);
    assert_eq!(grid[2], Neighbours { up: None, down: Some(4), left: Some(1), right: None });
    assert_eq!(grid[3], Neighbours { up: Some(0), down: None, left: None, right: Some(4) });
}

#[test]
fn a_list_scrolls_to_its_focus_inside_what_was_cut_for_it() {
    let mut area = rect(0.0, 0.0, 100.0, 55.0);
    assert_eq!(layout::cut_top(&mut area, 20.0), rect(0.0, 0.0, 100.0, 20.0));
    assert_eq!(layout::cut_right(&mut area, 40.0), rect(60.0, 20.0, 40.0, 35.0));
    let list = List { area, row_px: 10.0, count: 9, first: 0 }.showing(5);
    assert_eq!(list.rows().last(), Some((5, rect(0.0, 40.0, 60.0, 10.0))));
    assert_eq!([4, 1].map(|row| list.showing(row).first), [3, 1]);
    assert_eq!(layout::cut_left(&mut area, 500.0).size().x, 60.0);
}
