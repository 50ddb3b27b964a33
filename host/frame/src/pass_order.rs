//! Orders the passes of a frame by what each shows, so that the order of the game's calls does not matter.

use crate::{Pass, RunKind};
use hotsplice_api::EffectValue;

/// Puts each pass after those that it shows, and drops the ones that nothing shows.
pub fn sort(main: &Pass, passes: &mut Vec<Pass>) -> Result<(), String> {
    if passes.is_empty() {
        return Ok(());
    }
    let mut walk = Walk { passes, entered: Vec::new(), order: Vec::new(), has_cycle: false };
    walk.visit(main);
    let Walk { order, has_cycle, .. } = walk;
    *passes = order.into_iter().map(|index| std::mem::take(&mut passes[index])).collect();
    if has_cycle {
        Err("render_to: a target is drawn into itself, directly or through another".to_owned())
    } else {
        Ok(())
    }
}

struct Walk<'a> {
    passes: &'a [Pass],
    entered: Vec<usize>,
    order: Vec<usize>,
    has_cycle: bool,
}

impl Walk<'_> {
    fn visit(&mut self, pass: &Pass) {
        let effects =
            pass.runs.iter().filter_map(|run| if let RunKind::Effect(it) = &run.kind { Some(it) } else { None });
        let textures = effects.flat_map(|effect| &effect.named).filter_map(|(_, value)| match value {
            EffectValue::Texture(frame) => Some(frame.image),
            _ => None,
        });
        for image in pass.quads.chunk_by(|one, next| one.image == next.image).map(|it| it[0].image).chain(textures) {
            let Some(index) = self.passes.iter().position(|shown| shown.image == image) else { continue };
            if self.entered.contains(&index) {
                self.has_cycle |= !self.order.contains(&index);
            } else {
                self.entered.push(index);
                self.visit(&self.passes[index]);
                self.order.push(index);
            }
        }
    }
}
