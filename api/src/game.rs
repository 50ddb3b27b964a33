//! What a game implements.

use crate::boundary::Readout;
use crate::{Canvas, Context, OldSave, Result, Vec2, View, ViewFit, tuning::Tuned, vec2};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::Deref;

/// A game: its whole state, and the functions that change and draw it.
///
/// The state, the physics world and the input must decide the next tick. Keep nothing in statics, read no clock
/// or file, and take randomness from a seed in the state. Reloading, rewinding and replays all rest on that.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// #[derive(Serialize, Deserialize)]
/// struct Clicker { clicks: u32 }
///
/// impl Game for Clicker {
///     const NAME: &str = "Clicker";
///     type Tuning = ();
///
///     fn start(cx: &mut Context, _: &()) -> Result<Clicker> {
///         Ok(Clicker { clicks: cx.progress()?.unwrap_or(0) })
///     }
///     fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
///         self.clicks += u32::from(cx.pointer().clicked);
///         Ok(())
///     }
///     fn draw(&self, canvas: &mut Canvas, _: &()) -> Result {
///         canvas.text(&self.clicks.to_string(), Clicker::VIEW / 2.0, Color::WHITE);
///         Ok(())
///     }
///     fn watch(&self, out: &mut Readouts, _: &()) -> Result {
///         out.count("clicks", self.clicks.into());
///         Ok(())
///     }
///     fn progress(&self) -> Result<Vec<u8>> {
///         Ok(hotsplice_api::codec::encode(&self.clicks)?)
///     }
/// }
/// ```
pub trait Game: Serialize + DeserializeOwned + 'static {
    /// The window's title, and the name of the save folder.
    const NAME: &'static str;
    /// The size of the camera's view, in pixels.
    const VIEW: Vec2 = vec2(640.0, 360.0);
    /// How the view follows the window's shape and size. Read its present size with [`View::view`].
    const FIT: ViewFit = ViewFit::Letterbox;
    /// Whether the game has smooth art, and not pixel art. It is then filtered, and drawn at the window's resolution.
    const SMOOTH: bool = false;
    /// The version of what the game saves. Raise it when old saves need [`migrate_save`](Self::migrate_save).
    /// A save with a higher version is [`Slot::Newer`](crate::Slot::Newer).
    const SAVE_VERSION: u32 = 0;
    /// The most players that an online game takes, from 2 to 4.
    const ONLINE_PLAYERS: u8 = 4;

    /// A [`tuning!`](crate::tuning!) struct with a field for each file in `assets/tuning/`, or `()`.
    type Tuning: Tuned;

    /// Makes the first state.
    fn start(cx: &mut Context, tuning: &Self::Tuning) -> Result<Self>;

    /// Advances by [`TICK_SECS`](crate::TICK_SECS).
    fn tick(&mut self, cx: &mut Context, tuning: &Self::Tuning) -> Result;

    /// Runs once a tick on each machine of an online game, and never offline. It is not rolled back, and is the place
    /// for what belongs to one machine: a menu, its settings, the volume.
    ///
    /// [`View::input`] is this machine's player, without delay. The state and the physics world can only be read. It
    /// reaches the shared game through [`Context::send_message`], and `draw` through [`Context::set_local_state`].
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn tick_local(cx: &mut Context) -> Result {
    /// let shows_menu = cx.local_state().unwrap_or(false) ^ cx.input().pressed("cancel");
    /// if shows_menu {
    ///     cx.withhold_input();
    ///     if cx.input().pressed("confirm") {
    ///         cx.leave_online();
    ///     }
    /// }
    /// cx.set_local_state(&shows_menu)
    /// # }
    /// ```
    fn tick_local(&self, _cx: &mut Context, _tuning: &Self::Tuning) -> Result {
        Ok(())
    }

    /// Draws one frame, back to front.
    fn draw(&self, canvas: &mut Canvas, tuning: &Self::Tuning) -> Result;

    /// Publishes values for the overlay, for scenarios and for `drive`.
    fn watch(&self, _out: &mut Readouts, _tuning: &Self::Tuning) -> Result {
        Ok(())
    }

    /// Runs between two ticks when code or assets may have changed. Compare [`View::revision`] with what the state
    /// was built from, and rebuild what differs. It must change nothing when nothing differs.
    fn refresh(&mut self, _cx: &mut Context, _tuning: &Self::Tuning) -> Result {
        Ok(())
    }

    /// What to keep when an edit leaves the state unfit and the game has to start again, made with
    /// [`codec::encode`](crate::codec::encode). The new code's `start` finds it in [`Context::progress`].
    fn progress(&self) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }

    /// Brings a save from [`OldSave::version`] to the next version. When an older save is read, this is called once
    /// for each version up to [`SAVE_VERSION`](Self::SAVE_VERSION). Added and removed fields need no migration.
    fn migrate_save(_save: &mut OldSave) -> Result {
        Ok(())
    }

    /// For `tools/run check`: the faults in the assets that only the game can see, each naming its file.
    fn check(_cx: &mut Context, _tuning: &Self::Tuning) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

/// Where [`Game::watch`] writes. It also reads the world, as a [`View`].
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(out: &mut Readouts, ball: BodyId) -> Result {
/// let body = out.body(ball)?;
/// out.number("ball.speed", body.velocity.length());
/// out.trail(body.position);
/// # Ok(()) }
/// ```
pub struct Readouts<'a>(pub(crate) View<'a>);

impl<'a> Deref for Readouts<'a> {
    type Target = View<'a>;
    fn deref(&self) -> &View<'a> {
        &self.0
    }
}

impl Readouts<'_> {
    /// Publishes a number. The overlay can plot it.
    pub fn number(&mut self, name: &str, value: f32) {
        self.host().readout(name, Readout::Number(value));
    }

    /// Publishes a whole number.
    pub fn count(&mut self, name: &str, value: i64) {
        self.host().readout(name, Readout::Count(value));
    }

    /// Publishes a yes or no.
    pub fn flag(&mut self, name: &str, value: bool) {
        self.host().readout(name, Readout::Flag(value));
    }

    /// Publishes a word.
    pub fn text(&mut self, name: &str, value: &str) {
        self.host().readout(name, Readout::Text(value.into()));
    }

    /// Names the point in the world whose coming path the paused host draws.
    pub fn trail(&mut self, point: Vec2) {
        self.host().readout("", Readout::Trail(point));
    }
}
