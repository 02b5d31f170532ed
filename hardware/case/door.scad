// The battery door, printed outside down. A tongue hooks in at one side and a sprung catch snaps
// in at the other. The top and bottom edges are bevelled, so that it cannot fall inwards.

door_size = [holder_size.x + 2, holder_size.y - 3];
tongue_depth = plate / 2;
tongue_length = 30;
catch_length = 10;
spring = [1.2, 36];  // A strip held at both ends, which bends along the printed layers.
spring_room = 1.2;

module door() translate(holder_at) engraved("darkkhaki") {
    difference() {
        door_solid(0);
        slot_at = [door_size.x / 2 - spring.x - spring_room / 2, 0];
        block(slot_at, [spring_room, spring.y], back_z - 1, floor_z + 1);
        // A fingernail goes in here, and lifts the door against its catch.
        block(slot_at - [1, 0], [spring_room + 2, catch_length + 4], back_z - 1, floor_z + 1);
    }
    between(back_z - 1, back_z + engraving) translate([-2, 0]) mirror([1, 0]) label("3 x AAA", 4);
}

module door_opening() translate(holder_at) door_solid(clearance);

// The door, grown by `by` all round its edge.
module door_solid(by) {
    size = door_size + [2, 2] * by;
    over = by > 0 ? tiny : 0;
    block([0, 0], size, back_z - over, floor_z + over);
    hull() {
        block([0, 0], size + [0, plate], back_z - over, back_z + tiny);
        block([0, 0], size, back_z, back_z + plate / 2);
    }
    translate([-size.x / 2, 0]) ridge(tongue_depth, tongue_length + 2 * by);
    translate([size.x / 2, 0]) ridge(catch_depth + clearance, catch_length + 2 * by);
}

// A 45 degree ridge along y, halfway through the plate.
module ridge(depth, length) translate([0, 0, back_z + plate / 2]) rotate([90, 0, 0])
    linear_extrude(length, center = true) circle(r = depth, $fn = 4);
