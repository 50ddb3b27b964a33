//! The sticks that SDL's pad database marks as inverted, with a `~`. Gilrs reads that database and ignores the mark.
//!
//! A test compares this table with the database that gilrs ships, and prints the rows that are missing.

use gilrs::Axis::{self, LeftStickX, LeftStickY, RightStickX, RightStickY};

/// The operating system, the pad's GUID there, and its inverted axes.
const INVERTED: &[(&str, u128, &[Axis])] = &[
    ("windows", 0x03000000260900008888000000000000, &[RightStickY]),
    ("windows", 0x030000008f0e00001330000000000000, &[RightStickX]),
    ("windows", 0x030000005e0400002800000000000000, &[RightStickY]),
    ("windows", 0x030000007e0500006920000000000000, &[LeftStickY, RightStickY]),
    ("windows", 0x030000007e0500007320000000000000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000008a3500000102000000010000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000008a3500000202000000010000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000008a3500000302000000010000, &[LeftStickY, RightStickY]),
    ("macos", 0x03000000260900008888000088020000, &[RightStickY]),
    ("macos", 0x030000006d04000019c2000000020000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000006d04000018c2000000010000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000008f0e00001330000011010000, &[RightStickX]),
    ("macos", 0x030000005e0400002800000002010000, &[RightStickY]),
    ("macos", 0x030000007e0500006920000001010000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000007e0500007320000001010000, &[LeftStickY, RightStickY]),
    ("macos", 0x03000000110100002014000000000000, &[LeftStickY, RightStickY]),
    ("macos", 0x03000000110100002014000001000000, &[LeftStickY, RightStickY]),
    ("macos", 0x03000000381000002014000001000000, &[LeftStickY, RightStickY]),
    ("macos", 0x05000000484944204465766963650000, &[LeftStickY, RightStickY]),
    ("macos", 0x050000004e696d6275732b0000000000, &[LeftStickY, RightStickY]),
    ("macos", 0x03000000110100001714000000000000, &[LeftStickY, RightStickY]),
    ("macos", 0x03000000110100001714000020010000, &[LeftStickY, RightStickY]),
    ("macos", 0x030000005e0400008e02000010010000, &[LeftStickY, RightStickY]),
    ("linux", 0x03000000260900008888000000010000, &[RightStickY]),
    ("linux", 0x030000008f0e00001330000010010000, &[RightStickX]),
    ("linux", 0x030000005e0400002800000000010000, &[RightStickY]),
    ("linux", 0x03000000790000004618000010010000, &[RightStickX, RightStickY]),
    ("linux", 0x030000007e0500006920000011010000, &[LeftStickY, RightStickY]),
    ("linux", 0x050000007e0500000620000001800000, &[LeftStickY]),
    ("linux", 0x050000007e0500000720000001800000, &[LeftStickX]),
    ("linux", 0x030000007e0500007320000011010000, &[LeftStickY, RightStickY]),
    ("linux", 0x03000000250900000017000010010000, &[RightStickX]),
];

/// `os` is a value of [`std::env::consts::OS`].
pub fn inverted_axes(os: &str, guid: u128) -> &'static [Axis] {
    INVERTED.iter().find(|row| (row.0, row.1) == (os, guid)).map_or(&[], |row| row.2)
}
