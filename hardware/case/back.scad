// The back, printed floor down.

module back() engraved("olivedrab") {
    plain_back();
    between(back_z - 1, back_z + engraving)
        translate(bootsel_at - [2, 5.5]) mirror([1, 0]) label("BOOTSEL", 2.8);
}

module plain_back() difference() {
    union() {
        difference() {
            shell(lip, back_z);
            between(floor_z, lip + 1) outline(gap);
            between(0, lip + 1) outline(gap + wall / 2 + clearance / 2);
        }
        intersection() {
            shell(0, back_z);
            union() {
                for (at = holes_at) post(at, 8.2, floor_z - tiny, board_z);
                // Ribs under the board's edges, beside the buttons.
                for (x = [0, board_size.x], y = [0.35, 0.7])
                    block([x, y * board_size.y], [2.4, 3], floor_z - tiny, board_z);
                block(board_size - [0, 4], [4, 3], floor_z - tiny, board_z);
            }
        }
    }
    for (at = holes_at) screw_well(at);
    door_opening();
    slider_slot();
    usb_opening();
    post(bootsel_at, 3.6, back_z - 1, floor_z + 1);
}

module screw_well(at) translate(at) {
    post([0, 0], 6.2, back_z - 1, screw_head_z + tiny);
    translate([0, 0, screw_head_z]) cylinder(d1 = 6.2, d2 = 3.3, h = 1.5);
    post([0, 0], 3.3, screw_head_z, 0);
}

// Lets the plug's whole moulding up to the socket. Its top is the one long bridge in the print.
module usb_opening() {
    depth = 2 * wall;
    size = [plug_size.x + 2 * gap, depth];
    block(usb_mouth + [0, depth / 2 - 0.1], size, back_z - 1, usb_z + plug_size.y / 2 + gap);
}
