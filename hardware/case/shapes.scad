// Sizes that follow from the parameters, and the shapes that several parts share.

wall = 2;
plate = 2.4;  // The front's face, the back's floor and the door.
gap = 0.4;    // Between the case and the electronics.
lip = 1.2;    // The back's rim rises this far into the front.
engraving = 0.4;
least_flange = 1;
view_angle = 30;  // The whole picture can be seen this far from straight on.
tiny = 0.01;

// The Pico, from its footprint. It lies face down, under the board.
pico_size = [21, 51, 1];
pico_rows = 17.78;
usb_size = [8, 5.6, 2.8];
usb_mouth = pico_at + [0, pico_size.y / 2 + 1.3];
bootsel_at = pico_at + [3.5, 13.5];

board_z = -board_thickness;
pico_z = board_z - socket_height - header_height - pico_size.z;
usb_z = pico_z - usb_size.z / 2;
floor_z = min(pico_z - max(pico_parts_height, usb_size.z), board_z - holder_size.z) - gap;
back_z = floor_z - plate;

glass_z = panel_lift + panel_thickness;
ceiling_z = max(
    max(glass_z, power_body.z) + gap,
    max(button_height, roll_height) + least_flange + cap_play
);
face_z = ceiling_z + plate;

panel_at = panel_header_at + [0, panel_header_inset - panel_size.y / 2];
picture_at = panel_header_at - [0, picture_drop];

// A screw stops 2 mm short of the face, and its head lies in a well that is as deep as that needs.
screw_tip_z = face_z - 2;
screw_head_z = screw_tip_z - screw_length;
assert(screw_head_z <= board_z - 2.4, "The screws are too short for this front: raise screw_length");
assert(screw_head_z >= back_z, "The screws are too long for this case: lower screw_length");
assert(
    min(button_height, roll_height) - switch_travel > switch_body_height,
    "A cap would land on a switch's body: check button_height, roll_height and switch_body_height"
);
assert(
    power_at.y + power_body.y / 2 + slider.y >= board_size.y + gap + wall + 1,
    "The power switch's slider must stand 1 mm out of the case: it needs to be 3.5 mm long"
);

module rounded(size, radius) offset(radius) square([size.x, size.y] - [2, 2] * radius, center = true);

// The children, which are flat, between two heights.
module between(low, high) translate([0, 0, low]) linear_extrude(high - low, convexity = 10) children();

module block(at, size, low, high) between(low, high) translate(at) square([size.x, size.y], center = true);

module post(at, diameter, low, high) between(low, high) translate(at) circle(d = diameter);

// The board's outline, grown by `by`.
module outline(by) translate(board_size / 2) rounded(board_size + [2, 2] * by, board_radius + by);

// The outside of a shell, from its rim to the face that lies on the printer's bed.
module shell(rim, face) {
    chamfer = 1.2;
    shoulder = face + sign(rim - face) * chamfer;
    hull() {
        between(min(rim, shoulder), max(rim, shoulder)) outline(gap + wall);
        between(min(rim, face), max(rim, face)) outline(gap + wall - chamfer);
    }
}

// The first child, less the second, which is lettering and is darker in pictures.
module engraved(colour) difference() {
    color(colour) children(0);
    color("#222") children(1);
}

module label(words, size) text(words, size, font, halign = "center", valign = "center", $fn = 12);

// Through both shells, for the power switch's slider.
module slider_slot() {
    width = slider.x + slider_travel + 2 * gap;
    top = slider_level + slider.z / 2 + gap;
    block([power_at.x, board_size.y + wall], [width, 2 * wall], 0, top);
}
