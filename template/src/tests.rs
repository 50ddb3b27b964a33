//! `cargo test` plays the real game with no window, and reads its state.

use crate::{Night, Phase};
use hotsplice_harness::Harness;

#[test]
fn a_tail_scores_when_it_comes_home() {
    let mut game = Harness::<Night>::start_with(0, &[("tail", "3")]);
    assert_eq!(game.tick(10).state().phase, Phase::Dusk);
    game.hold(&["down"]).tick(60);
    assert_eq!(game.state().score, 1 + 2 + 3);
    assert_eq!(game.readout("tail"), 0);
}

#[test]
fn dawn_keeps_the_best_score() {
    let mut game = Harness::<Night>::start();
    game.change(|night| (night.phase, night.secs, night.score) = (Phase::Playing, 1000.0, 21)).tick(1);
    assert_eq!((game.state().phase, game.state().best), (Phase::Dawn, 21));
}
