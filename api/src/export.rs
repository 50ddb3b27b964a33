//! Turns a [`Game`] into the exports of [`abi`](crate::abi), and stops its panics at the boundary.
//!
//! Only `Typed` is generic. The rest is compiled once, with this crate, and not at every edit of a game.

use crate::abi::{Description, Exports, GameModule, HostRef, Instance, Instance_TO, InstanceBox};
use crate::saves::SaveFormat;
use crate::tuning::{Tuned, Value};
use crate::{Canvas, Context, Error, Game, Readouts, Result, View, codec};
use abi_stable::prefix_type::WithMetadata;
use abi_stable::{sabi_trait::TD_Opaque, std_types::RSlice};
use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, marker::PhantomData, mem::ManuallyDrop, sync::Once};

pub use abi_stable;

/// Makes a library crate into a game that the development host can build and load. Write `export_game!(MyGame);`
/// once, with the type that implements [`Game`], as the [crate's example](crate) does.
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        const _: () = {
            use $crate::export::abi_stable::library::{self, CheckTypeLayout, LibHeader, RootModuleResult};

            extern "C" fn module() -> RootModuleResult {
                library::__call_root_module_loader($crate::export::module::<$game>)
            }

            // This is what `abi_stable::export_root_module` writes, without the game having to depend on that crate.
            // SAFETY: `module` returns a `GameModule`, as the header says, and nothing else exports this name.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static HEADER: LibHeader =
                unsafe { LibHeader::from_constructor::<$crate::abi::GameModule>(module, CheckTypeLayout::Yes) };
        };
    };
}

/// A game's exports. A release passes them straight to the host.
pub fn module<G: Game>() -> GameModule {
    struct Of<G>(PhantomData<G>);
    impl<G: Game> Of<G> {
        const EXPORTS: &'static WithMetadata<Exports> = &WithMetadata::new(Exports { open: open::<G> });
    }
    GameModule(Of::<G>::EXPORTS.static_as_prefix())
}

extern "C" fn open<G: Game>(host: HostRef<'_>) -> InstanceBox {
    let save_format = SaveFormat { version: G::SAVE_VERSION, migrate: G::migrate_save };
    Guarded::open(Box::new(Typed::<G> { state: None, tuning: None }), save_format, host)
}

/// A [`Game`] with its type erased.
trait Erased {
    fn describe(&self) -> Description;
    fn tune(&mut self, value: &Value);
    fn start(&mut self, cx: &mut Context) -> Result;
    fn load(&mut self, state: &[u8], fresh: &[u8]) -> Result<codec::Notes, codec::CodecError>;
    fn save(&self) -> Result<Vec<u8>, codec::CodecError>;
    fn progress(&self) -> Result<Vec<u8>>;
    fn tick(&mut self, cx: &mut Context) -> Result;
    fn refresh(&mut self, cx: &mut Context) -> Result;
    fn draw(&self, canvas: &mut Canvas) -> Result;
    fn watch(&self, out: &mut Readouts) -> Result;
    fn check(&self, cx: &mut Context) -> Result<Vec<String>>;
    fn close(&mut self);
}

struct Typed<G: Game> {
    state: Option<G>,
    tuning: Option<G::Tuning>,
}

const UNTUNED: &str = "the host tunes a game before anything else";
const UNSTARTED: &str = "the host starts or loads a game before it runs it";

impl<G: Game> Erased for Typed<G> {
    fn describe(&self) -> Description {
        Description {
            name: G::NAME.to_owned(),
            view: G::VIEW,
            save_version: G::SAVE_VERSION,
            tuning: G::Tuning::schema(),
        }
    }
    fn tune(&mut self, value: &Value) {
        self.tuning = Some(G::Tuning::read(value));
    }
    fn start(&mut self, cx: &mut Context) -> Result {
        self.state = Some(G::start(cx, self.tuning.as_ref().expect(UNTUNED))?);
        Ok(())
    }
    fn load(&mut self, state: &[u8], fresh: &[u8]) -> Result<codec::Notes, codec::CodecError> {
        let (state, notes) = codec::migrate_state(state, fresh)?;
        self.state = Some(state);
        Ok(notes)
    }
    fn save(&self) -> Result<Vec<u8>, codec::CodecError> {
        codec::encode(self.state.as_ref().expect(UNSTARTED))
    }
    fn progress(&self) -> Result<Vec<u8>> {
        self.state.as_ref().expect(UNSTARTED).progress()
    }
    fn tick(&mut self, cx: &mut Context) -> Result {
        self.state.as_mut().expect(UNSTARTED).tick(cx, self.tuning.as_ref().expect(UNTUNED))
    }
    fn refresh(&mut self, cx: &mut Context) -> Result {
        self.state.as_mut().expect(UNSTARTED).refresh(cx, self.tuning.as_ref().expect(UNTUNED))
    }
    fn draw(&self, canvas: &mut Canvas) -> Result {
        self.state.as_ref().expect(UNSTARTED).draw(canvas, self.tuning.as_ref().expect(UNTUNED))
    }
    fn watch(&self, out: &mut Readouts) -> Result {
        self.state.as_ref().expect(UNSTARTED).watch(out, self.tuning.as_ref().expect(UNTUNED))
    }
    fn check(&self, cx: &mut Context) -> Result<Vec<String>> {
        G::check(cx, self.tuning.as_ref().expect(UNTUNED))
    }
    fn close(&mut self) {
        drop(self.state.take());
    }
}

struct Guarded(Box<dyn Erased>, SaveFormat);

impl Guarded {
    fn open(game: Box<dyn Erased>, save_format: SaveFormat, host: HostRef<'_>) -> InstanceBox {
        reply(host, || codec::encode(&game.describe()).map_err(|error| error.to_string()));
        Instance_TO::from_value(Guarded(game, save_format), TD_Opaque)
    }
}

impl Instance for Guarded {
    fn tune(&mut self, host: HostRef<'_>, tuning: RSlice<'_, u8>) {
        run(host, self.1, |_| codec::decode(tuning.as_slice()).map(|value| self.0.tune(&value)).map_err(Error::new));
    }
    fn start(&mut self, host: HostRef<'_>) {
        run(host, self.1, |view| self.0.start(&mut Context(view)));
    }
    fn load(&mut self, host: HostRef<'_>, state: RSlice<'_, u8>, fresh: RSlice<'_, u8>) {
        reply(host, || self.0.load(&state, &fresh).and_then(|notes| codec::encode(&notes)).map_err(|e| e.to_string()));
    }
    fn save(&mut self, host: HostRef<'_>) {
        reply(host, || self.0.save().map_err(|error| error.to_string()));
    }
    fn progress(&mut self, host: HostRef<'_>) {
        reply(host, || self.0.progress().map_err(|error| error.to_string()));
    }
    fn tick(&mut self, host: HostRef<'_>) {
        run(host, self.1, |view| self.0.tick(&mut Context(view)));
    }
    fn refresh(&mut self, host: HostRef<'_>) {
        run(host, self.1, |view| self.0.refresh(&mut Context(view)));
    }
    fn draw(&mut self, host: HostRef<'_>, blend: f32) {
        run(host, self.1, |view| {
            let mut canvas = Canvas::new(view, blend);
            self.0.draw(&mut canvas)?;
            canvas.finish()
        });
    }
    fn watch(&mut self, host: HostRef<'_>) {
        run(host, self.1, |view| self.0.watch(&mut Readouts(view)));
    }
    fn check(&mut self, host: HostRef<'_>) {
        run(host, self.1, |view| {
            let mut cx = Context(view);
            let faults = codec::encode(&self.0.check(&mut cx)?)?;
            cx.host().reply(faults.as_slice().into());
            Ok(())
        });
    }
    fn close(&mut self, host: HostRef<'_>) {
        reply(host, || {
            self.0.close();
            Ok(Vec::new())
        });
    }
}

fn run(mut host: HostRef<'_>, save_format: SaveFormat, export: impl FnOnce(View) -> Result) {
    let view = View::new(host.sabi_reborrow_mut(), save_format);
    if let Err(message) = catch(|| export(view).map_err(|error| error.to_string())) {
        host.fail(message.as_str().into());
    }
}

fn reply(mut host: HostRef<'_>, export: impl FnOnce() -> Result<Vec<u8>, String>) {
    match catch(export) {
        Ok(bytes) => host.reply(bytes.as_slice().into()),
        Err(message) => host.fail(message.as_str().into()),
    }
}

// Neither has a destructor: one that did would keep the library mapped until its thread ends.
thread_local! {
    static IN_EXPORT: Cell<bool> = const { Cell::new(false) };
    static PANIC: Cell<Option<ManuallyDrop<String>>> = const { Cell::new(None) };
}

/// Runs an export, and gives a panic back as its file, line and message.
fn catch<T>(export: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    // The stock hook would take a backtrace, whose symbol tables leak with each copy of a library.
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let outer = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IN_EXPORT.get() {
                return outer(info);
            }
            let place = info.location().map(|at| format!("{}:{}: ", at.file(), at.line())).unwrap_or_default();
            let message = format!("{place}panicked: {}", info.payload_as_str().unwrap_or("no message"));
            drop(PANIC.replace(Some(ManuallyDrop::new(message))).map(ManuallyDrop::into_inner));
        }));
    });
    IN_EXPORT.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(export));
    IN_EXPORT.set(false);
    outcome.unwrap_or_else(|_| Err(PANIC.take().map_or_else(|| "panicked".to_owned(), ManuallyDrop::into_inner)))
}
