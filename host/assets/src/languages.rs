//! Takes the Fluent files among the assets.

use crate::Assets;
use hotsplice_files::text_file::TextFile;
use hotsplice_languages::{Languages, MessageFile, language_of};
use std::sync::Arc;

impl Assets {
    /// A file with a fault keeps its last good version. If it has none, it gives the messages that can be read.
    pub(crate) fn take_languages(&mut self) {
        let mut files = Vec::new();
        for (path, file) in self.files.iter().filter(|(path, _)| language_of(path).is_some()) {
            let known = self.languages.files().find(|known| known.path == *path).cloned();
            if let Some(known) = known.clone().filter(|known| known.revision == file.revision) {
                files.push(known);
                continue;
            }
            let text = TextFile::new(&file.bytes);
            let (mut read, problem) = MessageFile::parse(path, &text.text, file.revision);
            let problem = text.check([]).err().map(|error| error.in_file(path)).or(problem);
            // A file with a fault is read again at each change, so that its problem is told again.
            read.revision = if problem.is_some() { 0 } else { file.revision };
            files.push(known.filter(|known| problem.is_some() && known.revision != 0).unwrap_or(Arc::new(read)));
            self.problems.extend(problem.map(|problem| (path.clone(), problem)));
        }
        self.languages = Arc::new(Languages::new(&files));
    }
}
