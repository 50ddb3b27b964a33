//! Finds the Tiled project that gives a map the defaults of its classes.

use crate::{Assets, files};

impl Assets {
    /// The paths of all Tiled projects, including those that could not be read.
    pub(crate) fn tiled_projects(&self) -> Vec<String> {
        let known = self.files.keys().chain(self.problems.keys());
        let mut paths: Vec<_> = known.filter(|path| files::is_tiled_project(path)).cloned().collect();
        paths.sort();
        paths.dedup();
        paths
    }
}

/// The projects that are nearest to a map: those in its folder, or else in the closest folder above it, or else all of
/// them. More than one means that the choice is unclear.
pub fn nearest(projects: &[String], map: &str) -> Vec<String> {
    let closeness = |project: &str| match &project[..project.rfind('/').map_or(0, |slash| slash + 1)] {
        "../" => Some(0),
        folder => map.starts_with(folder).then_some(1 + folder.len()),
    };
    let best = projects.iter().map(|project| closeness(project)).max();
    projects.iter().filter(|project| Some(closeness(project)) == best).cloned().collect()
}
