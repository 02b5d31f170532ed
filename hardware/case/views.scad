// Draws the chosen `part`, in its place in the assembly.

module assembly(apart = 0) {
    translate([0, 0, 2 * apart]) front();
    translate([0, 0, apart]) caps();
    color("orange") spacer();
    board();
    electronics();
    plungers();
    translate([0, 0, -1.6 * apart]) back();
    translate([0, 0, -2.5 * apart]) {
        door();
        screws();
    }
}

// A slice through LEFT, RIGHT, the door's catch and ROLL.
module section() {
    module cut(colour) color(colour) translate([0, roll_at.y]) rotate([90, 0, 0]) linear_extrude(1)
        projection(cut = true) rotate([-90, 0, 0]) translate([0, -roll_at.y]) children();
    cut("darkolivegreen") front();
    cut("olivedrab") back();
    cut("darkkhaki") door();
    cut("orange") caps();
    cut("seagreen") board();
    cut("gray") electronics();
    cut("black") plungers();
}

if (part == "assembled") assembly();
else if (part == "overturned") translate([0, board_size.y]) rotate([180, 0, 0]) assembly();
else if (part == "exploded") assembly(26);
else if (part == "section") section();
else if (part == "front") front();
else if (part == "back") back();
else if (part == "door") door();
else if (part == "caps") caps();
else if (part == "spacer") spacer();
else if (part == "board") board();
else if (part == "electronics") electronics();
else if (part == "plungers") plungers();
else if (part == "screws") screws();
else if (part == "plug") plug();
else if (part == "poker") poker();
else if (part == "cell_path") cell_path();
else if (part == "sight") sight();
else assert(false, str("There is no part called ", part));

// For the fit check.
echo(switch_travel = switch_travel, cap_play = cap_play);
