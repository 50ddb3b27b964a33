// After a hit, the colours part and the edges of the view redden.

struct Values {
    color: vec4f,
    amount: f32,
}

@group(3) @binding(0) var<uniform> values: Values;

fn effect(at: Effect) -> vec4f {
    let from_middle = at.local / at.size - 0.5;
    let apart = from_middle * 14.0 * values.amount;
    let parted = vec3f(behind(at.screen + apart).r, behind(at.screen).g, behind(at.screen - apart).b);
    let edge = smoothstep(0.12, 0.5, dot(from_middle, from_middle));
    return vec4f(mix(parted, values.color.rgb, edge * 0.45 * values.amount), 1.0);
}
