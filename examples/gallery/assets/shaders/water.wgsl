// Water that mirrors what has been drawn above it.

struct Values { tint: vec4f, ripple_px: f32 }
@group(3) @binding(0) var<uniform> values: Values;

fn effect(at: Effect) -> vec4f {
    let ripple = sin(at.local.y * 0.6 + at.secs * 4.0) * values.ripple_px;
    let mirrored = at.screen + vec2f(ripple, -2.0 * at.local.y);
    return vec4f(mix(behind(mirrored), values.tint.rgb, 0.3), 1.0);
}
