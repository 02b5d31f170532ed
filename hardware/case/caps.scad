// The button caps, printed flange down. Each rests on its switch, and the front holds it in.

flange_width = 0.9;

// Position, size, switch height, and words or the angle of an arrow.
caps = [
    [up_at, [7.5, 7.5], button_height, 90],
    [down_at, [7.5, 7.5], button_height, 270],
    [left_at, [7.5, 7.5], button_height, 180],
    [right_at, [7.5, 7.5], button_height, 0],
    [ok_at, [15, 7.5], button_height, "OK"],
    [back_at, [15, 7.5], button_height, "BACK"],
    [roll_at, [18, 18], roll_height, "ROLL"],
];

module cap_outline(cap, by) translate(cap[0]) rounded(cap[1] + [2, 2] * by, cap[1].y / 4 + by);

module caps() for (cap = caps) {
    top = face_z + cap_rise;
    color("orange") between(cap[2], ceiling_z - cap_play) cap_outline(cap, flange_width);
    engraved("orange") {
        hull() {
            between(cap[2], top - 0.6) cap_outline(cap, 0);
            between(cap[2], top) cap_outline(cap, -0.6);
        }
        between(top - engraving, top + 1) translate(cap[0])
            if (is_string(cap[3])) label(cap[3], cap[1].x / 5.2);
            else rotate(cap[3]) circle(r = 2.3, $fn = 3);
    }
}
