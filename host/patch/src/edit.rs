//! Compares two versions of a file, and finds the functions to compile again.

use crate::marks::Mark;
use crate::source::SourceFile;
use anyhow::{Result, bail, ensure};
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
    let line_breaks = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count() as i32;
    let line_at = |offset: usize| line_breaks(&new.text.as_bytes()[..offset]) + 1;
    // If one has more functions, then the last of the other's gaps differs.
    for (before, after) in old_gaps.iter().zip(&new_gaps) {
        let (old_gap, new_gap) = (&old.text[before.clone()], &new.text[after.clone()]);
        let same = old_gap.bytes().zip(new_gap.bytes()).take_while(|(old, new)| old == new).count();
        let line = || line_at(after.start + same);
        ensure!(old_gap == new_gap, "an edit near line {} is outside the bodies of plain functions", line());
    }
    ensure!(old_gaps.len() == new_gaps.len(), "a function has been added or removed");
    let (mut edit, mut shift) = (Edit::default(), 0);
    for (index, (before, after)) in old.functions.iter().zip(&new.functions).enumerate() {
        let (old_body, new_body) = (&old.text[before.body.clone()], &new.text[after.body.clone()]);
        if old_body != new_body || (shift != 0 && may_know_its_line(new, &after.body).is_some()) {
            // Such a macro may declare an item or read a file.
            ensure!(
                old.unknown_macros_in(before) == new.unknown_macros_in(after),
                "the call of a macro in `{}` has changed",
                after.name
            );
            edit.functions.insert(index);
        }
        if line_breaks(new_body.as_bytes()) != line_breaks(old_body.as_bytes()) {
            shift += line_breaks(new_body.as_bytes()) - line_breaks(old_body.as_bytes());
            edit.shifts.0.push((line_breaks(&old.text.as_bytes()[..before.body.end]) as u32 + 2, shift));
        }
        if let Some(offset) = may_know_its_line(new, &new_gaps[index + 1]).filter(|_| shift != 0) {
            bail!("line {} has moved, and its code may depend on its line number", line_at(offset));
        }
    }
    Ok(edit)
}

/// The parts of the text before, between and after the bodies.
fn gaps(source: &SourceFile) -> Vec<Range<usize>> {
    let starts = [0].into_iter().chain(source.functions.iter().map(|it| it.body.end));
    let ends = source.functions.iter().map(|it| it.body.start).chain([source.text.len()]);
    starts.zip(ends).map(|(start, end)| start..end).collect()
}

/// The offset of the first code in the range that may hold its own line as a number.
fn may_know_its_line(source: &SourceFile, range: &Range<usize>) -> Option<usize> {
    let mut marks = source.marks.iter().filter(|(offset, _)| range.contains(offset));
    marks.find(|(_, mark)| matches!(mark, Mark::LineNumber | Mark::UnknownMacro(_))).map(|(offset, _)| *offset)
}
