//! Compares two versions of a file, and finds the functions to compile again.

use crate::marks::Mark;
use crate::source::SourceFile;
use anyhow::{Result, ensure};
use hotsplice_backtrace::LineShifts;
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Default)]
pub struct Edit {
    /// Indices into the new source's functions.
    pub functions: BTreeSet<usize>,
    pub shifts: LineShifts,
}

/// It is an error if anything differs outside the bodies that can be patched.
pub fn compare(old: &SourceFile, new: &SourceFile) -> Result<Edit> {
    let (old_gaps, new_gaps) = (gaps(old), gaps(new));
    let is_same = |(before, after): (&Range<usize>, &Range<usize>)| old.text[before.clone()] == new.text[after.clone()];
    ensure!(
        old_gaps.len() == new_gaps.len() && old_gaps.iter().zip(&new_gaps).all(is_same),
        "more than the bodies of plain functions has changed"
    );
    let line_breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as i32;
    let (mut edit, mut shift) = (Edit::default(), 0);
    for (index, (before, after)) in old.functions.iter().zip(&new.functions).enumerate() {
        let (old_body, new_body) = (&old.text[before.body.clone()], &new.text[after.body.clone()]);
        if old_body != new_body || (shift != 0 && may_know_its_line(new, &after.body)) {
            // Such a macro may declare an item or read a file.
            ensure!(
                old.unknown_macros_in(before) == new.unknown_macros_in(after),
                "the call of a macro in `{}` has changed",
                after.name
            );
            edit.functions.insert(index);
        }
        if line_breaks(new_body) != line_breaks(old_body) {
            shift += line_breaks(new_body) - line_breaks(old_body);
            edit.shifts.0.push((line_breaks(&old.text[..before.body.end]) as u32 + 2, shift));
        }
        ensure!(
            shift == 0 || !may_know_its_line(new, &new_gaps[index + 1]),
            "a macro below `{}` has moved to another line",
            after.name
        );
    }
    Ok(edit)
}

/// The parts of the text before, between and after the bodies.
fn gaps(source: &SourceFile) -> Vec<Range<usize>> {
    let starts = [0].into_iter().chain(source.functions.iter().map(|it| it.body.end));
    let ends = source.functions.iter().map(|it| it.body.start).chain([source.text.len()]);
    starts.zip(ends).map(|(start, end)| start..end).collect()
}

fn may_know_its_line(source: &SourceFile, range: &Range<usize>) -> bool {
    source.marks_in(range).any(|mark| matches!(mark, Mark::LineNumber | Mark::UnknownMacro(_)))
}
