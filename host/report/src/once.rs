//! Problems that are met again and again, such as in every frame, and are to be told once.

use std::collections::BTreeSet;

/// Past so many different problems, new ones are not kept.
const MAX_PROBLEMS: usize = 256;

#[derive(Default)]
pub struct Reports {
    keys: BTreeSet<String>,
    messages: BTreeSet<String>,
    untold: Vec<String>,
}

impl Reports {
    /// Adds a problem, unless it has been added before.
    pub fn once(&mut self, message: &str) {
        self.once_for(message, || message.to_owned());
    }

    /// The same for a message that is costly to make, or whose words vary. `key` says which problem it is.
    pub fn once_for(&mut self, key: &str, message: impl FnOnce() -> String) {
        if self.keys.len() < MAX_PROBLEMS && !self.keys.contains(key) {
            self.keys.insert(key.to_owned());
            let message = message();
            self.untold.extend(self.messages.insert(message.clone()).then_some(message));
        }
    }

    /// Replaces the problems with those that hold now. One that goes away and comes back is told again.
    pub fn set_standing(&mut self, standing: impl IntoIterator<Item = String>) {
        let before = std::mem::take(&mut self.messages);
        for message in standing {
            if self.messages.insert(message.clone()) && !before.contains(&message) {
                self.untold.push(message);
            }
        }
    }

    /// The problems that are new since this was last called, oldest first.
    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }

    /// Every problem, whether or not it has been taken.
    pub fn all(&self) -> &BTreeSet<String> {
        &self.messages
    }
}
