//! The default properties of custom classes. Tiled keeps them in its project file, and leaves them out of maps.

use crate::element::Element;
use crate::error::{Result, quoted};
use crate::limits::{self, Budget};
use crate::properties;
use hotsplice_api::map::Properties;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The classes of a map's project. Each is read when the map first uses it.
pub struct Classes {
    /// The project's root element, whose children are the classes.
    project: Option<Arc<Element>>,
    /// Indices of the project's children. Classes for different uses may share a name.
    by_name: BTreeMap<String, Vec<usize>>,
    /// By the same indices. `None` marks a class that is being read.
    defaults: BTreeMap<usize, Option<Properties>>,
    copied_bytes: Budget,
    /// How many class and list values enclose the one that is being read.
    pub depth: usize,
}

impl Classes {
    pub fn new(project: Option<Arc<Element>>) -> Classes {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for (index, class) in project.iter().flat_map(|project| &project.children).enumerate() {
            by_name.entry(class.name().to_owned()).or_default().push(index);
        }
        Classes { project, by_name, defaults: BTreeMap::new(), copied_bytes: limits::CLASS_BYTES, depth: 0 }
    }

    /// The defaults of the class `name`, for `user`. They are empty if the project has no such class for any of `uses`,
    /// which are words of Tiled's `useAs` list.
    pub fn defaults(&mut self, name: &str, uses: &[&str], user: &Element) -> Result<Properties> {
        let (Some(project), Some(named)) = (self.project.clone(), self.by_name.get(name)) else {
            return Ok(Properties::default());
        };
        // A project from before Tiled 1.9 does not say what its classes are for.
        let allows = |class: &Element, word: &str| {
            class.child("useas").is_none_or(|list| list.children.iter().any(|usage| usage.tag == word))
        };
        let found = uses.iter().find_map(|word| named.iter().find(|&&index| allows(&project.children[index], word)));
        let Some(&index) = found else { return Ok(Properties::default()) };
        let defaults = match self.defaults.get(&index) {
            Some(Some(known)) => known.clone(),
            Some(None) => return Err(user.error(format!("the class {} contains itself", quoted(name)))),
            None => self.read(index, &project.children[index])?,
        };
        self.copied_bytes.spend(properties::weight_bytes(&defaults), user)?;
        Ok(defaults)
    }

    fn read(&mut self, index: usize, class: &Element) -> Result<Properties> {
        let name = quoted(class.name());
        self.defaults.insert(index, None);
        let defaults = properties::of(class, self).map_err(|error| error.within(format_args!("class {name}")))?;
        if properties::depth(&defaults) > limits::PROPERTY_DEPTH {
            return Err(properties::too_deep(class));
        }
        self.defaults.insert(index, Some(defaults.clone()));
        Ok(defaults)
    }
}
