//! Finds the first field in which two runs differ, and the likely cause, by a few experiments.

use crate::rerun::Stretch;
use crate::{Guard, Library, LibraryFile};
use hotsplice_api::codec::{Notes, derived::Hazard};
use hotsplice_runner::state_tree::first_difference;
use hotsplice_sim::{Fault, Sim, Snapshot};
use object::{Object, ObjectSymbol};

const HEADING: &str = "the game is not deterministic";
const CONSEQUENCE: &str = "Until it is mended, rewinds, recoveries and replays cannot repeat what was played";
const STATIC: &str = "a static or a thread-local that the tick changes; move it into the state";
const CLOCK: &str = "the system's clock; count ticks instead";
const HASH_ORDER: &str = "the order of a HashMap or a HashSet; use a BTreeMap or a BTreeSet";
const SKIPPED: &str = "a `#[serde(skip)]` field, which a snapshot lacks";
const SHARED: &str = "an Rc or an Arc that is shared, which a snapshot splits into copies; keep the value once, and refer to it by an id";
/// Parts of the names of functions, as both of Rust's manglings write them.
const CLOCK_SYMBOLS: [&str; 3] = ["10SystemTime3now", "10SystemTime7elapsed", "7Instant7elapsed"];
const HASH_ITERATOR_SYMBOLS: [&str; 4] =
    ["collections..hash..map..", "collections..hash..set..", "4hash3map", "4hash3set"];

/// A sentence on why `stretch` does not come out as it was played. `played` is a snapshot of its end, if there is one.
pub fn explain(stretch: &Stretch, library: &Library, played: Option<&Snapshot>, guard: &Guard) -> String {
    let found = investigate(stretch, library, played, guard);
    format!("{HEADING}: {}. {CONSEQUENCE}", found.unwrap_or_else(|fault| format!("run again, it fails: {fault}")))
}

/// Explains why two games that have only just started differ.
pub fn explain_start(first: &mut Sim, second: &mut Sim, library: &Library) -> String {
    let difference = difference(first, second).ok().flatten().unwrap_or_else(|| "its state differs".to_owned());
    let causes =
        outside_causes(library, &Notes::default()).unwrap_or_else(|| [STATIC, CLOCK, HASH_ORDER].join("; or "));
    format!("{HEADING}: started twice, {difference}. The likely cause is {causes}. Take randomness from `cx.seed()`")
}

/// Explains why a later run in a fresh copy of the library has reached `state`, where the first had `played`.
pub fn explain_later(played: &Snapshot, state: &[u8], library: &Library) -> String {
    let difference = first_difference(&played.state, state).unwrap_or_else(|| "its hash differs".to_owned());
    let causes = outside_causes(library, &Notes::default())
        .unwrap_or_else(|| [CLOCK, "a random number from the system", STATIC].join("; or "));
    format!(
        "{HEADING}: run again a second later, {difference} by tick {}. The likely cause is {causes}. {CONSEQUENCE}",
        played.tick
    )
}

/// The library opened once more, with statics of its own.
pub fn fresh_copy(library: &Library, guard: &Guard) -> Option<Library> {
    let path = library.copy_path()?;
    Library::open(LibraryFile::copy(path, path.parent()?).ok()?, guard).ok()
}

fn investigate(
    stretch: &Stretch,
    library: &Library,
    played: Option<&Snapshot>,
    guard: &Guard,
) -> Result<String, Fault> {
    let (mut first, notes) = Sim::resume(stretch.plugin, stretch.environment.clone(), stretch.from)?;
    if first.hash()? != stretch.from_hash {
        let difference = first_difference(&stretch.from.state, &first.state()?);
        let difference = difference.unwrap_or_else(|| {
            format!("its entries are in another order, as with {}", with_fields(HASH_ORDER, &notes, Hazard::HashOrder))
        });
        return Ok(format!(
            "saved and loaded again, the state differs: {difference}. The likely cause is a type that does not read \
             back what it writes, such as an untagged enum with two variants that look alike"
        ));
    }
    // Two runs from one snapshot differ only if the game reads something outside its state.
    if let Some(difference) = side_by_side(stretch, &mut first, &mut stretch.begin()?, false)? {
        let causes = match agrees_in_fresh_copies(stretch, library, guard) {
            Some(true) => STATIC.to_owned(),
            Some(false) => outside_causes(library, &notes)
                .unwrap_or_else(|| [CLOCK, HASH_ORDER, "a random number from the system"].join("; or ")),
            None => [STATIC, CLOCK, &with_fields(HASH_ORDER, &notes, Hazard::HashOrder)].join("; or "),
        };
        return Ok(format!("run twice with the same input, {difference}. The likely cause is {causes}"));
    }
    // Otherwise the running game holds something that a snapshot does not.
    let difference = side_by_side(stretch, &mut stretch.begin()?, &mut stretch.begin()?, true)?
        .or_else(|| {
            let difference = first_difference(&played?.state, &first.state().ok()?);
            Some(format!("{} by tick {}", difference.as_deref().unwrap_or("the physics world differs"), stretch.end))
        })
        .unwrap_or_else(|| format!("it differs by tick {}", stretch.end));
    let has = |hazard| notes.hazards.iter().any(|(found, _)| *found == hazard);
    let known = [(SHARED, Hazard::Shared), (SKIPPED, Hazard::Skipped)].into_iter().filter(|(_, hazard)| has(*hazard));
    let mut causes: Vec<_> = known.map(|(cause, hazard)| with_fields(cause, &notes, hazard)).collect();
    causes.extend(outside_causes(library, &notes));
    if causes.is_empty() {
        causes = [SKIPPED, SHARED, STATIC, "a Cell that `draw` or `watch` changes"].map(str::to_owned).into();
    }
    Ok(format!("run again from a snapshot, {difference}. The likely cause is {}", causes.join("; or ")))
}

/// Steps two games through the stretch, and describes their first difference.
/// With `reload`, the second is saved and loaded again after every tick.
fn side_by_side(stretch: &Stretch, first: &mut Sim, second: &mut Sim, reload: bool) -> Result<Option<String>, Fault> {
    while first.tick() < stretch.end {
        stretch.step(first)?;
        stretch.step(second)?;
        if let Some(difference) = difference(first, second)? {
            return Ok(Some(format!("{difference} at tick {}", first.tick())));
        }
        if reload {
            let snapshot = second.snapshot()?;
            second.restore(&snapshot)?;
        }
    }
    Ok(None)
}

fn difference(first: &mut Sim, second: &mut Sim) -> Result<Option<String>, Fault> {
    let states = [first.state()?, second.state()?];
    let is_same = first.hash_with(&states[0]) == second.hash_with(&states[1]);
    let unnamed =
        if states[0] == states[1] { "the physics world differs" } else { "the order of a map's entries differs" };
    Ok((!is_same).then(|| first_difference(&states[0], &states[1]).unwrap_or_else(|| unnamed.to_owned())))
}

/// Whether the stretch comes out the same in two newly opened copies of the library, each with statics of its own.
fn agrees_in_fresh_copies(stretch: &Stretch, library: &Library, guard: &Guard) -> Option<bool> {
    let open = || {
        let copy = fresh_copy(library, guard)?;
        Stretch { plugin: &copy.plugin, ..*stretch }.begin().ok()
    };
    Some(side_by_side(stretch, &mut open()?, &mut open()?, false).ok()?.is_none())
}

/// The clock and hash order, as far as the library's symbols show that the game uses them.
fn outside_causes(library: &Library, notes: &Notes) -> Option<String> {
    let bytes = std::fs::read(library.copy_path()?).ok()?;
    let file = object::File::parse(bytes.as_slice()).ok()?;
    let names: Vec<&str> = file.symbols().filter_map(|symbol| symbol.name().ok()).collect();
    let mentions = |name: &str, parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let reads_clock = names.iter().any(|name| mentions(name, &CLOCK_SYMBOLS));
    let iterates = names.iter().any(|name| mentions(name, &HASH_ITERATOR_SYMBOLS) && name.contains("Iterator"));
    let causes =
        [reads_clock.then(|| CLOCK.to_owned()), iterates.then(|| with_fields(HASH_ORDER, notes, Hazard::HashOrder))];
    Some(causes.into_iter().flatten().collect::<Vec<_>>().join("; or ")).filter(|causes| !causes.is_empty())
}

/// A cause, followed by the fields of the state that have its hazard.
fn with_fields(cause: &str, notes: &Notes, hazard: Hazard) -> String {
    let fields = notes.hazards.iter().filter(|(found, _)| *found == hazard).take(5);
    let fields: Vec<_> = fields.map(|(_, field)| format!("`{field}`")).collect();
    if fields.is_empty() { cause.to_owned() } else { format!("{cause} (see {})", fields.join(", ")) }
}
