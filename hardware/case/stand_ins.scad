// What the case must hold, and the spaces that it must leave free. None of these is printed.

module board() color("seagreen") between(board_z, 0) difference() {
    outline(0);
    for (at = holes_at) translate(at) circle(d = 3.2);
}

module electronics() {
    panel();
    pico();
    holder();
    color("dimgray") {
        for (cap = caps) block(cap[0], cap[0] == roll_at ? [12, 12] : [6.2, 6.2], 0, switch_body_height);
        block(diode_at, [10, 3], 0, 3.2);
        block(links_at, [4, 4], 0, 3);
    }
    color("silver") {
        block(power_at, power_body, 0, power_body.z);
        for (at = leads_at) block(at, [2, 2], board_z - lead_length, lead_length);
    }
    // The slider, at both ends of its travel.
    color("black") block(
        power_at + [0, (power_body.y + slider.y) / 2], slider + [slider_travel, 0, 0],
        slider_level - slider.z / 2, slider_level + slider.z / 2
    );
}

module plungers() color("black") for (cap = caps) post(cap[0], cap[0] == roll_at ? 7 : 3.5, 1, cap[2]);

module panel() {
    color("black") block(panel_header_at, [10.2, 2.5], 0, panel_lift);
    color("silver") block(panel_header_at, [9, 1], 0, glass_z);
    color("royalblue") block(panel_at, panel_size, panel_lift, panel_lift + 1.2);
    color("#181820") block(panel_at - [0, 0.25], [26.7, 19.3], panel_lift + 1, glass_z);
    color("#203848") block(picture_at, picture_size, panel_lift + 1, glass_z + 0.05);
}

module pico() {
    color("#282828") for (side = [-1, 1])
        block(pico_at + [side * pico_rows / 2, 0], [2.6, 51.3], pico_z + tiny, board_z);
    color("green") block(pico_at, pico_size, pico_z, pico_z + pico_size.z);
    color("silver") {
        block(usb_mouth - [0, usb_size.y / 2], usb_size, pico_z - usb_size.z, pico_z + tiny);
        for (side = [-1, 1]) block(pico_at + [side * pico_rows / 2, 0], [1, 49], pico_z - 2, pico_z + tiny);
    }
    color("white") {
        block(bootsel_at, [3.2, 4.25], pico_z - 2.5, pico_z + tiny);
        // Wherever the debug socket is: at the end, or further up on a W board.
        block(pico_at - [0, 14], [10, 23], pico_z - pico_parts_height, pico_z + tiny);
    }
}

cell_size = [10.5, 44.5];
cell_z = board_z - holder_size.z + cell_size.x / 2;

module holder() {
    color("#282828") difference() {
        block(holder_at, holder_size, board_z - holder_size.z, board_z);
        block(holder_at, holder_size - [3, 5, 0], floor_z - 1, cell_z + 2);
    }
    color("goldenrod") for (place = [-1, 0, 1]) translate([holder_at.x + 11.8 * place, holder_at.y, cell_z])
        rotate([90, 0, 0]) cylinder(d = cell_size.x, h = cell_size.y, center = true, $fn = 16);
}

// The heads and shanks. Their threads are meant to bite into the front.
module screws() color("silver") for (at = holes_at) translate([at.x, at.y, screw_head_z]) {
    cylinder(d1 = 6, d2 = 3, h = 1.5);
    cylinder(d = 3, h = -screw_head_z);
    cylinder(d = 2.4, h = screw_length);
}

// A plug, right up against the socket.
module plug() block(usb_mouth + [0, 10 + tiny], [plug_size.x, 20], usb_z - plug_size.y / 2, usb_z + plug_size.y / 2);

// A 3 mm rod, on its way to BOOTSEL.
module poker() post(bootsel_at, 3, back_z - 5, pico_z - 2.5 - tiny);

// The cells, on their way out.
module cell_path() block(holder_at, [2 * 11.8 + cell_size.x, cell_size.y + 2], back_z - 5, cell_z);

// Every line of sight to the lit area, up to view_angle.
module sight() hull() {
    block(picture_at, picture_size, glass_z + 0.1, glass_z + 0.2);
    block(picture_at, picture_size + [2, 2] * tan(view_angle) * (face_z - glass_z), face_z, face_z + tiny);
}
