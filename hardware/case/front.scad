// The front, printed face down.

module front() engraved("darkolivegreen") {
    plain_front();
    between(face_z - engraving, face_z + 1) {
        translate([picture_at.x, 19]) label("UMPIRE", 5);
        translate([power_at.x + 5, board_size.y - 3]) label("ON", 3);
    }
}

module plain_front() difference() {
    union() {
        difference() {
            shell(0, face_z);
            between(-1, ceiling_z) outline(gap);
            between(-1, lip + clearance) difference() {
                outline(gap + wall + 1);
                outline(gap + wall / 2 - clearance / 2);
            }
        }
        for (at = holes_at) post(at, 6.6, 0, ceiling_z + tiny);
        // These keep the board, and so the glass, still while cells are pushed into the holder.
        for (side = [-1, 1]) post(holder_at + [side * 15, -9], 4, 0, ceiling_z + tiny);
    }
    for (at = holes_at) post(at, pilot_diameter, -1, face_z - 1);
    for (cap = caps) between(0, face_z + 1) cap_outline(cap, clearance);
    window();
    slider_slot();
}

// It widens towards the face, so that the picture reads from the side.
module window() translate(picture_at) {
    size = picture_size + [2, 2] * (window_margin + tan(view_angle) * (ceiling_z - glass_z));
    hull() {
        between(ceiling_z - tiny, face_z) rounded(size, 0.5);
        between(face_z, face_z + tiny) offset(plate - 0.6) rounded(size, 0.5);
    }
}

// Goes under the panel's lower corners, and is as high as its header's plastic.
module spacer() {
    at = panel_at - [0, panel_size.y / 2 - 2];
    block(at, [panel_size.x - 1, 3], 0, 0.6);
    for (side = [-1, 1]) block(at + [side * (panel_size.x / 2 - 2), 0], [3, 3], 0, panel_lift);
}
