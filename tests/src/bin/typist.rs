//! A smooth game in the shipped window, whose view follows that window. Tab opens and closes a text field, and the keys
//! 1 to 3 replace, hide and confine the cursor. It prints its state as `seen {JSON}` after each change.

use hotsplice_api::prelude::*;
use hotsplice_app::Shipped;
use hotsplice_assets::{Assets, File};
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use std::sync::{Arc, Mutex};

#[derive(Serialize, Deserialize, Default)]
struct Typist {
    is_open: bool,
    field: String,
    /// Each control that reached the game.
    controls: Vec<String>,
    view: [f32; 2],
    cursor: String,
}

impl Game for Typist {
    const NAME: &str = "Typist";
    const VIEW: Vec2 = vec2(160.0, 90.0);
    const FIT: ViewFit = ViewFit::Expand;
    const SMOOTH: bool = true;
    type Tuning = ();

    fn start(_: &mut Context, _: &()) -> Result<Typist> {
        Ok(Typist::default())
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        let control = cx.pressed_control().unwrap_or_default();
        self.is_open ^= control == "Tab";
        if self.is_open {
            cx.text_input(rect(8.0, 8.0, 60.0, 12.0))?.edit(&mut self.field, 99);
        }
        if control.starts_with("Digit") {
            self.cursor.clone_from(&control);
        }
        self.controls.extend(Some(control).filter(|it| !it.is_empty()));
        self.view = cx.view().size().into();
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> Result {
        static LAST: Mutex<String> = Mutex::new(String::new());
        canvas.look(Look { sky: rgb(0x00ff00), ..Look::default() });
        canvas.cursor(MouseCursor {
            frame: if self.cursor == "Digit1" { canvas.image("cursor.png") } else { Frame::default() },
            hidden: self.cursor == "Digit2",
            confined: self.cursor == "Digit3",
            ..MouseCursor::default()
        });
        let line = format!("seen {}\n", serde_json::to_value(self)?);
        if std::mem::replace(&mut *LAST.lock()?, line.clone()) != line {
            eprint!("{line}");
        }
        Ok(())
    }
}

fn main() -> anyhow::Result<()> {
    let folder = std::path::PathBuf::from(std::env::args().next_back().unwrap_or_default());
    let ((store, saves), plugin) = (SaveStore::open(&folder), Plugin::linked::<Typist>());
    let cursor = File::new(hotsplice_tests::png(6, 4, |_, _| [255, 0, 0, 255]));
    let assets = Arc::new(Assets::new([("cursor.png".to_owned(), cursor)].into()));
    let environment = Environment::new(&plugin, StartConditions { saves, ..StartConditions::default() }, assets)?;
    let mut game = Shipped::live(Sim::start(&plugin, environment)?, store, folder.join("log.txt"));
    let outcome = hotsplice_app::run(&mut game, None);
    game.close(outcome)
}
