//! Turns XML text into elements.

use crate::element::Element;
use crate::error::{MapError, Result};
use crate::limits;
use roxmltree::{Document, Error, Node, ParsingOptions};
use std::path::Path;
use std::sync::Arc;

pub fn parse(text: &str, file: &Arc<Path>) -> Result<Element> {
    let newlines: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |offset: usize| newlines.partition_point(|&at| at < offset) as u32 + 1;
    let error = |line, message| MapError { file: file.to_path_buf(), line, message };

    // Old versions of Tiled write a document type, but none declares entities, which can expand enormously.
    if let Some(at) = text.find("<!DOCTYPE").and_then(|_| text.find("<!ENTITY")) {
        return Err(error(Some(line_at(at)), "XML entity declarations are not supported; use plain text".into()));
    }
    if let Some(at) = crowded_tag(text) {
        return Err(error(
            Some(line_at(at)),
            format!("an element passes the limit of {} attributes", limits::ATTRIBUTES),
        ));
    }
    // The white space before an element is a node too.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 2 * limits::ELEMENTS as u32, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|cause| match cause {
        Error::NodesLimitReached => {
            error(None, format!("the file passes the limit of {} elements; use CSV layer data", limits::ELEMENTS))
        }
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode => {
            error(Some(line_at(text.trim_end().len())), "the XML ends early; the file is cut short".into())
        }
        _ => error(Some(cause.pos().row), format!("broken XML: {cause}")),
    })?;
    convert(document.root_element(), file, &line_at, 1)
}

/// Where a tag has too many attributes. No value can hold a `<`, so each `<` starts the count afresh.
fn crowded_tag(text: &str) -> Option<usize> {
    let (mut attributes, mut quote) = (None, None);
    text.bytes().position(|byte| {
        match (byte, attributes, quote) {
            (b'<', ..) => (attributes, quote) = (Some(0), None),
            (_, _, Some(open)) if byte == open => quote = None,
            (b'"' | b'\'', Some(count), None) => (attributes, quote) = (Some(count + 1), Some(byte)),
            // The end of a tag, or the start of a comment or of character data.
            (b'>' | b'!', _, None) => attributes = None,
            _ => {}
        }
        attributes > Some(limits::ATTRIBUTES)
    })
}

fn convert(node: Node, file: &Arc<Path>, line_at: &dyn Fn(usize) -> u32, depth: usize) -> Result<Element> {
    let mut element = Element::new(node.tag_name().name(), file, line_at(node.range().start));
    if depth > limits::ELEMENT_DEPTH {
        return Err(element.error(format!("elements nest past the limit of {}; flatten them", limits::ELEMENT_DEPTH)));
    }
    element.attributes = node.attributes().map(|found| (found.name().to_owned(), found.value().to_owned())).collect();
    for child in node.children() {
        if child.is_element() {
            element.children.push(convert(child, file, line_at, depth + 1)?);
        } else if child.is_text() {
            element.text.push_str(child.text().unwrap_or_default());
        }
    }
    Ok(element)
}
