//! The promises that run twice: with the game linked in, and with it behind the loader. `docs/engine/promises.md`
//! says what crosses the boundary then.

use hotsplice_tests::*;
use std::collections::BTreeSet;

macro_rules! both_ways {
    ($($file:ident: $($promise:ident),+;)+) => {
        const BOTH_WAYS: &[&str] = &[$($(stringify!($promise)),+),+];

        mod linked {$(mod $file {$(
            #[test]
            fn $promise() {
                crate::$file::$promise();
            }
        )+})+}

        mod loaded {$(mod $file {$(
            #[test]
            fn $promise() {
                hotsplice_tests::run_loaded(crate::$file::$promise);
            }
        )+})+}
    };
}

both_ways! {
    crashes: bad_arguments_are_errors;
    time: step_is_exact, drawing_interpolates, resting_body_never_moves, teleport_does_not_smear;
    rooms: rider_platform_camera_hold_still, phase_sees_earlier_phase, requests_state_their_pause_policy,
        requests_survive_a_room_change, room_change_resets_smoothing, camera_survives_restore;
    physics: one_motion_command_per_body, body_settings_change_at_runtime, collider_reshapes_in_place,
        one_way_is_per_body, queries_see_what_the_solver_sees, overlap_ignores_touching, new_collider_is_queryable,
        contacts_are_live, contacts_report_impact, joints_change_in_place, bulk_removal_is_safe;
    mover: seams_do_not_snag, slopes_hold_the_body, no_resting_penetration, standing_needs_headroom,
        platform_carries_rider, nothing_tunnels, depenetration_ignores_wall_order, crush_is_reported,
        pinched_body_slips_out, overlapping_start_stays_finite;
    kit: despawn_is_deferred_and_cascades, persistent_state_is_not_clobbered, animation_holds_and_restarts;
    combat: one_hit_per_attack_instance, hitboxes_mirror, swing_keeps_momentum;
    input: every_edge_reaches_one_tick, injected_input_holds, stick_gives_edges_and_repeat, focus_loss_releases_keys,
        pad_reconnects, every_binding_has_a_prompt;
    maps: properties_survive, unsupported_maps_say_so, collision_agrees_with_art;
    rendering: missing_texture_draws_nothing, render_failure_is_contained, device_loss_recovers,
        look_applies_from_the_first_frame, parallax_is_per_axis, colour_is_tunable, capture_is_the_camera_view;
    passes: passes_are_independent;
    text: every_letter_is_drawn;
    audio: census_lists_every_voice, failed_music_is_not_playing, stopping_nothing_says_so, music_ducks_and_crossfades,
        no_audio_device_is_fine;
    save_safety: no_save_is_lost_unasked;
    saves: last_save_wins, failed_save_is_reported, damaged_save_falls_back, old_saves_open;
}

#[test]
fn the_manual_lists_them_and_each_promise_that_it_names_has_a_test() {
    let manual = std::fs::read_to_string(root().join("docs/engine/promises.md")).unwrap();
    let rows = manual.lines().filter(|line| line.starts_with("| `") && line.contains(".rs`"));
    let mut marked = BTreeSet::new();
    for row in rows {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let name = cells[1].trim_matches('`');
        for file in cells[3].split(", ").map(|file| file.trim_matches('`')) {
            let folder = if file.contains('/') { root() } else { root().join("tests/tests/suite") };
            let source = std::fs::read_to_string(folder.join(file)).unwrap();
            assert!(source.contains(&format!("fn {name}()")), "{file} has no `{name}`");
        }
        marked.extend((cells[4] == "both").then_some(name));
    }
    assert_eq!(marked, BOTH_WAYS.iter().copied().collect());
}
