//! Turns a [`Game`] into an [`Instance`], and stops its panics at the boundary.
//!
//! Only `Typed` is generic. The rest is compiled once, with this crate, and not at every edit of a game.

use crate::boundary::{Description, Host, Instance};
use crate::saves::SaveFormat;
use crate::tuning::{Tuned, Value};
use crate::{Canvas, Context, Game, Readouts, Result, View, codec};
use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, fmt::Display, mem::ManuallyDrop, sync::Once};

/// Makes a library crate into a game that the development host can build and load. Write `export_game!(MyGame);`
/// once, with the type that implements [`Game`], as the [crate's example](crate) does.
///
/// The development host builds a game with this crate's `dylib` feature. Without it, as in a release, nothing is exported.
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        $crate::__export_game!($game);
    };
}

#[cfg(not(feature = "dylib"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __export_game {
    ($game:ty) => {
        // This keeps a private game type from being reported as unused.
        const _: fn() -> Box<dyn $crate::boundary::Instance> = $crate::export::instance::<$game>;
    };
}

/// An instance of a game that has no tuning or state yet.
pub fn instance<G: Game>() -> Box<dyn Instance> {
    let save_format = SaveFormat { version: G::SAVE_VERSION, migrate: G::migrate_save };
    Box::new(Guarded { game: Box::new(Typed::<G> { state: None, tuning: None }), save_format })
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
    fn tick_local(&self, cx: &mut Context) -> Result;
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
            fit: G::FIT,
            smooth: G::SMOOTH,
            save_version: G::SAVE_VERSION,
            online_players: G::ONLINE_PLAYERS,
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
    fn tick_local(&self, cx: &mut Context) -> Result {
        self.state.as_ref().expect(UNSTARTED).tick_local(cx, self.tuning.as_ref().expect(UNTUNED))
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

struct Guarded {
    game: Box<dyn Erased>,
    save_format: SaveFormat,
}

impl Instance for Guarded {
    fn describe(&mut self) -> Result<Vec<u8>, String> {
        catch(|| codec::encode(&self.game.describe()))
    }
    fn tune(&mut self, tuning: &[u8]) -> Result<(), String> {
        catch(|| codec::decode(tuning).map(|value| self.game.tune(&value)))
    }
    fn start(&mut self, host: &mut dyn Host) -> Result<(), String> {
        catch(|| self.game.start(&mut Context(View::new(host, self.save_format))))
    }
    fn load(&mut self, state: &[u8], fresh: &[u8]) -> Result<Vec<u8>, String> {
        catch(|| self.game.load(state, fresh).and_then(|notes| codec::encode(&notes)))
    }
    fn save(&mut self) -> Result<Vec<u8>, String> {
        catch(|| self.game.save())
    }
    fn progress(&mut self) -> Result<Vec<u8>, String> {
        catch(|| self.game.progress())
    }
    fn tick(&mut self, host: &mut dyn Host) -> Result<(), String> {
        catch(|| self.game.tick(&mut Context(View::new(host, self.save_format))))
    }
    fn tick_local(&mut self, host: &mut dyn Host) -> Result<(), String> {
        catch(|| self.game.tick_local(&mut Context(View::new(host, self.save_format))))
    }
    fn refresh(&mut self, host: &mut dyn Host) -> Result<(), String> {
        catch(|| self.game.refresh(&mut Context(View::new(host, self.save_format))))
    }
    fn draw(&mut self, host: &mut dyn Host, blend: f32) -> Result<Option<String>, String> {
        catch(|| {
            let mut canvas = Canvas::new(View::new(host, self.save_format), blend);
            self.game.draw(&mut canvas).map(|()| canvas.finish().map(|refusal| refusal.to_string()))
        })
    }
    fn watch(&mut self, host: &mut dyn Host) -> Result<(), String> {
        catch(|| self.game.watch(&mut Readouts(View::new(host, self.save_format))))
    }
    fn check(&mut self, host: &mut dyn Host) -> Result<Vec<String>, String> {
        catch(|| self.game.check(&mut Context(View::new(host, self.save_format))))
    }
    fn close(&mut self) -> Result<(), String> {
        catch(|| {
            self.game.close();
            Ok::<(), String>(())
        })
    }
}

// Neither has a destructor: one that did would keep the library mapped until its thread ends.
thread_local! {
    static IN_EXPORT: Cell<bool> = const { Cell::new(false) };
    static PANIC: Cell<Option<ManuallyDrop<String>>> = const { Cell::new(None) };
}

/// Runs an export, and gives a panic back as its file, line and message, with a backtrace in a library.
fn catch<T, E: Display>(export: impl FnOnce() -> Result<T, E>) -> Result<T, String> {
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
            #[cfg(feature = "dylib")]
            let message = message + &crate::hooks::backtrace();
            drop(PANIC.replace(Some(ManuallyDrop::new(message))).map(ManuallyDrop::into_inner));
        }));
    });
    IN_EXPORT.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| export().map_err(|error| error.to_string())));
    IN_EXPORT.set(false);
    outcome.unwrap_or_else(|_| Err(PANIC.take().map_or_else(|| "panicked".to_owned(), ManuallyDrop::into_inner)))
}
